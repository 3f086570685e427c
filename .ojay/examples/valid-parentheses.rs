editor::mount!("../../problems/valid-parentheses/solution.rs");

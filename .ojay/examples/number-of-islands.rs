editor::mount!("../../problems/number-of-islands/solution.rs");

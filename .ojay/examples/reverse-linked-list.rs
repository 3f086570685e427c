editor::mount!("../../problems/reverse-linked-list/solution.rs");

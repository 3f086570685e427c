editor::mount!("../../problems/unique-paths/solution.rs");

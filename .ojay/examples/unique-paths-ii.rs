editor::mount!("../../problems/unique-paths-ii/solution.rs");

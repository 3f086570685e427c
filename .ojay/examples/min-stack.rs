editor::mount!("../../problems/min-stack/solution.rs");

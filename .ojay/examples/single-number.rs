editor::mount!("../../problems/single-number/solution.rs");

editor::mount!("../../problems/3sum/solution.rs");

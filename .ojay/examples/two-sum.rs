editor::mount!("../../problems/two-sum/solution.rs");

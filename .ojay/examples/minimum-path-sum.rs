editor::mount!("../../problems/minimum-path-sum/solution.rs");

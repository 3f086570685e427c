editor::mount!("../../problems/minimum-falling-path-sum/solution.rs");

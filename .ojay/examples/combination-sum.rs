editor::mount!("../../problems/combination-sum/solution.rs");

editor::mount!("../../problems/permutations/solution.rs");

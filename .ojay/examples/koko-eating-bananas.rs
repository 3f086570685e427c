editor::mount!("../../problems/koko-eating-bananas/solution.rs");

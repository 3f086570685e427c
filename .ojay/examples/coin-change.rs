editor::mount!("../../problems/coin-change/solution.rs");

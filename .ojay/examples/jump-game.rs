editor::mount!("../../problems/jump-game/solution.rs");

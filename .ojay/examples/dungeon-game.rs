editor::mount!("../../problems/dungeon-game/solution.rs");

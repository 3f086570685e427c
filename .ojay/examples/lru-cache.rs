editor::mount!("../../problems/lru-cache/solution.rs");

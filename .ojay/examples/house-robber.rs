editor::mount!("../../problems/house-robber/solution.rs");

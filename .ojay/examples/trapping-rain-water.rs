editor::mount!("../../problems/trapping-rain-water/solution.rs");

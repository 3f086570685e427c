editor::mount!("../../problems/burst-balloons/solution.rs");

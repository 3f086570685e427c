editor::mount!("../../problems/daily-temperatures/solution.rs");

editor::mount!("../../problems/longest-consecutive-sequence/solution.rs");

editor::mount!("../../problems/maximum-subarray/solution.rs");

editor::mount!("../../problems/maximum-average-subarray-i/solution.rs");

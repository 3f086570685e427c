editor::mount!("../../problems/longest-increasing-subsequence/solution.rs");

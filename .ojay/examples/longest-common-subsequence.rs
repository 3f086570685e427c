editor::mount!("../../problems/longest-common-subsequence/solution.rs");

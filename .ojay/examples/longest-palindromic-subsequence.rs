editor::mount!("../../problems/longest-palindromic-subsequence/solution.rs");

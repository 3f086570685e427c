editor::mount!("../../problems/search-in-rotated-sorted-array/solution.rs");

editor::mount!("../../problems/merge-k-sorted-lists/solution.rs");

editor::mount!("../../problems/merge-two-sorted-lists/solution.rs");

editor::mount!("../../problems/remove-duplicates-from-sorted-array/solution.rs");

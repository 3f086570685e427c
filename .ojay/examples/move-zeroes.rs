editor::mount!("../../problems/move-zeroes/solution.rs");

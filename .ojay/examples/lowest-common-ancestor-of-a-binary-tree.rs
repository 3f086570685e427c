editor::mount!("../../problems/lowest-common-ancestor-of-a-binary-tree/solution.rs");

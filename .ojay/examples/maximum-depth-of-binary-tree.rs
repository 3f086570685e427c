editor::mount!("../../problems/maximum-depth-of-binary-tree/solution.rs");

editor::mount!("../../problems/validate-binary-search-tree/solution.rs");

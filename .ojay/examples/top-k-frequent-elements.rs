editor::mount!("../../problems/top-k-frequent-elements/solution.rs");

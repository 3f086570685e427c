editor::mount!("../../problems/edit-distance/solution.rs");

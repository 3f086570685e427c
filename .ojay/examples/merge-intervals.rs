editor::mount!("../../problems/merge-intervals/solution.rs");

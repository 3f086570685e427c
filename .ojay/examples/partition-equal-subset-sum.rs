editor::mount!("../../problems/partition-equal-subset-sum/solution.rs");

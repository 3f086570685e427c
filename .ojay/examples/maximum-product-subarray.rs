editor::mount!("../../problems/maximum-product-subarray/solution.rs");

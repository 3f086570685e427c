editor::mount!("../../problems/decode-ways/solution.rs");

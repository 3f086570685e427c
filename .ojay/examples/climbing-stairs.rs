editor::mount!("../../problems/climbing-stairs/solution.rs");

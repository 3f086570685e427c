editor::mount!("../../problems/serialize-and-deserialize-binary-tree/solution.rs");

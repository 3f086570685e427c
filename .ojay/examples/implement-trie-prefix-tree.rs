editor::mount!("../../problems/implement-trie-prefix-tree/solution.rs");

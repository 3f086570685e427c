editor::mount!("../../problems/group-anagrams/solution.rs");

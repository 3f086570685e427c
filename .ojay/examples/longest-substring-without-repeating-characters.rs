editor::mount!("../../problems/longest-substring-without-repeating-characters/solution.rs");

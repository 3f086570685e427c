editor::mount!("../../problems/first-bad-version/solution.rs");
editor::versions!();

//! What holds of any post or old solution, however broken.

use std::path::Path;

use proptest::prelude::*;

use super::draft::Draft;
use super::{Blueprint, saved, source};
use crate::language::Source;
use crate::mangled::{config, mangled};
use crate::problem::Manifest;

const POSTS: &[&str] = &[
    "# 9001. Sum\n\n[link][a]\n\n**Example 1:**\n\n```\nInput: nums = [2,7], k = 9\nOutput: 1\n```\n\n**Constraints:**\n\n\
     - $1 \\le nums.length \\leq 2 \\times 10^{5}$\n- $-10^4 \\lt \\text{nums}[i] \\lt 2^{31}$\n\n\
     [a]: https://leetcode.com/problems/sum-x/\n",
];
const SOLUTIONS: &[&str] = &[
    "/*\n * @lc app=leetcode.cn id=9001 lang=rust\n * [9001] 求和\n *\n * 示例 1：\n * 输入：n = 2\n * 输出：4\n */\n\
     // @lc code=start\nimpl Solution { pub fn double(n: i32) -> i32 { n * 2 } }\n// @lc code=end\n",
];
const PATHS: &[&str] = &["9001.double-it/solution", "[9001]求和", "P9001_DoubleIt", "剑指 Offer II 088"];

/// Whatever an import writes, a check can read.
fn reads_back(draft: &Draft) -> bool {
    let Ok(blueprint) = Blueprint::new(draft, None) else { return true };
    let text = toml::to_string_pretty(&blueprint.manifest).unwrap();
    let Ok(manifest) = Manifest::parse(&text, Path::new("")) else { return false };
    let Some(signature) = &manifest.signature else { return true };
    manifest.constraints(signature);
    blueprint
        .cases
        .iter()
        .flatten()
        .all(|case| signature.read_input(&case.input.file_text()).is_ok_and(|input| input == case.input))
}

proptest! {
    #![proptest_config(config(96))]

    #[test]
    fn a_post_gives_a_problem_that_reads_back(text in mangled(POSTS)) {
        prop_assert!(source::text(&text).unwrap_or_default().iter().all(reads_back));
    }

    #[test]
    fn an_old_solution_gives_a_problem_that_reads_back(path in mangled(PATHS), text in mangled(SOLUTIONS)) {
        let folder = tempfile::tempdir().unwrap();
        let source = Source::rust(Path::new(&format!("{}/{path}.rs", folder.path().display())), &text);
        prop_assert!(saved::read(&source).iter().all(reads_back));
    }
}

//! What holds of any source file, however broken.

use proptest::prelude::*;

use super::{LANGUAGES, LineBreaks, Source};
use crate::mangled::{config, mangled};
use crate::system::parallel;

const SOURCES: &[&str] = &[
    "struct Solution;\n// @lc code=start\nimpl Solution {\n    // Sums 'a'.\n    pub fn sum(nums: Vec<i32>) -> i32 { 0 }\n}\n\
     // @lc code=end\nfn main() { println!(\"{}\", 1); }\n",
    "# @lc code=begin\nclass Solution:\n    def sum(self, nums: List[int], k=(1, ')')) -> int:\n        \"\"\"Sums.\"\"\"\n\
     \x20       return 0\n# @lc code=end\nif __name__ == '__main__':\n    print(1)\n",
    "package a;\n//leetcode submit region begin\nclass Solution { /* x */ public List<int[]> sum(int[] nums) { return null; }\n\
     public static void main(String[] args) {} }\n//leetcode submit region end\n",
    "#include <vector>\n#if 0\n}\n#endif\nclass Solution {\npublic:\n    int sum(vector<int>& nums) { return R\"(a})\"[1'0]; }\n};\n\
     int main() { return 0; }\n",
];

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}

proptest! {
    #![proptest_config(config(256))]

    #[test]
    fn a_region_is_a_part_of_its_file_and_keeps_its_line_numbers(text in mangled(SOURCES)) {
        let source = Source::rust("a.rs".as_ref(), &text);
        prop_assert_eq!(source.file_text(), &text);
        prop_assert!(text.contains(source.submitted_text()));
        prop_assert!(source.text.lines().zip(text.lines()).all(|(judged, line)| judged.is_empty() || judged == line));
    }

    #[test]
    fn an_outline_has_only_names_that_the_source_has(text in mangled(SOURCES)) {
        for language in LANGUAGES {
            language.is_starter(&text);
            let Some(outline) = language.outline(&text) else { continue };
            _ = language.implied_signature(&outline, None);
            prop_assert!(outline.classes.iter().all(|class| text.contains(&class.name)));
        }
    }

    #[test]
    fn removing_glue_adds_no_line_and_restoring_breaks_changes_only_spaces(text in mangled(SOURCES)) {
        let one_line = text.replace('\n', " ");
        for language in LANGUAGES {
            prop_assert!(language.without_glue(&text, Some("Solution")).lines().count() <= text.lines().count());
            if let LineBreaks::Restored(restored) = language.line_breaks(&one_line) {
                prop_assert_eq!(squeezed(&restored), squeezed(&one_line));
            }
        }
    }
}

/// Recursion would overflow the stack on these, and quadratic time would keep the test from ending.
#[test]
fn a_long_repetition_is_read_to_its_end() {
    for unit in ["-", "*", "7", "(;", "R\"(", "f(a ", "x =", "if ", "x as Vec<", "|x| "] {
        let source = format!("impl Solution {{ fn f() {{ {}x }} }}", unit.repeat(50_000));
        for language in LANGUAGES {
            assert!(language.outline(&source).is_none_or(|outline| outline.classes.is_empty()), "{unit}");
        }
    }
}

#[test]
fn long_code_that_does_not_nest_is_read() {
    let bodies = [
        format!("matches!(n, {}0); match n {{ {0}0 => {{}} }}", "1 | ".repeat(1000)),
        format!("{}false", "n == 1 || ".repeat(1000)),
        format!("{}{{}}", "if n < 1 {} else ".repeat(1000)),
    ];
    for body in bodies {
        let source = format!("impl Solution {{ fn f() {{ {body} }} }}");
        let read = || super::named("rust").unwrap().outline(&source).is_some();
        assert!(std::thread::scope(|scope| parallel::join(parallel::spawn(scope, read))));
    }
}

#[test]
fn brackets_in_strings_do_not_count() {
    let rust = format!("#!/usr/bin/env run\nimpl Solution {{ pub fn f() {{ \"{}\"; }} }}", "(".repeat(1000));
    let python = "a = R\"(\"\nclass Solution:\n    def f(self): return \")\"\n";
    for (name, source) in [("rust", rust.as_str()), ("python", python)] {
        assert!(super::named(name).unwrap().outline(source).unwrap().class("Solution").is_some(), "{name}");
    }
}

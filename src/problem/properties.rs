//! What holds of any key, signature or file of cases, however broken.

use proptest::prelude::*;

use super::bank::Key;
use super::case::bundle;
use super::signature::Signature;
use crate::mangled::{config, mangled};

const KEYS: &[&str] = &[
    "//! title = \"A\"\n//! signature = \"f(n: integer) -> integer\"\n//! constraints = [\"1 <= n <= 9\"]\n\
    //! idea = \"a\"\n//! idea_zh = \"甲\"\n//! cases = [[\"1\", \"2\"]]\n\nimpl Solution {}\n\n// ---- tests ----\nfn check() {}\n",
];
const SIGNATURES: &[&str] = &[
    "f(nums: integer[], p: list<list<string>>) -> prefix(nums)",
    "interface firstBadVersion",
    "codec Codec { serialize(root: TreeNode) -> string; deserialize(data: string) -> TreeNode }",
];
const BUNDLES: &[&str] = &["target_case: 0\n\ninput:\n[2,7]\n9\noutput:\n1\n\nInput: [3]\n6\noutput: 2\n"];

proptest! {
    #![proptest_config(config(512))]

    #[test]
    fn a_key_fits_its_own_signature(text in mangled(KEYS)) {
        if let Ok(key) = Key::parse("a.rs", 1, "a", &text, "") {
            key.manifest.constraints(&key.signature);
            prop_assert!(key.fits(&key.signature) && text.starts_with(key.reference()));
        }
    }

    #[test]
    fn a_signature_reads_back(text in mangled(SIGNATURES)) {
        if let Ok(signature) = text.parse::<Signature>() {
            prop_assert_eq!(signature.to_string().parse().ok(), Some(signature));
        }
    }

    #[test]
    fn a_bundled_case_is_at_the_line_that_it_says(text in mangled(BUNDLES)) {
        let text = crate::system::files::with_line_feeds(&text);
        let lines: Vec<_> = text.lines().collect();
        for case in bundle::split(&text).unwrap_or_default() {
            prop_assert!(lines[case.input.lines_before].to_lowercase().contains("input:"));
        }
    }
}

//! leetgo's `testcases.txt`: several cases in one file, each an `input:` and an `output:`.

use super::quota::MAX_CASES;
use crate::system::files;

/// One case of the file.
#[derive(Clone, Debug)]
pub struct BundledCase {
    pub input: Excerpt,
    pub expected: Excerpt,
}

/// Some lines of a file. A label is blanked, so that columns stay as they are.
#[derive(Clone, Debug, Default)]
pub struct Excerpt {
    pub lines_before: usize,
    pub text: String,
}

/// The cases of a file, or `None` if it is in another form. It stops at one more than a problem may have.
pub fn split(text: &str) -> Option<Vec<BundledCase>> {
    let mut blocks: Vec<BundledCase> = Vec::new();
    for (lines_before, line) in files::with_line_feeds(text).split_inclusive('\n').enumerate() {
        let after = |label| Some(Excerpt { lines_before, text: without_label(line, label)? });
        let line_start = line.trim_start();
        if line_start.starts_with("target_case:") {
            continue;
        }
        if let Some(input) = after("input:") {
            if blocks.len() > MAX_CASES {
                break;
            }
            blocks.push(BundledCase { input, expected: Excerpt::default() });
            continue;
        }
        match (blocks.last_mut(), after("output:")) {
            (Some(block), Some(expected)) if block.expected.text.is_empty() => block.expected = expected,
            (Some(block), _) if block.expected.text.is_empty() => block.input.text += line,
            (Some(block), _) => block.expected.text += line,
            (None, _) if line_start.is_empty() || line_start.starts_with('#') => {}
            (None, _) => return None,
        }
    }
    Some(blocks)
}

fn without_label(line: &str, label: &str) -> Option<String> {
    let (start, rest) = line.trim_start().split_at_checked(label.len())?;
    if !start.eq_ignore_ascii_case(label) {
        return None;
    }
    Some(" ".repeat(line.chars().count() - rest.chars().count()) + rest)
}

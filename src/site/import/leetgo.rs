//! Brings along the cases that leetgo keeps beside a solution.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Result, ensure};

use super::example::Example;
use crate::practice::workspace::Workspace;
use crate::problem::Problem;
use crate::problem::case::quota::{Excess, MAX_CASES};
use crate::problem::case::store::{self, Expected};
use crate::problem::case::{self, Suite, bundle};
use crate::system::files;

pub const CASES: &str = "testcases.txt";

#[derive(Default)]
pub struct Added {
    pub cases: usize,
    /// Those that do not fit the signature.
    pub unread: usize,
}

/// Adds the cases of the file at `path` that the problem lacks.
pub fn add_cases(workspace: &Workspace, problem: &Problem, path: &Path) -> Result<Added> {
    let text = files::read_text(path)?;
    let dir = problem.dir.join(case::DIR);
    let Some(bundled) = bundle::split(&text) else { return Ok(Added { cases: 0, unread: 1 }) };
    ensure!(bundled.len() <= MAX_CASES, Excess::Cases);
    let Some(signature) = &problem.manifest.signature else {
        let is_new = files::write_new(&dir.join(CASES), &text)?;
        return Ok(Added { cases: if is_new { bundled.len() } else { 0 }, unread: 0 });
    };
    let Suite { cases, mut quota, .. } =
        Suite::read(&case::discover(problem, &workspace.case_folders(problem)), signature)?;
    // Each input, with its file if that still lacks an answer.
    let mut known: HashMap<_, _> =
        cases.into_iter().map(|case| (case.input, if case.expected.is_none() { case.path } else { None })).collect();
    let mut added = Added::default();
    for case in bundled {
        let output = Some(case.expected.text.trim().to_owned());
        let example = Example { input: case.input.text, output, remarks: String::new() };
        let Ok(input) = example.fit_input(signature) else {
            added.unread += 1;
            continue;
        };
        let answer =
            if case.expected.text.trim().is_empty() { None } else { example.fit_output(signature, &input).ok() };
        match (known.get(&input), answer.as_deref().map(Expected::Given)) {
            (None, answer) => _ = store::add(&dir, "leetgo", &input, answer, &mut quota)?,
            (Some(Some(path)), Some(answer)) => store::set_expected(&store::expected_path(path), answer, &mut quota)?,
            _ => continue,
        }
        known.insert(input, None);
        added.cases += 1;
    }
    Ok(added)
}

//! The pages of the manual, and the links in them.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::repository;

pub fn pages() -> Vec<PathBuf> {
    let files =
        [repository().to_owned(), repository().join("docs")].into_iter().flat_map(|dir| fs::read_dir(dir).unwrap());
    files.map(|entry| entry.unwrap().path()).filter(|path| path.extension().is_some_and(|end| end == "md")).collect()
}

#[test]
fn links_lead_somewhere() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let targets = pulldown_cmark::Parser::new(&text).filter_map(|event| match event {
            pulldown_cmark::Event::Start(
                pulldown_cmark::Tag::Link { dest_url, .. } | pulldown_cmark::Tag::Image { dest_url, .. },
            ) => Some(dest_url),
            _ => None,
        });
        for target in targets.filter(|target| !target.starts_with("http")) {
            let (name, anchor) = target.split_once('#').unwrap_or((&target, ""));
            let file = if name.is_empty() { page.clone() } else { page.with_file_name(name) };
            assert!(file.exists(), "{} links to {target}", page.display());
            assert!(anchor.is_empty() || has_anchor(&file, anchor), "{} links to {target}", page.display());
        }
    }
}

/// Whether a heading has this anchor, as GitHub spells it.
fn has_anchor(page: &Path, anchor: &str) -> bool {
    let text = fs::read_to_string(page).unwrap();
    text.lines().filter(|line| line.starts_with('#')).any(|line| {
        let heading = line.trim_start_matches('#').trim().to_lowercase();
        heading.replace(' ', "-").replace(|c: char| !c.is_alphanumeric() && c != '-', "") == anchor
    })
}

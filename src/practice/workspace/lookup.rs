//! Which problem a name stands for, on the command line and under `cases/`.

use std::path::Path;

use anyhow::{Result, bail};

use super::Workspace;
use crate::problem::{MANIFEST, Manifest, Problem, bank};
use crate::system::names::{natural_order, nearest};
use crate::system::{files, parallel};

/// Why a name stands for no one problem.
#[derive(Debug)]
pub enum LookupError {
    Unknown {
        name: String,
        nearest: Option<String>,
        /// It is the number or the slug of a problem that `start` can bring in.
        is_in_bank: bool,
    },
    Ambiguous {
        name: String,
        problems: Vec<String>,
    },
    /// A manifest that has the name in it cannot be read. The error's cause says why.
    Unreadable {
        name: String,
    },
}

/// Past this many problems, reading every `problem.toml` is felt in a check.
const MANY_PROBLEMS: usize = 500;

impl Workspace {
    /// The folder name of the one problem that `name` stands for.
    pub fn resolve(&self, name: &str) -> Result<String> {
        // Shell completion of a path gives `problems/NAME/`.
        let name = name.trim().trim_end_matches(['/', '\\']);
        let name = name.strip_prefix("problems/").or_else(|| name.strip_prefix("cases/")).unwrap_or(name);
        match self.matches(name)[..] {
            [only] => Ok(only.to_owned()),
            [] => match self.unreadable_mention(name) {
                Some(error) => Err(error.context(LookupError::Unreadable { name: name.to_owned() })),
                None => {
                    let nearest = self.nearest(name).map(str::to_owned);
                    bail!(LookupError::Unknown { name: name.to_owned(), nearest, is_in_bank: is_in_bank(name) })
                }
            },
            ref several => {
                let problems = several.iter().map(|&problem| problem.to_owned()).collect();
                bail!(LookupError::Ambiguous { name: name.to_owned(), problems })
            }
        }
    }

    /// The problems that `name` fits best: by folder name; else by id, alias or title; else by a
    /// part of the folder name; else by a part of a title.
    fn matches(&self, name: &str) -> Vec<&str> {
        if let Some(exact) = self.names().iter().find(|folder| *folder == name) {
            return vec![exact];
        }
        let name = fold(name);
        if name.is_empty() {
            return Vec::new();
        }
        let parts = self.containing(&name);
        let mut found: Vec<_> = parts.iter().copied().filter(|folder| fold(folder) == name).collect();
        if found.is_empty() {
            let mentioning = self.mentioning(&name);
            let by_manifest = |test: &dyn Fn(&str) -> bool| -> Vec<&str> {
                let passing =
                    mentioning.iter().filter(|(_, manifest)| labels(manifest).any(|label| test(&fold(label))));
                passing.map(|(folder, _)| *folder).collect()
            };
            // `17` is an id, never a part of `174`.
            let is_number = name.bytes().all(|byte| byte.is_ascii_digit());
            let tiers =
                [by_manifest(&|label| label == name), parts, by_manifest(&|label| !is_number && label.contains(&name))];
            found = tiers.into_iter().find(|tier| !tier.is_empty()).unwrap_or_default();
        }
        found.sort_by(|a, b| natural_order(a, b));
        found
    }

    /// [`Self::matches`], as far as `problem` needs to know. Among many problems the manifests stay
    /// unread where the folder names settle it: `name` is a part of other folders' names only, or
    /// it is both a label of this problem and a part of its name alone.
    pub(super) fn matches_for(&self, name: &str, problem: &Problem) -> Vec<&str> {
        if self.names().len() > MANY_PROBLEMS {
            let name = fold(name);
            let parts = self.containing(&name);
            let settled = if labels(&problem.manifest).any(|label| fold(label) == name) {
                parts == [&problem.name]
            } else {
                !parts.is_empty() && !parts.contains(&problem.name.as_str())
            };
            if settled {
                return parts;
            }
        }
        self.matches(name)
    }

    fn containing(&self, folded: &str) -> Vec<&str> {
        let is_folded = |folder: &str| folder.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
        let contains =
            |folder: &&str| if is_folded(folder) { folder.contains(folded) } else { fold(folder).contains(folded) };
        self.names().iter().map(String::as_str).filter(contains).collect()
    }

    /// The manifests that could hold `folded`. Searching the text is far cheaper than parsing it.
    fn mentioning(&self, folded: &str) -> Vec<(&str, Manifest)> {
        let texts = self.manifests.get_or_init(|| {
            let dir = self.problems_dir();
            parallel::map(self.names(), |name| manifest_text(&dir.join(name)).to_lowercase())
        });
        let mentions = |text: &str| text.contains("\\u") || folded.split('-').all(|word| text.contains(word));
        let names: Vec<_> =
            self.names().iter().zip(texts).filter(|(_, text)| mentions(text)).map(|(name, _)| name).collect();
        parallel::map(&names, |&name| (name.as_str(), self.labels_of(name)))
    }

    /// What is wrong with a manifest that has `name` in it, and gives no names at all.
    fn unreadable_mention(&self, name: &str) -> Option<anyhow::Error> {
        let nameless = self.mentioning(&fold(name)).into_iter().filter(|(_, manifest)| labels(manifest).count() == 0);
        nameless.into_iter().find_map(|(folder, _)| self.load(folder).err())
    }

    /// A manifest with a faulty key still gives its names, so that the fault is what gets reported.
    fn labels_of(&self, folder: &str) -> Manifest {
        let mut table: toml::Table = manifest_text(&self.problems_dir().join(folder)).parse().unwrap_or_default();
        table.retain(|key, _| ["id", "aliases", "title", "title_zh"].contains(&key));
        table.try_into().unwrap_or_default()
    }

    fn nearest(&self, name: &str) -> Option<&str> {
        let name = fold(name);
        if name.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let folders = || self.names().iter().map(String::as_str);
        nearest(&name, folders()).or_else(|| {
            let word = nearest(&name, folders().flat_map(|folder| folder.split('-')))?;
            folders().find(|folder| folder.split('-').any(|part| part == word))
        })
    }
}

fn is_in_bank(name: &str) -> bool {
    matches!(name.parse().map_or_else(|_| bank::by_slug(&fold(name)), bank::by_number), Ok(Some(_)))
}

fn manifest_text(dir: &Path) -> String {
    files::load_text(&dir.join(MANIFEST)).unwrap_or_default()
}

fn labels(manifest: &Manifest) -> impl Iterator<Item = &str> {
    [&manifest.id, &manifest.title, &manifest.title_zh]
        .into_iter()
        .flatten()
        .chain(&manifest.aliases)
        .map(String::as_str)
}

/// A name in lower case, with one kind of separator.
fn fold(name: &str) -> String {
    name.trim().to_lowercase().replace([' ', '_', '\u{3000}'], "-")
}

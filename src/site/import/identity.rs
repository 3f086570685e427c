//! Which problem a source is about, and what the bank adds once that is known.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::draft::Draft;
use super::provenance::SignatureSource;
use super::{cases, infer};
use crate::practice::directory::letters;
use crate::problem::Manifest;
use crate::problem::bank::{self, Key};
use crate::problem::signature::Signature;
use crate::system::names::same_identifier;

/// The key with this slug, or this title in either language, however it is spaced.
pub fn key_named(name: &str) -> Option<Key> {
    static NUMBERS: LazyLock<HashMap<String, String>> = LazyLock::new(|| {
        let mut numbers = HashMap::new();
        for problem in bank::problems().unwrap_or_default() {
            let Manifest { id, title, title_zh, .. } = problem.manifest;
            let names = [Some(problem.name), title, title_zh].into_iter().flatten();
            numbers.extend(names.map(|name| (letters(&name), id.clone().unwrap_or_default())));
        }
        numbers
    });
    key_numbered(NUMBERS.get(&letters(name))?)
}

/// A key that cannot be read counts as none here. `check` reports its fault.
pub fn key_numbered(id: &str) -> Option<Key> {
    bank::by_number(id.parse().ok()?).ok()?
}

pub fn key_linked(slug: &str) -> Option<Key> {
    bank::by_slug(slug).ok()?
}

/// A number as the site writes it: `0070` is 70.
pub fn unpadded(id: &str) -> String {
    id.parse::<u32>().map_or_else(|_| id.to_owned(), |number| number.to_string())
}

/// Whether an id such as "LCR 088" is of another series, whose titles repeat those of the main one.
pub fn is_other_series(id: Option<&str>) -> bool {
    id.is_some_and(|id| id.parse::<u32>().is_err())
}

/// Whether code names what the site would call: a method, and the class where that tells problems apart.
pub fn has_entry(code: &str, signature: &Signature) -> bool {
    let class = signature.class();
    let has = |name: &str| {
        code.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').any(|word| same_identifier(word, name))
    };
    class.methods.iter().any(|method| has(&method.name)) && (class.name == "Solution" || has(&class.name))
}

impl Draft {
    /// Looks a post's problem up in the bank. A link settles it. A title or a number must be borne out, since
    /// posts number their own sections, and other judges use the same titles.
    pub(super) fn identify(&mut self) {
        if let Some(key) = self.slug.as_deref().and_then(key_linked) {
            return self.adopt_key(key);
        }
        let Manifest { id, title, title_zh, .. } = &self.manifest;
        if is_other_series(id.as_deref()) {
            return;
        }
        let numbered = id.as_deref().and_then(key_numbered);
        let titled = [title, title_zh].into_iter().flatten().find_map(|title| key_named(title));
        // The site renames a problem now and then, so an unknown link may still be to one of ours.
        let is_linked = self.slug.is_some();
        let key = match (titled, numbered) {
            (Some(key), _) if self.fits(&key) && (!is_linked || key.manifest.id == *id) => key,
            (_, Some(key)) if self.fits(&key) && self.uses_names_of(&key, is_linked) => key,
            (_, Some(_)) if is_linked => {
                self.manifest.id = None;
                return;
            }
            _ => return,
        };
        self.adopt_key(key);
    }

    /// Takes the key's facts, and none of its answers.
    pub(super) fn adopt_key(&mut self, key: Key) {
        let Manifest { id, title, title_zh, url, difficulty, tags, compare, tolerance, random, .. } = key.manifest;
        let url = if self.manifest.slug() == Some(&key.slug) { self.manifest.url.take() } else { url };
        self.manifest =
            Manifest { id, title, title_zh, url, difficulty, tags, compare, tolerance, random, ..Manifest::default() };
        self.slug = Some(key.slug);
        self.signatures = vec![(key.signature, SignatureSource::Bank)];
    }

    pub(super) fn is_in_bank(&self) -> bool {
        matches!(self.signatures[..], [(_, SignatureSource::Bank), ..])
    }

    fn fits(&self, key: &Key) -> bool {
        let cases = cases::fit(self, &key.signature);
        cases.iter().flatten().filter(|case| case.expected.is_ok()).count() * 2 >= cases.len()
    }

    /// Whether the code has the key's entry point; or, with no link to say otherwise, the examples its parameters.
    fn uses_names_of(&self, key: &Key, is_linked: bool) -> bool {
        let params = key.signature.case_params();
        let are_its = |names: Vec<String>| names.iter().eq(params.iter().map(|param| &param.name));
        self.code.iter().any(|code| has_entry(&code.text, &key.signature))
            || (!is_linked && infer::names(self).is_some_and(are_its))
    }
}

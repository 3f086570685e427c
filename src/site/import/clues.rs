//! What a saved solution's header and path say of its problem.

use std::path::Path;

use heck::ToKebabCase;

use super::draft::Draft;
use super::{comments, identity};
use crate::practice::directory::letters;
use crate::problem::bank::Key;
use crate::site::link::Link;

/// What one place says: the header, the file's name, or a folder's.
#[derive(Clone, Debug, Default)]
pub struct Clue {
    id: Option<String>,
    /// A title or a slug, spelt in any way.
    words: Option<String>,
    link: Option<Link>,
}

pub enum Identification {
    InBank(Box<Key>),
    Outside(Clue),
    /// The file is named as this problem, and lacks its entry point.
    Contradicted(Box<Key>),
    Nothing,
}

/// The clues of a file, the most telling first.
pub fn of(path: &Path, source: &str) -> Vec<Clue> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let folders = path.ancestors().skip(1).take(2).filter_map(Path::file_name);
    let mut named: Vec<_> = folders.filter_map(|folder| Clue::of_name(&folder.to_string_lossy())).collect();
    // In a problem's own folder, `Solution2` is a second solution.
    let is_in_own_folder = named.first().is_some_and(|folder| folder.id.is_some() && folder.words.is_some());
    let is_serial = pattern!(r"(?i)^(solution[-_ ]?)?\d$").is_match(&stem);
    if !(is_in_own_folder && is_serial) {
        named.splice(..0, Clue::of_name(&stem));
    }
    Clue::of_header(source).into_iter().chain(named).collect()
}

/// A key is taken only if the code has its entry point. A link or a number that the bank lacks ends the search:
/// the folders above may name a problem with the same entry point.
pub fn follow(clues: &[Clue], source: &str) -> Identification {
    let mut identification = Identification::Nothing;
    for (at, clue) in clues.iter().enumerate() {
        if identity::is_other_series(clue.id.as_deref()) {
            return Identification::Outside(clue.clone());
        }
        let named = match &clue.link {
            Some(link) => identity::key_linked(&link.slug),
            None => clue.words.as_deref().and_then(identity::key_named),
        };
        let numbered = clue.id.as_deref().and_then(identity::key_numbered);
        let is_named = named.is_some();
        let is_numbered = numbered.is_some();
        let mut keys: Vec<_> = named.into_iter().chain(numbered).collect();
        if let Some(at) = keys.iter().position(|key| identity::has_entry(source, &key.signature)) {
            return Identification::InBank(Box::new(keys.swap_remove(at)));
        }
        if keys.is_empty() && clue.link.is_some() {
            // leetgo has the link in its header, and the number in the path. A renamed problem is found by that.
            let id = clue.id.clone().or_else(|| clues.get(at + 1)?.id.clone());
            return match id.as_deref().and_then(identity::key_numbered) {
                Some(key) if identity::has_entry(source, &key.signature) => Identification::InBank(Box::new(key)),
                Some(_) => Identification::Outside(Clue { id: None, ..clue.clone() }),
                None => Identification::Outside(Clue { id, ..clue.clone() }),
            };
        }
        if keys.is_empty() && clue.id.is_some() {
            // Over a file with a title of its own, `2024` is a year.
            let words = |clue: &Clue| clue.words.as_deref().map(letters);
            return match identification {
                Identification::Outside(own) if words(&own) != words(clue) => Identification::Outside(own),
                Identification::Contradicted(key) if clue.words.is_none() => Identification::Contradicted(key),
                _ => Identification::Outside(clue.clone()),
            };
        }
        if matches!(identification, Identification::Nothing) {
            // LeetHub has used the site's inner numbers, which are other problems' outer ones.
            if is_named || (is_numbered && !clue.has_title()) {
                identification = Identification::Contradicted(Box::new(keys.swap_remove(0)));
            } else if clue.has_title() && at == 0 {
                identification = Identification::Outside(Clue { id: None, ..clue.clone() });
            }
        }
    }
    identification
}

impl Clue {
    pub fn of_header(source: &str) -> Option<Clue> {
        let header = comments::opening(source);
        let title = pattern!(r"(?m)^\[((?:[^\]\d]+ )?\d[\d.]*)\] +(.+)").captures(&header);
        let plugin = pattern!(r"@lc app=\S+ id=(\d+)").captures(&header);
        // A statement's own sentences link to other problems.
        let top = header.lines().filter(|line| !line.is_empty()).take(6);
        let link = top.filter(|line| !line.contains("相同")).find_map(Link::within);
        let numbered = || pattern!(r"(?i)^\s*(?:leetcode|力扣|lc) *#?(\d+)\b").captures(&header);
        let words = title.as_ref().map(|found| found[2].to_owned());
        let id = title.or(plugin).or_else(numbered).map(|found| identity::unpadded(&found[1]));
        if id.is_some() || link.is_some() { Some(Clue { id, words, link }) } else { None }
    }

    /// Reads `0070.climbing-stairs`, `[70]爬楼梯`, `P70_ClimbingStairs`, `70` and `ClimbingStairs`.
    fn of_name(name: &str) -> Option<Clue> {
        let plain = pattern!(r"(?i)^(solutions?|main|mod|lib|src|code|problems|leetcode|\d+[-_~.]\d+([-_.]\d+)?)$");
        if plain.is_match(name) {
            return None;
        }
        let numbered = pattern!(
            r"(?ix) ^[\[_]? (?:(?:leetcode|lc|problem|question|solution|no|[pqs])[-_.\ ]?)?
            (?<id> (?:lc[prs]|面试题|剑指[-_\ ]?offer(?:[-_\ ]ii)?)[-_\ ]?\d+(?:\.\d\d)? | \d{1,4} )
            (?: [-_.\]、\ ]+(?<words>.*) | (?<joined>(?-i:[A-Z][a-z]+[A-Z]|[^\x00-\x7F]).*) )?$"
        );
        let Some(found) = numbered.captures(name) else {
            return Some(Clue { words: Some(name.to_owned()), ..Clue::default() });
        };
        let words = found.name("words").or(found.name("joined")).map(|words| words.as_str().to_owned());
        let words = words.filter(|words| words.contains(char::is_alphabetic));
        Some(Clue { id: Some(identity::unpadded(&found["id"])), words, link: None })
    }

    /// Whether it says more than a name that anything might have.
    pub fn is_firm(&self) -> bool {
        self.id.is_some() || self.link.is_some()
    }

    /// Writes what it knows over what the draft has.
    pub fn fill(self, draft: &mut Draft) {
        let manifest = &mut draft.manifest;
        manifest.id = self.id.or(manifest.id.take());
        if let Some(link) = self.link {
            manifest.url = Some(link.url());
            draft.slug = Some(link.slug);
        }
        match self.words {
            Some(words) if !words.is_ascii() => _ = manifest.title_zh.get_or_insert(words),
            Some(words) if words.contains(' ') => _ = manifest.title.get_or_insert(words),
            Some(words) => _ = draft.slug.get_or_insert(words.to_kebab_case()),
            None => {}
        }
    }

    /// One word, such as `dp` or `test`, is seldom a title.
    fn has_title(&self) -> bool {
        let is_title = |words: &String| !words.is_ascii() || words.to_kebab_case().contains('-');
        self.link.is_some() || self.words.as_ref().is_some_and(is_title)
    }
}

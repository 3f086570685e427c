//! Which problem on the site a number, a title or a slug stands for.
//!
//! Only a slug from the bank or from the site's own list becomes a link, so a mistyped file name is never sent.

use std::path::Path;

use anyhow::{Result, bail, ensure};

use super::link::Link;
use super::lists::{self, ListError};
use crate::practice::directory::{self, Directory, Listed};
use crate::practice::settings::{Settings, Site};
use crate::problem::bank;
use crate::system::names;

#[derive(Debug)]
pub enum LocateError {
    Unknown {
        name: String,
        nearest: Option<String>,
        /// Why the site's list could not be searched.
        unreached: Option<ListError>,
    },
    Premium(Link),
}

/// Where a name is looked for, beyond the bank and the list in the cache.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    ThisMachine,
    Site,
}

pub fn locate(name: &str, settings: &Settings, reach: Reach) -> Result<Link> {
    // These two need not read the whole bank.
    let key = match directory::number(name) {
        Some(number) => bank::by_number(number)?,
        None => bank::by_slug(name)?,
    };
    if let Some(key) = key {
        return Ok(Link { site: settings.usual_site(), slug: key.slug });
    }
    let site = lists::site_for(name, settings);
    let mut directory = Directory::new([])?;
    let mut unreached = None;
    if directory.find(name).is_none() {
        directory.extend(lists::cached_problems(site).unwrap_or_default());
    }
    if directory.find(name).is_none() && reach == Reach::Site {
        match lists::problems(site) {
            Ok(rows) => directory.extend(rows),
            Err(error) => unreached = Some(error),
        }
    }
    let Some(Listed { problem, is_premium }) = directory.find(name) else {
        bail!(LocateError::Unknown { name: name.to_owned(), nearest: nearest(name, &directory), unreached });
    };
    let is_on_both_sites = problem.manifest.id.as_deref().and_then(directory::number).is_some();
    let site = if is_on_both_sites { settings.usual_site() } else { Site::Cn };
    let link = Link { site, slug: problem.name.clone() };
    ensure!(!is_premium, LocateError::Premium(link));
    Ok(link)
}

/// Whether a name has the look of a path, as no number, title or slug has.
pub fn is_file_name(name: &str) -> bool {
    let is_extension = |ending: &str| ending.len() <= 4 && ending.starts_with(|c: char| c.is_ascii_lowercase());
    let has_extension = Path::new(name).extension().and_then(|ending| ending.to_str()).is_some_and(is_extension);
    has_extension || (name.contains(['/', '\\']) && !name.contains(' '))
}

/// The first problem whose title starts so. Else, since among thousands of slugs some are always alike, one that is
/// only a letter or two away.
fn nearest(name: &str, directory: &Directory) -> Option<String> {
    let wanted = directory::letters(name);
    let starts_so = |listed: &&Listed| {
        directory::titles(&listed.problem).any(|title| directory::letters(title).starts_with(&wanted))
    };
    let is_telling = wanted.len() > 3 && directory::number(name).is_none();
    if is_telling && let Some(listed) = directory.absent().find(starts_so) {
        return Some(listed.problem.name.clone());
    }
    let slugs = directory.absent().map(|listed| listed.problem.name.as_str());
    let close = slugs.filter(|slug| strsim::osa_distance(&directory::letters(slug), &wanted) <= 2);
    names::nearest(name, close).map(str::to_owned)
}

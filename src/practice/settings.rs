//! `ojay.toml`: the settings of a practice folder.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::language::{self, Compilers, Language};
use crate::system::locale::Locale;
use crate::system::{config, paths};

pub const FILE: &str = "ojay.toml";

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The language of messages, statements, lessons and posts; the system's where unset.
    pub language: Locale,
    /// Where links go. Unset, a problem's own `url` stands.
    pub site: Option<Site>,
    /// The language of new starters; where unset, the one that was last used.
    pub solution_language: Option<String>,
    /// The hour at which a day of practice starts.
    pub day_starts_at: u8,
    /// The number of the journal's first day; 1 where unset.
    pub first_day: Option<u32>,
    /// The command that `start` opens a solution with. Empty, it opens none.
    pub editor: Option<String>,
    /// The study plan: one that ships, a file, or a link.
    pub plan: Option<String>,
    /// The plan's last day. Only `today` reads it as a date, so a wrong one stops no check.
    pub finish_by: Option<toml::Value>,
    /// Programs to use in place of those on `PATH`, by their usual name: `python = "python3.14"`.
    pub compilers: Compilers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, clap::ValueEnum)]
pub enum Site {
    #[serde(rename = "leetcode.com", alias = "com", alias = ".com")]
    #[value(name = "leetcode.com", alias = "com")]
    Com,
    #[serde(rename = "leetcode.cn", alias = "cn", alias = ".cn")]
    #[value(name = "leetcode.cn", alias = "cn")]
    Cn,
}

#[derive(Debug)]
pub enum BadSetting {
    /// With the file.
    DayStartsAt(PathBuf),
    /// The error's cause says what is wrong with it.
    SolutionLanguage,
}

/// The `language` that is set for the practice folder around `here`. It is read alone, so that a fault in another
/// setting can be reported in that language.
pub fn chosen_language(here: &Path) -> Option<Locale> {
    let here = paths::without_parent_steps(here.to_owned()).ok()?;
    let root = here.ancestors().find(|dir| dir.join("problems").is_dir())?;
    let mut table: toml::Table = config::read(&root.join(FILE)).ok()?;
    table.remove("language")?.try_into().ok()
}

impl Settings {
    pub fn load(root: &Path) -> Result<Settings> {
        let path = root.join(FILE);
        let settings: Settings = config::read(&path)?;
        ensure!(settings.day_starts_at < 24, BadSetting::DayStartsAt(path));
        Ok(settings)
    }

    /// The language chosen for new starters.
    pub fn starter_language(&self) -> Result<Option<&'static dyn Language>> {
        self.solution_language.as_deref().map(language::named).transpose().context(BadSetting::SolutionLanguage)
    }

    /// The site to ask: the chosen one, or else that of the reader's language.
    pub fn usual_site(&self) -> Site {
        self.site.unwrap_or(self.language.pick(Site::Com, Site::Cn))
    }

    /// A problem's link, on the chosen site.
    pub fn link(&self, url: &str) -> String {
        match self.site {
            Some(Site::Com) => url.replacen("//leetcode.cn/", "//leetcode.com/", 1),
            Some(Site::Cn) => url.replacen("//leetcode.com/", "//leetcode.cn/", 1),
            None => url.to_owned(),
        }
    }
}

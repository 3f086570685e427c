//! Reads drafts from what the user names: a file, a paste, or a problem on the site.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use super::document::{MAX_BYTES, TextError};
use super::draft::Draft;
use super::{post, reply};
use crate::practice::settings::Settings;
use crate::problem::value::notation;
use crate::site::client;
use crate::site::link::Link;
use crate::site::locate::{self, Reach};
use crate::system::files;

/// What the user is asked to paste.
#[derive(Clone, Copy, Debug)]
pub enum PasteOf {
    Problem,
    Case,
}

/// Each string is the source as the user typed it.
#[derive(Debug)]
pub enum SourceError {
    UnreadablePaste,
    PasteTooLarge(PasteOf),
    UnreadableFile(PathBuf),
    OtherLink(String),
    Unknown(String),
}

impl PasteOf {
    pub fn max_bytes(self) -> usize {
        match self {
            PasteOf::Problem => MAX_BYTES,
            PasteOf::Case => notation::MAX_BYTES,
        }
    }

    pub fn read(self, input: impl Read) -> Result<String> {
        let mut bytes = Vec::new();
        input.take(self.max_bytes() as u64 + 1).read_to_end(&mut bytes).context(SourceError::UnreadablePaste)?;
        ensure!(bytes.len() <= self.max_bytes(), SourceError::PasteTooLarge(self));
        files::decode(&bytes).context(SourceError::UnreadablePaste)
    }
}

/// The problems of a saved reply, a page or a post. There is at least one.
pub fn text(text: &str) -> Result<Vec<Draft>> {
    ensure!(text.len() <= MAX_BYTES, TextError::TooLarge);
    ensure!(!text.trim().is_empty(), TextError::Empty);
    let unfenced = text.trim().trim_matches('`').trim_start_matches("json").trim_start();
    let is_json = unfenced.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with(['"', '}']));
    if is_json { Ok(vec![reply::read(unfenced)?]) } else { post::read(text) }
}

/// [`text`], of a file that errors call `shown`.
pub fn file(path: &Path, shown: &Path) -> Result<Vec<Draft>> {
    text(&files::read_text(path)?).with_context(|| SourceError::UnreadableFile(shown.to_owned()))
}

/// Asks the site for a link, a number, a title, a slug or `daily`.
pub fn fetch(source: &str, settings: &Settings) -> Result<Draft> {
    ask_site(&link_to(source, settings)?, client::TIMEOUT)
}

/// Whether a name stands for the site's problem of the day.
pub fn is_daily(name: &str) -> bool {
    ["daily", "每日一题"].contains(&name)
}

pub(super) fn ask_site(link: &Link, timeout: Duration) -> Result<Draft> {
    reply::draft(&client::question(link, timeout)?, Some(link.site))
}

fn link_to(source: &str, settings: &Settings) -> Result<Link> {
    if let Some(link) = Link::parse(source) {
        return Ok(link);
    }
    if is_daily(source) {
        return Ok(client::daily(settings.usual_site())?);
    }
    ensure!(!source.contains("://"), SourceError::OtherLink(source.to_owned()));
    if locate::is_file_name(source) {
        bail!(SourceError::Unknown(source.to_owned()));
    }
    locate::locate(source, settings, Reach::Site)
}

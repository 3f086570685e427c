//! A browser's sign-in: its cookies, kept in the user's configuration folder, in a file for each origin.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};

use super::client;
use crate::practice::access::Cannot;
use crate::practice::settings::Site;
use crate::system::files::{self, FileError};
use crate::system::staging;

const SESSION: &str = "LEETCODE_SESSION";
const TOKEN: &str = "csrftoken";
/// A shorter value is no secret, and may be a part of anything.
const SHORTEST_SECRET: usize = 8;

/// It has no `Debug` or `Display`, so that no message can show it.
pub struct Session {
    /// Each name with its value.
    cookies: Vec<(String, String)>,
}

/// None of these quotes what was given.
#[derive(Debug)]
pub enum SessionError {
    Lacks { cookie: &'static str },
    CutShort,
    Cancelled,
    NoConfigFolder,
}

impl std::error::Error for SessionError {}

impl Session {
    /// Reads a `Cookie` header: bare, with its name, among other headers, or in a command for curl.
    pub fn parse(paste: &str) -> Result<Session, SessionError> {
        let mut cookies = Vec::new();
        for line in paste.lines().filter(|line| is_cookie_line(line)) {
            // Firefox shortens a long header so.
            if line.contains('…') {
                return Err(SessionError::CutShort);
            }
            cookies.extend(header_value(line).split(';').filter_map(cookie));
        }
        Session::of(cookies)
    }

    /// Reads what [`Session::save`] wrote, in which a quote is only a part of a value.
    pub(super) fn from_file(text: &str) -> Option<Session> {
        Session::of(text.split(';').filter_map(cookie).collect()).ok()
    }

    /// The session that was entered for the origin to which the site's requests now go. A damaged file is none.
    pub fn load(site: Site) -> Result<Option<Session>> {
        let text = files::read_optional(&path(site, "session")?)?;
        Ok(text.and_then(|text| Session::from_file(&text)))
    }

    /// Gives the file, which only its owner can read.
    pub fn save(&self, site: Site) -> Result<PathBuf> {
        let path = path(site, "session")?;
        let dir = folder()?;
        let write = || -> io::Result<()> {
            let mut file = staging::private_file(&dir)?;
            writeln!(file.temporary.as_file_mut(), "{}", self.header())?;
            file.temporary.persist(&path)?;
            Ok(())
        };
        write().with_context(|| FileError::Write(path.clone()))?;
        Ok(path)
    }

    /// Whether there was one.
    pub fn remove(site: Site) -> Result<bool> {
        let path = path(site, "session")?;
        // A `login` that was killed may have left a copy.
        staging::clear(&folder()?, Duration::ZERO);
        match fs::remove_file(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
            removed => removed.map(|()| true).context(Cannot::Remove(path)),
        }
    }

    /// What signs a request.
    pub(super) fn headers(&self) -> [(&'static str, String); 2] {
        [("Cookie", self.header()), ("x-csrftoken", self.value(TOKEN).to_owned())]
    }

    /// Takes the session out of a reply that echoes it, before anything can print or save it.
    pub(super) fn redact(&self, reply: &mut String) {
        let secrets = [SESSION, TOKEN, "cf_clearance"].map(|name| self.value(name));
        for secret in secrets.into_iter().filter(|secret| secret.len() >= SHORTEST_SECRET) {
            *reply = reply.replace(secret, "[session]");
        }
    }

    fn of(cookies: Vec<(String, String)>) -> Result<Session, SessionError> {
        let session = Session { cookies };
        match [SESSION, TOKEN].into_iter().find(|name| session.value(name).is_empty()) {
            Some(cookie) => Err(SessionError::Lacks { cookie }),
            None => Ok(session),
        }
    }

    fn header(&self) -> String {
        let pairs: Vec<_> = self.cookies.iter().map(|(name, value)| format!("{name}={value}")).collect();
        pairs.join("; ")
    }

    fn value(&self, wanted: &str) -> &str {
        self.cookies.iter().find(|(name, _)| name == wanted).map_or("", |(_, value)| value)
    }
}

/// A file that belongs to the site's origin, and to no other.
pub(super) fn path(site: Site, extension: &str) -> Result<PathBuf> {
    let escape = |byte: u8| match byte {
        b'a'..=b'z' | b'0'..=b'9' | b'.' | b'-' => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    let name: String = client::origin(site).bytes().map(escape).collect();
    Ok(folder()?.join(format!("{name}.{extension}")))
}

fn folder() -> Result<PathBuf> {
    Ok(dirs::config_dir().ok_or(SessionError::NoConfigFolder)?.join("ojay"))
}

fn is_cookie_line(line: &str) -> bool {
    [SESSION, TOKEN].iter().any(|name| line.contains(&format!("{name}=")))
}

fn header_value(line: &str) -> String {
    if let Some(value) = double_quoted(line) {
        return value;
    }
    let mut quoted = line.split('\'').skip(1).step_by(2);
    let line = quoted.find(|part| is_cookie_line(part)).unwrap_or(line).trim();
    let line = line.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(line);
    match line.split_once([':', '：', '\t']) {
        Some((name, value)) if name.eq_ignore_ascii_case("cookie") => value.to_owned(),
        _ => line.to_owned(),
    }
}

/// The header in a request that was copied for Windows' `cmd`, which escapes with `^`, or as a call of `fetch`.
fn double_quoted(line: &str) -> Option<String> {
    let line = if line.contains("^\"") { line.replace('^', "") } else { line.to_owned() };
    let lower = line.to_ascii_lowercase();
    let openers = ["-b \"", "\"cookie: ", "\"cookie\": \""];
    let rest = openers.iter().find_map(|opener| Some(&line[lower.find(opener)? + opener.len()..]))?;
    let (end, _) = rest.match_indices('"').find(|&(at, _)| !rest[..at].ends_with('\\'))?;
    Some(rest[..end].replace("\\\"", "\""))
}

/// Reads `name=value`. A cookie that a header cannot carry is not one that the site needs, and is left out.
fn cookie(pair: &str) -> Option<(String, String)> {
    let pair = pair.trim();
    if !pair.bytes().all(|byte| byte.is_ascii_graphic()) {
        return None;
    }
    let (name, value) = pair.split_once('=')?;
    // A file of settings has our two in quotes.
    let value = if [SESSION, TOKEN].contains(&name) { value.trim_matches('"') } else { value };
    Some((name.to_owned(), value.to_owned()))
}

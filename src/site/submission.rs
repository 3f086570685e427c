//! Sends a solution to the site, once, and waits for its verdict.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::account::{Account, Denial, DenialCause};
use super::client::{self, Request, SiteFault};
use super::link::{Link, host};
use super::ruling::Ruling;
use super::session::{self, Session};
use crate::judge::Judge;
use crate::language::Source;
use crate::practice::settings::{Settings, Site};
use crate::system::files::FileError;

/// The site publishes no limits. These two are what other clients keep to.
const BETWEEN_SUBMISSIONS: Duration = Duration::from_secs(10);
const BETWEEN_POLLS: Duration = Duration::from_secs(1);

const QUESTION_ID: &str = "query questionData($titleSlug: String!) { question(titleSlug: $titleSlug) { questionId } }";

/// What a submission is waiting for.
#[derive(Clone, Copy, Debug)]
pub enum SubmissionStage {
    /// With the time that is left since the last submission.
    Pausing(Duration),
    Sending,
    Queued,
    Judging,
}

/// Why the site gave no verdict. `url` is the submission's page.
#[derive(Debug)]
pub enum NoVerdict {
    NotSent(Denial),
    /// The site may have the solution.
    Unconfirmed(Denial),
    LostTrack {
        url: String,
        denial: Denial,
    },
    StillJudging {
        url: String,
        waited: Duration,
    },
    InternalError {
        url: String,
    },
    UnknownStatus {
        url: String,
        code: Option<i64>,
        message: String,
    },
}

impl NoVerdict {
    /// The submission's page, where the site has confirmed one.
    pub fn url(&self) -> Option<&str> {
        match self {
            Self::NotSent(_) | Self::Unconfirmed(_) => None,
            Self::LostTrack { url, .. }
            | Self::StillJudging { url, .. }
            | Self::InternalError { url }
            | Self::UnknownStatus { url, .. } => Some(url),
        }
    }
}

/// Why `submit` sends nothing.
#[derive(Debug)]
pub enum Withheld {
    /// With the problem's name.
    NoLink(String),
    NotStarted,
    FailsHere,
}

/// The problem's page: on the site of the settings, else on one that has a session, else on that of its link.
pub fn destination(settings: &Settings, judge: &Judge) -> Result<Link> {
    let own = judge.problem.manifest.url.as_deref().and_then(Link::parse);
    let keyed = judge.key().map(|key| Link { site: settings.usual_site(), slug: key.slug.clone() });
    let link = own.or(keyed).with_context(|| Withheld::NoLink(judge.problem.name.clone()))?;
    if let Some(site) = settings.site {
        return Ok(Link { site, ..link });
    }
    for site in [link.site, Site::Com, Site::Cn] {
        if Session::load(site)?.is_some() {
            return Ok(Link { site, ..link });
        }
    }
    Ok(link)
}

/// Submits `source`, and waits at most `patience` for its verdict.
pub fn submit(
    link: &Link,
    source: &Source,
    patience: Duration,
    listener: &dyn Fn(SubmissionStage),
) -> Result<Result<Ruling, NoVerdict>> {
    let site = link.site;
    let Some(session) = Session::load(site)? else {
        return Ok(Err(NoVerdict::NotSent(Denial { site, cause: DenialCause::SignedOut })));
    };
    let account = Account { site, session };
    listener(SubmissionStage::Sending);
    let question = match question_id(&account, link) {
        Ok(question) => question,
        Err(denial) => return Ok(Err(NoVerdict::NotSent(denial))),
    };
    let stamp = session::path(site, "last-submission")?;
    wait_for_turn(&stamp, listener).with_context(|| FileError::Write(stamp))?;
    listener(SubmissionStage::Sending);
    Ok(send(&account, link, &question, source).and_then(|id| poll(&account, &id, patience, listener)))
}

/// The site's own id, which is not the number that it shows.
fn question_id(account: &Account, link: &Link) -> Result<String, Denial> {
    let data = account.ask(QUESTION_ID, json!({ "titleSlug": link.slug }))?;
    if data["question"].is_null() {
        return Err(account.denial(DenialCause::Fault(SiteFault::NoSuchProblem { slug: link.slug.clone() })));
    }
    digits(&data["question"]["questionId"]).ok_or_else(|| account.denial(DenialCause::Lacks("questionId")))
}

/// `stamp` holds the time of the last submission, by any ojay of this user's.
fn wait_for_turn(stamp: &Path, listener: &dyn Fn(SubmissionStage)) -> io::Result<()> {
    let now = || SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let mut file = File::options().read(true).write(true).create(true).truncate(false).open(stamp)?;
    file.lock()?;
    let mut text = Vec::new();
    file.read_to_end(&mut text)?;
    let last = Duration::from_millis(String::from_utf8_lossy(&text).parse().unwrap_or(0));
    let mut left = BETWEEN_SUBMISSIONS.saturating_sub(now().saturating_sub(last));
    while !left.is_zero() {
        listener(SubmissionStage::Pausing(left));
        let step = left.min(Duration::from_secs(1));
        thread::sleep(step);
        left -= step;
    }
    file.set_len(0)?;
    file.rewind()?;
    write!(file, "{}", now().as_millis())
}

/// Gives the submission's id. It is never tried again, since a request that seems lost may have arrived.
fn send(account: &Account, link: &Link, question: &str, source: &Source) -> Result<String, NoVerdict> {
    let language = source.language.appearance().site_slug;
    let body = json!({ "lang": language, "question_id": question, "typed_code": source.submitted_text() });
    let path = format!("/problems/{}/submit/", link.slug);
    let request = Request { referer: link.url(), ..Request::post(link.site, &path, body) };
    match account.call(request) {
        Ok(reply) => digits(&reply["submission_id"])
            .ok_or_else(|| NoVerdict::Unconfirmed(account.denial(DenialCause::Lacks("submission_id")))),
        Err(denial) if denial.is_uncertain() => Err(NoVerdict::Unconfirmed(denial)),
        Err(denial) => Err(NoVerdict::NotSent(denial)),
    }
}

fn poll(
    account: &Account,
    id: &str,
    patience: Duration,
    listener: &dyn Fn(SubmissionStage),
) -> Result<Ruling, NoVerdict> {
    let url = format!("https://{}/submissions/detail/{id}/", host(account.site));
    let path = format!("/submissions/detail/{id}/check/");
    let started = Instant::now();
    listener(SubmissionStage::Queued);
    loop {
        thread::sleep(BETWEEN_POLLS);
        let timeout = patience.saturating_sub(started.elapsed()).clamp(BETWEEN_POLLS, client::TIMEOUT);
        let polled = account.call(Request { timeout, ..Request::get(account.site, &path) });
        let is_late = started.elapsed() >= patience;
        let reply = match polled {
            Ok(reply) => reply,
            // Asking again does no harm.
            Err(denial) if denial.is_uncertain() && !is_late => continue,
            Err(denial) => return Err(NoVerdict::LostTrack { url, denial }),
        };
        match reply["state"].as_str() {
            Some("SUCCESS") => return Ruling::read(&reply, &url).ok_or_else(|| without_ruling(&reply, url)),
            Some("FAILURE") => return Err(NoVerdict::InternalError { url }),
            _ if is_late => return Err(NoVerdict::StillJudging { url, waited: patience }),
            Some("PENDING") => listener(SubmissionStage::Queued),
            _ => listener(SubmissionStage::Judging),
        }
    }
}

fn without_ruling(reply: &Value, url: String) -> NoVerdict {
    let message = reply["status_msg"].as_str().unwrap_or_default().to_owned();
    match reply["status_code"].as_i64() {
        Some(16) => NoVerdict::InternalError { url },
        code => NoVerdict::UnknownStatus { url, code, message },
    }
}

/// An id, which comes as a number or as text.
fn digits(id: &Value) -> Option<String> {
    id.as_u64().or_else(|| id.as_str()?.parse().ok()).map(|id| id.to_string())
}

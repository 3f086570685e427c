//! `ojay login`.

use std::io::{self, IsTerminal, Read};

use anyhow::{Context as _, Result, bail};
use crossterm::terminal::{disable_raw_mode, enable_raw_mode};

use super::{Context, Exit};
use crate::practice::refusal::Refusal;
use crate::practice::settings::{Settings, Site};
use crate::practice::workspace::NotAPracticeFolder;
use crate::report;
use crate::site::account::{Account, DenialCause};
use crate::site::session::{Session, SessionError};
use crate::system::files;

/// Sign in to the site with your browser's Cookie header, or sign out
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  ojay login\n  ojay login --site cn < cookie.txt\n  ojay login --sign-out")]
pub struct Args {
    /// Which site [default: that of ojay.toml; for signing out, both]
    #[arg(long)]
    site: Option<Site>,
    /// Delete the session from this machine
    #[arg(long, alias = "logout", alias = "out")]
    sign_out: bool,
}

const MAX_PASTE_BYTES: u64 = 1 << 20;

pub fn run(context: &Context, args: &Args) -> Result<Exit> {
    if args.sign_out {
        return sign_out(args.site);
    }
    let site = match args.site {
        Some(site) => site,
        None => usual_site(context)?,
    };
    let account = Account { site, session: Session::parse(&read_paste(site)?)? };
    let user = match account.user() {
        Ok(user) => Some(user),
        Err(denial) if matches!(denial.cause, DenialCause::Expired) => bail!(denial),
        // It may work later, or for submitting.
        Err(denial) => {
            report::warning(&denial.to_string());
            None
        }
    };
    report::login::signed_in(site, user.as_deref(), &account.session.save(site)?);
    Ok(Exit::Success)
}

fn sign_out(only: Option<Site>) -> Result<Exit> {
    let mut removed = Vec::new();
    for site in only.map_or(vec![Site::Com, Site::Cn], |site| vec![site]) {
        if Session::remove(site)? {
            removed.push(site);
        }
    }
    report::login::signed_out(&removed);
    Ok(Exit::Success)
}

/// A session is the user's and not a folder's, so signing in works anywhere.
fn usual_site(context: &Context) -> Result<Site> {
    match context.workspace() {
        Ok(workspace) => Ok(workspace.settings.usual_site()),
        Err(error) if error.is::<NotAPracticeFolder>() => Ok(Settings::default().usual_site()),
        Err(error) => Err(error),
    }
}

fn read_paste(site: Site) -> Result<String> {
    let mut bytes = Vec::new();
    if io::stdin().is_terminal() {
        report::login::instructions(site);
        // Raw, since a terminal would show the paste, and cut a line of this length.
        enable_raw_mode().context(Refusal::CannotReadKeys)?;
        report::login::prompt();
        let read = read_unseen(&mut bytes);
        _ = disable_raw_mode();
        report::login::end_prompt();
        read?;
    } else {
        io::stdin().take(MAX_PASTE_BYTES).read_to_end(&mut bytes)?;
    }
    Ok(files::with_line_feeds(&files::decode(&bytes)?))
}

/// Reads until input ends in Enter. A paste comes in large pieces, so one of several lines is read on.
fn read_unseen(bytes: &mut Vec<u8>) -> Result<()> {
    const CTRL_C: u8 = 3;
    const CTRL_D: u8 = 4;
    let mut piece = [0; 1 << 14];
    loop {
        let length = io::stdin().read(&mut piece)?;
        match &piece[..length] {
            read if read.contains(&CTRL_C) => bail!(SessionError::Cancelled),
            [] => return Ok(()),
            [read @ .., b'\r' | b'\n' | CTRL_D] => {
                bytes.extend(read);
                return Ok(());
            }
            read => bytes.extend(read),
        }
    }
}

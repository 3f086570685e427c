//! The clipboard and the browser, through the programs that each system has for them.

use std::io::{self, Seek, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

/// A program that is still there after this long is holding the clipboard, or is the browser itself.
const PATIENCE: Duration = Duration::from_secs(2);

const COPIERS: &[&str] = if cfg!(target_os = "macos") {
    &["pbcopy"]
} else if cfg!(windows) {
    &["clip.exe"]
} else {
    &["wl-copy", "xclip -selection clipboard", "xsel --clipboard --input", "clip.exe"]
};

const OPENERS: &[&str] = if cfg!(target_os = "macos") {
    &["open"]
} else if cfg!(windows) {
    &["rundll32 url.dll,FileProtocolHandler"]
} else {
    &["xdg-open", "wslview"]
};

/// Whether some program took the text.
pub fn copy(text: &str) -> bool {
    COPIERS.iter().any(|line| {
        // Windows reads anything but UTF-16 in its local code page.
        let bytes = match *line {
            "clip.exe" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => text.as_bytes().to_vec(),
        };
        as_input(&bytes).and_then(|input| succeeds(command(line).stdin(input))).unwrap_or(false)
    })
}

/// Whether some program opened the page. `BROWSER` comes first.
pub fn open(url: &str) -> bool {
    let chosen = env::var_os("BROWSER").map(Command::new);
    let mut openers = chosen.into_iter().chain(OPENERS.iter().map(|line| command(line)));
    openers.any(|mut opener| succeeds(opener.arg(url).stdin(Stdio::null())).unwrap_or(false))
}

fn command(line: &str) -> Command {
    let mut words = line.split(' ');
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words);
    if line == "pbcopy" {
        // In another locale it takes UTF-8 for a legacy encoding.
        command.env("LC_ALL", "en_US.UTF-8");
    }
    command
}

/// A file and not a pipe, so that a program which reads nothing cannot hold ojay up.
fn as_input(bytes: &[u8]) -> io::Result<Stdio> {
    let mut file = tempfile::tempfile()?;
    file.write_all(bytes)?;
    file.rewind()?;
    Ok(file.into())
}

fn succeeds(command: &mut Command) -> io::Result<bool> {
    // It must outlive ojay, whose own group `--watch` kills.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    let started = Instant::now();
    while started.elapsed() < PATIENCE {
        if let Some(status) = child.try_wait()? {
            return Ok(status.success());
        }
        thread::sleep(Duration::from_millis(10));
    }
    Ok(true)
}

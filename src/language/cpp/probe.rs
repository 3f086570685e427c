//! Finds which of the site's two sanitizers work with a compiler. Either may lack its library, and
//! AddressSanitizer may hang before `main`, as Apple clang 17's does on macOS 26.

use std::fs;
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::compiler::Compiler;
use super::sanitizers::Sanitizers;
use crate::language::{Job, tool};
use crate::system::files;

/// The best first.
const CHOICES: [Sanitizers; 3] = [
    Sanitizers { address: true, undefined: true },
    Sanitizers { address: false, undefined: true },
    Sanitizers { address: true, undefined: false },
];
const NEITHER: Sanitizers = Sanitizers { address: false, undefined: false };

/// An update of macOS can break a sanitizer, or fix it, under the same compiler.
const SYSTEM_VERSION: &str = "/System/Library/CoreServices/SystemVersion.plist";
const FINDING: &str = "sanitizers.json";

/// A program that does nothing hangs if it has used this much CPU time, however busy the machine is.
const CPU_DEADLINE: Duration = Duration::from_secs(2);
/// Not counting its wait for a core.
const WALL_DEADLINE: Duration = Duration::from_secs(5);
/// How long a sanitizer stays off, after it spun and after any other failure. A slow disk or a virus
/// scanner looks like a hang too, and a missing library is soon installed.
const AFTER_SPIN: Duration = Duration::from_secs(7 * 24 * 3600);
const AFTER_FAILURE: Duration = Duration::from_secs(600);

#[derive(Serialize, Deserialize)]
struct Remembered {
    sanitizers: Sanitizers,
    /// `None` if both work.
    stands_for: Option<Duration>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ProbeEnding {
    Ended,
    Spun,
    Failed,
}

/// The sanitizers that work with `compiler`, as the cache remembers or a probe finds.
pub fn working_sanitizers(compiler: &Compiler, job: &Job) -> Result<Sanitizers> {
    if cfg!(windows) {
        return Ok(Sanitizers { address: false, undefined: compiler.reports_to_runtime() });
    }
    let identity = compiler.identity();
    let system = fs::read_to_string(SYSTEM_VERSION).unwrap_or_default();
    let remembered = || {
        let dir = job.cache.shared(&[FINDING, &identity, &system], |dir| {
            Ok(fs::write(dir.join(FINDING), serde_json::to_string(&find(compiler, job)?)?)?)
        });
        dir.map(|dir| dir.join(FINDING))
    };
    let file = remembered()?;
    if let Some(finding) = Remembered::read(&file)
        && finding.stands_for.is_none_or(|time| age(&file) < time)
    {
        return Ok(finding.sanitizers);
    }
    // The cache makes an entry again once a file of it is gone.
    _ = fs::remove_file(file);
    let finding = Remembered::read(&remembered()?).map_or_else(|| find(compiler, job), Ok)?;
    Ok(finding.sanitizers)
}

impl Remembered {
    /// `None` if another check has just found it out of date.
    fn read(file: &Path) -> Option<Remembered> {
        serde_json::from_slice(&fs::read(file).ok()?).ok()
    }
}

fn age(file: &Path) -> Duration {
    let modified = file.metadata().and_then(|metadata| metadata.modified());
    modified.map_or(Duration::MAX, |time| time.elapsed().unwrap_or_default())
}

fn find(compiler: &Compiler, job: &Job) -> Result<Remembered> {
    let mut stands_for = None;
    let mut address_hangs = false;
    for sanitizers in CHOICES {
        if sanitizers.address && address_hangs {
            continue;
        }
        let probe = probe(compiler, sanitizers, job.cache.scratch()?.path())?;
        if probe == ProbeEnding::Ended {
            return Ok(Remembered { sanitizers, stands_for });
        }
        let time = if probe == ProbeEnding::Spun { AFTER_SPIN } else { AFTER_FAILURE };
        stands_for = Some(time.min(stands_for.unwrap_or(time)));
        address_hangs |= sanitizers.address && probe == ProbeEnding::Spun;
    }
    Ok(Remembered { sanitizers: NEITHER, stands_for })
}

/// Builds a program that does nothing, and runs it as a solution is run.
fn probe(compiler: &Compiler, sanitizers: Sanitizers, dir: &Path) -> Result<ProbeEnding> {
    let path = dir.join("probe");
    let mut build = compiler.for_probe(dir, sanitizers);
    if !tool::compile(build.arg("-o").arg(&path), dir, &compiler.guard())?.status.success() {
        return Ok(ProbeEnding::Failed);
    }
    files::make_executable(&path)?;
    let (mut process, _pipes) = compiler.program(path, sanitizers).start_in(dir)?;
    let start = Instant::now();
    while !process.has_ended() {
        if process.usage().cpu > CPU_DEADLINE {
            return Ok(ProbeEnding::Spun);
        }
        if start.elapsed() > WALL_DEADLINE + process.time_queued() {
            return Ok(ProbeEnding::Failed);
        }
        thread::sleep(Duration::from_millis(2));
    }
    Ok(if process.end()?.success() { ProbeEnding::Ended } else { ProbeEnding::Failed })
}

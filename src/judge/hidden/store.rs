//! Makes a key's hidden tests, and keeps them and their failures in the cache.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::thread;

use anyhow::{Result, anyhow};

use super::choose;
use crate::judge::builder::Builder;
use crate::judge::oracle::NoAnswer;
use crate::judge::setup::Setup;
use crate::problem::bank::Key;
use crate::problem::case::Case;
use crate::problem::signature::Input;
use crate::system::cache::{self, Cache};
use crate::system::parallel;

pub struct HiddenTests<'a> {
    pub key: &'a Key,
    /// The smallest first.
    pub cases: Vec<Case>,
}

/// A key's reference gave no answer to an input that the key allows.
#[derive(Debug)]
pub struct UnansweredTest {
    pub input: Input,
    pub why: NoAnswer,
}

/// A failure is called this, and a few hex digits that stand for its input.
const PREFIX: &str = "hidden-";
/// A line a test: its input, a tab, and its answer.
const FILE: &str = "tests.txt";

impl<'a> HiddenTests<'a> {
    /// Only the first use of a key builds it and makes the tests.
    pub fn of(builder: &Builder, key: &'a Key) -> Result<Self> {
        // Another build of ojay may generate other inputs.
        let ojay = std::env::current_exe()?.metadata()?;
        let version = format!("{} {:?}", ojay.len(), ojay.modified().ok());
        let dir = builder.cache.shared(&[FILE, &version, &key.program], |dir| {
            Ok(fs::write(dir.join(FILE), make(&Setup::of_key(builder, key))?)?)
        })?;
        let mut cases = Vec::new();
        for line in BufReader::with_capacity(64 << 10, File::open(dir.join(FILE))?).lines() {
            cases.extend(read_line("hidden", line?));
        }
        Ok(HiddenTests { key, cases })
    }
}

/// The hidden failure that an earlier check showed under this name.
pub fn recall(setup: &Setup, name: &str) -> Result<Option<Case>> {
    let Some(key) = setup.key else { return Ok(None) };
    let Ok(dir) = setup.builder.cache.entry(&[name, &key.program], |_| Ok(Err(())))? else { return Ok(None) };
    Ok(read_line(name, fs::read_to_string(dir.join(FILE))?))
}

fn make(setup: &Setup) -> Result<String> {
    let mut oracle = setup.oracle()?.expect("a key has a reference");
    let (inputs, built) = thread::scope(|scope| {
        let built = parallel::spawn(scope, || oracle.runner().map(drop));
        (choose::inputs(setup), parallel::join(built))
    });
    built?;
    let inputs = inputs?;
    let mut text = String::new();
    for (input, run) in inputs.iter().zip(oracle.run(&inputs, |_| true)?) {
        let answer = oracle.read(input, &run).map_err(|why| anyhow!(UnansweredTest { input: input.clone(), why }))?;
        text.extend([input.json(), "\t", &answer, "\n"]);
    }
    Ok(text)
}

/// Keeps a failure for `--case` and `debug`, and gives its name.
pub(super) fn remember(cache: &Cache, key: &Key, case: &Case) -> Result<String> {
    let name = format!("{PREFIX}{}", &cache::hash(&[case.input.json()])[..6]);
    let line = format!("{}\t{}", case.input.json(), case.expected.as_deref().unwrap_or_default());
    cache.shared(&[&name, &key.program], |dir| Ok(fs::write(dir.join(FILE), line)?))?;
    Ok(name)
}

/// The input keeps the line's memory, since it may be megabytes long.
fn read_line(name: &str, mut line: String) -> Option<Case> {
    let tab = line.rfind('\t')?;
    let expected = line[tab + 1..].to_owned();
    line.truncate(tab);
    Some(Case { name: name.to_owned(), path: None, input: Input::from_json(line), expected: Some(expected) })
}

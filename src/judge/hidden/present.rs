//! Makes a hidden failure fit to show: small, and with a name that later commands take.

use std::thread;
use std::time::Duration;

use anyhow::Result;

use super::store::remember;
use crate::judge::domain::Domain;
use crate::judge::oracle::Oracle;
use crate::judge::reduce::{edit_down, reduce};
use crate::judge::runner::Runner;
use crate::judge::setup::Setup;
use crate::judge::trial::Trial;
use crate::judge::verdict::{CaseResult, Verdict};
use crate::system::parallel;

pub struct Presenter<'a> {
    /// Of the key alone.
    setup: &'a Setup<'a>,
    /// The key's programs, once they have been started.
    started: Option<(Option<Oracle<'a>>, Domain<'a>)>,
}

const SHRINKING: Duration = Duration::from_millis(1500);
/// Hundreds of smaller tests have passed, so a smaller failure is seldom found by chance.
const REDRAWS: usize = 50;

impl<'a> Presenter<'a> {
    pub fn new(setup: &'a Setup<'a>) -> Self {
        Presenter { setup, started: None }
    }

    /// Starts the programs that shrinking needs. Whatever goes wrong does so again when they are needed.
    pub fn get_ready(&mut self) {
        self.started = self.start().ok();
    }

    pub fn present(&mut self, mut failure: CaseResult, runner: &mut Runner, shrinks: bool) -> Result<CaseResult> {
        // The tests run smallest first, and a smaller input would only come nearer to a limit.
        if shrinks && matches!(failure.verdict, Verdict::Wa | Verdict::Re) {
            runner.start_spare();
            let (oracle, mut domain) = self.started.take().map_or_else(|| self.start(), Ok)?;
            let mut trial = Trial { solution: runner, oracle, grader: self.setup.grader()? };
            (failure, _) = reduce(&mut trial, failure, Duration::ZERO, SHRINKING, |search| {
                edit_down(search, &mut domain, REDRAWS)
            })?;
        }
        let key = self.setup.key.expect("hidden tests are a key's");
        failure.case.name = remember(&self.setup.builder.cache, key, &failure.case)?;
        Ok(failure)
    }

    fn start(&self) -> Result<(Option<Oracle<'a>>, Domain<'a>)> {
        let mut oracle = self.setup.oracle()?;
        let mut domain = self.setup.domain();
        thread::scope(|scope| {
            let predicate = parallel::spawn(scope, || domain.start());
            if let Some(oracle) = &mut oracle {
                oracle.runner()?.start_spare();
            }
            parallel::join(predicate)
        })?;
        Ok((oracle, domain))
    }
}

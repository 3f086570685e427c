//! `ojay submit`.

use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};

use super::{Context, Exit, Target};
use crate::judge::{Judge, Judgement, Options, Setup, Verdict};
use crate::practice::journal::record;
use crate::practice::workspace::Workspace;
use crate::report::submit::SubmitReport;
use crate::report::{self, progress};
use crate::site::import::record::{AddWarning, Recorded};
use crate::site::import::{self, accept};
use crate::site::link::Link;
use crate::site::ruling::{FailedTest, Ruling};
use crate::site::submission::{self, NoVerdict, Withheld};
use crate::system::desktop;

/// Check a solution here, then get the site's verdict on it
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  ojay submit\n  ojay submit 139 --lang python --force")]
pub struct Args {
    #[command(flatten)]
    pub target: Target,
    /// Send it even though it fails here
    #[arg(long)]
    force: bool,
    /// How long to wait for the site's verdict
    #[arg(long, value_name = "SECONDS", default_value_t = 60)]
    wait: u64,
    /// Leave the journal alone
    #[arg(long)]
    no_log: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// A solution that has been checked here, on its way to the site.
struct Submitting<'a> {
    workspace: &'a Workspace,
    judge: &'a Judge<'a>,
    judgement: &'a Judgement,
    report: SubmitReport<'a>,
    args: &'a Args,
}

pub fn run(context: &Context, args: &Args) -> Result<Exit> {
    let started = Instant::now();
    let workspace = &context.workspace()?;
    let problem = &args.target.problem(workspace)?;
    let judge = &workspace.judge(problem, &progress::follow)?;
    let link = submission::destination(&workspace.settings, judge)?;
    let source = args.target.source(workspace, judge)?;
    let judgement = &judge.check(&source, Options::default())?;
    let report = SubmitReport { workspace, problem, judgement, site: link.site };
    let submitting = Submitting { workspace, judge, judgement, report, args };

    let is_blank = judgement.verdict == Verdict::NotStarted;
    if is_blank || (judgement.verdict.is_failure() && !args.force) {
        let why = if is_blank { Withheld::NotStarted } else { Withheld::FailsHere };
        if args.json {
            submitting.report.json_without_verdict(&why, None);
        } else {
            report::check::print(workspace, problem, judgement, started.elapsed());
        }
        submitting.log_check();
        report::error(&anyhow!(why));
        return Ok(Exit::Failed);
    }
    if !args.json {
        submitting.report.checked_here();
    }
    let patience = Duration::from_secs(args.wait);
    match submission::submit(&link, &source, patience, &|stage| submitting.report.progress(stage))? {
        Ok(ruling) if ruling.verdict == Verdict::Ac => submitting.accepted(&ruling),
        Ok(ruling) => submitting.rejected(&ruling),
        Err(why) => Ok(submitting.undecided(&link, why)),
    }
}

impl Submitting<'_> {
    fn accepted(&self, ruling: &Ruling) -> Result<Exit> {
        let Submitting { workspace, judge, judgement, .. } = self;
        if self.args.json {
            self.report.json(ruling, None);
        } else {
            self.report.accepted(ruling);
        }
        // Code that does not compile here would be of no use as a reference.
        if judgement.compile_error.is_none() {
            let mut accepted = accept::record(judge, judgement)?;
            // One that was there already is no news.
            if !accepted.is_new_reference {
                accepted.reference = None;
            }
            if !self.args.json {
                report::import::learnt(workspace, &accepted);
            }
        }
        if !self.args.no_log {
            self.report_change(record::accept(workspace, judge.problem, &judgement.source));
        }
        if !self.args.json {
            report::import::overruled(workspace, judgement);
        }
        Ok(Exit::Success)
    }

    fn rejected(&self, ruling: &Ruling) -> Result<Exit> {
        let Submitting { workspace, judge, judgement, .. } = self;
        let signature = judgement.terms.as_ref().map(|terms| &terms.signature).or(judge.known_signature());
        let setup = signature.map(|signature| judge.setup(signature));
        let mut failed = None;
        if let Some(setup) = &setup
            && ruling.has_failed_test()
        {
            match ruling.failed_test(setup)? {
                Ok(test) => failed = Some((setup, test)),
                Err(unsaved) => report::warning(&unsaved.to_string()),
            }
        }
        let mut saved = None;
        if let Some((setup, test)) = &mut failed {
            // The verdict stands, whatever comes of the case.
            match self.save(setup, test) {
                Ok(recorded) => {
                    test.result.case.name = recorded.name();
                    saved = Some(recorded);
                }
                Err(error) => report::warning(&report::describe(&error)),
            }
        }
        if self.args.json {
            self.report.json(ruling, saved.as_ref());
        } else {
            let test = failed.as_ref().map(|(setup, test)| (&setup.terms, &test.result));
            self.report.rejected(ruling, test, saved.as_ref());
        }
        if self.is_logged() {
            let broke_on = failed.as_ref().map(|(setup, test)| (setup.signature(), &test.result));
            self.report_change(record::rejection(
                workspace,
                judge.problem,
                &judgement.source,
                ruling.verdict,
                broke_on,
            ));
        }
        Ok(Exit::Failed)
    }

    fn undecided(&self, link: &Link, why: NoVerdict) -> Exit {
        let needs_browser = matches!(&why, NoVerdict::NotSent(denial) if denial.needs_browser());
        self.log_check();
        if self.args.json {
            self.report.json_without_verdict(&why, why.url());
        }
        report::error(&anyhow!(why));
        if needs_browser && !self.args.json {
            let is_copied = desktop::copy(self.judgement.source.submitted_text());
            let is_open = desktop::open(&link.url());
            self.report.by_browser(&link.url(), is_copied, is_open);
        }
        Exit::CannotJudge
    }

    fn save(&self, setup: &Setup, test: &FailedTest) -> Result<Recorded> {
        if test.lost_answer {
            report::warning(&AddWarning::AnswerCutShort.to_string());
        }
        let dir = self.workspace.cases_dir().join(&self.judge.problem.name);
        let mut known = self.judge.suite(setup.signature())?;
        import::record::add(self.judge, &mut setup.grader()?, &dir, &mut known, test.result.case.clone())
    }

    /// Where the site says nothing, the check here counts as any other.
    fn log_check(&self) {
        if self.is_logged() {
            self.report_change(record::check(self.workspace, self.judge.problem, self.judgement, false));
        }
    }

    fn report_change(&self, logged: Result<record::Change>) {
        let change = report::journal::or_warn(logged);
        if !self.args.json {
            report::journal::change(self.judge.problem, change);
        }
    }

    fn is_logged(&self) -> bool {
        !self.args.no_log && self.args.target.is_own(&self.judgement.source)
    }
}

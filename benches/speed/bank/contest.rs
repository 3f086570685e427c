//! One problem in one language: ojay on three case files and all hidden tests, and the baseline on the three alone.

use std::io::{BufRead, BufReader};
use std::ops::ControlFlow;
use std::process::{Child, Stdio};
use std::time::Duration;

use ojay::language::Source;
use ojay::practice::workspace::Workspace;
use ojay::problem::bank::Key;
use ojay::problem::signature::Input;
use ojay::{HiddenTests, Outcome};
use serde_json::Value;

use super::{baseline, draw};
use crate::bed::{Bed, ojay, output};
use crate::edit::{Way, edited};
use crate::timing::{medians, millis, rounds};

const CASES: usize = 3;
/// A user's saves are seconds apart.
const REST: Duration = Duration::from_secs(1);

pub struct Contest<'a> {
    pub key: &'a Key,
    extension: &'a str,
    way: &'a Way<'a>,
    bed: Bed,
    /// Each input, with its answer.
    cases: Vec<(Input, String)>,
    right: String,
    wrong: String,
}

/// Median milliseconds.
#[derive(Clone, Copy)]
pub struct Times {
    pub ours: f64,
    pub theirs: f64,
}

/// Ends `--watch` even if an assertion fails.
struct Watch(Child);

impl<'a> Contest<'a> {
    pub fn new(key: &'a Key, extension: &'a str, way: &'a Way) -> Self {
        let bed = Bed::new();
        bed.write("problems/p/problem.toml", format!("id = {:?}", key.manifest.id.as_ref().unwrap()));
        // A key that pins only two cases gives its first again.
        let pinned = key.cases.iter().cycle().take(CASES);
        let cases: Vec<_> = pinned.map(|case| (case.input.clone(), case.expected.clone().unwrap())).collect();
        for (at, (input, expected)) in cases.iter().enumerate() {
            bed.case("p", at, &input.file_text(), expected);
        }
        let right = draw::right_solution(key, extension);
        let wrong = draw::wrong_solution(key, extension);
        Contest { key, extension, way, bed, cases, right, wrong }
    }

    /// How many the right solution passes, which must be all.
    pub fn hidden_tests(&self) -> u64 {
        let hidden = &self.report(&self.right, "AC", 0)["hidden"];
        assert_eq!(hidden["passed"], hidden["total"], "{}", self.key.slug);
        hidden["total"].as_u64().unwrap()
    }

    /// Whether the mistake passes the case files, so that a hidden test finds it and is shrunk.
    pub fn is_shrunk(&self) -> bool {
        let report = self.report(&self.wrong, "WA", 1);
        let failure = report["cases"].as_array().unwrap().iter().find(|case| case["verdict"] == "WA");
        failure.unwrap()["name"].as_str().unwrap().starts_with("hidden-")
    }

    pub fn to_accepted(&self) -> Times {
        self.require_baseline();
        race(&mut || self.check(&self.right, 0), &mut || self.baseline(&self.right).0)
    }

    pub fn to_wrong_answer(&self) -> Times {
        self.require_baseline();
        race(&mut || self.check(&self.wrong, 1), &mut || self.baseline(&self.wrong).0)
    }

    /// From a save to the end of its report.
    pub fn to_watched_wrong_answer(&self) -> Times {
        self.require_baseline();
        self.save(&self.wrong);
        let mut watch =
            Watch(self.bed.command(ojay(), "check p --watch --json").stdout(Stdio::piped()).spawn().unwrap());
        let mut reports = BufReader::new(watch.0.stdout.take().unwrap()).lines();
        let mut next_report = || {
            let report: Value = serde_json::from_str(&reports.next().unwrap().unwrap()).unwrap();
            assert_eq!(report["verdict"], "WA", "{}", self.key.slug);
        };
        next_report();
        let mut ours = || {
            std::thread::sleep(REST);
            let time = millis(|| {
                self.save(&self.wrong);
                next_report();
            });
            // Whatever a watch does after its report must not slow the baseline.
            std::thread::sleep(REST);
            time
        };
        race(&mut ours, &mut || self.baseline(&self.wrong).0)
    }

    /// Against the sum of the calls' CPU times, over the case files and all hidden tests in one process.
    pub fn to_accepted_against_own_time(&self) -> Times {
        self.save(&self.right);
        let workspace = Workspace::find(&self.bed.path("")).unwrap();
        let problem = workspace.load("p").unwrap();
        let judge = workspace.judge(&problem, &|_| {}).unwrap();
        let hidden = HiddenTests::of(&judge.builder, self.key).unwrap();
        let mut inputs: Vec<_> = self.cases.iter().map(|(input, _)| input.clone()).collect();
        inputs.extend(hidden.cases.iter().map(|case| case.input.clone()));
        let source = Source::read(&self.bed.path(&self.file())).unwrap();
        let mut runner = judge.setup(&self.key.signature).runner(&source).unwrap();
        let mut own_time = || {
            let mut total = Duration::ZERO;
            let ran = runner.run(&inputs, |_, run| {
                assert!(matches!(run.outcome, Outcome::Answered(_)), "{}: {:?}", self.key.slug, run.outcome);
                total += run.time;
                Ok(ControlFlow::Continue(()))
            });
            ran.unwrap();
            runner.restart();
            total.as_secs_f64() * 1e3
        };
        race(&mut || self.check(&self.right, 0), &mut own_time)
    }

    /// Writes the baseline's main, which must print the expected answers for the right solution.
    fn require_baseline(&self) {
        baseline::write_main(self.way.bed, &self.key.signature, self.extension);
        let comparison = self.key.manifest.comparison(&self.key.signature);
        for ((_, expected), answer) in self.cases.iter().zip(self.baseline(&self.right).1) {
            assert!(comparison.equal(expected, &answer), "{}: {answer} is not {expected}", self.key.slug);
        }
    }

    fn baseline(&self, text: &str) -> (f64, Vec<String>) {
        let inputs: Vec<_> = self.cases.iter().map(|(input, _)| input.file_text()).collect();
        self.way.judge(Some(&edited(text, self.extension)), &inputs)
    }

    /// ojay must exit with `code`.
    fn check(&self, text: &str, code: i32) -> f64 {
        self.save(text);
        millis(|| output(&mut self.bed.command(ojay(), "check p"), code))
    }

    fn report(&self, text: &str, verdict: &str, code: i32) -> Value {
        self.save(text);
        let report = output(&mut self.bed.command(ojay(), "check p --json"), code);
        let report: Value = serde_json::from_str(&report).unwrap();
        assert_eq!(report["verdict"], verdict, "{}", self.key.slug);
        report
    }

    fn save(&self, text: &str) {
        self.bed.write(&self.file(), edited(text, self.extension));
    }

    fn file(&self) -> String {
        format!("problems/p/solution.{}", self.extension)
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

fn race(ours: &mut dyn FnMut() -> f64, theirs: &mut dyn FnMut() -> f64) -> Times {
    let [ours, theirs] = medians(rounds(), [ours, theirs]);
    Times { ours, theirs }
}

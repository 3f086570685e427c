//! From a Java file to a program. The machine that will run it starts while another compiles it.

use std::env;
use std::fs;
use std::path::Path;

use anyhow::Result;

use super::javac::Javac;
use super::jdk::{IMPORTS, Jdk, SOURCE};
use super::{DIALECT, debug, diagnostics};
use crate::language::common::braces::ClassReading;
use crate::language::common::plan::CallPlan;
use crate::language::common::tokens::{self, Comments, Token};
use crate::language::debugger::{Debuggee, Debugger};
use crate::language::{Built, Job, Program, Role, Tier};
use crate::problem::signature::Type;

const PLAN: &str = "plan.json";

pub fn build(job: &Job, tier: Tier) -> Result<Built<Program>> {
    let jdk = Jdk::find(job)?;
    let source = &job.source.text;
    let classes = jdk.classes();
    let plan =
        CallPlan::new(job, [ClassReading::Usual, ClassReading::Other].map(|reading| DIALECT.outline(source, reading)));
    let plan_json = plan.as_ref().ok().and_then(Option::as_ref).map(CallPlan::json).unwrap_or_default();
    let text = whole_text(job);
    let built = job.cache.entry(&[&text, &plan_json, &classes.to_string_lossy()], |dir| {
        let javac = Javac::start(job, &jdk, &text)?;
        if tier != Tier::Debug {
            stand_by(job, &jdk)?;
        }
        fs::write(dir.join(SOURCE), &text)?;
        fs::write(dir.join(PLAN), &plan_json)?;
        match javac.finish(&jdk, dir)? {
            Ok(()) => Ok(Ok(())),
            Err(said) => diagnostics::explain(&said, job, jdk.if_too_old(&said)).map(Err),
        }
    })?;
    let (dir, plan) = match (built, plan) {
        (Ok(dir), Ok(plan)) => (dir, plan),
        (Err(error), _) | (_, Err(error)) => return Ok(Err(error)),
    };
    let mut debuggee = None;
    if let (Tier::Debug, Some(plan)) = (tier, plan) {
        let stops = debug::stops(&plan, &DIALECT.outline(source, ClassReading::Usual));
        let jdb = jdk.java.with_file_name("jdb");
        let class_path = env::join_paths([&dir, &classes])?;
        let debugger = Debugger::Jdb { jdb, class_path, plan: plan_json, stops };
        debuggee = Some(Debuggee { source_name: SOURCE, debugger });
    }
    Ok(Ok(Program { late_files: Some(dir), debuggee, ..machine(&jdk)? }))
}

pub fn warm_up(job: &Job) -> Result<()> {
    let jdk = Jdk::find(job)?;
    Javac::stand_by(job, &jdk, &whole_text(job))?;
    stand_by(job, &jdk)
}

/// The second machine confirms a failure, or takes half of the large tests.
fn stand_by(job: &Job, jdk: &Jdk) -> Result<()> {
    machine(jdk)?.under(job.source.language, job.limits).stand_by(job.cache, 2, |_| Ok(()))
}

/// What runs any solution, once its build is in the machine's own folder.
fn machine(jdk: &Jdk) -> Result<Program> {
    let mut program = jdk.program();
    // With a reserved zone, an overflow of the stack is searched frame by frame, in a gigabyte of memory.
    program.args.push("-XX:StackReservedPages=0".into());
    program.args.push("-XX:-OmitStackTraceInFastThrow".into());
    // The solution's own `ListNode` or `Pair` comes first, and wins.
    let class_path = env::join_paths([Path::new("."), &jdk.classes()])?;
    program.args.extend(["-cp".into(), class_path, "ojay.Main".into(), PLAN.into()]);
    Ok(program)
}

/// The source with what the site gives it.
fn whole_text(job: &Job) -> String {
    let mut text = format!("{IMPORTS}{}", compilable(&job.source.text));
    if matches!(job.role, Role::Solution(signature) if signature.types().contains(&Type::QuadNode)) {
        text += &format!("\n{}", include_str!("runtime/given/QuadNode.java").replace("QuadNode", "Node"));
    }
    text
}

/// The source with spaces in place of what only makes sense where it came from: its package, and
/// modifiers of a class that is no longer nested.
fn compilable(source: &str) -> String {
    let tokens = tokens::read(source, Comments::Slashes);
    let mut text = source.to_owned();
    let mut depth = 0;
    for (at, token) in tokens.iter().enumerate() {
        depth += token.nesting();
        let is = |at: usize, word: &str| tokens.get(at).is_some_and(|token| token.text == word);
        let statement = || tokens[at..].split_inclusive(|token| token.text == ";").next().unwrap_or_default();
        let unwanted: &[Token] = match token.text {
            _ if depth != 0 => continue,
            "package" => statement(),
            "public" | "private" | "protected" | "static" if !is(at.wrapping_sub(1), "import") => &tokens[at..=at],
            _ => continue,
        };
        tokens::blank_out(&mut text, unwanted);
    }
    redirect_output(&mut text, &tokens);
    text
}

/// Java cannot redirect the descriptor of standard output, which carries the replies. So the source
/// gets that of standard error instead, in a stream that stays open. Each new word is as long as the old.
fn redirect_output(text: &mut String, tokens: &[Token]) {
    let ends_with = |at: usize, words: &[&str]| {
        let before = tokens[..=at].iter().rev().take(words.len());
        before.map(|token| token.text).eq(words.iter().rev().copied())
    };
    let mut replace = |token: Token, word: &str| text.replace_range(token.at..token.end(), word);
    for at in 0..tokens.len() {
        if ends_with(at, &["FileDescriptor", ".", "out"]) {
            replace(tokens[at], "err");
        }
        if ends_with(at, &["new", "FileOutputStream", "(", "FileDescriptor", ".", "out"]) {
            replace(tokens[at - 4], "ojay.Main.Stream");
        }
    }
}

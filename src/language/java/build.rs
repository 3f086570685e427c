//! From a Java file to a program. The virtual machine starts twice: to compile, and to run.

use std::env;
use std::fs;

use anyhow::Result;

use super::jdk::{self, IMPORTS, Jdk, LOCALE, SOURCE};
use super::{DIALECT, debug, diagnostics};
use crate::language::common::braces::Reading;
use crate::language::common::plan::CallPlan;
use crate::language::common::tokens::{self, Comments, Token};
use crate::language::debugger::{Debuggee, Debugger};
use crate::language::{Built, Job, Program, Role, Tier, tool};
use crate::problem::signature::Type;

const COMPILER: [&str; 4] = ["-XX:TieredStopAtLevel=1", "-Xss16m", "-Xmn64m", "com.sun.tools.javac.Main"];
/// Local names make a null pointer's message useful. Inline concatenation starts sooner, and reading
/// the list of the JDK's internal classes, only to warn of them, is a sixth of a compile.
const OPTIONS: &str = "-encoding UTF-8 -g -proc:none -nowarn -XDstringConcat=inline -XDignore.symbol.file -d .";

pub fn build(job: &Job, tier: Tier) -> Result<Built<Program>> {
    let jdk = Jdk::find(job)?;
    let source = &job.source.text;
    let classes = jdk.runtime.join("classes");
    let plan = CallPlan::new(job, [Reading::Usual, Reading::Other].map(|reading| DIALECT.outline(source, reading)));
    let plan_json = plan.as_ref().ok().and_then(Option::as_ref).map(CallPlan::json).unwrap_or_default();
    let mut text = format!("{IMPORTS}{}", compilable(source));
    if matches!(job.role, Role::Solution(signature) if signature.types().contains(&Type::QuadNode)) {
        text += &format!("\n{}", include_str!("runtime/given/QuadNode.java").replace("QuadNode", "Node"));
    }
    let built = job.cache.entry(&[&text, &plan_json, OPTIONS, &classes.to_string_lossy()], |dir| {
        fs::write(dir.join(SOURCE), &text)?;
        fs::write(dir.join("plan.json"), &plan_json)?;
        let mut javac = jdk::command(&jdk.java);
        javac.args(jdk.flags()).args(COMPILER);
        javac.args(OPTIONS.split(' ')).args([SOURCE, "-cp"]).arg(&classes);
        let output = tool::compile(&mut javac, dir, &jdk.guard)?;
        if output.status.success() {
            return Ok(Ok(()));
        }
        let said = String::from_utf8_lossy(&output.stderr);
        diagnostics::explain(&said, job, jdk.if_too_old(&said)).map(Err)
    })?;
    let (dir, plan) = match (built, plan) {
        (Ok(dir), Ok(plan)) => (dir, plan),
        (Err(error), _) | (_, Err(error)) => return Ok(Err(error)),
    };
    // The solution's own `ListNode` or `Pair` comes first, and wins.
    let class_path = env::join_paths([&dir, &classes])?;
    let mut debuggee = None;
    if let (Tier::Debug, Some(plan)) = (tier, plan) {
        let stops = debug::stops(&plan, &DIALECT.outline(source, Reading::Usual));
        let jdb = jdk.java.with_file_name("jdb");
        let debugger = Debugger::Jdb { jdb, class_path: class_path.clone(), plan: plan_json, stops };
        debuggee = Some(Debuggee { source_name: SOURCE, debugger });
    }
    let mut args = jdk.flags();
    // With a reserved zone, an overflow of the stack is searched frame by frame, in a gigabyte of memory.
    args.push("-XX:StackReservedPages=0".into());
    args.extend(["-XX:-OmitStackTraceInFastThrow".into(), "-cp".into(), class_path]);
    args.extend(["ojay.Main".into(), dir.join("plan.json").into()]);
    let mut guard = jdk.guard;
    guard.readable.push(dir);
    Ok(Ok(Program {
        executable: jdk.java,
        args,
        env: vec![(LOCALE.0, LOCALE.1.into())],
        guard,
        debuggee,
        ..Program::default()
    }))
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

//! From a saved edit to a verdict: ojay, and the usual way in each language.

use std::fs::File;
use std::path::Path;
use std::sync::atomic::{AtomicU32, Ordering};

use ojay::practice::solutions;
use ojay::practice::workspace::Workspace;
use walkdir::WalkDir;

use crate::bed::{self, Bed, output, source};
use crate::timing::{medians, millis, ms, row, table, times};

/// Another way to judge: one command builds, and another runs each case.
pub struct Way<'a> {
    pub bed: &'a Bed,
    solution: String,
    build: Option<String>,
    run: String,
}

/// A copy of the Cargo package that has a bin for each workload.
pub fn baseline_package() -> Bed {
    let package = Bed::new();
    let original = Path::new(bed::REPOSITORY).join("benches/.baseline");
    for entry in WalkDir::new(&original).into_iter().filter_entry(|entry| entry.file_name() != "target").flatten() {
        let name = entry.path().strip_prefix(&original).unwrap().to_str().unwrap();
        if entry.file_type().is_file() {
            package.write(name, source(name));
        }
    }
    package
}

pub fn rust() {
    let package = baseline_package();
    let cargo = |bin: &str| Way::cargo(&package, bin);
    table(&["Rust, edit to verdict", "ojay", "leetgo's method", "faster by"]);
    for workload in ["plain", "heavy", "custom", "tree", "design"] {
        for count in [3, 20] {
            let way = cargo(workload);
            let text = source(&format!("solutions/{workload}.rs"));
            let bed = problem(workload, "rs", &text, count, &way);
            race(&format!("{workload}, {count} cases"), &bed, "p", "rs", &way, true);
            if (workload, count) == ("plain", 20) {
                race("plain, 20 cases, no edit", &bed, "p", "rs", &way, false);
            }
        }
    }
    race("`dungeon` as shipped", &Bed::practice(), "dungeon-game", "rs", &cargo("plain"), true);
}

pub fn floor() {
    table(&["edit to verdict", "ojay", "`rustc` alone, without linking", "ojay takes"]);
    let bed = Bed::new();
    let text = source("solutions/plain.rs");
    bed.case("p", 1, "[[-3,2]]", "4").write("lib.rs", format!("pub struct Solution;\n{text}"));
    let rustc = Path::new(output(&mut bed.command("rustc", "--print sysroot"), 0).trim()).join("bin/rustc");
    let mut command = bed.command(rustc, "lib.rs --edition=2024 --crate-type=lib --emit=obj");
    let mut ours = || bed.write("problems/p/solution.rs", edited(&text, "rs")).ojay("check p");
    let [ours, alone] = medians(21, [&mut ours, &mut || millis(|| output(&mut command, 0))]);
    row("plain, 1 case", &[ms(ours), ms(alone), times(ours / alone)]);
}

pub fn languages() {
    table(&["edit to verdict, 10 cases", "ojay", "the plain way", "faster by"]);
    for (name, workload, extension) in [
        ("Java", "plain", "java"),
        ("Python", "plain", "py"),
        ("C++, plain", "plain", "cpp"),
        ("C++, heavy", "heavy", "cpp"),
    ] {
        let plain = Bed::new();
        plain.write(&format!("main.{extension}"), source(&format!("mains/{workload}.{extension}")));
        let way = Way::plain(&plain, extension);
        let bed = problem(workload, extension, &source(&format!("solutions/{workload}.{extension}")), 10, &way);
        race(name, &bed, "p", extension, &way, true);
    }
}

/// `text` with one more statement in its entry point, different each time.
pub fn edited(text: &str, extension: &str) -> String {
    static EDITS: AtomicU32 = AtomicU32::new(0);
    let edit = EDITS.fetch_add(1, Ordering::Relaxed);
    let (opener, statement) = match extension {
        "rs" => ("fn ", format!("std::hint::black_box({edit});")),
        "py" => ("def ", format!("edit = {edit}")),
        "java" => ("public", format!("int edit = {edit};")),
        _ => ("public:", format!("volatile int edit = {edit};")),
    };
    let (before, after) = text.split_once(opener).unwrap();
    let body = if extension == "py" { ":\n" } else { "{\n" };
    format!("{before}{opener}{}", after.replacen(body, &format!("{body}        {statement}\n"), 1))
}

/// A practice folder whose problem `p` has random small cases, answered by `way`.
fn problem(workload: &str, extension: &str, text: &str, count: usize, way: &Way) -> Bed {
    let bed = Bed::new();
    bed.write(&format!("problems/p/solution.{extension}"), text);
    let rng = &mut fastrand::Rng::with_seed(174);
    let mut list = || format!("{:?}", [(); 6].map(|()| rng.i32(-9..9))).replace(' ', "");
    let inputs = std::iter::repeat_with(|| match workload {
        "plain" => format!("[{},{},{}]\n", list(), list(), list()),
        "heavy" => format!("{}\n2\n", list()),
        "design" => format!("[\"MinStack\",\"push\",\"push\",\"pop\",\"getMin\"]\n[[],[{}],[5],[],[]]\n", list().len()),
        _ => format!("{}\n", list()),
    });
    let inputs: Vec<_> = inputs.take(count).collect();
    for (at, (input, answer)) in inputs.iter().zip(way.judge(Some(text), &inputs).1).enumerate() {
        bed.case("p", at, input, &answer);
    }
    bed
}

fn race(work: &str, bed: &Bed, problem: &str, extension: &str, way: &Way, edits: bool) {
    let file = format!("problems/{problem}/solution.{extension}");
    let text = bed.read(&file);
    let workspace = Workspace::find(&bed.path("")).unwrap();
    let loaded = workspace.load(problem).unwrap();
    let judge = workspace.judge(&loaded, &|_| {}).unwrap();
    let solution = solutions::require(&workspace, &loaded, None).unwrap();
    let signature = judge.signature(&solution).unwrap().unwrap();
    let cases = judge.suite(&signature).unwrap().cases;
    let inputs: Vec<_> = cases.iter().map(|case| case.input.file_text()).collect();
    let expected: Vec<_> = cases.into_iter().filter_map(|case| case.expected).collect();

    let mut ours = || {
        if edits {
            bed.write(&file, edited(&text, extension));
        }
        bed.ojay(&format!("check {problem}"))
    };
    let mut theirs = || {
        let saved = if edits { Some(edited(&text, extension)) } else { None };
        let (millis, answers) = way.judge(saved.as_deref(), &inputs);
        assert_eq!(answers, expected);
        millis
    };
    let [ours, theirs] = medians(11, [&mut ours, &mut theirs]);
    row(work, &[ms(ours), ms(theirs), times(theirs / ours)]);
    // Timing edits the file, and a later race starts from it.
    bed.write(&file, text);
}

impl<'a> Way<'a> {
    /// leetgo's method, on a bin of the baseline package.
    pub fn cargo(package: &'a Bed, bin: &str) -> Self {
        Way {
            bed: package,
            solution: format!("solutions/{bin}.rs"),
            build: Some(format!("cargo build -q --bin {bin}")),
            run: format!("cargo run -q --bin {bin}"),
        }
    }

    /// The plain way in Java, Python or C++, in a folder that has a main.
    pub fn plain(bed: &'a Bed, extension: &str) -> Self {
        let (build, run) = match extension {
            "java" => (Some("javac main.java solution.java"), "java Main".to_owned()),
            "py" => {
                // A version manager's shim would slow the baseline by more than Python itself takes.
                let python = output(bed.command("python3", "-c").arg("import sys; print(sys.executable)"), 0);
                (None, format!("{} -B main.py", python.trim()))
            }
            _ => (Some("g++ -std=c++23 -O2 main.cpp -o main"), "./main".to_owned()),
        };
        Way { bed, solution: format!("solution.{extension}"), build: build.map(str::to_owned), run }
    }

    /// Saves `text`, then builds and runs. Gives the milliseconds, and the answers.
    pub fn judge(&self, text: Option<&str>, inputs: &[String]) -> (f64, Vec<String>) {
        if let Some(text) = text {
            self.bed.write(&self.solution, text);
        }
        for (at, input) in inputs.iter().enumerate() {
            self.bed.write(&format!("{at}.in"), input);
        }
        let command = |line: &str| {
            let (program, arguments) = line.split_once(' ').unwrap_or((line, ""));
            self.bed.command(program, arguments)
        };
        let mut answers = Vec::new();
        let millis = millis(|| {
            if let Some(build) = &self.build {
                output(&mut command(build), 0);
            }
            for at in 0..inputs.len() {
                let input = File::open(self.bed.path(&format!("{at}.in"))).unwrap();
                answers.push(output(command(&self.run).stdin(input), 0).trim().to_owned());
            }
        });
        (millis, answers)
    }
}

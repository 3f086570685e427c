//! C++ compilers unlike the site's, such as macOS has: real ones, behind small wrappers.

use std::fs::{self, File};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::time::{Duration, SystemTime};

use crate::languages::is_installed;
use crate::support::{Folder, Ran};

const NO_ADDRESS: &str = "an access out of bounds or after `delete` is not checked";
const NO_KIND: &str = "without saying which it was";

/// Case 1 passes, and each of the others goes wrong in its own way.
const FAULTS: &str = r#"class Solution { public:
    int f(int n) { cout << "got" << n;
        if (n == 2) return INT_MAX - 1 + n;
        if (n == 3) return down(-1);
        if (n == 4) return *reinterpret_cast<volatile int*>(n * 4L);
        if (n == 5) return vector<char>(100 << 20, 1)[n];
        vector<int> a(1 << 18, n); return accumulate(a.begin(), a.end(), 0) >> 18; }
    int down(long n) { volatile long here = n; return n == 0 ? 5 : down(n - 1) + (here - n); } };"#;

/// A folder whose compiler is this shell script, with a cache of its own.
struct Wrapped(Folder);

impl Wrapped {
    fn new(script: &str) -> Wrapped {
        let folder = Folder::new();
        folder.write("tools/bin/c++", format!("#!/bin/sh\n{script}\n"));
        let compiler = folder.path("tools/bin/c++");
        fs::set_permissions(&compiler, fs::Permissions::from_mode(0o755)).unwrap();
        folder.write("ojay.toml", format!("[compilers]\ncpp = '{}'", compiler.display()));
        folder.write("problems/p/problem.toml", "memory_limit_mb = 64").cases("p", &[("1", "1")]);
        Wrapped(folder)
    }

    /// g++, whose programs with AddressSanitizer run the file `tools/lib/early.h` before `main`.
    fn with_early_code(statement: &str) -> Wrapped {
        let wrapped = Wrapped::new(
            r#"case "$*" in *-fsanitize=address*probe*) set -- "$@" -include "${0%/*}/../lib/early.h";; esac
               exec g++ "$@""#,
        );
        wrapped.run_early(statement);
        wrapped
    }

    fn run_early(&self, statement: &str) {
        let code = format!("#include <unistd.h>\n[[gnu::constructor]] static void early() {{ {statement} }}");
        self.0.write("tools/lib/early.h", code);
    }

    fn check(&self, solution: &str) -> Ran {
        self.0.write("problems/p/solution.cpp", solution);
        self.command(&["check", "p", "--json", "--no-log"]).output().unwrap().into()
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = self.0.command(args);
        command.env("OJAY_CACHE", self.0.path("cache"));
        command
    }

    fn check_faults(&self) -> Ran {
        self.0.cases("p", &[("1", "1"), ("2", "1"), ("3", "1"), ("4", "1"), ("5", "1")]);
        let ran = self.check(FAULTS);
        ran.cases_are(&["AC", "RE", "RE", "RE", "MLE"]).says("stack overflow").says("segmentation fault");
        ran.says("got2").says("got3").says("got4").omits("DEADLYSIGNAL");
        assert!(ran.json()["cases"][0]["memory_bytes"].as_u64().unwrap() >= 1 << 20, "{ran}");
        ran
    }

    /// As if the sanitizers had been probed an hour ago.
    fn wait_an_hour(&self) {
        let mut files = walkdir::WalkDir::new(self.0.path("cache")).into_iter().flatten();
        let finding = files.find(|file| file.file_name() == "sanitizers.json").unwrap();
        File::open(finding.path()).unwrap().set_modified(SystemTime::now() - Duration::from_secs(3600)).unwrap();
    }
}

fn of_n(body: &str) -> String {
    format!("class Solution {{ public:\n    int f(int n) {{ {body} }}\n}};\n")
}

/// A script for g++, whose linker does not find a library if the arguments fit `pattern`.
fn lacking(pattern: &str) -> String {
    format!(r#"case "$*" in {pattern}) set -- "$@" -lno-such-sanitizer;; esac; exec g++ "$@""#)
}

#[test]
fn a_sanitizer_that_spins_before_main_is_left_out() {
    if !is_installed(&["g++"]) {
        return;
    }
    let wrapped = Wrapped::with_early_code("for (volatile bool spin = true; spin;) {}");
    let ran = wrapped.check_faults();
    ran.says(NO_ADDRESS).omits(NO_KIND).says("a signed integer overflows").says("solution.cpp:3");
    // A second probe would find it fixed.
    wrapped.run_early("");
    wrapped.wait_an_hour();
    let in_chinese = wrapped.command(&["check", "p"]).env("LC_MESSAGES", "zh_CN.UTF-8").output();
    Ran::from(in_chinese.unwrap()).says("不检查越界访问");
}

#[test]
fn a_probe_that_was_only_slow_is_made_again() {
    if !is_installed(&["g++"]) {
        return;
    }
    let wrapped = Wrapped::with_early_code("sleep(600);");
    let past_the_end = of_n("vector<int> a(n); volatile int past = a[n]; return n;");
    wrapped.check(&past_the_end).is("AC").says(NO_ADDRESS);
    wrapped.run_early("");
    wrapped.wait_an_hour();
    wrapped.check(&past_the_end).is("RE").says("heap-buffer-overflow").omits(NO_ADDRESS);
}

#[test]
fn a_compiler_with_no_sanitizers_library_still_judges() {
    if is_installed(&["g++"]) {
        let wrapped = Wrapped::new(&lacking("*-fsanitize=address*|*-fno-sanitize-recover*"));
        wrapped.check_faults().says(NO_ADDRESS).says(NO_KIND).says("is undefined");
        wrapped.check("struct Solution { int f(int n) { if (n > 0) return n; } };").is("CE").says("non-void");
    }
}

#[test]
fn address_sanitizer_is_used_without_the_other() {
    if is_installed(&["g++"]) {
        let ran = Wrapped::new(&lacking("*-fno-sanitize-recover*")).check_faults();
        ran.omits(NO_ADDRESS).says(NO_KIND).says("is undefined").says("solution.cpp:3");
    }
}

#[test]
fn libcxx_takes_what_the_site_takes_or_leaves_it_unjudged() {
    if !is_installed(&["clang++-19"]) {
        return;
    }
    // conda-forge's clang++ has such a flag for the linker among its settings.
    let wrapped =
        Wrapped::new(r#"[ "$1" = -v ] || set -- -Wl,-rpath,/usr/lib "$@"; exec clang++-19 -stdlib=libc++ "$@""#);
    let gnu = "vector<int> a(4); ranges::iota(a, n); random_shuffle(a.begin(), a.end());
        assert(reduce(a.begin(), a.end()) == 10);
        assert(__gcd(12 * n, 18) == 6 && std::__gcd(0LL, 5LL) == 5 && __gcd(4, -6 * n) == -2);
        assert(__lg(n) == 0 && std::__lg(1LL << 40) == 40 && __lg(a.size()) == 2 && max(__lg(9), n) == 3);
        assert(abs(-__int128(n)) == 1 && abs(-n) == 1 && ulong(n) == 1);
        a.reserve(20); a[10] = n;
        return a[10] + chrono::seconds(0).count();";
    wrapped.check(&of_n(gnu)).is("AC").omits("Sanitizer");
    wrapped.check(&of_n("vector<int> a(n); return a[n - 2];")).is("RE").says("solution.cpp:2");

    for only_gnu in [
        format!("#include <ext/pb_ds/assoc_container.hpp>\n{}", of_n("return n;")),
        of_n("return bitset<8>(2)._Find_first();"),
        of_n("for (auto [i, x] : views::enumerate(vector{n})) return x; return 0;"),
        of_n("struct P { bool operator<(const P&) { return false; } } p[2]; sort(p, p + 2); return n;"),
    ] {
        wrapped.check(&only_gnu).is("UNJUDGED").says("this is libc++ 19, and LeetCode runs libstdc++");
    }
    for wrong in ["return m;", "return __gcd(n, 1LL);", "return __builtin_popcnt(n);"] {
        wrapped.check(&of_n(wrong)).is("CE").omits("libc++");
    }
}

//! Tells when a compile error may come of using libc++, as macOS does, where the site has libstdc++.

use crate::language::OlderTool;
use crate::language::common::toolchain;

/// The arguments that make a compiler list its library's macros.
pub const QUESTION: [&str; 6] = ["-E", "-dM", "-xc++", "-include", "version", "-"];

/// How clang says that it lacks a name or a header.
const MISSING: [&str; 5] =
    ["undeclared identifier", "no member named", "no template named", "unknown type", "not found"];
/// The starts of the names and headers that are libstdc++'s own.
const GNU_STARTS: [&str; 7] = ["'_", "'ext/", "'bits/", "'tr1/", "'tr2/", "'experimental/", "'malloc.h"];
/// Parts of C++23 that libc++ gained late, or not yet.
const LATE: &[&str] = &["::ranges'", "::views'", "'generator'"];

/// Whether libstdc++ might take the code of which the compiler `said` this. The two also ask different
/// things of a user's types, such as a `const` on `operator<`, so any error inside the library counts.
pub fn may_differ(said: &str) -> bool {
    let is_gnu = |error: &str| GNU_STARTS.iter().any(|start| error.contains(start)) && !error.contains("'__builtin");
    let is_missing = |error: &str| {
        MISSING.iter().any(|words| error.contains(words)) && (is_gnu(error) || toolchain::mentions(error, LATE))
    };
    // There it is a `long long`, and on the site a `long`.
    let mixes_longs = cfg!(target_os = "macos") && said.contains("conflicting types") && said.contains("int64_t");
    let mut errors = said.lines().filter_map(|line| line.split_once("error: "));
    mixes_longs || errors.any(|(_, error)| is_missing(error)) || said.lines().any(is_error_in_library)
}

fn is_error_in_library(line: &str) -> bool {
    line.split_once(": error: ").is_some_and(|(place, _)| place.replace('\\', "/").contains("/c++/v1/"))
}

/// libc++ and its version, if these `macros` are its own.
pub fn other_than_sites(macros: &str) -> Option<OlderTool> {
    let number: u32 = macros.split_once("#define _LIBCPP_VERSION ")?.1.lines().next()?.trim().parse().ok()?;
    // 14006 is 14.0.6, and 190107 is 19.1.7.
    let major = if number < 100_000 { number / 1000 } else { number / 10_000 };
    Some(OlderTool { name: "libc++".into(), version: major.to_string(), site_version: "libstdc++".into() })
}

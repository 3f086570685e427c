//! The profile that macOS's `sandbox-exec` enforces. It allows all that it does not deny, as Bazel's
//! and Homebrew's do, since Apple's tools use services that no page lists. The last rule that fits wins.
//!
//! No path of the user's is in its text. Each is a parameter, so that no name can become a rule.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug)]
pub enum Confined {
    /// It reads untrusted code, and does not run it.
    Compiler,
    Solution,
}

/// AddressSanitizer talks to `atos`, which finds a crash's line, through a pseudo-terminal of its own.
/// Bundles, and Homebrew's `Cellar`, hold toolchains whose parts lie outside `bin` and `lib`.
const COMMON: &str = r#"(version 1)
(allow default)
(deny network*)
(deny signal)
(allow signal (target self) (target same-sandbox))
(deny file-write*)
(allow file-write*
  (subpath (param "SCRATCH"))
  (literal "/dev/null") (literal "/dev/dtracehelper") (literal "/dev/ptmx")
  (require-all (regex #"^/dev/ttys[0-9]+") (extension "com.apple.sandbox.pty")))
(deny file-read-data (subpath (param "HOME")))
(allow file-read-data
  (subpath (param "SCRATCH"))
  (regex #"\.app/Contents") (regex #"\.jdk/Contents") (regex #"\.framework/") (regex #"\.sdk/") (regex #"/Cellar/"))
"#;

/// The stubs in `/usr/bin` keep caches in the user's temporary folders, and may fail without them.
const FOR_COMPILER: &str = r#"(allow file-write* (subpath "/private/var/folders"))
"#;

/// A service could do what the solution may not: open an app, or read the keychain or the clipboard.
const FOR_SOLUTION: &str = r#"(deny mach-lookup)
(allow mach-lookup
  (global-name "com.apple.bsd.dirhelper")
  (global-name "com.apple.coresymbolicationd")
  (global-name "com.apple.logd")
  (global-name "com.apple.system.notification_center")
  (global-name "com.apple.system.opendirectoryd.libinfo"))
"#;

/// The arguments of `sandbox-exec` that come before the program.
pub fn arguments(confined: Confined, home: &Path, scratch: &Path, readable: &[PathBuf]) -> io::Result<Vec<OsString>> {
    // The kernel sees a path without its links: `/var` and `/tmp` are under `/private`.
    let home = home.canonicalize()?;
    let mut parameters = vec![parameter("HOME", &home), parameter("SCRATCH", &scratch.canonicalize()?)];
    let mut profile = COMMON.to_owned();
    profile += match confined {
        Confined::Compiler => FOR_COMPILER,
        Confined::Solution => FOR_SOLUTION,
    };
    let existing = readable.iter().flat_map(|path| path.canonicalize());
    // A toolchain in an odd place must not open the whole home folder.
    let in_home: BTreeSet<_> = existing.filter(|path| path.starts_with(&home) && *path != home).collect();
    for (number, path) in in_home.iter().enumerate() {
        let name = format!("READABLE_{number}");
        profile += &format!("(allow file-read-data (subpath (param \"{name}\")))\n");
        parameters.push(parameter(&name, path));
    }
    Ok([vec!["-p".into(), profile.into()], parameters, vec!["--".into()]].concat())
}

fn parameter(name: &str, path: &Path) -> OsString {
    let mut argument = OsString::from(format!("-D{name}="));
    argument.push(path);
    argument
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::os::unix::fs::symlink;

    use super::*;

    const ODD: &str = "我的 \"x\")) (allow default) ; \\";

    #[test]
    fn paths_are_parameters_without_their_links() {
        let dir = tempfile::tempdir().unwrap();
        let home = dir.path().canonicalize().unwrap().join(ODD);
        let link = dir.path().join("link");
        for folder in ["scratch", "jdk/lib"] {
            fs::create_dir_all(home.join(folder)).unwrap();
        }
        symlink(&home, &link).unwrap();
        let readable = [link.join("jdk/lib"), home.join("jdk/lib"), link.join("gone"), link.clone(), "/usr".into()];

        for confined in [Confined::Compiler, Confined::Solution] {
            let arguments = arguments(confined, &link, &link.join("scratch"), &readable).unwrap();
            let arguments: Vec<_> = arguments.iter().map(|argument| argument.to_str().unwrap()).collect();
            let ["-p", profile, parameters @ .., "--"] = &arguments[..] else { panic!("{arguments:?}") };
            let home = home.display();
            let wanted =
                [format!("-DHOME={home}"), format!("-DSCRATCH={home}/scratch"), format!("-DREADABLE_0={home}/jdk/lib")];
            assert_eq!(parameters, wanted);

            let used: BTreeSet<_> =
                profile.split("(param \"").skip(1).flat_map(|rest| rest.split('"').next()).collect();
            assert_eq!(used, ["HOME", "SCRATCH", "READABLE_0"].into());
            assert_eq!(profile.matches("(allow default)").count(), 1);
            assert_eq!(profile.matches('(').count(), profile.matches(')').count());
            assert_eq!(profile.contains("/private/var/folders"), matches!(confined, Confined::Compiler));
        }
    }
}

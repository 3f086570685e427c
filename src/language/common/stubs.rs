//! What stands behind macOS's stubs. `/usr/bin/javac`, `g++` and `python3` only look for the real
//! tool, and stay the same when that is installed, updated or removed.

use std::fs;
use std::path::{Path, PathBuf};

const JDKS: &str = "Library/Java/JavaVirtualMachines";
/// The one that `xcode-select` chose, and the two that serve without it.
const DEVELOPER_FOLDERS: [&str; 3] =
    ["var/db/xcode_select_link", "Applications/Xcode.app/Contents/Developer", "Library/Developer/CommandLineTools"];
/// The compiler and the SDK, in Xcode and in the Command Line Tools.
const DEVELOPER_FILES: [&str; 4] = [
    "Toolchains/XcodeDefault.xctoolchain/usr/bin/clang",
    "Platforms/MacOSX.platform/Developer/SDKs/MacOSX.sdk/SDKSettings.json",
    "usr/bin/clang",
    "SDKs/MacOSX.sdk/SDKSettings.json",
];

/// The files that change when the tool behind `tool` does. There are none unless it is a stub.
pub fn behind(tool: &Path) -> Vec<PathBuf> {
    if !cfg!(target_os = "macos") || tool.parent() != Some(Path::new("/usr/bin")) {
        return Vec::new();
    }
    let root = Path::new("/");
    if tool.ends_with("javac") { jdks(root, &dirs::home_dir().unwrap_or_default()) } else { developer_tools(root) }
}

fn jdks(root: &Path, home: &Path) -> Vec<PathBuf> {
    let installed = [root, home].into_iter().flat_map(|dir| fs::read_dir(dir.join(JDKS))).flatten().flatten();
    real(installed.map(|jdk| jdk.path().join("Contents/Home/release")))
}

fn developer_tools(root: &Path) -> Vec<PathBuf> {
    real(DEVELOPER_FOLDERS.iter().flat_map(|dir| DEVELOPER_FILES.map(|file| root.join(dir).join(file))))
}

/// Those that exist, without their links. Homebrew updates a JDK by moving a link.
fn real(paths: impl Iterator<Item = PathBuf>) -> Vec<PathBuf> {
    let mut paths: Vec<_> = paths.flat_map(|path| path.canonicalize()).collect();
    paths.sort();
    paths
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::symlink;

    use super::*;

    #[test]
    fn a_moved_link_is_another_tool() {
        let dir = tempfile::tempdir().unwrap();
        let root = dir.path().canonicalize().unwrap();
        let install = |target: &str, file: &str, link: &str| {
            let file = root.join(target).join(file);
            let link = root.join(link);
            for path in [&file, &link] {
                fs::create_dir_all(path.parent().unwrap()).unwrap();
            }
            fs::write(&file, "").unwrap();
            _ = fs::remove_file(&link);
            symlink(root.join(target), link).unwrap();
            vec![file]
        };
        for version in ["old", "new"] {
            let jdk = install(version, "Contents/Home/release", &format!("home/{JDKS}/openjdk.jdk"));
            assert_eq!(jdks(&root, &root.join("home")), jdk);
            let clang = install(version, "usr/bin/clang", "var/db/xcode_select_link");
            assert_eq!(developer_tools(&root), clang);
        }
    }
}

//! How compiled code becomes something that runs.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use super::toolchain::{Toolchain, library};
use crate::language::tool;
use crate::system::files;
use crate::system::guard::Guard;

pub const LOADABLE: &str = "solution.so";
pub const EXECUTABLE: &str = if cfg!(windows) { "solution.exe" } else { "solution" };

pub enum Linking {
    /// A shared object, linked against nothing and loaded by the runtime's host. This saves a
    /// third of a small build.
    Loadable { ld: PathBuf, builtins: PathBuf },
    /// An ordinary executable: off Linux, with crates, and for a debugger.
    Executable,
}

impl Linking {
    pub fn choose(toolchain: &Toolchain, may_load: bool) -> Linking {
        // Only glibc's std is a shared object whose allocator a host can replace.
        if may_load
            && toolchain.is_for_glibc()
            && library(&toolchain.libraries, "std", "so").is_some()
            && let Some(builtins) = library(&toolchain.libraries, "compiler_builtins", "rlib")
            && let Ok(ld) = which::which("ld")
        {
            return Linking::Loadable { ld, builtins };
        }
        Linking::Executable
    }

    pub fn is_loadable(&self) -> bool {
        matches!(self, Linking::Loadable { .. })
    }

    pub fn finish(&self, dir: &Path, guard: &Guard) -> Result<()> {
        let Linking::Loadable { ld, builtins } = self else {
            return Ok(files::make_executable(&dir.join(EXECUTABLE))?);
        };
        let files = fs::read_dir(dir)?.flatten().map(|entry| entry.path());
        let objects: Vec<_> = files.filter(|path| path.extension().is_some_and(|extension| extension == "o")).collect();
        let mut link = Command::new(ld);
        link.args(["-shared", "-Bsymbolic", "--eh-frame-hdr", "-z", "noexecstack", "-o", LOADABLE]);
        tool::run_step(link.args(&objects).arg(builtins), dir, guard)?;
        Ok(objects.iter().try_for_each(fs::remove_file)?)
    }
}

//! Renaming a folder that has just been filled.

use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, io, thread};

/// Windows refuses while a file in the folder is open, and a virus scanner opens each new program.
const PATIENCE: Duration = if cfg!(windows) { Duration::from_secs(20) } else { Duration::ZERO };
const PAUSE: Duration = Duration::from_millis(10);

/// Gives the folder `from` the name `to`, which must be free.
pub fn folder(from: &Path, to: &Path) -> io::Result<()> {
    let started = Instant::now();
    loop {
        match fs::rename(from, to) {
            Err(_) if started.elapsed() < PATIENCE && from.exists() && !to.exists() => thread::sleep(PAUSE),
            renamed => return renamed,
        }
    }
}

#[cfg(all(test, windows))]
mod tests {
    use std::os::windows::fs::OpenOptionsExt;

    use super::*;

    #[test]
    fn a_folder_is_renamed_once_a_scanner_lets_go() {
        const OPENS_FOLDERS: u32 = 0x0200_0000;
        let root = tempfile::tempdir().unwrap();
        let from = root.path().join("from");
        let to = root.path().join("to");
        fs::create_dir(&from).unwrap();
        let held = fs::File::options().read(true).share_mode(0).custom_flags(OPENS_FOLDERS).open(&from).unwrap();
        fs::rename(&from, &to).unwrap_err();
        thread::spawn(move || {
            thread::sleep(PAUSE * 10);
            drop(held);
        });
        folder(&from, &to).unwrap();
        assert!(to.is_dir());
    }
}

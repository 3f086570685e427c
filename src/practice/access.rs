//! A file or folder of the user's that could not be used. The system's error is its cause.

use std::path::PathBuf;

#[derive(Debug)]
pub enum Cannot {
    Open(PathBuf),
    Read(PathBuf),
    Write(PathBuf),
    Remove(PathBuf),
    MakeFolder(PathBuf),
}

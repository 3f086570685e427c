//! A folder or file of the user's that could not be opened, made or removed. The system's error is its cause.

use std::path::PathBuf;

#[derive(Debug)]
pub enum Cannot {
    Open(PathBuf),
    Remove(PathBuf),
    MakeFolder(PathBuf),
}

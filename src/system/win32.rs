//! Windows' functions, and what they take and return, in Rust's terms.
#![allow(unsafe_code)]

use std::ffi::OsString;
use std::io;
use std::os::windows::ffi::{OsStrExt, OsStringExt};
use std::os::windows::io::{FromRawHandle, OwnedHandle, RawHandle};
use std::path::{Path, PathBuf};

use windows_sys::Win32::Storage::FileSystem::GetShortPathNameW;

/// In UTF-16 units, with the zero at its end.
const LONGEST_PATH: u32 = 1 << 15;

pub fn succeeded(status: i32) -> io::Result<()> {
    if status == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// # Safety
/// `handle` must be null, or open and owned by nothing else.
pub unsafe fn owned(handle: RawHandle) -> io::Result<OwnedHandle> {
    if handle.is_null() {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: the caller promises it.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

/// In UTF-16, with a zero at the end.
pub fn wide(path: &Path) -> Vec<u16> {
    path.as_os_str().encode_wide().chain([0]).collect()
}

/// The path as MS-DOS would have had it. It must exist.
pub fn short_path(path: &Path) -> io::Result<PathBuf> {
    let mut short = vec![0; LONGEST_PATH as usize];
    // SAFETY: the path ends in zero, and the pointer and the length describe `short`.
    let length = unsafe { GetShortPathNameW(wide(path).as_ptr(), short.as_mut_ptr(), LONGEST_PATH) };
    succeeded(length as i32)?;
    short.truncate(length as usize);
    Ok(OsString::from_wide(&short).into())
}

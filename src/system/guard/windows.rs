//! Windows: a solution runs at low integrity, where it can change only what is marked as low too.
//!
//! A job's limits on the desktop are not used: a job that has them cannot be inside another, such as cargo's.

use std::os::windows::io::AsRawHandle;
use std::path::Path;
use std::process::{Child, Command};
use std::{io, ptr};

use windows_sys::Win32::Foundation::LocalFree;
use windows_sys::Win32::Security::Authorization::{
    ConvertStringSecurityDescriptorToSecurityDescriptorW, ConvertStringSidToSidW, SDDL_REVISION_1,
};
use windows_sys::Win32::Security::{
    GetLengthSid, LABEL_SECURITY_INFORMATION, SID_AND_ATTRIBUTES, SetFileSecurityW, SetTokenInformation,
    TOKEN_ADJUST_DEFAULT, TOKEN_MANDATORY_LABEL, TokenIntegrityLevel,
};
use windows_sys::Win32::System::Threading::OpenProcessToken;
use windows_sys::w;

use super::{Gap, environment};
use crate::system::win32::{owned, succeeded, wide};

/// The only variables that are passed on: those that find programs and their libraries.
const PASSED_ON: [&str; 4] = ["PATH", "SystemDrive", "SystemRoot", "windir"];
const SE_GROUP_INTEGRITY: u32 = 0x20;

pub fn gaps() -> Vec<Gap> {
    vec![Gap::Reading]
}

/// Readies a solution's command, and the folder that it may write to.
pub fn prepare(command: &mut Command, scratch: &Path) {
    environment::keep_only(command, &PASSED_ON);
    // A disk that keeps no marks, such as a memory stick, does not enforce them either.
    _ = mark_as_low(scratch);
}

/// Lowers a suspended process, for good. What it starts is as low.
pub fn lower(child: &Child) -> io::Result<()> {
    let mut token = ptr::null_mut();
    let mut low = ptr::null_mut();
    // SAFETY: the process's handle is live, and each pointer is to a live value of the type and size that is
    // asked for. Nothing else owns the token's handle, and `low` is freed once, after its last use.
    unsafe {
        succeeded(OpenProcessToken(child.as_raw_handle(), TOKEN_ADJUST_DEFAULT, &mut token))?;
        let token = owned(token)?;
        succeeded(ConvertStringSidToSidW(w!("S-1-16-4096"), &mut low))?;
        let label = TOKEN_MANDATORY_LABEL { Label: SID_AND_ATTRIBUTES { Sid: low, Attributes: SE_GROUP_INTEGRITY } };
        let size = size_of_val(&label) as u32 + GetLengthSid(low);
        let set = SetTokenInformation(token.as_raw_handle(), TokenIntegrityLevel, (&raw const label).cast(), size);
        let lowered = succeeded(set);
        LocalFree(low);
        lowered
    }
}

fn mark_as_low(dir: &Path) -> io::Result<()> {
    // A mandatory label of low integrity, which files and folders inherit.
    let text = w!("S:(ML;OICI;NW;;;LW)");
    let mut mark = ptr::null_mut();
    // SAFETY: both strings end in zero, and `mark` is freed once, after its last use.
    unsafe {
        succeeded(ConvertStringSecurityDescriptorToSecurityDescriptorW(text, SDDL_REVISION_1, &mut mark, &mut 0))?;
        let marked = succeeded(SetFileSecurityW(wide(dir).as_ptr(), LABEL_SECURITY_INFORMATION, mark));
        LocalFree(mark);
        marked
    }
}

//! Windows: a job object ends the processes, and accounts for them all.

use std::os::windows::io::{AsRawHandle, OwnedHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{io, mem, ptr, thread};

use windows_sys::Win32::Foundation::{
    STATUS_ACCESS_VIOLATION, STATUS_ILLEGAL_INSTRUCTION, STATUS_INTEGER_DIVIDE_BY_ZERO, STATUS_STACK_BUFFER_OVERRUN,
    STATUS_STACK_OVERFLOW,
};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation, JobObjectBasicProcessIdList,
    JobObjectExtendedLimitInformation, QueryInformationJobObject, SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_SUSPENDED, DETACHED_PROCESS, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION,
};

use super::{Ending, Usage};
use crate::system::win32::{owned, succeeded};

/// A job whose processes the system kills when its handle closes, however ojay dies.
pub struct Group {
    job: OwnedHandle,
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for more than one.
#[repr(C)]
struct Members {
    assigned: u32,
    listed: u32,
    ids: [usize; 256],
}

/// How long killed processes may take to go.
const DYING: Duration = Duration::from_secs(2);

// std keeps the first thread's handle to itself, so `ResumeThread` cannot be used.
#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: RawHandle) -> i32;
}

impl Group {
    pub fn new() -> io::Result<Group> {
        // SAFETY: null asks for the defaults, and nothing else owns the new handle.
        let job = unsafe { owned(CreateJobObjectW(ptr::null(), ptr::null())) }?;
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let class = JobObjectExtendedLimitInformation;
        let size = size_of_val(&limits) as u32;
        // SAFETY: the pointer and the size describe `limits`.
        succeeded(unsafe { SetInformationJobObject(job.as_raw_handle(), class, (&raw const limits).cast(), size) })?;
        Ok(Group { job })
    }

    pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        // Microsoft's linkers share one server, which would die with the job of the first that started it.
        command.env("_MSPDBSRV_ENDPOINT_", format!("ojay-{:x}", fastrand::u64(..)));
        self.admit(command.creation_flags(CREATE_SUSPENDED).spawn()?, |_| Ok(()))
    }

    /// Starts a program that has no console, and so no Ctrl-C. `restrict` gets it before any of its code runs.
    pub fn spawn_detached(&self, command: &mut Command, restrict: fn(&Child) -> io::Result<()>) -> io::Result<Child> {
        self.admit(command.creation_flags(CREATE_SUSPENDED | DETACHED_PROCESS).spawn()?, restrict)
    }

    pub fn kill(&self) {
        // SAFETY: the handle is live.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
    }

    /// Takes in a suspended process and lets it run, so that whatever it starts is in the job too.
    fn admit(&self, mut child: Child, restrict: fn(&Child) -> io::Result<()>) -> io::Result<Child> {
        let admit = || {
            // SAFETY: both handles are live.
            succeeded(unsafe { AssignProcessToJobObject(self.job.as_raw_handle(), child.as_raw_handle()) })?;
            restrict(&child)?;
            // SAFETY: the handle is live.
            let status = unsafe { NtResumeProcess(child.as_raw_handle()) };
            if status < 0 { Err(io::Error::from_raw_os_error(status)) } else { Ok(()) }
        };
        match admit() {
            Ok(()) => Ok(child),
            Err(error) => child.kill().and(Err(error)),
        }
    }

    fn accounts(&self) -> Option<JOBOBJECT_BASIC_ACCOUNTING_INFORMATION> {
        // SAFETY: that is this class's type.
        unsafe { self.query(JobObjectBasicAccountingInformation) }
    }

    /// The job counts only what is committed, and a table that is barely touched must be free.
    fn memory(&self) -> Option<Vec<PROCESS_MEMORY_COUNTERS>> {
        // SAFETY: that is this class's type.
        let members: Members = unsafe { self.query(JobObjectBasicProcessIdList) }?;
        Some(members.ids.iter().take(members.listed as usize).filter_map(|&id| memory_of(id as u32)).collect())
    }

    /// # Safety
    /// `T` must be the structure of plain numbers that `class` fills.
    unsafe fn query<T>(&self, class: JOBOBJECTINFOCLASS) -> Option<T> {
        let job = self.job.as_raw_handle();
        // SAFETY: zeroes are a valid `T`, and the pointer and the size describe it.
        unsafe {
            let mut found: T = mem::zeroed();
            let size = size_of::<T>() as u32;
            succeeded(QueryInformationJobObject(job, class, (&raw mut found).cast(), size, ptr::null_mut())).ok()?;
            Some(found)
        }
    }
}

impl Drop for Group {
    /// Until they are gone, their folder can be neither renamed nor removed.
    fn drop(&mut self) {
        self.kill();
        let killed = Instant::now();
        while self.accounts().is_some_and(|accounts| accounts.ActiveProcesses > 0) && killed.elapsed() < DYING {
            thread::sleep(Duration::from_millis(1));
        }
    }
}

pub fn usage(group: &Group) -> Option<Usage> {
    let accounts = group.accounts()?;
    Some(Usage {
        cpu: Duration::from_nanos((accounts.TotalKernelTime + accounts.TotalUserTime).unsigned_abs() * 100),
        resident: group.memory().unwrap_or_default().iter().map(|counters| counters.WorkingSetSize as u64).sum(),
    })
}

pub fn peak_resident(group: &Group) -> Option<u64> {
    group.memory()?.iter().map(|counters| counters.PeakWorkingSetSize as u64).reduce(|a, b| a + b)
}

/// Windows does not tell.
pub fn time_queued(_child: &Child) -> Duration {
    Duration::ZERO
}

pub fn ending(status: ExitStatus) -> Ending {
    match status.code().unwrap_or_default() {
        STATUS_ACCESS_VIOLATION => Ending::BadMemoryAccess,
        STATUS_ILLEGAL_INSTRUCTION => Ending::IllegalInstruction,
        STATUS_INTEGER_DIVIDE_BY_ZERO => Ending::DividedByZero,
        // Whatever its name, this is how `abort` ends a program.
        STATUS_STACK_BUFFER_OVERRUN => Ending::Aborted,
        STATUS_STACK_OVERFLOW => Ending::StackOverflow,
        code @ ..0 => Ending::Status(code),
        code => Ending::Exited(code),
    }
}

/// Gives the terminal to an interactive program, and exits as it does. Returns only on failure.
pub fn hand_over(command: &mut Command) -> io::Error {
    match command.status() {
        Ok(status) => std::process::exit(status.code().unwrap_or(2)),
        Err(error) => error,
    }
}

fn memory_of(id: u32) -> Option<PROCESS_MEMORY_COUNTERS> {
    // SAFETY: no memory is involved, and nothing else owns the new handle.
    let process = unsafe { owned(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id)) }.ok()?;
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is live, and the pointer and the size describe `counters`.
    succeeded(unsafe { GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) }).ok()?;
    Some(counters)
}

//! macOS: usage from `libproc`, and the limit on open files.

use std::mem::MaybeUninit;
use std::process::Child;
use std::time::Duration;

use super::Usage;

#[repr(C)]
struct Timebase {
    numerator: u32,
    denominator: u32,
}

unsafe extern "C" {
    fn mach_timebase_info(info: *mut Timebase) -> libc::c_int;
}

pub fn usage(child: &Child) -> Option<Usage> {
    let info = rusage(child)?;
    Some(Usage { cpu: duration(info.ri_user_time + info.ri_system_time), resident: info.ri_phys_footprint })
}

pub fn peak_resident(child: &Child) -> Option<u64> {
    rusage(child).map(|info| info.ri_lifetime_max_phys_footprint)
}

pub fn time_queued(child: &Child) -> Duration {
    // Runnable time includes the time spent running.
    let queued =
        |info: libc::rusage_info_v4| info.ri_runnable_time.saturating_sub(info.ri_user_time + info.ri_system_time);
    duration(rusage(child).map_or(0, queued))
}

/// A shell starts with 256, which the pipes of `check --all` pass on a machine with many cores.
pub fn allow_more_files() {
    /// `OPEN_MAX`, the most that every version takes.
    const MOST: libc::rlim_t = 10240;
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: both pointers are to a live `rlimit`.
    unsafe {
        if libc::getrlimit(libc::RLIMIT_NOFILE, &mut limit) == 0 && limit.rlim_cur < MOST {
            limit.rlim_cur = limit.rlim_max.min(MOST);
            libc::setrlimit(libc::RLIMIT_NOFILE, &limit);
        }
    }
}

fn rusage(child: &Child) -> Option<libc::rusage_info_v4> {
    let mut info = MaybeUninit::<libc::rusage_info_v4>::zeroed();
    // SAFETY: the buffer has the layout that the flavour asks for, and all zeroes is a valid value.
    unsafe {
        let status = libc::proc_pid_rusage(child.id() as libc::c_int, libc::RUSAGE_INFO_V4, info.as_mut_ptr().cast());
        if status == 0 { Some(info.assume_init()) } else { None }
    }
}

/// The kernel counts in ticks, which are nanoseconds only on Intel.
fn duration(ticks: u64) -> Duration {
    let mut base = Timebase { numerator: 1, denominator: 1 };
    // SAFETY: the pointer is to a live value of the right layout.
    unsafe { mach_timebase_info(&mut base) };
    Duration::from_nanos(ticks * u64::from(base.numerator) / u64::from(base.denominator))
}

//! What differs between systems: the standard streams, the stack, and the CPU clock.

pub use imp::{Stopwatch, take_streams, watch_stack};

#[cfg(unix)]
mod imp {
    use std::ffi::{c_int, c_long};
    use std::fs::File;
    use std::io;
    use std::os::fd::{AsFd, AsRawFd, BorrowedFd};
    use std::time::{Duration, Instant};

    const CLOCK_PROCESS_CPUTIME_ID: c_int = if cfg!(target_os = "macos") { 12 } else { 2 };

    unsafe extern "C" {
        safe fn dup2(from: c_int, to: c_int) -> c_int;
        safe fn clock_gettime(clock: c_int, time: &mut [c_long; 2]) -> c_int;
    }

    /// Takes standard input, output and error. The solution gets an empty input, and prints to error.
    pub fn take_streams() -> io::Result<(File, File, File)> {
        let take = |stream: BorrowedFd| stream.try_clone_to_owned().map(File::from);
        let streams = (take(io::stdin().as_fd())?, take(io::stdout().as_fd())?, take(io::stderr().as_fd())?);
        let empty = File::open("/dev/null")?;
        if dup2(empty.as_raw_fd(), 0) < 0 || dup2(2, 1) < 0 {
            return Err(io::Error::last_os_error());
        }
        Ok(streams)
    }

    /// std does it.
    pub fn watch_stack() {}

    /// Reading the CPU clock costs as much as a small case, so a reading serves for this long.
    const FRESH: Duration = Duration::from_micros(200);
    /// Of so short a time on the wall, all is taken for CPU time.
    const BRIEF: Duration = Duration::from_micros(20);

    /// Measures the process's CPU time.
    pub struct Stopwatch {
        cpu: Duration,
        cpu_read_at: Instant,
        started: Instant,
    }

    impl Stopwatch {
        pub fn restart(&mut self) {
            self.started = Instant::now();
            if self.started - self.cpu_read_at > FRESH {
                *self = Stopwatch::default();
            }
        }

        pub fn elapsed(&self) -> Duration {
            let passed = self.started.elapsed();
            if passed < BRIEF {
                return passed;
            }
            // Between the reading and the start, the process may have run all the time or not at all.
            let most = cpu_time().saturating_sub(self.cpu);
            passed.clamp(most.saturating_sub(self.started - self.cpu_read_at), most)
        }
    }

    impl Default for Stopwatch {
        fn default() -> Stopwatch {
            let cpu = cpu_time();
            let now = Instant::now();
            Stopwatch { cpu, cpu_read_at: now, started: now }
        }
    }

    fn cpu_time() -> Duration {
        let mut time = [0; 2];
        clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &mut time);
        Duration::new(time[0] as u64, time[1] as u32)
    }
}

#[cfg(windows)]
mod imp {
    use std::fs::File;
    use std::io;
    use std::os::windows::io::{AsHandle, AsRawHandle, BorrowedHandle, IntoRawHandle, RawHandle};
    use std::time::{Duration, Instant};

    const TICK: Duration = Duration::from_millis(16);
    const STATUS_STACK_OVERFLOW: u32 = 0xC000_00FD;
    const STD_INPUT_HANDLE: i32 = -10;
    const STD_OUTPUT_HANDLE: i32 = -11;

    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn SetStdHandle(stream: i32, handle: RawHandle) -> i32;
        fn AddVectoredExceptionHandler(is_first: u32, handler: extern "system" fn(&&u32) -> i32) -> RawHandle;
        fn TerminateProcess(process: RawHandle, code: u32) -> i32;
        safe fn GetCurrentProcess() -> RawHandle;
        fn GetProcessTimes(
            process: RawHandle,
            created: &mut u64,
            exited: &mut u64,
            kernel: &mut u64,
            user: &mut u64,
        ) -> i32;
    }

    /// Takes standard input, output and error. The solution gets an empty input, and prints to error.
    pub fn take_streams() -> io::Result<(File, File, File)> {
        let take = |stream: BorrowedHandle| stream.try_clone_to_owned().map(File::from);
        let streams =
            (take(io::stdin().as_handle())?, take(io::stdout().as_handle())?, take(io::stderr().as_handle())?);
        let empty = File::open("NUL")?.into_raw_handle();
        let error = io::stderr().as_raw_handle();
        // SAFETY: both handles stay open for as long as the process runs.
        if unsafe { SetStdHandle(STD_INPUT_HANDLE, empty) == 0 || SetStdHandle(STD_OUTPUT_HANDLE, error) == 0 } {
            return Err(io::Error::last_os_error());
        }
        Ok(streams)
    }

    /// Makes an overflow end the process at once. The usual way there needs more stack than may be left.
    pub fn watch_stack() {
        // The argument starts with a pointer to a record, which starts with the code.
        extern "system" fn on_exception(&&code: &&u32) -> i32 {
            if code == STATUS_STACK_OVERFLOW {
                // SAFETY: the handle is this process's own.
                unsafe { TerminateProcess(GetCurrentProcess(), code) };
            }
            0
        }
        // SAFETY: the handler has the type that it is called with.
        unsafe { AddVectoredExceptionHandler(1, on_exception) };
    }

    /// Windows counts CPU time in whole ticks, so up to a tick more than that, the time that passed is taken.
    pub struct Stopwatch {
        cpu: Duration,
        wall: Instant,
    }

    impl Stopwatch {
        pub fn restart(&mut self) {
            *self = Stopwatch::default();
        }

        pub fn elapsed(&self) -> Duration {
            self.wall.elapsed().min(cpu_time().saturating_sub(self.cpu) + TICK)
        }
    }

    impl Default for Stopwatch {
        fn default() -> Stopwatch {
            Stopwatch { cpu: cpu_time(), wall: Instant::now() }
        }
    }

    fn cpu_time() -> Duration {
        let [mut created, mut exited, mut kernel, mut user] = [0; 4];
        // SAFETY: the handle is this process's own.
        unsafe { GetProcessTimes(GetCurrentProcess(), &mut created, &mut exited, &mut kernel, &mut user) };
        Duration::from_nanos((kernel + user) * 100)
    }
}

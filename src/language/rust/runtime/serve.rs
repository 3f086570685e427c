//! The loop that answers requests, and every way out of it.

use std::backtrace::Backtrace;
use std::cell::RefCell;
use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};
use std::{env, io, process, thread};

use crate::{Call, Encode, call, system};

/// Runs one case.
pub type Driver = fn(&mut Call);

const MARK: &[u8] = b"\0ojay\0\n";
/// The name under which every solution is compiled.
const SOURCE: &str = "solution.rs";

/// Under `OJAY_BATCH`, a reply waits for others no longer than this.
const GATHERING: Duration = Duration::from_millis(1);

static OUTPUTS: OnceLock<Mutex<Outputs>> = OnceLock::new();

struct Outputs {
    replies: BufWriter<File>,
    /// `None` under a debugger, where the prints go to the terminal and a mark would be noise.
    marks: Option<BufWriter<File>>,
}

thread_local! {
    /// The message and line of the latest panic, which the solution may yet catch.
    static PANIC: RefCell<(String, Option<u32>)> = RefCell::default();
}

/// Answers requests with the function that `load` gives, until they end.
pub fn serve(load: fn() -> Result<Driver, String>) -> ! {
    let (requests, replies, prints) = system::take_streams().expect("the standard streams are open");
    let marks = if env::var_os("OJAY_DEBUG").is_none() { Some(BufWriter::new(prints)) } else { None };
    OUTPUTS.get_or_init(|| Mutex::new(Outputs { replies: BufWriter::new(replies), marks }));
    let case = load().unwrap_or_else(|why| fail("broken", "", &why, None));
    let stack = env::var("OJAY_STACK").ok().and_then(|bytes| bytes.parse().ok()).unwrap_or(256 << 20);
    let worker = thread::Builder::new().name("solution".to_owned()).stack_size(stack);
    if let Err(error) = worker.spawn(move || answer_all(requests, case)) {
        fail("broken", "", &format!("cannot start a thread: {error}"), None);
    }
    // A print without a line break must be seen even if the solution never returns.
    loop {
        thread::sleep(Duration::from_millis(50));
        _ = io::stdout().flush();
    }
}

/// Ends the case as wrong, whatever its answer would have been. `code` is one of the protocol's.
pub fn break_rule(code: &str) -> ! {
    fail(code, "", "", None)
}

/// Ends the case as wrong, since `method` was called more often than is allowed.
pub fn exceed_budget(method: &str, allowed: u32) -> ! {
    fail("call-budget", &format!(r#","method":"{method}","allowed":{allowed}"#), "", None)
}

/// `fields` are the code's own, as JSON, each after a comma. `text` is in Rust's own words.
pub(crate) fn fail(code: &str, fields: &str, text: &str, line: Option<u32>) -> ! {
    let mut reply = format!(r#"fail {{"code":"{code}"{fields},"text":"#);
    text.encode(&mut reply);
    reply.push_str(",\"line\":");
    line.encode(&mut reply);
    reply.push_str(",\"call\":");
    call::running().encode(&mut reply);
    reply.push_str("}\n");
    end_case(&reply, true);
    process::exit(1)
}

fn answer_all(requests: File, case: Driver) -> ! {
    system::watch_stack();
    panic::set_hook(Box::new(remember));
    let mut requests = BufReader::with_capacity(64 << 10, requests);
    let mut call = Call::default();
    let mut reply = String::new();
    let is_batched = env::var_os("OJAY_BATCH").is_some();
    let mut sent_at = Instant::now();
    write(|outputs| outputs.replies.write_all(b"ready\n").and_then(|()| outputs.flush()));
    while requests.read_until(b'\n', call.begin()).is_ok_and(|read| read > 0) {
        if panic::catch_unwind(AssertUnwindSafe(|| call.run(case))).is_err() {
            let (message, line) = PANIC.take();
            let (code, fields) = classify(&message);
            fail(code, &fields, &message, line);
        }
        call.reply(&mut reply);
        let waits = is_batched && !requests.buffer().is_empty() && sent_at.elapsed() < GATHERING;
        end_case(&reply, !waits);
        if is_batched && !waits {
            sent_at = Instant::now();
        }
    }
    process::exit(0)
}

/// The code and the fields for a panic, which says what it is in words alone.
fn classify(message: &str) -> (&'static str, String) {
    let figures = message.strip_prefix("index out of bounds: the len is ");
    let figures = figures.and_then(|figures| figures.split_once(" but the index is "));
    let figures = figures.map(|(length, index)| (length.parse::<u64>(), index.parse::<u64>()));
    if let Some((Ok(length), Ok(index))) = figures {
        return ("bad-index", format!(r#","index":{},"length":{}"#, index as i64, length as i64));
    }
    let code = match message {
        "attempt to divide by zero" | "attempt to calculate the remainder with a divisor of zero" => "division-by-zero",
        "called `Option::unwrap()` on a `None` value" | "no entry found for key" => "no-value",
        // Division overflows in every build; the rest only where overflow is checked.
        "attempt to divide with overflow" | "attempt to calculate the remainder with overflow" => "exception",
        _ if message.ends_with("with overflow") => "overflow",
        _ if message.contains("index") => "bad-index",
        _ => "exception",
    };
    (code, String::new())
}

fn remember(info: &PanicHookInfo) {
    let payload = info.payload();
    let message =
        payload.downcast_ref::<&str>().copied().or_else(|| payload.downcast_ref::<String>().map(String::as_str));
    let message = message.unwrap_or("panicked");
    let line = info.location().filter(|place| place.file() == SOURCE).map(|place| place.line()).or_else(traced_line);
    if thread::current().name() != Some("solution") {
        eprintln!("a thread panicked: {message}");
    }
    PANIC.set((message.to_owned(), line));
}

/// The innermost line of the user's on the stack, for a panic inside std. It needs debug information.
fn traced_line() -> Option<u32> {
    env::var_os("OJAY_TRACE")?;
    let trace = Backtrace::force_capture().to_string();
    trace.split_once(&format!("{SOURCE}:"))?.1.split([':', '\n']).next()?.parse().ok()
}

fn end_case(reply: &str, sends_now: bool) {
    _ = io::stdout().flush();
    write(|outputs| {
        if let Some(marks) = &mut outputs.marks {
            marks.write_all(MARK)?;
        }
        outputs.replies.write_all(reply.as_bytes())?;
        if sends_now { outputs.flush() } else { Ok(()) }
    });
}

/// Exits if ojay has stopped listening.
fn write(work: impl FnOnce(&mut Outputs) -> io::Result<()>) {
    if OUTPUTS.get().is_none_or(|outputs| work(&mut outputs.lock().unwrap_or_else(PoisonError::into_inner)).is_err()) {
        process::exit(1);
    }
}

impl Outputs {
    fn flush(&mut self) -> io::Result<()> {
        self.marks.iter_mut().chain([&mut self.replies]).try_for_each(Write::flush)
    }
}

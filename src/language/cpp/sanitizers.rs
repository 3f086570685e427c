//! The site's two sanitizers, and how a program is built and run with those that work here.

use serde::{Deserialize, Serialize};

use crate::language::Unchecked;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sanitizers {
    pub address: bool,
    pub undefined: bool,
}

/// Leaks are not errors, nor is an index into a vector's spare capacity, which libc++ would report.
/// No stack is kept for an allocation, and little freed memory is held back, since both cost the
/// solution. Each way of dying gives a report, and so a line.
const ADDRESS_OPTIONS: &str = "detect_leaks=0:detect_container_overflow=0:detect_stack_use_after_return=0:\
    malloc_context_size=0:quarantine_size_mb=16:handle_abort=1:handle_sigill=1:handle_sigtrap=1:allow_addr2line=1:\
    color=never:verify_asan_link_order=0";
/// For every program. macOS would otherwise warn that the sanitizer left no room for its small allocations.
pub const ENVIRONMENT: [(&str, &str); 2] = [("ASAN_OPTIONS", ADDRESS_OPTIONS), ("MallocNanoZone", "0")];

impl Sanitizers {
    /// The compiler's flags. Without its library, a check for undefined behaviour still stops the program.
    pub fn flags(self) -> Vec<&'static str> {
        let mut flags = Vec::new();
        if self.address {
            flags.extend(["-fsanitize=address", "-DOJAY_ASAN"]);
        }
        if self.undefined {
            flags.push("-fno-sanitize-recover=all");
            if cfg!(unix) {
                flags.push("-DOJAY_UBSAN");
            }
        } else {
            // With a trap in its place, g++ would not see that a `return` is missing.
            flags.extend(["-fsanitize-undefined-trap-on-error", "-fno-sanitize=return"]);
        }
        flags
    }

    pub fn unchecked(self) -> Vec<Unchecked> {
        let mut unchecked = Vec::new();
        if !self.address {
            unchecked.push(Unchecked::MemoryAccess);
        }
        if !self.undefined {
            unchecked.push(Unchecked::KindOfUndefinedBehaviour);
        }
        unchecked
    }
}

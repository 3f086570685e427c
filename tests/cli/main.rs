//! Drives the real binary and the real compilers. One test program, since each costs a link.

pub mod support;

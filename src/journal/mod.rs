//! The practice log, and what follows from it.

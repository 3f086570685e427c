//! The reports of `init`.

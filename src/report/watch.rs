//! The reports of `watch`.

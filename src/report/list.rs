//! The reports of `list`.

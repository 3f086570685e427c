//! The reports of `stress`.

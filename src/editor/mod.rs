//! What rust-analyzer needs to understand a bare solution.

//! Hunting for the input that breaks a solution.

//! What several commands say of the journal: its warnings, and the words for a solve.

/// A journal that cannot be written is a warning: the command's own result stands.
pub fn or_warn<T: Default>(recorded: anyhow::Result<T>) -> T {
    recorded.unwrap_or_else(|error| {
        super::warning(&format!("the journal is incomplete: {error:#}"));
        T::default()
    })
}

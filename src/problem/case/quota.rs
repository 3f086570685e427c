//! The limits on all of a problem's cases together, which a check holds in memory.

pub const MAX_TOTAL_BYTES: u64 = 256 << 20;
pub const MAX_CASES: usize = 100_000;

/// How much of the limits a problem's cases take.
#[derive(Clone, Copy, Debug, Default)]
pub struct Quota {
    pub(super) cases: usize,
    pub(super) bytes: u64,
}

/// Why a problem's cases are not read.
#[derive(Clone, Debug)]
pub enum Excess {
    Cases,
    /// With the size of all files, and the name of the largest case.
    Bytes {
        total: u64,
        largest: String,
    },
    /// The files are small enough, but not the values that they stand for.
    Expansion,
}

/// Why a case or an answer is not written.
#[derive(Debug)]
pub struct QuotaFull;

impl std::error::Error for Excess {}
impl std::error::Error for QuotaFull {}

impl Quota {
    /// Makes room for this many more, if there is any.
    pub(super) fn take(&mut self, cases: usize, bytes: usize) -> Result<(), QuotaFull> {
        let after = Quota { cases: self.cases + cases, bytes: self.bytes + bytes as u64 };
        if after.cases > MAX_CASES || after.bytes > MAX_TOTAL_BYTES {
            return Err(QuotaFull);
        }
        *self = after;
        Ok(())
    }
}

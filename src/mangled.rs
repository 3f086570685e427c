//! For property tests of parsers: good texts with a few slips in them.

use std::ops::Range;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "", "", "", "\n", "\r\n", "\r", " ", "\t", "\"", "'", "\\", "(", ")", "[", "]", "{", "}", "<", ">", ",", ".", ":", ";",
    "#", "*", "`", "$", "^", "-", "/", "=", "|", "0", "1. ", "9999", "4294967295", "99999999999999999999", "中", "İ", "😀",
    "１", "²", "、", "…", "\u{FEFF}", "\u{A0}", "\0", "/*", "*/", "//", "\"\"\"", "```",
];

/// The same cases on every run.
pub fn config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(19), failure_persistence: None, ..Default::default() }
}

/// One of `texts`, in which a few short stretches are dropped, replaced or repeated.
pub fn mangled(texts: &'static [&'static str]) -> impl Strategy<Value = String> {
    let slip = (any::<Index>(), 0..8_usize, prop::option::weighted(0.8, select(PIECES)));
    (select(texts), prop::collection::vec(slip, 0..5)).prop_map(|(text, slips)| {
        let mut text: Vec<_> = text.chars().collect();
        for (place, length, piece) in slips {
            let start = place.index(text.len() + 1);
            let stretch: Range<_> = start..text.len().min(start + length);
            let replacement = piece.map_or_else(|| text[stretch.clone()].repeat(3), |piece| piece.chars().collect());
            text.splice(stretch, replacement);
        }
        text.into_iter().collect()
    })
}

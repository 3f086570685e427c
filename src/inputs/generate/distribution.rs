//! Draws one number. Bugs hide behind ties, zeros and boundaries, which uniform draws never meet,
//! so each input has a distribution.

use fastrand::Rng;

use super::span::Span;
use crate::inputs::random::Draw;
use crate::problem::constraints::keys::KeySet;

/// The numbers to draw from: ranges that are not empty, the least first.
#[derive(Clone, Default)]
pub struct NumberSet {
    spans: Vec<Span>,
    pub count: i128,
    /// The position of the plainest value: 0, or `a`.
    pub origin: i128,
}

/// How a slot's values are spread.
#[derive(Clone, Copy, PartialEq)]
pub enum Distribution {
    Uniform,
    /// Within this distance of the plainest value.
    Near(i128),
    /// As many small numbers as large ones.
    AnyScale,
    Boundaries,
    /// Small, with now and then a boundary.
    Spiked,
    /// One of `count` values, the first of them at least `bias` times in eight.
    Few {
        seed: u64,
        count: u64,
        bias: u8,
        are_boundaries: bool,
    },
}

/// Deals the numbers of a window without repeats: a shuffle that stores only what it has moved.
pub struct Deck {
    window: Span,
    /// Positions that were dealt from, and for each the number that took its place.
    moved: KeySet,
    replacements: Vec<i128>,
}

impl NumberSet {
    pub fn new(mut spans: Vec<Span>, plainest: i128) -> NumberSet {
        spans.retain(|span| !span.is_empty());
        spans.sort_by_key(|span| span.low);
        let mut domain = NumberSet { spans, count: 0, origin: 0 };
        let mut least_distance = i128::MAX;
        for span in &domain.spans {
            let nearest = plainest.clamp(span.low, span.high);
            let distance = (nearest - plainest).abs();
            if distance < least_distance {
                least_distance = distance;
                domain.origin = domain.count + nearest - span.low;
            }
            domain.count += span.count();
        }
        domain
    }

    pub fn of_span(span: Span, plainest: i128) -> NumberSet {
        if span.is_empty() {
            return NumberSet::default();
        }
        NumberSet { spans: vec![span], count: span.count(), origin: plainest.clamp(span.low, span.high) - span.low }
    }

    pub fn draw(&self, distribution: Distribution, rng: &mut Rng) -> Option<i128> {
        let span = match self.spans.as_slice() {
            [] => return None,
            [only] => *only,
            spans => spans[rng.below(spans.len())],
        };
        match distribution {
            // By range first, so that one space among 26 letters is not rare.
            Distribution::Uniform => Some(within(span, rng)),
            Distribution::Near(reach) => self.nth(within(self.window(reach), rng)),
            Distribution::AnyScale => self.draw(Distribution::Near(1 << rng.u32(..=self.count.ilog2())), rng),
            Distribution::Boundaries => match rng.u8(..8) {
                0..3 => Some(span.high),
                3..5 => Some(span.low),
                5 => Some((span.high - 1).max(span.low)),
                6 => Some((span.low + 1).min(span.high)),
                _ => self.draw(Distribution::Near(1), rng),
            },
            Distribution::Spiked => {
                self.draw(if rng.one_in(5) { Distribution::Boundaries } else { Distribution::Near(5) }, rng)
            }
            Distribution::Few { seed, count, bias, are_boundaries } => {
                let which = if rng.u8(..8) < bias { 0 } else { rng.u64(..count) };
                let distribution = if are_boundaries { Distribution::Boundaries } else { Distribution::Uniform };
                self.draw(distribution, &mut Rng::with_seed(seed.wrapping_add(which)))
            }
        }
    }

    /// A deck of at least `count` numbers, as far as there are so many.
    pub fn deck(&self, distribution: Distribution, count: i128) -> Deck {
        let reach = match distribution {
            Distribution::Near(reach) => reach.max(count + count / 4),
            _ => self.count,
        };
        Deck { window: self.window(reach), moved: KeySet::default(), replacements: Vec::new() }
    }

    /// The number that has so many below it.
    pub fn nth(&self, mut position: i128) -> Option<i128> {
        for span in &self.spans {
            if position <= span.high - span.low {
                return Some(span.low + position);
            }
            position -= span.count();
        }
        None
    }

    pub fn nearest(&self, wanted: i128) -> Option<i128> {
        match self.spans.as_slice() {
            [only] => Some(wanted.clamp(only.low, only.high)),
            spans => {
                spans.iter().map(|span| wanted.clamp(span.low, span.high)).min_by_key(|near| near.abs_diff(wanted))
            }
        }
    }

    fn window(&self, reach: i128) -> Span {
        Span { low: self.origin - reach, high: self.origin + reach }.meet(Span { low: 0, high: self.count - 1 })
    }
}

impl Deck {
    /// A position in the domain that the deck was made for.
    pub fn deal(&mut self, rng: &mut Rng) -> Option<i128> {
        if self.window.is_empty() {
            return None;
        }
        let at = within(self.window, rng);
        let top = *self.number_at(self.window.low);
        self.window.low += 1;
        Some(std::mem::replace(self.number_at(at), top))
    }

    fn number_at(&mut self, position: i128) -> &mut i128 {
        let index = self.moved.number((position as u64, 0));
        if index == self.replacements.len() {
            self.replacements.push(position);
        }
        &mut self.replacements[index]
    }
}

impl Distribution {
    pub fn modest(rng: &mut Rng) -> Distribution {
        Distribution::Near([1, 2, 3, 5, 9, 9, 20][rng.below(7)])
    }

    pub fn any(rng: &mut Rng, size: i128) -> Distribution {
        match rng.u8(..16) {
            0..5 => Distribution::modest(rng),
            5 => Distribution::Near(size),
            6..9 => Distribution::Uniform,
            9 => Distribution::AnyScale,
            10 | 11 => Distribution::Boundaries,
            12 => Distribution::Spiked,
            _ => Distribution::Few {
                seed: rng.u64(..),
                count: rng.u64(1..=4),
                bias: [0, 0, 5, 7][rng.below(4)],
                are_boundaries: rng.bool(),
            },
        }
    }
}

/// `span` is not empty.
pub fn within(span: Span, rng: &mut Rng) -> i128 {
    span.low + i128::from(rng.u64(..=(span.high - span.low) as u64))
}

//! One try at an input, while it is being made. Each step has a file of its own.

use fastrand::Rng;

use super::aim::{Aim, Lengths, Values};
use super::distribution::{Deck, Distribution, NumberSet, within};
use super::extents::MOST_CELLS;
use super::model::Model;
use super::narrow::Ranges;
use super::shape::Shape;
use super::span::Span;
use crate::inputs::random::Draw;
use crate::problem::constraints::keys::KeySet;
use crate::problem::constraints::layout::{ValueKind, items};
use crate::problem::constraints::rule::Choice;
use crate::problem::value::Value;

/// The most values that are drawn for one input, over all its tries.
pub const MOST_WORK: usize = 6_000_000;

pub struct PartialInput<'a> {
    pub model: &'a Model<'a>,
    pub rng: &'a mut Rng,
    pub aim: Aim,
    /// For each slot: what it can still be.
    pub spans: Vec<Span>,
    /// For each slot.
    pub states: Vec<SlotState>,
    /// The input, laid out; `Null` where nothing is drawn yet.
    pub roots: Vec<Value>,
    /// How many values have been drawn.
    pub work: usize,
}

/// How one slot's values are drawn, and what it has had so far.
pub struct SlotState {
    pub distribution: Distribution,
    /// Where this gives no value, or one that breaks a rule, the distribution does.
    pub shape: Option<Shape>,
    /// All that a scalar can be, once the sizes are chosen.
    pub domain: NumberSet,
    /// The values that it copies from.
    pub pool: Option<Vec<Value>>,
    /// For distinct values: those in the present list, and those that are left.
    pub used: KeySet,
    pub deck: Option<Deck>,
}

impl<'a> PartialInput<'a> {
    pub fn new(model: &'a Model<'a>, rng: &'a mut Rng, aim: Aim) -> PartialInput<'a> {
        let pick_distribution = |rng: &mut Rng| match aim.values {
            Values::Shaped(Shape::FewValues) => Distribution::Near(1),
            Values::Plain | Values::Shaped(_) => Distribution::Uniform,
            Values::Modest => Distribution::modest(rng),
            Values::Any => Distribution::any(rng, aim.size),
        };
        // One distribution for most slots, so that they share values.
        let shared = pick_distribution(rng);
        let state = |_| SlotState {
            distribution: if rng.one_in(4) { pick_distribution(rng) } else { shared },
            shape: aim.values.shape(),
            domain: NumberSet::default(),
            pool: None,
            used: KeySet::default(),
            deck: None,
        };
        let states = model.strategy.slots.all().map(state).collect();
        let roots = vec![Value::Null; model.constraints.layout.roots.len()];
        PartialInput { model, rng, aim, spans: model.extents.spans.clone(), states, roots, work: 0 }
    }

    /// The values in `span` that the slot's choices allow.
    pub fn domain(&self, slot: usize, span: Span) -> NumberSet {
        self.domain_of(slot, span, self.model.strategy.needs[slot].choices)
    }

    pub fn domain_of(&self, slot: usize, span: Span, choices: &[Choice]) -> NumberSet {
        let slots = &self.model.strategy.slots;
        let plainest = if matches!(slots[slot].kind, ValueKind::Char) { 'a' as i128 } else { 0 };
        if choices.is_empty() {
            return NumberSet::of_span(self.usual(slot, span), plainest);
        }
        let ranges = Ranges { slots, spans: &self.spans, env: None };
        NumberSet::new(ranges.choices(choices).map(|choice| choice.meet(span)).collect(), plainest)
    }

    /// Keeps `span` to the usual values on each side that nothing has bounded.
    pub fn usual(&self, slot: usize, span: Span) -> Span {
        let all = self.model.extents.spans[slot];
        let usual = self.model.extents.usual[slot];
        let low = if span.low == all.low { usual.low } else { span.low };
        let high = if span.high == all.high { usual.high } else { span.high };
        span.toward(Span::new(low.min(high), high))
    }

    /// Long more often than short.
    pub fn length_in(&mut self, span: Span) -> Option<i128> {
        if span.is_empty() {
            return None;
        }
        let is_longest = self.aim.lengths == Lengths::Exactly || self.rng.one_in(3);
        Some(if is_longest { span.high } else { within(span, self.rng) })
    }

    /// How many values the slot has in the input, at most, and at least one.
    pub fn instances(&self, slot: usize) -> i128 {
        let lists = self.model.strategy.slots.lists_above(slot);
        lists.map(|list| self.spans[list].high.clamp(1, MOST_CELLS)).fold(1, i128::saturating_mul)
    }

    /// Whether the rules have left little of the lists, as of a mountain that is made of two values.
    pub fn has_collapsed(&self) -> bool {
        let lists = || self.model.early_lengths.iter().filter(|&&slot| slot < self.roots.len());
        let wanted: i128 = lists().map(|&root| self.spans[root].low).sum();
        let left: usize = lists().map(|&root| items(&self.roots[root]).len()).sum();
        (left as i128) < wanted / 3
    }

    /// The list that holds the cell at `path`.
    pub fn row(&self, root: usize, path: &[usize]) -> &[Value] {
        let mut row = items(&self.roots[root]);
        for &at in &path[..path.len() - 1] {
            row = items(&row[at]);
        }
        row
    }

    pub fn cell(&mut self, root: usize, path: &[usize]) -> &mut Value {
        let mut value = &mut self.roots[root];
        for &at in path {
            let Value::List(items) = value else { unreachable!("a list is made before its items") };
            value = &mut items[at];
        }
        value
    }
}

//! Draws the values of a list's cells, each from what the cells before it leave possible.

use super::cells;
use super::distribution::{Distribution, NumberSet};
use super::narrow::Ranges;
use super::partial::{PartialInput, SlotState};
use super::shape::{Position, Series};
use super::span::Span;
use super::strategy::CellRule;
use crate::inputs::random::Draw;
use crate::problem::constraints::direct::FieldTest;
use crate::problem::constraints::eval::Env;
use crate::problem::constraints::keys::key;
use crate::problem::constraints::layout::ValueKind;
use crate::problem::constraints::rule::{Choice, Expr, Relation, Test};
use crate::problem::value::Value;

/// One instance of a slot.
pub struct Cell<'a> {
    pub slot: usize,
    pub path: &'a [usize],
    pub position: Position,
}

/// What is added to a shape's value at each try, for a rule such as `u != v`.
const NUDGES: [i128; 3] = [0, 1, -1];

impl<'a> PartialInput<'a> {
    /// The items of the list at `position`, where no rule ties them to each other.
    pub fn free_items(&mut self, slot: usize, length: usize, position: Position) -> Option<Vec<Value>> {
        let series = self.series(slot);
        let shaped_length = length.saturating_sub(self.random_tail(slot));
        let SlotState { distribution, shape, domain, .. } = &self.states[slot];
        let mut values = Vec::with_capacity(length);
        for at in 0..length {
            let shaped = match shape {
                Some(shape) if at < shaped_length => shape.item(domain, series, position.item(at, length)),
                _ => None,
            };
            let number = match shaped {
                Some(number) => number,
                None => domain.draw(*distribution, self.rng)?,
            };
            values.push(Value::Int(number as i64));
        }
        if self.aim.values.are_varied() {
            cells::pattern(&mut values, self.rng);
        }
        Some(values)
    }

    /// `tries` counts the values that were refused here.
    pub fn scalar(&mut self, cell: &Cell, tries: usize) -> Option<Value> {
        let strategy = &self.model.strategy;
        let slot = cell.slot;
        let needs = &strategy.needs[slot];
        let is_float = matches!(strategy.slots[slot].kind, ValueKind::Float);
        let (span, choices) = self.narrowed(slot, cell.path);
        let is_whole = span == self.spans[slot] && std::ptr::eq(choices, needs.choices);
        let narrowed = if is_whole { None } else { Some(self.domain_of(slot, span, choices)) };
        let state = &self.states[slot];
        let domain = narrowed.as_ref().unwrap_or(&state.domain);

        if let Some(shape) = state.shape
            && tries < NUDGES.len()
        {
            let wanted = match cell.path {
                [] => shape.scalar(domain, self.model.parameter(slot)),
                _ => shape.item(&state.domain, self.series(slot), cell.position),
            };
            if let Some(wanted) = wanted {
                let number = domain.nearest(wanted + NUDGES[tries])?;
                return Some(if is_float { Value::Float(number as f64) } else { Value::Int(number as i64) });
            }
        }
        if needs.distinct_in.is_some() && tries > 0 && span == self.spans[slot] && !is_float {
            let domain = domain.clone();
            return self.deal(slot, &domain, |number| Some(Value::Int(number as i64)));
        }
        let distribution = match state.distribution {
            Distribution::Near(reach) => Distribution::Near(reach + tries as i128),
            distribution if tries < 2 => distribution,
            _ => Distribution::Uniform,
        };
        let number = domain.draw(distribution, self.rng)?;
        if is_float {
            let may_be_whole = tries == 0 && distribution != Distribution::Uniform;
            return Some(Value::Float(self.float_near(slot, number, may_be_whole)));
        }
        Some(Value::Int(number as i64))
    }

    /// One of the slot's strings, or of the values that it must be among.
    pub fn copy(&mut self, slot: usize, tries: usize) -> Option<Value> {
        let needs = &self.model.strategy.needs[slot];
        let pool = self.states[slot].pool.take().unwrap_or_else(|| match needs.among {
            Some(pool) => Env::new(&self.roots).collect(pool).into_iter().cloned().collect(),
            None => needs.choices.iter().filter_map(Choice::as_text).cloned().collect(),
        });
        let copy = if needs.distinct_in.is_some() && tries > 0 {
            let positions = NumberSet::of_span(Span::new(0, pool.len() as i128 - 1), 0);
            self.deal(slot, &positions, |at| pool.get(at as usize).cloned())
        } else {
            self.rng.pick(&pool).cloned()
        };
        self.states[slot].pool = Some(pool);
        copy
    }

    /// What the rules leave for the number at `path`.
    pub fn narrowed(&self, slot: usize, path: &[usize]) -> (Span, &'a [Choice]) {
        let strategy = &self.model.strategy;
        let needs = &strategy.needs[slot];
        let mut span = self.spans[slot];
        let mut choices = needs.choices;
        for &CellRule { rule, place, fields } in &needs.checks {
            if matches!(rule.test, Test::Compare(_, Relation::Unequal, _) | Test::Either(_)) {
                continue;
            }
            if let Some(fields) = fields {
                span = span.meet(left_by(fields, self.row(place.root, path), path[path.len() - 1]));
                continue;
            }
            let mut env = Env::new(&self.roots);
            if !env.aim(place, path) || !env.applies(&rule.guard) {
                continue;
            }
            let ranges = Ranges { slots: &strategy.slots, spans: &self.spans, env: Some(&env) };
            ranges.narrow(&rule.test, &mut |found, left| {
                if std::ptr::eq(found, place) {
                    span = span.meet(left);
                }
            });
            if let Test::OneOf(subject, these) = &rule.test
                && matches!(choices, [] | [Choice::Between(..), ..])
                && subject.place().is_some_and(|subject| std::ptr::eq(subject, place))
            {
                choices = these;
            }
        }
        (span, choices)
    }

    fn series(&self, slot: usize) -> Series {
        let strategy = &self.model.strategy;
        Series {
            is_distinct: strategy.needs[slot].distinct_in.is_some(),
            is_text: matches!(strategy.slots[slot].kind, ValueKind::Char),
        }
    }

    /// How many items at the end of each word are left to chance, so that words in one shape differ.
    fn random_tail(&self, slot: usize) -> usize {
        let strategy = &self.model.strategy;
        match strategy.slots[slot].parent {
            Some(word) if strategy.needs[word].distinct_in.is_some() => {
                let letters = self.states[slot].domain.count.max(2);
                (self.instances(word) * 16).ilog(letters) as usize + 1
            }
            _ => 0,
        }
    }

    fn float_near(&mut self, slot: usize, number: i128, may_be_whole: bool) -> f64 {
        // Spans are of whole numbers, so they cannot aim at a bound such as 0.001.
        let mut parts: Vec<_> =
            self.model.strategy.needs[slot].checks.iter().flat_map(|CellRule { rule, .. }| rule.parts()).collect();
        parts.retain(|part| matches!(part, Expr::Float(_)));
        if self.rng.bool()
            && let Some(Expr::Float(bound)) = self.rng.pick(&parts)
        {
            return bound / f64::from(self.rng.u8(1..=4));
        }
        if may_be_whole {
            return number as f64;
        }
        let scale = [2, 10, 100_000][self.rng.below(3)];
        (number * scale + self.rng.i128(1 - scale..scale)) as f64 / scale as f64
    }

    /// The next value from the slot's deck that it has not had yet.
    fn deal(&mut self, slot: usize, domain: &NumberSet, value_of: impl Fn(i128) -> Option<Value>) -> Option<Value> {
        if self.states[slot].deck.is_none() {
            self.states[slot].deck = Some(domain.deck(self.states[slot].distribution, self.instances(slot)));
        }
        let SlotState { used, deck, .. } = &mut self.states[slot];
        loop {
            let value = value_of(domain.nth(deck.as_mut()?.deal(self.rng)?)?)?;
            if !used.contains(key(&value)) {
                return Some(value);
            }
        }
    }
}

/// What the test leaves for the row's field `own`, given the other if that is drawn.
fn left_by(test: FieldTest, row: &[Value], own: usize) -> Span {
    let is_left = own == test.left;
    let Some(&Value::Int(other)) = row.get(if is_left { test.right } else { test.left }) else { return Span::ALL };
    let other = other as i128;
    match test.relation {
        Relation::Less if is_left => Span::up_to(other - 1),
        Relation::Less => Span::at_least(other + 1),
        Relation::AtMost if is_left => Span::up_to(other),
        Relation::AtMost => Span::at_least(other),
        Relation::Equal => Span::point(other),
        Relation::Unequal => Span::ALL,
    }
}

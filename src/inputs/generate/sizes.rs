//! The first step for an input: the lengths and the scalar parameters, one after another, each
//! narrowing what the rest can be.

use super::aim::{Lengths, Values};
use super::distribution::Distribution;
use super::extents::MOST_CELLS;
use super::narrow::{Ranges, propagate};
use super::partial::PartialInput;
use super::shape::Shape;
use super::span::Span;
use super::strategy::{CellRule, Strategy};
use crate::inputs::random::Draw;
use crate::problem::constraints::layout::RootSource;

/// How far from its first choice a number may move to satisfy a rule such as "is even".
const MOST_STEPS: i128 = 16;

impl PartialInput<'_> {
    pub fn choose_sizes(&mut self) -> Option<()> {
        let model = self.model;
        let Strategy { slots, needs, .. } = &model.strategy;
        for slot in self.in_any_order(&model.extents.dimensions) {
            let wanted = self.dimension(slot)?;
            self.pin(slot, wanted)?;
        }
        for slot in self.in_any_order(&model.early_lengths) {
            let mut wanted = self.length_in(self.lengths(slot))?;
            // Little can be asked of an object that was given little.
            if model.phases.fill.contains(&slot) {
                wanted = wanted.max(self.length_in(self.lengths(slot))?);
            }
            self.pin(slot, wanted)?;
        }
        for root in 0..self.roots.len() {
            if model.strategy.is_early(root) && slots[root].kind.is_scalar() {
                let wanted = self.parameter(root)?;
                self.pin(root, wanted)?;
            }
        }
        for slot in slots.all().filter(|&slot| !slots[slot].is_single) {
            if !slots[slot].kind.is_scalar() {
                self.spans[slot] = self.spans[slot].toward(Span::up_to(self.lengths(slot).high));
            } else if let Some(budget) = needs[slot].budget {
                self.spans[slot] = self.spans[slot].toward(Span::up_to(budget / self.instances(slot)));
            }
        }
        for slot in slots.all().filter(|&slot| slots[slot].kind.is_scalar()) {
            self.states[slot].domain = self.domain(slot, self.spans[slot]);
        }
        Some(())
    }

    /// Of sizes that compete, the first to be chosen gets the most.
    fn in_any_order(&mut self, slots: &[usize]) -> Vec<usize> {
        let mut slots = slots.to_vec();
        if !self.model.strategy.links.is_empty() && self.aim.values != Values::Plain {
            self.rng.permute(&mut slots);
        }
        slots
    }

    fn dimension(&mut self, slot: usize) -> Option<i128> {
        let span = self.usual(slot, self.spans[slot]).toward(Span::new(-self.aim.size, self.aim.size));
        match self.aim.values {
            // With no list to shape, every shape would be the same.
            Values::Shaped(shape) if !self.model.has_lists() => {
                let domain = self.domain(slot, span);
                match shape {
                    Shape::Random => domain.draw(Distribution::Uniform, self.rng),
                    _ => shape.scalar(&domain, self.model.parameter(slot)),
                }
            }
            values if values.are_varied() && span.low < 0 && self.rng.bool() => {
                Some(-self.length_in(Span::new(-span.high, -span.low))?)
            }
            _ => self.length_in(span),
        }
    }

    fn parameter(&mut self, root: usize) -> Option<i128> {
        let span = self.usual(root, self.spans[root]);
        let domain = self.domain(root, span);
        let is_design = self.model.constraints.layout.methods().next().is_some();
        match self.aim.values {
            Values::Shaped(shape) => shape.scalar(&domain, self.model.parameter(root)),
            // The same at every size, so that a profile is smooth; a `k` stays inside its list.
            Values::Plain if self.model.strategy.needs[root].choices.is_empty() => {
                let is_free = span == self.model.extents.spans[root] && !self.model.is_tied(root);
                Some(if is_free { span.high } else { span.low.midpoint(span.high) })
            }
            // A capacity is of interest only if the calls can exceed it.
            Values::Any | Values::Modest if is_design && self.rng.bool() => {
                domain.draw(Distribution::Near(2), self.rng)
            }
            _ => domain.draw(self.states[root].distribution, self.rng),
        }
    }

    /// The lengths that the size, the budgets and the number of distinct items leave for the slot.
    fn lengths(&self, slot: usize) -> Span {
        let Strategy { slots, needs, .. } = &self.model.strategy;
        let methods = match self.model.source(slot) {
            RootSource::Method(_) => self.model.constraints.layout.methods().count() as i128,
            _ => 1,
        };
        let cells = needs[slot].budget.unwrap_or(MOST_CELLS).min(MOST_CELLS / methods);
        let mut most = self.aim.size.min(cells / self.instances(slot));
        // The methods share the calls, unless that would leave each too few to be of interest.
        if slots[slot].parent.is_none() && (most > 8 || self.aim.lengths == Lengths::Exactly) {
            most = (most + methods - 1) / methods;
        }
        let items = &slots[slot].items;
        for &item in items.iter().chain(items.iter().flat_map(|&item| &slots[item].items)) {
            if needs[item].distinct_in == Some(slot) && slots[item].kind.is_scalar() {
                most = most.min(self.domain(item, self.spans[item]).count);
            } else if slots[item].parent == Some(slot)
                && let Some(budget) = needs[item].budget
            {
                most = most.min(budget / self.spans[item].low.max(1));
            }
        }
        self.usual(slot, self.spans[slot]).toward(Span::up_to(most))
    }

    /// Fixes the slot at `wanted`, or as near as its rules allow.
    fn pin(&mut self, slot: usize, wanted: i128) -> Option<()> {
        let Strategy { slots, needs, links, .. } = &self.model.strategy;
        let span = self.spans[slot];
        let nearby = (0..=MOST_STEPS).flat_map(|step| [wanted - step, wanted + step + 1]);
        nearby.filter(|value| span.contains(*value)).find(|&value| {
            self.spans[slot] = Span::point(value);
            let ranges = Ranges { slots, spans: &self.spans, env: None };
            needs[slot].checks.iter().all(|CellRule { rule, .. }| rule.variables() != 0 || ranges.may_hold(&rule.test))
        })?;
        if span.as_point().is_none() {
            propagate(slots, links, &mut self.spans);
        }
        Some(())
    }
}

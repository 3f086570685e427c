//! Once the sizes are chosen, fills the lists cell by cell, and draws again what breaks a rule.

use super::cells;
use super::distribution::Distribution;
use super::graphs::{self, Wiring};
use super::model::EdgeList;
use super::partial::{MOST_WORK, PartialInput};
use super::scalars::Cell;
use super::shape::Position;
use super::strategy::{CellRule, Strategy};
use crate::problem::constraints::eval::Env;
use crate::problem::constraints::keys::{KeySet, ends, key};
use crate::problem::constraints::layout::RootSource;
use crate::problem::value::Value;

const MOST_TRIES: usize = 24;
/// A whole parameter costs too much to draw as often.
const MOST_ROOT_TRIES: usize = 3;

impl PartialInput<'_> {
    pub fn fill_roots(&mut self) -> Option<()> {
        let model = self.model;
        for root in 0..self.roots.len() {
            if model.strategy.is_early(root) && *model.source(root) != RootSource::CallOrder {
                let number = self.spans[root].as_point()?;
                self.roots[root] = if model.strategy.slots[root].kind.is_scalar() {
                    Value::Int(number as i64)
                } else {
                    Value::List(cells::blanks(number as usize))
                };
            }
        }
        for &root in &model.filling_order {
            match self.aim.values.shape().and_then(Wiring::of).zip(model.edge_list(root)) {
                Some((wiring, edges)) => self.fill_edges(root, &edges, wiring)?,
                None => self.fill(root, &mut Vec::new(), Position::ONLY)?,
            }
        }
        Some(())
    }

    fn fill(&mut self, slot: usize, path: &mut Vec<usize>, position: Position) -> Option<()> {
        let strategy = &self.model.strategy;
        let info = &strategy.slots[slot];
        let needs = &strategy.needs[slot];
        let root = info.place.root;
        let is_scalar = info.kind.is_scalar();
        let most_tries = if path.is_empty() && !is_scalar { MOST_ROOT_TRIES } else { MOST_TRIES };
        for tries in 0..most_tries {
            self.work += 1;
            if self.work > MOST_WORK {
                return None;
            }
            if tries > 0 {
                *self.cell(root, path) = Value::Null;
            }
            if needs.is_copied() {
                *self.cell(root, path) = self.copy(slot, tries)?;
            } else if is_scalar {
                *self.cell(root, path) = self.scalar(&Cell { slot, path, position }, tries)?;
            } else {
                // A distribution of few values soon runs out of distinct rows.
                if tries == 3 {
                    self.widen(slot);
                }
                match self.list(slot, path, position) {
                    Some(()) => {}
                    None if info.is_tuple => continue,
                    None => return None,
                }
            }
            if self.keeps_rules(slot, path) && self.is_new(slot, path) {
                return Some(());
            }
        }
        None
    }

    fn list(&mut self, slot: usize, path: &mut Vec<usize>, position: Position) -> Option<()> {
        let strategy = &self.model.strategy;
        let info = &strategy.slots[slot];
        let root = info.place.root;
        let length = if info.is_tuple {
            info.items.len()
        } else if info.is_single {
            self.length_in(self.spans[slot])? as usize
        } else {
            *self.cell(root, path) = Value::Null;
            self.length_in(self.usual(slot, self.narrowed(slot, path).0))? as usize
        };
        self.work += length;
        for &inner in &strategy.needs[slot].distinct_slots {
            self.states[inner].used = KeySet::default();
            self.states[inner].deck = None;
        }
        if !info.is_tuple && strategy.is_free(info.items[0]) {
            *self.cell(root, path) = Value::List(self.free_items(info.items[0], length, position)?);
            return Some(());
        }
        *self.cell(root, path) = Value::List(cells::blanks(length));
        for at in 0..length {
            path.push(at);
            let filled = if info.is_tuple {
                self.fill(info.items[at], path, position.field(at))
            } else {
                self.fill(info.items[0], path, position.item(at, length))
            };
            path.pop();
            if filled.is_none() {
                return self.truncate(slot, path, at);
            }
        }
        Some(())
    }

    /// The rows that fit, such as all the edges that a graph has room for, may be enough.
    fn truncate(&mut self, slot: usize, path: &[usize], length: usize) -> Option<()> {
        if (length as i128) < self.model.extents.spans[slot].low {
            return None;
        }
        if let Value::List(values) = self.cell(self.model.strategy.slots[slot].place.root, path) {
            values.truncate(length);
        }
        Some(())
    }

    /// Joins the nodes as `wiring` says, and draws only what else they have, such as weights.
    fn fill_edges(&mut self, root: usize, edges: &EdgeList, wiring: Wiring) -> Option<()> {
        let slots = &self.model.strategy.slots;
        let row = slots[root].items[0];
        let width = self.spans[row].low.max(2) as usize;
        let labels = self
            .usual(edges.ends[0], self.spans[edges.ends[0]])
            .join(self.usual(edges.ends[1], self.spans[edges.ends[1]]));
        let pairs = graphs::wire(edges, wiring, labels, self.spans[root].as_point()? as usize);
        self.roots[root] = Value::List(cells::blanks(pairs.len()));
        for (at, &(from, to)) in pairs.iter().enumerate() {
            let mut values = vec![Value::Int(from), Value::Int(to)];
            values.resize(width, Value::Null);
            *self.cell(root, &[at]) = Value::List(values);
            for field in 2..width {
                let slot = *slots[row].items.get(field).or(slots[row].items.first())?;
                self.fill(slot, &mut vec![at, field], Position::ONLY.item(at, pairs.len()))?;
            }
        }
        Some(())
    }

    fn keeps_rules(&self, slot: usize, path: &[usize]) -> bool {
        for CellRule { rule, place, fields } in &self.model.strategy.needs[slot].checks {
            let is_broken = match fields {
                Some(fields) => matches!(fields.holds(self.row(place.root, path)), Some(false)),
                None => {
                    let mut env = Env::new(&self.roots);
                    env.aim(place, path) && env.breaks(&rule.guard, &rule.test)
                }
            };
            if is_broken {
                return false;
            }
        }
        true
    }

    fn is_new(&mut self, slot: usize, path: &[usize]) -> bool {
        let Strategy { slots, needs, .. } = &self.model.strategy;
        let needs = &needs[slot];
        if needs.distinct_in.is_none() {
            return true;
        }
        let value = self.cell(slots[slot].place.root, path);
        let key = match needs.by_ends {
            Some(either_way) => ends(value, either_way),
            None => key(value),
        };
        self.states[slot].used.insert(key)
    }

    fn widen(&mut self, slot: usize) {
        for &item in &self.model.strategy.slots[slot].items {
            let state = &mut self.states[item];
            state.shape = None;
            state.distribution = match state.distribution {
                Distribution::Near(reach) => Distribution::Near((reach * 2 + 1).min(i64::MAX.into())),
                _ => Distribution::Uniform,
            };
            self.widen(item);
        }
    }
}

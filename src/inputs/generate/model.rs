//! All that is worked out once from a problem's constraints, before any input is made.

use super::calls::Phases;
use super::extents::{Extents, MOST_CELLS};
use super::narrow::propagate;
use super::shape::FreeScalar;
use super::span::Span;
use super::strategy::Strategy;
use crate::problem::constraints::Constraints;
use crate::problem::constraints::layout::{RootSource, ValueKind};
use crate::problem::constraints::rule::{Expr, Place, Relation, Structure, Test};

pub struct Model<'a> {
    pub constraints: &'a Constraints,
    pub strategy: Strategy<'a>,
    pub extents: Extents,
    /// The lengths that are chosen once for an input.
    pub early_lengths: Vec<usize>,
    /// The roots that are left to fill after that, each after those that it copies from.
    pub filling_order: Vec<usize>,
    pub phases: Phases,
}

/// What the rules ask of a list of edges.
pub struct EdgeList {
    /// The slots of an edge's two ends. They are one where no rule tells the ends apart.
    pub ends: [usize; 2],
    pub is_tree: bool,
    pub is_connected: bool,
    pub may_repeat: bool,
    /// Whether a rule such as `u < v` fixes each edge's direction.
    pub is_ordered: bool,
}

impl<'a> Model<'a> {
    pub fn new(constraints: &'a Constraints) -> Model<'a> {
        let strategy = Strategy::new(constraints);
        let extents = Extents::new(&strategy, &constraints.layout);
        let phases = Phases::new(constraints);
        let mut model =
            Model { constraints, strategy, extents, early_lengths: Vec::new(), filling_order: Vec::new(), phases };
        model.early_lengths = model.lengths().filter(|&slot| model.strategy.is_early(slot)).collect();
        model.filling_order = model.find_filling_order();
        model
    }

    /// Where the root that holds the slot comes from.
    pub fn source(&self, slot: usize) -> &RootSource {
        &self.constraints.layout.roots[self.strategy.slots[slot].place.root].source
    }

    pub fn has_lists(&self) -> bool {
        self.lengths().next().is_some()
    }

    /// Whether a rule ties the scalar parameter to another part of the input.
    pub fn is_tied(&self, root: usize) -> bool {
        let mut parts = self.strategy.links.iter().flat_map(|test| test.parts());
        parts.any(|part| matches!(part, Expr::At(place) if place.root == root))
    }

    pub fn parameter(&self, root: usize) -> FreeScalar {
        let Extents { spans, dimensions, .. } = &self.extents;
        let mut scalars: Vec<_> = self.constraints.layout.params().map(|(root, _)| root).collect();
        scalars.retain(|&other| self.strategy.slots[other].kind.is_scalar());
        if self.has_lists() {
            scalars.retain(|other| !dimensions.contains(other));
        }
        FreeScalar {
            order: scalars.partition_point(|&other| other < root),
            is_tied: self.is_tied(root),
            has_twin: scalars.iter().any(|&other| other != root && spans[other] == spans[root]),
        }
    }

    pub fn size_limit(&self) -> usize {
        let sizes = self.lengths().chain(self.extents.dimensions.iter().copied());
        let most = sizes.map(|slot| self.extents.reach(slot)).max();
        most.unwrap_or(1).clamp(1, isize::MAX as i128) as usize
    }

    pub fn growth_limit(&self) -> usize {
        let mut low = 1;
        let mut high = self.size_limit();
        while low < high {
            let middle = high - (high - low) / 2;
            if self.can_grow_to(middle as i128) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        low
    }

    /// `None` unless the rules show the parameter's rows to be edges, and not ranges or points.
    pub fn edge_list(&self, root: usize) -> Option<EdgeList> {
        let Strategy { slots, needs, links, .. } = &self.strategy;
        let &[row] = &slots[root].items[..] else { return None };
        let end = |field| slots.of(&Place::root(root).each().at(Expr::Int(field))).pop();
        let ends = [end(0)?, end(1)?];
        let is_end =
            |expr: &Expr| matches!(expr, Expr::At(place) if slots.of(place).iter().any(|slot| ends.contains(slot)));
        let tests = || self.constraints.rules.iter().map(|rule| &rule.test);
        let relates_ends = |wanted: fn(Relation) -> bool| {
            tests().any(
                |test| matches!(test, Test::Compare(a, relation, b) if wanted(*relation) && is_end(a) && is_end(b)),
            )
        };
        let has = |wanted: fn(&Structure) -> bool| {
            tests().any(
                |test| matches!(test, Test::Structured(list, found) if *list == Place::root(root) && wanted(found)),
            )
        };
        let edges = EdgeList {
            ends,
            is_tree: has(|structure| *structure == Structure::Tree),
            is_connected: has(|structure| matches!(structure, Structure::Tree | Structure::Connected(_))),
            may_repeat: needs[row].distinct_in.is_none(),
            is_ordered: relates_ends(|relation| matches!(relation, Relation::Less | Relation::AtMost)),
        };
        let counts_nodes =
            |test: &&Test| matches!(test, Test::Compare(end, _, count) if is_end(end) && !count.has_index());
        let is_named_so = self.constraints.layout.roots[root].name.to_lowercase().contains("edge");
        let is_graph = edges.is_connected
            || has(|structure| *structure == Structure::Acyclic)
            || links.iter().any(counts_nodes)
                && (is_named_so || !edges.may_repeat || relates_ends(|relation| relation == Relation::Unequal));
        let is_param = matches!(self.source(root), RootSource::Param(_));
        if is_graph && is_param && slots[ends[0]].kind == ValueKind::Int { Some(edges) } else { None }
    }

    /// The slots of the lists that are drawn.
    fn lengths(&self) -> impl Iterator<Item = usize> {
        let slots = &self.strategy.slots;
        slots.all().filter(|&slot| !slots[slot].kind.is_scalar() && *self.source(slot) != RootSource::CallOrder)
    }

    fn find_filling_order(&self) -> Vec<usize> {
        let Strategy { slots, needs, .. } = &self.strategy;
        let is_pinned = |root: usize| slots[root].kind.is_scalar() && self.strategy.is_early(root);
        let copies = |root| slots.all().any(|slot| slots[slot].place.root == root && needs[slot].among.is_some());
        let mut order: Vec<_> = (0..self.constraints.layout.roots.len()).collect();
        order.retain(|&root| *self.source(root) != RootSource::CallOrder && !is_pinned(root));
        order.sort_by_key(|&root| (slots[root].kind.is_scalar(), copies(root)));
        order
    }

    /// Whether every length can be `size` at once, or its own greatest if that is less.
    fn can_grow_to(&self, size: i128) -> bool {
        let Strategy { slots, links, .. } = &self.strategy;
        let dimensions = &self.extents.dimensions;
        let mut lengths = self.early_lengths.clone();
        lengths.retain(|&slot| matches!(self.source(slot), RootSource::Param(_)));
        let growing = || lengths.iter().chain(dimensions).copied();

        let mut spans = self.extents.spans.clone();
        for slot in growing() {
            spans[slot] = spans[slot].toward(Span::at_least(self.extents.reach(slot).min(size)));
        }
        propagate(slots, links, &mut spans);
        let cells =
            |slot| slots.lists_above(slot).map(|list| spans[list].low).fold(spans[slot].low, i128::saturating_mul);
        growing().all(|slot| !spans[slot].is_empty()) && lengths.iter().all(|&slot| cells(slot) <= MOST_CELLS)
    }
}

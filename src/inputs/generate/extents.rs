//! How large each slot can be, which slots make up an input's size, and what is left unbounded.

use super::narrow::propagate;
use super::span::{ENDLESS, Span};
use super::strategy::{CellRule, Strategy};
use crate::problem::constraints::layout::{Layout, RootSource, ValueKind};
use crate::problem::constraints::rule::{Expr, Relation, Test};
use crate::problem::signature::{Interface, Signature, Type};

/// No input has many more scalars than this, whatever its lengths would multiply to.
pub const MOST_CELLS: i128 = 2_000_000;

/// How far an unbounded length or value goes.
const GUESS: i128 = 100;

pub struct Extents {
    /// For each slot: all that it may be, and what is drawn where a side has no bound.
    pub spans: Vec<Span>,
    pub usual: Vec<Span>,
    /// The scalars that say how large an input is, such as a graph's `n`.
    pub dimensions: Vec<usize>,
    pub guesses: Vec<String>,
}

impl Extents {
    pub fn new(strategy: &Strategy, layout: &Layout) -> Extents {
        let slots = &strategy.slots;
        let tests = [&strategy.bounds[..], &strategy.links].concat();
        let is_param = |slot: usize| matches!(layout.roots[slots[slot].place.root].source, RootSource::Param(_));
        // A length that stays at -1 has no lower bound.
        let start = |slot: usize| match &slots[slot].kind {
            _ if slots[slot].is_tuple => Span::point(slots[slot].items.len() as i128),
            ValueKind::Bool => Span::new(0, 1),
            kind if kind.is_scalar() => Span::ALL,
            _ if is_param(slot) || slots[slot].parent.is_some() => Span::at_least(-1),
            _ => Span::at_least(0),
        };
        let mut spans: Vec<_> = slots.all().map(start).collect();
        propagate(slots, &tests, &mut spans);

        let mut usual = Vec::new();
        let mut guesses = Vec::new();
        for (slot, span) in spans.iter_mut().enumerate() {
            let kind = &slots[slot].kind;
            let is_open_below = span.low < -ENDLESS >> 40;
            let is_open_above = span.high > ENDLESS >> 40;
            let low = match kind {
                ValueKind::Char if is_open_below => 'a' as i128,
                _ if is_open_below => 1.min(span.high),
                _ if kind.is_scalar() || span.low >= 0 => span.low,
                _ => 1,
            };
            let reach = if *kind == ValueKind::Char { 25 } else { GUESS - 1 };
            usual.push(Span::new(low, if is_open_above { low.max(1) + reach } else { span.high }));
            if (is_open_below || is_open_above) && !is_bounded_otherwise(strategy, layout, slot) {
                guesses.push(name(strategy, layout, slot));
            }
            *span = span.meet(match kind {
                ValueKind::Int => Span::new(i32::MIN.into(), i32::MAX.into()),
                ValueKind::Char => Span::new(0, 0xD7FF),
                _ if kind.is_scalar() => Span::new(i64::MIN.into(), i64::MAX.into()),
                _ => Span::new(0, MOST_CELLS),
            });
        }
        propagate(slots, &tests, &mut spans);
        guesses.dedup();
        Extents { dimensions: dimensions(strategy, &spans), spans, usual, guesses }
    }

    /// The most that a dimension or a length is made.
    pub fn reach(&self, slot: usize) -> i128 {
        let span = self.spans[slot].toward(self.usual[slot]);
        span.low.abs().max(span.high.abs())
    }
}

/// With no list in the input, the numbers that nothing else bounds. Otherwise, those that bound a
/// length or a list's items, and are not far larger than a list can be.
fn dimensions(strategy: &Strategy, spans: &[Span]) -> Vec<usize> {
    let slots = &strategy.slots;
    let has_lists = slots.all().any(|slot| !slots[slot].kind.is_scalar());
    let mentions = |side: &Expr, slot| side.has(&mut |part| matches!(part, Expr::At(place) if place.root == slot));
    let is_of_lists = |side: &Expr| side.has(&mut |part| matches!(part, Expr::Length(_) | Expr::Index(_)));
    let is_above = |slot, wanted: &dyn Fn(&Expr) -> bool| {
        strategy.links.iter().any(|test| match test {
            Test::Compare(low, relation, high) => {
                (mentions(high, slot) && wanted(low))
                    || (*relation == Relation::Equal && mentions(low, slot) && wanted(high))
            }
            _ => false,
        })
    };
    let is_below_another = |slot| slots.all().any(|other| other != slot && is_above(other, &|low| mentions(low, slot)));
    let numbers = slots.all().filter(|&slot| strategy.is_early(slot) && slots[slot].kind.is_number());
    let is_dimension = |&slot: &usize| {
        if has_lists { spans[slot].high <= MOST_CELLS && is_above(slot, &is_of_lists) } else { !is_below_another(slot) }
    };
    numbers.filter(is_dimension).collect()
}

/// Whether its values come from elsewhere, a rule on each one bounds it, or any number will do.
fn is_bounded_otherwise(strategy: &Strategy, layout: &Layout, slot: usize) -> bool {
    let is_copied = |slot: usize| {
        strategy.needs[slot].among.is_some()
            || !strategy.needs[slot].choices.is_empty() && !strategy.slots[slot].kind.is_scalar()
    };
    let is_checked = strategy.needs[slot].checks.iter().any(|CellRule { rule, .. }| {
        rule.variables() != 0 && !matches!(rule.test, Test::Compare(_, Relation::Unequal, _) | Test::Either(_))
    });
    let root = strategy.slots[slot].place.root;
    let depth = strategy.slots[slot].place.path.len();
    let is_free = match &layout.roots[root].source {
        RootSource::Param(ty) if *ty.innermost() == Type::NestedInteger => depth == 1,
        RootSource::Param(ty) => {
            (*ty == Type::GraphNode && depth == 1) || layout.signature == Signature::Hidden(Interface::Intersection)
        }
        RootSource::Method(_) => depth == 0,
        RootSource::CallOrder => true,
    };
    is_free || is_checked || is_copied(slot) || strategy.slots[slot].parent.is_some_and(is_copied)
}

/// `grid[i].length`.
fn name(strategy: &Strategy, layout: &Layout, slot: usize) -> String {
    let place = &strategy.slots[slot].place;
    let (mut name, path) = match (&layout.roots[place.root].source, &place.path[..]) {
        (RootSource::Method(params), [_, Expr::Int(at), rest @ ..]) => (params[*at as usize].name.clone(), rest),
        (_, path) => (layout.roots[place.root].name.clone(), path),
    };
    for (index, letter) in path.iter().zip('i'..) {
        name += &if let Expr::Int(field) = index { format!("[{field}]") } else { format!("[{letter}]") };
    }
    name + if strategy.slots[slot].kind.is_scalar() { "" } else { ".length" }
}

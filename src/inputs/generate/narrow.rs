//! Works out, from a comparison and the ranges of the slots in it, what each one can still be.

use super::slots::Slots;
use super::span::Span;
use crate::problem::constraints::eval::Env;
use crate::problem::constraints::layout::ValueKind;
use crate::problem::constraints::rule::{Choice, Expr, Fold, Operator, Place, Relation, Test};
use crate::problem::value::Value;

pub struct Ranges<'a> {
    pub slots: &'a Slots,
    pub spans: &'a [Span],
    /// The input so far, where one instance of a rule is meant.
    pub env: Option<&'a Env<'a>>,
}

/// Ranges seldom need more than three rounds, and a cycle of rules might need a billion.
const MOST_ROUNDS: usize = 8;

/// Narrows `spans` by tests that hold everywhere.
pub fn propagate(slots: &Slots, tests: &[&Test], spans: &mut [Span]) {
    let mut found = Vec::new();
    for _ in 0..MOST_ROUNDS {
        let mut is_settled = true;
        for test in tests {
            let ranges = Ranges { slots, spans, env: None };
            let mut may_be_void = false;
            ranges.narrow(test, &mut |place, span| {
                slots.visit(place, &mut |slot, covers| {
                    may_be_void |= place.variables() != 0 && slots.lists_above(slot).any(|list| spans[list].low < 1);
                    if covers {
                        found.push((slot, span));
                    }
                });
            });
            // What is said of the items of a list that may be empty says nothing about `n`.
            for (slot, span) in found.drain(..).filter(|(slot, _)| !may_be_void || slots[*slot].parent.is_some()) {
                is_settled &= spans[slot].meet(span) == spans[slot];
                spans[slot] = spans[slot].meet(span);
            }
        }
        if is_settled {
            return;
        }
    }
}

impl Ranges<'_> {
    /// Gives each place in the test the range that the rest leaves for it.
    pub fn narrow<'t>(&self, test: &'t Test, found: &mut dyn FnMut(&'t Place, Span)) {
        match test {
            Test::Compare(left, relation, right) => {
                let Some((a, b)) = self.of(left).zip(self.of(right)) else { return };
                let gap = i128::from(*relation == Relation::Less && !self.has_float(left) && !self.has_float(right));
                let (for_left, for_right) = match relation {
                    Relation::Less | Relation::AtMost => (Span::up_to(b.high - gap), Span::at_least(a.low + gap)),
                    Relation::Equal => (b, a),
                    Relation::Unequal => return,
                };
                self.undo(left, for_left, found);
                self.undo(right, for_right, found);
            }
            Test::OneOf(subject, choices) => {
                if let Some(hull) = self.choices(choices).reduce(Span::join) {
                    self.undo(subject, hull, found);
                }
            }
            _ => {}
        }
    }

    /// False only if the test fails for all the values in range.
    pub fn may_hold(&self, test: &Test) -> bool {
        match test {
            Test::Compare(left, relation, right) => {
                self.of(left).zip(self.of(right)).is_none_or(|(a, b)| match relation {
                    Relation::Less => a.low < b.high,
                    Relation::AtMost => a.low <= b.high,
                    Relation::Equal => !a.meet(b).is_empty(),
                    Relation::Unequal => a.as_point().is_none() || a != b,
                })
            }
            Test::OneOf(subject, choices) => {
                self.of(subject).is_none_or(|span| self.choices(choices).any(|choice| !choice.meet(span).is_empty()))
            }
            Test::Either(tests) => tests.iter().any(|test| self.may_hold(test)),
            _ => true,
        }
    }

    pub fn choices(&self, choices: &[Choice]) -> impl Iterator<Item = Span> {
        choices.iter().filter_map(|choice| match choice {
            Choice::Between(low, high) => Some(Span::new(self.of(low)?.low, self.of(high)?.high)),
            Choice::Text(_) => None,
        })
    }

    /// `None` where there is no such number: for a string, or for the item after the last.
    fn of(&self, expr: &Expr) -> Option<Span> {
        if let Some(known) = self.env.and_then(|env| env.int(expr)) {
            return Some(Span::point(known));
        }
        let span = match expr {
            Expr::Int(number) => Span::point(*number),
            Expr::Float(number) => Span::new(number.floor() as i128, number.ceil() as i128),
            Expr::Index(_) => Span::at_least(0),
            Expr::At(place) | Expr::Length(place) => match self.drawn(place)? {
                Value::Float(number) => self.of(&Expr::Float(*number))?,
                _ => self.hull(expr)?,
            },
            Expr::Binary(operator, left, right) => self.of(left)?.apply(*operator, self.of(right)?),
            Expr::Total(Fold::Min | Fold::Max, inner) => self.hull(inner)?,
            Expr::Total(Fold::Sum, inner) => self.hull(inner)?.apply(Operator::Multiply, self.terms(inner.place()?)),
            Expr::Total(Fold::Count(_), _) => Span::at_least(0),
            Expr::Text(_) | Expr::Elsewhere => return None,
        };
        if span.is_empty() { None } else { Some(span) }
    }

    /// `Null` if nothing is drawn there yet.
    fn drawn(&self, place: &Place) -> Option<&Value> {
        match self.env {
            Some(env) => env.get(place),
            None => Some(&Value::Null),
        }
    }

    fn undo<'t>(&self, expr: &'t Expr, result: Span, found: &mut dyn FnMut(&'t Place, Span)) {
        match expr {
            Expr::At(place) | Expr::Length(place) => found(place, result),
            Expr::Binary(operator, left, right) => {
                if let Some((a, b)) = self.of(left).zip(self.of(right)) {
                    let (for_left, for_right) = result.undo(*operator, a, b);
                    self.undo(left, for_left, found);
                    self.undo(right, for_right, found);
                }
            }
            Expr::Total(Fold::Min, inner) => self.undo(inner, Span::at_least(result.low), found),
            Expr::Total(Fold::Max, inner) => self.undo(inner, Span::up_to(result.high), found),
            Expr::Total(Fold::Sum, inner) if self.hull(inner).is_some_and(|term| term.low >= 0) => {
                self.undo(inner, Span::up_to(result.high), found);
            }
            _ => {}
        }
    }

    fn hull(&self, expr: &Expr) -> Option<Span> {
        let mut hull: Option<Span> = None;
        self.slots.visit(expr.place()?, &mut |slot, _| {
            if self.slots[slot].kind.is_scalar() == matches!(expr, Expr::At(_)) {
                hull = Some(hull.map_or(self.spans[slot], |hull| hull.join(self.spans[slot])));
            }
        });
        hull
    }

    /// How many values a place stands for.
    fn terms(&self, place: &Place) -> Span {
        let lists = (0..place.path.len()).filter(|&depth| place.path[depth].has_index());
        let lengths = lists.map(|depth| self.hull(&Expr::Length(place.prefix(depth))).unwrap_or(Span::at_least(0)));
        lengths.fold(Span::point(1), |product, length| product.apply(Operator::Multiply, length))
    }

    fn has_float(&self, expr: &Expr) -> bool {
        if !self.slots.has_floats {
            return expr.has(&mut |part| matches!(part, Expr::Float(_)));
        }
        expr.has(&mut |part| {
            let mut is_float = matches!(part, Expr::Float(_));
            if let Expr::At(place) = part {
                self.slots.visit(place, &mut |slot, _| is_float |= self.slots[slot].kind == ValueKind::Float);
            }
            is_float
        })
    }
}

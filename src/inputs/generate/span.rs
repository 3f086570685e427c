//! Ranges of integers, and arithmetic on them.

use crate::problem::constraints::rule::Operator;

/// Inclusive, and empty if `low` is above `high`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub low: i128,
    pub high: i128,
}

/// No bound. Sums of a few of these stay far inside 128 bits.
pub const ENDLESS: i128 = 1 << 120;

impl Span {
    pub const ALL: Span = Span { low: -ENDLESS, high: ENDLESS };

    pub fn new(low: i128, high: i128) -> Span {
        Span { low: low.clamp(-ENDLESS, ENDLESS), high: high.clamp(-ENDLESS, ENDLESS) }
    }

    pub fn point(value: i128) -> Span {
        Span::new(value, value)
    }

    pub fn at_least(low: i128) -> Span {
        Span::new(low, ENDLESS)
    }

    pub fn up_to(high: i128) -> Span {
        Span::new(-ENDLESS, high)
    }

    pub fn is_empty(self) -> bool {
        self.low > self.high
    }

    pub fn as_point(self) -> Option<i128> {
        if self.low == self.high { Some(self.low) } else { None }
    }

    pub fn count(self) -> i128 {
        (self.high - self.low + 1).max(0)
    }

    pub fn contains(self, value: i128) -> bool {
        (self.low..=self.high).contains(&value)
    }

    pub fn meet(self, other: Span) -> Span {
        Span { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    pub fn join(self, other: Span) -> Span {
        Span { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    /// The part that lies in `wanted`; with none, the end that is nearest to it.
    pub fn toward(self, wanted: Span) -> Span {
        if self.is_empty() {
            self
        } else {
            Span::new(wanted.low.clamp(self.low, self.high), wanted.high.clamp(self.low, self.high))
        }
    }

    /// Every result that the operator can give, or more.
    pub fn apply(self, operator: Operator, other: Span) -> Span {
        let corners = |result: &dyn Fn(i128, i128) -> i128| {
            let all = [self.low, self.high].map(|a| [other.low, other.high].map(|b| Span::point(result(a, b))));
            all.into_iter().flatten().reduce(Span::join).unwrap_or(Span::ALL)
        };
        let exact = |a, b| operator.apply(a, b).unwrap_or(ENDLESS);
        match operator {
            Operator::Add | Operator::Subtract | Operator::Min | Operator::Max => corners(&exact),
            Operator::Multiply => corners(&i128::saturating_mul),
            Operator::Divide if other.low > 0 => corners(&exact),
            Operator::Power | Operator::Factorial if self.low >= 0 && other.low >= 0 => corners(&exact),
            Operator::Remainder if other.low > 0 && self.as_point().and(other.as_point()).is_some() => corners(&exact),
            Operator::Remainder if other.low > 0 => Span::new(0, other.high - 1),
            _ => Span::ALL,
        }
    }

    /// What the left and the right operand can be, if the result is to lie in `self`.
    pub fn undo(self, operator: Operator, left: Span, right: Span) -> (Span, Span) {
        use Operator::*;
        let factor = |other: Span| {
            if other.low > 0 { self.apply(Divide, other).meet(self.least_factor(other)) } else { Span::ALL }
        };
        match operator {
            Add => (self.apply(Subtract, right), self.apply(Subtract, left)),
            Subtract => (self.apply(Add, right), left.apply(Subtract, self)),
            Multiply => (factor(right), factor(left)),
            Divide if right.low > 0 => {
                (self.apply(Multiply, right).apply(Add, Span::new(0, right.high - 1)), Span::ALL)
            }
            Min => (Span::at_least(self.low), Span::at_least(self.low)),
            Max => (Span::up_to(self.high), Span::up_to(self.high)),
            Power if left.low >= 1 && right.low >= 1 && (1..ENDLESS / 2).contains(&self.high) => {
                let most = if left.low > 1 { self.high.ilog(left.low).into() } else { ENDLESS };
                (Span::up_to(root(self.high, right.low)), Span::up_to(most))
            }
            _ => (Span::ALL, Span::ALL),
        }
    }

    /// Division rounds down, but the least factor that reaches a positive product rounds up.
    fn least_factor(self, other: Span) -> Span {
        if self.low > 0 && other.high > 0 { Span::at_least((self.low - 1) / other.high + 1) } else { Span::ALL }
    }
}

/// The greatest number whose power of `exponent` is at most `power`.
fn root(power: i128, exponent: i128) -> i128 {
    let fits = |base| Operator::Power.apply(base, exponent).is_some_and(|result| result <= power);
    let mut root = 0;
    for bit in (0..=power.ilog2()).rev() {
        if fits(root | 1 << bit) {
            root |= 1 << bit;
        }
    }
    root.max(1)
}

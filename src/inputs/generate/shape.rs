//! The shapes that reach the edges of every bound and hurt slow solutions, and what each one means
//! for a list and for a free scalar.

use super::distribution::NumberSet;

/// | shape | list | string | binary tree | graph | scalar | calls |
/// | --- | --- | --- | --- | --- | --- | --- |
/// | `Least` | all least | `aaaa` | left chain | star | least | fill, query |
/// | `Greatest` | all greatest | `zzzz` | complete | path | greatest | fill, query |
/// | `Alternating` | least, greatest, … | `azaz` | zigzag | dense | greatest, least, … | in turn |
/// | `Ascending` | in steps of 1 | `ab…zab…` | right chain | path | large | fill, query |
/// | `Descending` | over the whole range | `zz…aa` | left chain | path, backwards | half | fill, query |
/// | `Random` | over the whole range | any letters | random | random | large | shuffled |
/// | `FewValues` | two or three values | `abba` | complete | random | half | fill, query |
/// | `LastDiffers` | `0, 0, 0, 1` | `aaab` | complete | dense | large | fill, query |
///
/// Values that must differ stay as near to this as they can. A large scalar is the greatest, or half
/// of that where a rule ties it to the rest, as in `k <= nums.length`. Two scalars with one range,
/// such as the ends of a route, are mostly far apart. Dense edges that must form a tree form a
/// balanced one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// `aaaa`, a left chain, a star.
    Least,
    /// `zzzz`, a complete tree, a path.
    Greatest,
    /// `azaz`, a zigzag, a dense graph; calls take turns, where most shapes fill and then query.
    Alternating,
    /// Steps of 1, a right chain, a path.
    Ascending,
    /// Down the whole range, a left chain, a path backwards.
    Descending,
    /// Over the whole range, with calls shuffled. It stands in for a shape that the constraints forbid.
    Random,
    /// Two or three values, as in `abba`.
    FewValues,
    /// `aaab`, a complete tree, a dense graph.
    LastDiffers,
}

/// Where a value stands among all those of its slot, row after row.
#[derive(Clone, Copy)]
pub(super) struct Position {
    pub at: i128,
    pub count: i128,
    /// As on a chessboard.
    pub is_odd: bool,
}

/// What a shape must know of the values that it places.
#[derive(Clone, Copy)]
pub(super) struct Series {
    pub is_distinct: bool,
    pub is_text: bool,
}

/// What a shape must know of a scalar parameter.
#[derive(Clone, Copy)]
pub(super) struct FreeScalar {
    /// Among the scalars that are no lengths, counted from 0.
    pub order: usize,
    pub is_tied: bool,
    /// Whether another one has the same range, as a route's two ends have.
    pub has_twin: bool,
}

impl Shape {
    pub const ALL: [Shape; 8] = [
        Shape::Least,
        Shape::Greatest,
        Shape::Alternating,
        Shape::Ascending,
        Shape::Descending,
        Shape::Random,
        Shape::FewValues,
        Shape::LastDiffers,
    ];

    /// An item of a list. `None` where the shape leaves it to chance.
    pub(super) fn item(self, domain: &NumberSet, series: Series, position: Position) -> Option<i128> {
        let Position { at, count, is_odd } = position;
        let last = domain.count - 1;
        let step = if series.is_distinct { at } else { 0 };
        let rank = match self {
            _ if last < 0 => return None,
            Shape::Random | Shape::FewValues => return None,
            Shape::Least => step,
            Shape::Greatest => last - step,
            Shape::Alternating if is_odd => last - step / 2,
            Shape::Alternating => step / 2,
            Shape::Ascending if series.is_text => at,
            Shape::Ascending if count <= domain.count => domain.origin.min(domain.count - count) + at,
            Shape::Ascending => at * domain.count / count,
            Shape::Descending if count <= domain.count => last - at * last / (count - 1).max(1),
            Shape::Descending => last - at * domain.count / count,
            Shape::LastDiffers if series.is_distinct => (at + 1) % count,
            Shape::LastDiffers => domain.origin + i128::from(at + 1 == count),
        };
        domain.nth(rank.rem_euclid(domain.count))
    }

    /// A parameter that is no length.
    pub(super) fn scalar(self, domain: &NumberSet, parameter: FreeScalar) -> Option<i128> {
        let last = domain.count - 1;
        let is_first = parameter.order.is_multiple_of(2);
        domain.nth(match self {
            Shape::Least => 0,
            Shape::Greatest => last,
            Shape::Alternating if is_first => last,
            Shape::Alternating => 0,
            Shape::Ascending | Shape::Random | Shape::LastDiffers if !parameter.is_tied => last,
            Shape::Ascending | Shape::Random if parameter.has_twin => last * i128::from(!is_first),
            Shape::Descending if parameter.has_twin => last * i128::from(is_first),
            _ => last / 2,
        })
    }
}

impl Position {
    pub const ONLY: Position = Position { at: 0, count: 1, is_odd: false };

    /// The position of an item of the list that stands here.
    pub fn item(self, at: usize, length: usize) -> Position {
        Position {
            at: self.at * length as i128 + at as i128,
            count: self.count * length as i128,
            is_odd: self.is_odd != (at % 2 == 1),
        }
    }

    /// The position of a field of the tuple that stands here.
    pub fn field(self, at: usize) -> Position {
        Position { is_odd: self.is_odd != (at % 2 == 1), ..self }
    }
}

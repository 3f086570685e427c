//! Makes random inputs that satisfy a problem's constraints.
//!
//! `model` studies the rules once. A `partial` input then gets its `sizes`, is filled in `fill`, put
//! in order by `relate` and `arrange`, and turned into a `case`. Last, the evaluator checks it, so a
//! rule that these steps handle badly costs tries, and never gives an invalid input.
//!
//! An input depends on nothing but the constraints and the seed. So nothing here reads a clock,
//! walks a hash map, calls the system's maths library, or draws a `usize` other than by `random`.

mod aim;
mod arrange;
mod calls;
mod case;
mod cells;
mod distribution;
mod extents;
mod fill;
mod graphs;
mod model;
mod narrow;
mod partial;
mod relate;
mod scalars;
mod shape;
mod sizes;
mod slots;
mod span;
mod strategy;
mod trees;

use fastrand::Rng;

pub use shape::Shape;

use super::random::Draw;
use crate::problem::constraints::Constraints;
use crate::problem::signature::Signature;
use crate::problem::value::Value;
use aim::{Aim, Lengths, Values};
use model::Model;
use partial::{MOST_WORK, PartialInput};

/// An input's size is its longest length, or the number of its calls. A number that bounds a list,
/// such as a graph's `n`, counts as a length; so does every number where there is no list.
///
/// Each way of making an input gives `None` if it finds no valid one.
pub struct Generator<'a> {
    model: Model<'a>,
    growth_limit: usize,
}

const MOST_TRIES: usize = 200;
/// After this many failed tries, rules that are hard to meet get an easier size to meet them at.
const PATIENCE: usize = 12;
/// Values that follow from others may break a rule every time, so later tries do without.
const RELATED_TRIES: usize = 4;
/// Little is left to chance in a shape, so one that fails this often will always fail.
const SHAPED_TRIES: usize = 2;

impl<'a> Generator<'a> {
    pub fn new(constraints: &'a Constraints) -> Generator<'a> {
        let model = Model::new(constraints);
        Generator { growth_limit: model.growth_limit(), model }
    }

    /// An input of at most this size, or of the least that there is: with boundary values, ties,
    /// and sorted, reversed and equal runs.
    pub fn generate(&self, rng: &mut Rng, size: usize) -> Option<Vec<Value>> {
        self.make(rng, Aim::new(size, Lengths::UpTo, Values::Any))
    }

    /// The same with small values only, which brute force can handle and people can read.
    pub fn modest(&self, rng: &mut Rng, size: usize) -> Option<Vec<Value>> {
        self.make(rng, Aim::new(size, Lengths::UpTo, Values::Modest))
    }

    /// An input with every length as near to `size` as is allowed, and values as `generate` has them.
    pub fn largest(&self, rng: &mut Rng, size: usize) -> Option<Vec<Value>> {
        let size = self.square_or_not(rng, size);
        self.make(rng, Aim::new(size, Lengths::Exactly, Values::Any))
    }

    /// Those lengths with plain random values, for measuring growth.
    pub fn exactly(&self, rng: &mut Rng, size: usize) -> Option<Vec<Value>> {
        self.make(rng, Aim::new(size, Lengths::Exactly, Values::Plain))
    }

    /// Those lengths with values as near to `shape` as the rules allow, or else at random. Where
    /// lengths compete, the seed chooses among a square, one row and one column.
    pub fn shaped(&self, rng: &mut Rng, size: usize, shape: Shape) -> Option<Vec<Value>> {
        let size = self.square_or_not(rng, size);
        let aim = |shape| Aim::new(size, Lengths::Exactly, Values::Shaped(shape));
        let shaped = (0..SHAPED_TRIES).find_map(|_| self.try_once(rng, aim(shape), false, &mut 0));
        shaped.or_else(|| self.make(rng, aim(Shape::Random)))
    }

    pub fn size_limit(&self) -> usize {
        self.model.size_limit()
    }

    /// The size up to which all lengths can grow together: 316 under `m * n <= 10^5`.
    pub fn growth_limit(&self) -> usize {
        self.growth_limit
    }

    /// What the constraints leave without a bound, such as `nums[i]`, so that its range is a guess.
    pub fn guesses(&self) -> &[String] {
        &self.model.extents.guesses
    }

    /// Under `m * n <= 10^5`, a square is as much the largest grid as a single row is.
    fn square_or_not(&self, rng: &mut Rng, size: usize) -> usize {
        if rng.one_in(3) { size.min(self.growth_limit) } else { size }
    }

    fn make(&self, rng: &mut Rng, mut aim: Aim) -> Option<Vec<Value>> {
        let mut work = 0;
        for tries in 1..=MOST_TRIES {
            let may_relate = aim.values.are_varied() && tries <= RELATED_TRIES;
            if let Some(input) = self.try_once(rng, aim, may_relate, &mut work) {
                return Some(input);
            }
            if tries.is_multiple_of(PATIENCE) || work > MOST_WORK / PATIENCE {
                if aim.size > 8 {
                    aim.size /= 2;
                    work /= 2;
                } else {
                    aim.size = rng.i128(1..=8);
                }
                if tries > MOST_TRIES / 2 {
                    aim.values = Values::Any;
                }
            }
            if work > MOST_WORK {
                break;
            }
        }
        None
    }

    /// Adds to `work` the number of values that were drawn.
    fn try_once(&self, rng: &mut Rng, aim: Aim, may_relate: bool, work: &mut usize) -> Option<Vec<Value>> {
        let constraints = self.model.constraints;
        let mut partial = PartialInput::new(&self.model, rng, aim);
        partial.choose_sizes()?;
        let filled = partial.fill_roots();
        *work += partial.work;
        filled?;
        if may_relate {
            partial.relate();
        }
        partial.arrange();
        let shape = aim.values.shape();
        if shape.is_some_and(|shape| shape != Shape::Random) && partial.has_collapsed() {
            return None;
        }
        let mut roots = partial.roots;
        if let Signature::Design(_) = constraints.layout.signature {
            calls::interleave(&mut roots, &self.model.phases, &constraints.rules, shape, rng);
        }
        let input = case::from_roots(roots, constraints, shape, rng);
        if constraints.allows(&input) { Some(input) } else { None }
    }
}

//! Cuts stretches out of lists and strings: out of one, or out of all that must stay as long as
//! each other, such as the rows of a grid.

use std::ops::Range;

use fastrand::Rng;

use super::parts::{self, Path, length};
use super::shrinker::{Shrinker, Step};
use crate::inputs::random::Draw;
use crate::problem::constraints::layout::items;
use crate::problem::signature::{Signature, Type};
use crate::problem::value::Value;

/// The lists that lie `depth` levels below `path`, and have one length.
#[derive(Clone, PartialEq)]
struct Axis {
    path: Path,
    depth: usize,
}

/// An input with no more values than this is not worth redrawing: a 3 by 3 grid has 13.
const SMALL_ENOUGH: usize = 13;

impl Shrinker<'_> {
    pub fn cut_lists(&mut self) -> Step {
        if matches!(self.constraints.layout.signature, Signature::Design(_)) {
            // The first call is the constructor.
            self.cut_along(&[0, 1].map(|at| Axis { path: vec![at], depth: 0 }), 1)?;
        }
        for group in self.groups() {
            self.cut_along(&group, 0)?;
        }
        let is_inner_list = |ty: &Type, value: &Value| can_be_cut(ty) && length(value) > 0;
        let paths = parts::find(&self.best, &self.constraints.layout.signature, is_inner_list);
        for path in paths.into_iter().filter(|path| path.len() > 1) {
            self.cut_along(&[Axis { path, depth: 0 }], 0)?;
        }
        Ok(())
    }

    /// Where no single cut keeps the failure, a cut input with its values dealt out anew often does.
    pub fn cut_and_redraw(&mut self) -> Step {
        let groups = self.groups();
        let mut rng = Rng::with_seed(self.weight.count as u64);
        let mut redrawn = parts::arguments(&self.best, &self.constraints.layout.signature);
        redrawn.retain(|(_, ty)| matches!(ty.innermost(), Type::Integer | Type::Long) && ty.item().is_some());
        if redrawn.is_empty() || self.weight.count <= SMALL_ENOUGH {
            return Ok(());
        }
        let tries = self.redraws.min(self.redraws * 100 / self.weight.count);
        for _ in 0..tries {
            let Some(group) = rng.pick(&groups) else { break };
            let count = self.length_of(&group[0]);
            let start = rng.below(count.max(1));
            let mut candidate = cut(&self.best, group, start..start + 1);
            for (path, _) in &redrawn {
                let mut pool = Vec::new();
                parts::edit(&mut self.best, path, |old| parts::each_leaf(old, &mut |leaf| pool.push(leaf.clone())));
                parts::edit(&mut candidate, path, |new| {
                    parts::each_leaf(new, &mut |leaf| *leaf = pool[rng.below(pool.len())].clone())
                });
            }
            if self.offer(candidate)? {
                break;
            }
        }
        Ok(())
    }

    /// Tries to cut halves, then quarters, down to single items, from position `first` on.
    fn cut_along(&mut self, group: &[Axis], first: usize) -> Step {
        let mut width = self.length_of(&group[0]).saturating_sub(first);
        while width > 0 {
            let mut start = first;
            while start + width <= self.length_of(&group[0]) {
                // A few items are tried at every position, since a length may have to stay even.
                if !self.offer_cut(group, start..start + width)? {
                    start += if width <= 3 { 1 } else { width };
                }
            }
            width = if width <= 4 { width - 1 } else { width.div_ceil(2) };
        }
        Ok(())
    }

    /// A number such as `n` or `k` may have to go down with the length.
    fn offer_cut(&mut self, group: &[Axis], range: Range<usize>) -> Step<bool> {
        let old = self.length_of(&group[0]) as i64;
        let gone = range.len() as i64;
        let adjustments: [&dyn Fn(i64) -> i64; 5] = [
            &|number| number,
            &|number| if number >= old - 1 { number - gone } else { number },
            &|number| (number - gone).max(1),
            &|number| (number - gone).max(0),
            &|number| number * (old - gone) / old,
        ];
        let shorter = cut(&self.best, group, range);
        let mut tried = Vec::new();
        for adjust in adjustments {
            let numbers =
                shorter.iter().map(|value| value.as_int().filter(|number| (1..=old + 1).contains(number)).map(adjust));
            let numbers: Vec<_> = numbers.collect();
            if !tried.contains(&numbers) {
                let adjusted = shorter
                    .iter()
                    .zip(&numbers)
                    .map(|(value, number)| number.map_or_else(|| value.clone(), Value::Int));
                if self.offer(adjusted.collect())? {
                    return Ok(true);
                }
                tried.push(numbers);
            }
        }
        Ok(false)
    }

    /// Each axis with all that are about as long, then alone, then with each of those.
    fn groups(&self) -> Vec<Vec<Axis>> {
        let mut axes = Vec::new();
        let arguments = parts::arguments(&self.best, &self.constraints.layout.signature);
        for (path, ty) in arguments.into_iter().filter(|(path, _)| path.len() == 1 || path[1] == 0) {
            let levels = std::iter::successors(Some(&ty), |ty| ty.item()).take_while(|ty| can_be_cut(ty)).count();
            axes.extend((0..levels).map(|depth| Axis { path: path.clone(), depth }));
        }
        let mut groups = Vec::new();
        for axis in &axes {
            let is_alike = |other: &&Axis| *other != axis && self.length_of(other).abs_diff(self.length_of(axis)) <= 1;
            let alike: Vec<_> = axes.iter().filter(is_alike).cloned().collect();
            if alike.len() > 1 {
                groups.push([std::slice::from_ref(axis), &alike].concat());
            }
            groups.push(vec![axis.clone()]);
            groups.extend(alike.into_iter().map(|other| vec![axis.clone(), other]));
        }
        groups
    }

    fn length_of(&self, axis: &Axis) -> usize {
        let first = (0..axis.depth).fold(parts::get(&self.best, &axis.path), |value, _| items(value?).first());
        first.map_or(0, length)
    }
}

/// A binary tree is written with gaps that a cut would move.
fn can_be_cut(ty: &Type) -> bool {
    use Type::*;
    matches!(ty, Array(_) | List(_) | String | ListNode | NestedInteger | NaryNode | RandomNode)
}

fn cut(input: &[Value], group: &[Axis], range: Range<usize>) -> Vec<Value> {
    fn remove(value: &mut Value, depth: usize, range: &Range<usize>) {
        match value {
            Value::List(items) if depth > 0 => items.iter_mut().for_each(|item| remove(item, depth - 1, range)),
            Value::List(items) => drop(items.drain(range.start.min(items.len())..range.end.min(items.len()))),
            Value::Str(text) => {
                *text = text.chars().enumerate().filter(|(at, _)| !range.contains(at)).map(|(_, c)| c).collect()
            }
            _ => {}
        }
    }
    let mut input = input.to_vec();
    group.iter().for_each(|axis| parts::edit(&mut input, &axis.path, |value| remove(value, axis.depth, &range)));
    input
}

//! Draws two trees side by side, with the first node that differs in brackets.

use std::collections::VecDeque;

use colored::{Color, Colorize};

use super::row::{Row, beside_or_below, side_labels};
use super::text;
use crate::problem::value::json;
use crate::say;
use crate::system::locale::pick;

const MOST_LEVELS: usize = 6;

/// A tree in level order. A place may be empty, and may lie past the end.
struct Tree<'a> {
    /// Each node's value, and the place of its left child; the right one follows that.
    places: Vec<Option<(&'a str, usize)>>,
}

/// A drawn subtree, and the column of its root.
#[derive(Default)]
struct Sketch {
    lines: Vec<String>,
    width: usize,
    root: usize,
}

pub fn rows(expected: &str, answer: &str, room: usize) -> Vec<Row> {
    let trees = [expected, answer].map(Tree::read);
    let Some(path) = first_difference(&trees) else { return Vec::new() };
    let follow = |tree: &Tree, turns: &[usize]| {
        turns.iter().fold(0, |place, turn| tree.node(place).map_or(usize::MAX, |(_, left)| left + turn))
    };
    // The largest part around the difference that fits.
    let drawn = |levels: usize| {
        let skipped = (path.len() + 1).saturating_sub(levels - usize::from(levels > 2));
        let skipped = if path.len() < levels { 0 } else { skipped };
        [0, 1].map(|side| {
            let (label, color) = side_labels()[side];
            let tree = &trees[side];
            let sketch = tree.draw(follow(tree, &path[..skipped]), levels, Some(&path[skipped..]), color);
            let mut lines = vec![label.to_owned()];
            if skipped > 0 {
                lines.push(text::pad_left("⋮", sketch.root + 1));
            }
            lines.extend(sketch.lines);
            lines
        })
    };
    let fits = |drawings: &[Vec<String>; 2]| text::side_by_side(&drawings[0], &drawings[1], room).is_some();
    let mut rows = beside_or_below((3..=MOST_LEVELS).rev().map(drawn).find(fits).unwrap_or_else(|| drawn(2)), room);

    let turns: String = path[path.len().saturating_sub(6)..].iter().map(|&turn| [".left", ".right"][turn]).collect();
    let place = if path.len() > 6 {
        say!("depth {}, …{turns}", "第 {} 层的 …{turns}", text::count(path.len()))
    } else {
        format!("root{turns}")
    };
    let [wanted, given] =
        trees.each_ref().map(|tree| tree.node(follow(tree, &path)).map_or("null", |(value, _)| value));
    rows.push(Row::new(
        pick("differs", "差异"),
        say!("first at {place}: {given} for {wanted}", "首个不同在 {place}：输出 {given}，应为 {wanted}"),
    ));
    rows
}

/// The turns, 0 for left and 1 for right, to the first place in level order where the trees differ.
fn first_difference(trees: &[Tree; 2]) -> Option<Vec<usize>> {
    // Up to the first difference both trees have the same places.
    let last = trees.iter().map(|tree| tree.places.len()).max()?;
    let mut place = (0..last).find(|&place| trees[0].node(place) != trees[1].node(place))?;
    let nodes: Vec<_> = (0..place).filter(|&earlier| trees[0].node(earlier).is_some()).collect();
    let mut turns = VecDeque::new();
    while place > 0 {
        turns.push_front((place - 1) % 2);
        place = *nodes.get((place - 1) / 2)?;
    }
    Some(turns.into())
}

impl<'a> Tree<'a> {
    fn read(list: &'a str) -> Self {
        let mut children = (1..).step_by(2);
        let place = |value| match value {
            "null" => None,
            _ => Some((value, children.next()?)),
        };
        Tree { places: json::items(list).map(place).collect() }
    }

    fn node(&self, place: usize) -> Option<(&'a str, usize)> {
        *self.places.get(place)?
    }

    /// `marked` is the turns from here to the marked place, if that is below.
    fn draw(&self, place: usize, levels: usize, marked: Option<&[usize]>, color: Color) -> Sketch {
        let node = self.node(place);
        let mut label = match (node, marked) {
            (_, Some([])) => format!("[{}]", node.map_or("null", |(value, _)| value)).color(color).bold().to_string(),
            (Some((value, _)), _) => value.to_owned(),
            (None, _) => return Sketch::default(),
        };
        let [left, right] = [0, 1].map(|turn| match node {
            Some((_, left)) if levels > 1 => {
                self.draw(left + turn, levels - 1, marked.and_then(|turns| turns.strip_prefix(&[turn])), color)
            }
            _ => Sketch::default(),
        });
        if levels == 1 && node.is_some_and(|(_, left)| self.node(left).or(self.node(left + 1)).is_some()) {
            label.push('…');
        }
        let size = text::width(&label);
        let arm = |sketch: &Sketch, draw: fn(usize, usize) -> String| {
            if sketch.width == 0 { String::new() } else { draw(sketch.root, sketch.width - sketch.root - 1) }
        };
        let top = [
            arm(&left, |before, after| format!("{}┌{}", " ".repeat(before), "─".repeat(after))),
            label,
            arm(&right, |before, _| format!("{}┐", "─".repeat(before))),
        ];
        let line = |sketch: &Sketch, at: usize| sketch.lines.get(at).cloned().unwrap_or_default();
        let below = (0..left.lines.len().max(right.lines.len()))
            .map(|at| text::pad(&line(&left, at), left.width + size) + &line(&right, at));
        Sketch {
            lines: [top.concat()].into_iter().chain(below).collect(),
            width: left.width + size + right.width,
            root: left.width + size / 2,
        }
    }
}

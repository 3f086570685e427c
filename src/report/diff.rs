//! Shows where an answer differs from the expected one, and little else.

use colored::{Color, Colorize};

use super::row::{Row, side_labels};
use super::{grid, sequence, text, tree};
use crate::problem::compare::{Comparison, Difference};
use crate::problem::signature::Type;
use crate::problem::value::json;
use crate::say;
use crate::system::locale::pick;

const MOST_UNORDERED: usize = 20;
/// Sorting longer answers to name what is missing would cost many times their size.
const UNORDERED_BYTES: usize = 8 << 20;

/// A value on one line; a long one is cut, and its size given.
pub fn preview(value: &str, room: usize) -> String {
    let whole = text::fit(value, room);
    if !whole.ends_with('…') {
        return whole;
    }
    let mut rows = json::items(value).map(|row| if json::is_list(row) { Some(json::items(row).count()) } else { None });
    let size = match (rows.next(), json::items(value).count()) {
        (None, _) => text::counted(json::unquote(value).chars().count(), "character", "个字符"),
        (Some(Some(columns)), count) if rows.take(1000).all(|row| row == Some(columns)) => {
            format!("{} × {}", text::count(count), text::count(columns))
        }
        (_, count) => text::counted(count, "item", "个元素"),
    };
    format!("{}  {}", text::fit(value, room.saturating_sub(text::width(&size) + 2).max(8)), size.dimmed())
}

/// The rows for a wrong answer.
pub fn rows(comparison: &Comparison, expected: &str, answer: &str, room: usize) -> Vec<Row> {
    let plain = || {
        [expected, answer]
            .into_iter()
            .zip(side_labels())
            .map(|(value, (label, _))| Row::new(label, preview(value, room)))
    };
    if comparison.frees_order() && json::is_list(expected) && comparison.ty != Type::TreeNode {
        let mut rows: Vec<_> = plain().collect();
        if expected.len().max(answer.len()) <= UNORDERED_BYTES {
            let mismatch = comparison.mismatch(expected, answer, MOST_UNORDERED);
            for (label, items, color) in [
                (pick("missing", "缺少"), mismatch.missing, Color::Green),
                (pick("extra", "多出"), mismatch.extra, Color::Red),
            ] {
                let more = if items.len() == MOST_UNORDERED { ", …" } else { "" };
                if !items.is_empty() {
                    rows.push(Row::new(label, text::fit(&(items.join(", ") + more), room).color(color).to_string()));
                }
            }
        }
        return rows;
    }
    if comparison.ty == Type::TreeNode {
        return plain().chain(tree::rows(expected, answer, room)).collect();
    }
    let Some(difference) = comparison.first_difference(expected, answer) else { return plain().collect() };
    let strings = difference.expected.zip(difference.answer).filter(|(a, b)| json::is_string(a) && json::is_string(b));
    let strings = strings.map(|(a, b)| (json::unquote(a), json::unquote(b)));
    let column = strings.as_ref().map(|(a, b)| a.chars().zip(b.chars()).take_while(|(a, b)| a == b).count());
    let is_long = |value: Option<&str>| value.is_some_and(|value| value.len() > room / 3);

    let mut rows = match (&difference.path[..], strings.as_ref().zip(column)) {
        (path, Some(((a, b), column)))
            if path.is_empty() || is_long(difference.expected) || is_long(difference.answer) =>
        {
            let mut rows =
                sequence::rows([a, b].map(|text| characters(text)), column, sequence::STRING, |a, b| a == b, room);
            rows.push(Row::new(
                pick("differs", "差异"),
                say!("first at {}[{column}]", "首个不同在 {}[{column}]", indices(path)),
            ));
            return rows;
        }
        ([], _) => {
            let colored = plain()
                .zip(side_labels())
                .map(|(row, (_, color))| Row { text: row.text.color(color).to_string(), ..row });
            return colored.collect();
        }
        (&[row, column], _) if grid::is_grid(expected) => grid::rows(comparison, [expected, answer], row, column, room),
        ([outer @ .., index], _) => {
            let lists = [expected, answer]
                .map(|value| outer.iter().fold(value, |list, &at| json::items(list).nth(at).unwrap_or("")));
            let mut rows =
                sequence::rows(lists.map(json::items), *index, sequence::LIST, |a, b| comparison.equal(a, b), room);
            if !outer.is_empty() {
                rows.iter_mut().take(2).for_each(|row| row.label.clear());
                rows.splice(0..0, plain().chain([Row::new(pick("inside", "位于"), indices(outer))]));
            }
            rows
        }
    };
    rows.push(Row::new(pick("differs", "差异"), first_difference(&difference, expected, answer)));
    rows
}

fn first_difference(difference: &Difference, expected: &str, answer: &str) -> String {
    let shown = |value: Option<&str>| value.map_or_else(|| say!("nothing", "空"), |value| text::fit(value, 24));
    let wanted = json::items(expected).count();
    let given = json::items(answer).count();
    let lengths = if wanted == given {
        String::new()
    } else {
        say!("; {} for {}", "；输出了 {}，应为 {} 个", text::counted(given, "item", "个元素"), text::count(wanted))
    };
    say!(
        "first at {}: {} for {}{lengths}",
        "首个不同在 {}：输出 {}，应为 {}{lengths}",
        indices(&difference.path),
        shown(difference.answer),
        shown(difference.expected)
    )
}

fn indices(path: &[usize]) -> String {
    path.iter().map(|index| format!("[{index}]")).collect()
}

fn characters(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split_inclusive(|_| true)
}

//! Draws two grids side by side, around the first cell that differs.

use colored::Colorize;

use super::row::{Row, beside_or_below, side_labels};
use super::text;
use crate::problem::compare::Comparison;
use crate::problem::value::json;

const GRID_ROWS: usize = 9;

/// Whether a value is two or more rows of scalars, all of one length.
pub fn is_grid(value: &str) -> bool {
    let shape = |row: &str| {
        json::items(row).try_fold(0, |count, cell| if json::is_list(cell) { None } else { Some(count + 1) })
    };
    let mut rows = json::items(value).take(200).map(shape);
    rows.next().flatten().is_some_and(|length: usize| {
        length > 1 && rows.next() == Some(Some(length)) && rows.all(|row| row == Some(length))
    })
}

/// The cells around a difference, in aligned columns, with those that differ in brackets.
pub fn rows(comparison: &Comparison, sides: [&str; 2], row: usize, column: usize, room: usize) -> Vec<Row> {
    let top = row.saturating_sub(GRID_ROWS / 2).min(json::items(sides[0]).count().saturating_sub(GRID_ROWS));
    let window = |left: usize, count: usize| {
        sides.map(|grid| {
            json::items(grid)
                .skip(top)
                .take(GRID_ROWS)
                .map(|row| json::items(row).skip(left).take(count).collect())
                .collect::<Vec<Vec<_>>>()
        })
    };
    let near = window(column.saturating_sub(room / 4), room / 2);
    let cell_width = near
        .iter()
        .flatten()
        .flatten()
        .map(|cell| text::width(&text::fit(cell, 12)))
        .max()
        .unwrap_or(1)
        .max((column + 9).to_string().len());
    let label_width = (top + GRID_ROWS).to_string().len();
    let fitting = (room.saturating_sub(label_width + 3) / (cell_width + 2)).max(1);
    let length =
        sides.iter().flat_map(|grid| json::items(grid).nth(row)).map(|row| json::items(row).count()).max().unwrap_or(0);
    let left = column.saturating_sub(fitting / 2).min(length.saturating_sub(fitting));
    let cells = window(left, fitting);

    let draw = |side: usize| {
        let (label, color) = side_labels()[side];
        let header: String = (left..length.min(left + fitting)).map(|at| format!(" {at:>cell_width$} ")).collect();
        let mut lines = vec![label.to_owned(), format!("{:label_width$} {header}", "").dimmed().to_string()];
        for (y, row) in cells[side].iter().enumerate() {
            let cell = |(x, cell): (usize, &&str)| {
                let shown = text::pad_left(&text::fit(cell, cell_width), cell_width);
                let other = cells[1 - side].get(y).and_then(|row| row.get(x));
                let same = other.is_some_and(|other| comparison.equal(other, cell));
                if same { format!(" {shown} ") } else { format!("[{shown}]").color(color).bold().to_string() }
            };
            let more = if left + fitting < length { "…" } else { "" };
            lines.push(format!(
                "{} {}{more}",
                format!("{:label_width$}", top + y).dimmed(),
                row.iter().enumerate().map(cell).collect::<String>()
            ));
        }
        lines
    };
    beside_or_below([draw(0), draw(1)], room)
}

//! A small area chart, on linear axes, so that a line and a parabola look like what they are.

use colored::Colorize;

use super::text;
use crate::say;
use crate::stress::growth::Sample;

const ROWS: usize = 7;
const BLOCKS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// The lines of a chart `columns` wide. `samples` rise in size, and `label` words a cost.
pub fn chart(title: &str, samples: &[Sample], label: impl Fn(f64) -> String, columns: usize) -> Vec<String> {
    let Some(&(largest, _)) = samples.last() else { return Vec::new() };
    let top = samples.iter().map(|sample| sample.1).fold(0.0, f64::max);
    let width = columns.saturating_sub(2).max(1);
    let eighths = |column: usize| {
        let cost = between(samples, largest * (column + 1) as f64 / width as f64);
        if cost > 0.0 { (cost / top * (8 * ROWS) as f64).round().max(1.0) as usize } else { 0 }
    };
    let heights: Vec<_> = (0..width).map(eighths).collect();
    let mut lines = vec![format!("{}  {}", title.bold(), say!("up to {}", "最高 {}", label(top)).dimmed())];
    for row in (0..ROWS).rev() {
        let bars: String = heights.iter().map(|height| BLOCKS[height.saturating_sub(8 * row).min(8)]).collect();
        lines.push(format!("{}{}", "│".dimmed(), bars.trim_end().cyan()));
    }
    let end = format!("n = {}", text::count(largest as usize));
    lines.push(format!("└{}", "─".repeat(width)).dimmed().to_string());
    lines.push(format!("0{}", text::pad_left(&end, width)).dimmed().to_string());
    lines
}

/// The cost at `size`. Between two samples it follows a power, which is what most costs do.
fn between(samples: &[Sample], size: f64) -> f64 {
    let after = samples.partition_point(|sample| sample.0 < size).min(samples.len() - 1);
    let (x0, y0) = samples[after.saturating_sub(1)];
    let (x1, y1) = samples[after];
    if x0 == x1 || y0 == 0.0 || y1 == 0.0 { y1 } else { y0 * (y1 / y0).powf((size / x0).ln() / (x1 / x0).ln()) }
}

//! How many problems a day it takes to finish a plan by a date.

use anyhow::{Context, Result};
use serde::Serialize;

use crate::practice::journal::{Day, Review, Standing};
use crate::practice::settings::Settings;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Pace {
    pub finish_by: Day,
    /// Today and the last day count. It is 0 once that has passed.
    pub days: usize,
    /// The reviews that fall due by then, if each solve from now on is graded `good`.
    pub reviews: usize,
    /// New problems and reviews together, rounded up.
    pub per_day: Option<usize>,
}

/// The `finish_by` setting cannot be read. The error's cause says why.
#[derive(Debug)]
pub struct BadFinishBy;

impl Pace {
    /// The `left` problems are spread evenly over the days. `present` are all the folder's, since any may fall due.
    pub fn new(left: usize, present: &[Standing], today: Day, finish_by: Day) -> Pace {
        let days = usize::try_from(finish_by - today + 1).unwrap_or(0);
        let solved = present.iter().filter_map(|standing| standing.review);
        let of_solved: usize = solved.map(|review| review.count_until(today, finish_by)).sum();
        let solve_days = (0..left).map(|nth| today + (nth * days / left) as i32);
        let of_left: usize = solve_days.map(|day| Review::count_after_first(day, finish_by)).sum();
        let reviews = of_solved + of_left;
        let per_day = if days == 0 { None } else { Some((left + reviews).div_ceil(days)) };
        Pace { finish_by, days, reviews, per_day }
    }
}

/// The setting, which TOML has as a date or as a string.
pub fn finish_by(settings: &Settings, today: Day) -> Result<Option<Day>> {
    let text = match &settings.finish_by {
        None => return Ok(None),
        Some(toml::Value::String(text)) => text.clone(),
        Some(toml::Value::Datetime(date)) => date.to_string(),
        Some(other) => other.to_string(),
    };
    Day::parse(&text, today).map(Some).context(BadFinishBy)
}

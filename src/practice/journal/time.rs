//! When something happened, and which day of practice that was.

use std::fmt;
use std::ops::{Add, Sub};
use std::str::FromStr;

use anyhow::{Context, Result};
use jiff::civil::{Date, DateTime, date};
use jiff::fmt::temporal::Pieces;
use jiff::tz::{Offset, TimeZone};
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::practice::settings::Settings;

/// An instant, with the UTC offset of the place where the user was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    timestamp: Timestamp,
    offset: Offset,
}

/// A day of practice, counted from 1970-01-01. It starts at the hour that the settings give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(i32);

#[derive(Debug)]
pub struct NotADate {
    pub text: String,
    pub today: Day,
}

/// A moment that is not written with its UTC offset.
#[derive(Debug)]
pub struct NoOffset;

const EPOCH: Date = date(1970, 1, 1);
const DAY_SECONDS: i64 = 24 * 3600;

impl Moment {
    pub fn now() -> Moment {
        Moment::at(Timestamp::now())
    }

    /// An instant in this machine's time zone.
    pub fn at(timestamp: Timestamp) -> Moment {
        Moment { timestamp, offset: TimeZone::system().to_offset(timestamp) }
    }

    /// Seconds since 1970, the same everywhere.
    pub fn second(self) -> i64 {
        self.timestamp.as_second()
    }

    /// What the clock on the user's wall said.
    pub fn local(self) -> DateTime {
        self.offset.to_datetime(self.timestamp)
    }

    /// Goes by the moment's own offset, so that travel never moves it to another day.
    pub fn day(self, settings: &Settings) -> Day {
        let seconds = self.second() + i64::from(self.offset.seconds()) - i64::from(settings.day_starts_at) * 3600;
        Day(seconds.div_euclid(DAY_SECONDS) as i32)
    }
}

impl Day {
    pub fn today(settings: &Settings) -> Day {
        Moment::now().day(settings)
    }

    /// Reads `today`, `yesterday`, or a date with its year first and any separators.
    pub fn parse(text: &str, today: Day) -> Result<Day> {
        match text.trim().to_lowercase().as_str() {
            "today" | "今天" => Ok(today),
            "yesterday" | "昨天" => Ok(today - 1),
            "前天" => Ok(today - 2),
            text => {
                let date = text.parse().ok().or_else(|| year_first(text));
                date.map(Day::from).with_context(|| NotADate { text: text.to_owned(), today })
            }
        }
    }

    pub fn date(self) -> Date {
        EPOCH.saturating_add(SignedDuration::from_hours(i64::from(self.0) * 24))
    }

    /// The Monday on or before this day.
    pub fn monday(self) -> Day {
        self - i32::from(self.date().weekday().to_monday_zero_offset())
    }
}

fn year_first(text: &str) -> Option<Date> {
    match text.split_terminator(['-', '/', '.', '年', '月', '日']).collect::<Vec<_>>()[..] {
        [year, month, day] if year.len() == 4 => {
            Date::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).ok()
        }
        _ => None,
    }
}

impl From<Date> for Day {
    fn from(date: Date) -> Day {
        Day((date.duration_since(EPOCH).as_secs() / DAY_SECONDS) as i32)
    }
}

impl Add<i32> for Day {
    type Output = Day;

    fn add(self, days: i32) -> Day {
        Day(self.0 + days)
    }
}

impl Sub<i32> for Day {
    type Output = Day;

    fn sub(self, days: i32) -> Day {
        Day(self.0 - days)
    }
}

impl Sub for Day {
    type Output = i32;

    fn sub(self, earlier: Day) -> i32 {
        self.0 - earlier.0
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.date().fmt(f)
    }
}

impl Serialize for Day {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Day {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Day, D::Error> {
        Date::deserialize(deserializer).map(Day::from)
    }
}

impl FromStr for Moment {
    type Err = NoOffset;

    fn from_str(text: &str) -> Result<Moment, Self::Err> {
        let read = || {
            let pieces = Pieces::parse(text).ok()?;
            let offset = pieces.to_numeric_offset()?;
            Some(Moment { timestamp: offset.to_timestamp(pieces.date().to_datetime(pieces.time()?)).ok()?, offset })
        };
        read().ok_or(NoOffset)
    }
}

impl Serialize for Moment {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{:.0}", self.timestamp.display_with_offset(self.offset)))
    }
}

impl<'de> Deserialize<'de> for Moment {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Moment, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_goes_by_the_moments_own_clock() {
        let day = |at: &str, day_starts_at| {
            at.parse::<Moment>().unwrap().day(&Settings { day_starts_at, ..Settings::default() }).to_string()
        };
        assert_eq!(day("2026-06-01T00:30:00+08:00", 0), "2026-06-01");
        assert_eq!(day("2026-05-31T23:30:00-08:00", 0), "2026-05-31");
        assert_eq!(day("2026-06-01T03:59:59Z", 4), "2026-05-31");
        assert_eq!(day("2026-06-01T04:00:00.5Z", 4), "2026-06-01");
    }

    #[test]
    fn dates_are_read_only_with_the_year_first() {
        let today = Day::from(date(2026, 3, 2));
        for text in ["2026-03-01", "2026/3/1", "2026.3.1", "2026年3月1日", "20260301", "Yesterday", "昨天"] {
            assert_eq!(Day::parse(text, today).unwrap(), today - 1, "{text}");
        }
        for text in ["01/03/2026", "26-3-1", "2026-02-30", ""] {
            assert!(Day::parse(text, today).is_err(), "{text}");
        }
    }
}

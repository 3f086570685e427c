//! What holds of any plan, date, setting, note or journal line, however broken.

use std::path::Path;
use std::sync::LazyLock;

use proptest::prelude::*;

use super::directory::Directory;
use super::journal::notes::{Notes, Section};
use super::journal::{Day, Entry, History};
use super::settings::Settings;
use super::study_plan::{self, Pace, PlanText, StudyPlan, Unlisted};
use super::workspace::Workspace;
use crate::mangled::{config, mangled};
use crate::system::config::{ConfigError, parse};

const PLANS: &[&str] =
    &["1, 49、70 # a\n- [x] 2. 139. Word Break\n\"50\",\"Pow(x, n)\",Medium\nleetcode.cn/problems/3sum/"];
const DATES: &[&str] = &["2027-03-01", "2027年3月1日", "9999/12/31", "0001.1.1", "20270301"];
const SETTINGS: &[&str] = &["plan = \"hot-100\"\nfinish_by = 2027-03-01\n", "finish_by = '2027/3/1'\nlanguage = 'zh'"];
const NOTES: &[&str] = &["## 题目本质\n**a**\n\n```\n## Code\n```\n<!-- b -->\n\nPitfalls\n---\n* c\n"];
const LINES: &[&str] = &[
    r#"{"v":1,"at":"2024-01-02T03:04:00+08:00","event":"import","problem":"p","source":"a","due":"2027-01-03"}"#,
    r#"{"v":1,"at":"2027-01-02T09:05:00Z","event":"check","problem":"p","verdict":"WA","submitted":true,"hidden_tests":20}"#,
];

static DIRECTORY: LazyLock<Directory> = LazyLock::new(|| Directory::new([]).unwrap());

fn today() -> Day {
    jiff::civil::date(2027, 1, 2).into()
}

fn no_history() -> History {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("problems")).unwrap();
    History::read(&Workspace::find(folder.path()).unwrap(), |_| false)
}

proptest! {
    #![proptest_config(config(512))]

    #[test]
    fn a_slip_in_a_plan_costs_no_other_line(text in mangled(PLANS)) {
        let history = no_history();
        let written = PlanText { name: String::new(), text: format!("198\n{text}\n213\n198") };
        let plan = StudyPlan::new(&written, &DIRECTORY, Unlisted::LeaveOut, &history);
        for name in ["house-robber", "house-robber-ii"] {
            prop_assert_eq!(plan.standings.iter().filter(|standing| standing.problem.name == name).count(), 1);
        }
    }

    #[test]
    fn a_date_reads_back_and_has_a_pace(text in mangled(DATES)) {
        if let Ok(day) = Day::parse(&text, today()) {
            prop_assert_eq!(Day::parse(&day.to_string(), today()).ok(), Some(day));
            prop_assert_eq!(Pace::new(3, &[], today(), day).per_day.is_some(), day >= today());
        }
    }

    #[test]
    fn a_mistake_in_the_settings_has_a_place(text in mangled(SETTINGS)) {
        match parse::<Settings>(&text, Path::new("")) {
            Ok(settings) => _ = study_plan::finish_by(&settings, today()),
            Err(error) => prop_assert!(error.downcast_ref::<ConfigError>().unwrap().line <= text.split('\n').count()),
        }
    }

    #[test]
    fn notes_lose_no_words(text in mangled(NOTES)) {
        let notes = Notes::parse(&format!("{text}\nlast words\n"));
        Section::ALL.into_iter().for_each(|section| _ = notes.words(section));
        prop_assert_eq!(Section::ALL.iter().filter(|&&section| notes.section(section).contains("last words")).count(), 1);
    }

    #[test]
    fn an_entry_reads_back(line in mangled(LINES)) {
        if let Ok(Some(entry)) = Entry::parse(line.as_bytes()) {
            let written = serde_json::to_string(&entry).unwrap();
            let again = Entry::parse(written.as_bytes()).unwrap().unwrap();
            prop_assert_eq!(serde_json::to_string(&again).unwrap(), written);
        }
    }
}

//! Loads a study plan, and asks the site for what the folder and the bank cannot tell.

use std::path::Path;

use anyhow::{Result, ensure};

use super::link::PlanLink;
use super::lists::{self, ListError};
use crate::practice::directory::Directory;
use crate::practice::journal::{History, Standing};
use crate::practice::settings::Settings;
use crate::practice::study_plan::{PlanError, PlanText, StudyPlan, Unlisted};
use crate::system::cache::{self, Cache};

pub struct PlanLoader<'a> {
    pub settings: &'a Settings,
    /// Where a plan's file may be.
    pub folders: &'a [&'a Path],
    pub asking: Asking,
}

/// How readily the site is waited for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Asking {
    /// For a study plan only if the cache lacks it, and for the list of problems once a day.
    Seldom,
    Always,
}

pub struct LoadedPlan<'a> {
    pub plan: StudyPlan<'a>,
    /// Why the plan may be out of date, or lack titles.
    pub unreached: Option<ListError>,
}

impl PlanLoader<'_> {
    /// `name` is that of a plan that ships, a file, or a link. `present` are the folder's problems.
    pub fn load<'a>(&self, name: &str, present: &[Standing], history: &'a History) -> Result<LoadedPlan<'a>> {
        let (written, mut unreached) = self.text(name.trim())?;
        let present = present.iter().map(|standing| standing.problem.clone());
        let mut directory = match written.only_numbers() {
            Some(numbers) => Directory::for_numbers(present, &numbers)?,
            None => Directory::new(present)?,
        };
        let mut plan = StudyPlan::new(&written, &directory, Unlisted::Keep, history);
        if !plan.is_resolved {
            let unknown: String = plan.unknown.iter().map(|entry| entry.text.as_str()).collect();
            let site = PlanLink::parse(name).map_or_else(|| lists::site_for(&unknown, self.settings), |link| link.site);
            if let Some(rows) = lists::cached_problems(site) {
                directory.extend(rows);
                plan = StudyPlan::new(&written, &directory, Unlisted::LeaveOut, history);
            }
            if !plan.is_resolved && unreached.is_none() && self.may_ask(&written, history) {
                match lists::problems(site) {
                    Ok(rows) => {
                        directory.extend(rows);
                        plan = StudyPlan::new(&written, &directory, Unlisted::LeaveOut, history);
                    }
                    Err(error) => unreached = Some(error),
                }
            }
        }
        ensure!(!plan.standings.is_empty() || !plan.unknown.is_empty(), PlanError::Empty(plan.name));
        Ok(LoadedPlan { plan, unreached })
    }

    fn text(&self, name: &str) -> Result<(PlanText, Option<ListError>)> {
        let Some(link) = PlanLink::parse(name) else { return Ok((PlanText::read(name, self.folders)?, None)) };
        let (text, unreached) = match lists::cached_plan(&link) {
            Some(cached) if self.asking == Asking::Seldom => (cached, None),
            Some(cached) => lists::plan(&link).map_or_else(|error| (cached, Some(error)), |text| (text, None)),
            None => (lists::plan(&link)?, None),
        };
        Ok((PlanText { name: link.slug, text }, unreached))
    }

    fn may_ask(&self, written: &PlanText, history: &History) -> bool {
        let occasion = format!("plan-{}", cache::hash(&[&written.text, &history.today.to_string()]));
        self.asking == Asking::Always || Cache::open().is_ok_and(|cache| cache.is_first(&occasion))
    }
}

//! The site's list of problems and its study plans, each kept in the cache.
//!
//! Nothing that the user typed is sent to get the list of problems, so a name is looked up without leaving the machine.

use std::collections::HashMap;
use std::path::PathBuf;
use std::time::Duration;

use serde_json::{Value, json};

use super::client::{self, Request, SiteFault};
use super::link::{self, Link, PlanLink};
use crate::practice::directory::{SiteProblem, letters};
use crate::practice::settings::{Settings, Site};
use crate::problem::Difficulty;
use crate::system::cache::{self, Cache};
use crate::system::files;

/// Why a site gave no list.
#[derive(Debug)]
pub struct ListError {
    pub site: Site,
    pub cause: ListFault,
}

#[derive(Debug)]
pub enum ListFault {
    Site(SiteFault),
    NotAList,
    /// With its slug.
    NoSuchPlan(String),
}

impl std::error::Error for ListError {}

const PROBLEMS: &str = "problems";
/// The list has about 2 MB.
const MAX_LIST_BYTES: u64 = 16 << 20;
/// A name that a list this young lacks is a mistake, and no new problem.
const FRESH: Duration = Duration::from_secs(3600);
/// The letters that start the numbers of leetcode.cn's own series.
const CN_SERIES: [&str; 3] = ["lcr", "lcp", "lcs"];

const TITLES: &str = "query getQuestionTranslation($lang: String) { \
    translations: allAppliedQuestionTranslations(lang: $lang) { title questionId } }";
const PLAN: &str = "query studyPlanDetail($slug: String!) { \
    studyPlanV2Detail(planSlug: $slug) { planSubGroups { questions { titleSlug } } } }";

/// The site whose list may have this name. Only leetcode.cn has Chinese titles, and series of its own.
pub fn site_for(name: &str, settings: &Settings) -> Site {
    let name = letters(name);
    let is_chinese = !name.is_ascii() || CN_SERIES.iter().any(|series| name.starts_with(series));
    if is_chinese { Site::Cn } else { settings.usual_site() }
}

/// The list as it was last fetched.
pub fn cached_problems(site: Site) -> Option<Vec<SiteProblem>> {
    serde_json::from_str(&files::load_text(&path(site, PROBLEMS)?).ok()?).ok()
}

/// The list as it is now, or was within the hour. Plain numbers come first.
pub fn problems(site: Site) -> Result<Vec<SiteProblem>, ListError> {
    let age = path(site, PROBLEMS).and_then(|path| path.metadata().ok()?.modified().ok()?.elapsed().ok());
    if age.is_some_and(|age| age < FRESH)
        && let Some(rows) = cached_problems(site)
    {
        return Ok(rows);
    }
    let rows = fetch_problems(site).map_err(|cause| ListError { site, cause })?;
    keep(site, PROBLEMS, &json!(rows).to_string());
    Ok(rows)
}

/// [`plan`], as it was last fetched.
pub fn cached_plan(link: &PlanLink) -> Option<String> {
    files::load_text(&path(link.site, &link.url())?).ok()
}

/// A link to each problem of a study plan, one a line.
pub fn plan(link: &PlanLink) -> Result<String, ListError> {
    let site = link.site;
    let request = Request::graphql(site, PLAN, json!({ "slug": link.slug }));
    let data = request.send().and_then(|response| response.data());
    let data = data.map_err(|fault| ListError { site, cause: ListFault::Site(fault) })?;
    let questions = items(&data["studyPlanV2Detail"]["planSubGroups"]).flat_map(|group| items(&group["questions"]));
    let slugs = questions.filter_map(|question| question["titleSlug"].as_str()).filter(|slug| link::is_slug(slug));
    let text: String = slugs.map(|slug| Link { site, slug: slug.to_owned() }.url() + "\n").collect();
    if text.is_empty() {
        return Err(ListError { site, cause: ListFault::NoSuchPlan(link.slug.clone()) });
    }
    keep(site, &link.url(), &text);
    Ok(text)
}

fn fetch_problems(site: Site) -> Result<Vec<SiteProblem>, ListFault> {
    let request = Request { max_bytes: MAX_LIST_BYTES, ..Request::get(site, "/api/problems/all/") };
    let reply = request.send().and_then(|response| response.object()).map_err(ListFault::Site)?;
    let titles_zh = if site == Site::Cn { chinese_titles() } else { HashMap::new() };
    let mut rows: Vec<_> = items(&reply["stat_status_pairs"]).filter_map(|pair| row(pair, &titles_zh)).collect();
    rows.sort_by_key(|row| row.id.parse().unwrap_or(u32::MAX));
    if rows.is_empty() { Err(ListFault::NotAList) } else { Ok(rows) }
}

/// By the site's inner id. Numbers and slugs work without them, so a failure gives none.
fn chinese_titles() -> HashMap<String, String> {
    let data = client::ask(Site::Cn, TITLES, json!({}), client::TIMEOUT).unwrap_or_default();
    items(&data["translations"]).filter_map(|row| Some((text(&row["questionId"])?, text(&row["title"])?))).collect()
}

pub(super) fn row(pair: &Value, titles_zh: &HashMap<String, String>) -> Option<SiteProblem> {
    let stat = &pair["stat"];
    let difficulty = match pair["difficulty"]["level"].as_u64() {
        Some(1) => Some(Difficulty::Easy),
        Some(2) => Some(Difficulty::Medium),
        Some(3) => Some(Difficulty::Hard),
        _ => None,
    };
    Some(SiteProblem {
        id: text(&stat["frontend_question_id"])?,
        slug: text(&stat["question__title_slug"]).filter(|slug| link::is_slug(slug))?,
        title: text(&stat["question__title"])?,
        title_zh: text(&stat["question_id"]).and_then(|id| titles_zh.get(&id).cloned()),
        difficulty,
        is_premium: pair["paid_only"] == true,
    })
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// One site sends an id as a number, and the other as a string.
fn text(value: &Value) -> Option<String> {
    value.as_str().map(|text| text.trim().to_owned()).or(value.as_u64().map(|number| number.to_string()))
}

/// A list that cannot be kept is only fetched again.
fn keep(site: Site, name: &str, text: &str) {
    if let Some(path) = path(site, name) {
        _ = files::write_atomic(&path, text);
    }
}

fn path(site: Site, name: &str) -> Option<PathBuf> {
    Cache::open().ok()?.download(&cache::hash(&[link::host(site), &client::origin(site), name]))
}

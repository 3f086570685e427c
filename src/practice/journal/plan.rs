//! What to do today: the reviews that are due, the work left unfinished, and what to try next.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Day, Grade, Standing, State};

pub struct Plan<'a> {
    pub done: Vec<&'a Standing<'a>>,
    /// The longest overdue first.
    pub due: Vec<&'a Standing<'a>>,
    /// The latest first.
    pub unfinished: Vec<&'a Standing<'a>>,
    pub next: Vec<Suggestion<'a>>,
}

pub struct Suggestion<'a> {
    pub standing: &'a Standing<'a>,
    /// The weak topic that it was chosen for; with none, it is next in the learning order.
    pub weak_topic: Option<&'a str>,
}

const SUGGESTIONS: usize = 3;
/// The rest follow the learning order, so that a weak topic never holds up the course.
const MOST_FOR_WEAK_TOPICS: usize = 2;
/// Below this, a topic's struggles are too few among its solves to call it weak.
const WEAK: f64 = 0.2;

impl<'a> Plan<'a> {
    /// `standings` are in learning order. `planned` is what a study plan has left, which is then all that is suggested.
    pub fn new(standings: &'a [Standing<'a>], planned: &[&'a Standing<'a>], today: Day) -> Self {
        let all = |test: &dyn Fn(&Standing) -> bool| standings.iter().filter(|it| test(it)).collect::<Vec<_>>();
        let is_done = |standing: &Standing| {
            standing.review.is_some_and(|review| review.solve.day == today && review.solve.imported.is_none())
        };
        let is_unfinished = |standing: &Standing| match standing.state {
            State::Solved => standing.progress.is_some_and(|progress| progress.effort.from_blank),
            state => state == State::Started,
        };
        let mut due = all(&|standing| standing.state == State::Due);
        let mut unfinished = all(&is_unfinished);
        due.sort_by_key(|standing| standing.due());
        unfinished.sort_by_key(|standing| Reverse(standing.progress.map(|progress| progress.last_second)));
        let next = if planned.is_empty() { suggest(standings) } else { follow(planned) };
        Plan { done: all(&is_done), due, unfinished, next }
    }
}

fn follow<'a>(planned: &[&'a Standing<'a>]) -> Vec<Suggestion<'a>> {
    let fresh = planned.iter().filter(|standing| standing.state == State::New);
    fresh.take(SUGGESTIONS).map(|standing| Suggestion { standing, weak_topic: None }).collect()
}

fn suggest<'a>(standings: &'a [Standing<'a>]) -> Vec<Suggestion<'a>> {
    let mut fresh: Vec<_> = standings.iter().filter(|standing| standing.state == State::New).collect();
    let for_topic = |topic: &'a str| {
        let at = fresh.iter().position(|standing| standing.problem.manifest.tags.iter().any(|tag| tag == topic))?;
        Some(Suggestion { standing: fresh.remove(at), weak_topic: Some(topic) })
    };
    let mut next: Vec<_> = weak_topics(standings).filter_map(for_topic).take(MOST_FOR_WEAK_TOPICS).collect();
    next.extend(fresh.iter().take(SUGGESTIONS - next.len()).map(|standing| Suggestion { standing, weak_topic: None }));
    next
}

/// The weakest first; of two alike, the narrower, since `array` says less than `monotonic-stack`.
fn weak_topics<'a>(standings: &'a [Standing<'a>]) -> impl Iterator<Item = &'a str> {
    #[derive(Default)]
    struct Topic {
        problems: usize,
        tried: u32,
        struggle: f64,
    }
    let mut topics: BTreeMap<&str, Topic> = BTreeMap::new();
    for standing in standings {
        for tag in &standing.problem.manifest.tags {
            let topic = topics.entry(tag).or_default();
            topic.problems += 1;
            if let Some(struggle) = struggle(standing) {
                topic.tried += 1;
                topic.struggle += struggle;
            }
        }
    }
    // One imagined success keeps a single bad day from outweighing a long record.
    let weakness = |topic: &Topic| topic.struggle / f64::from(topic.tried + 1);
    let mut weak: Vec<_> = topics.into_iter().filter(|(_, topic)| weakness(topic) >= WEAK).collect();
    weak.sort_by(|(_, a), (_, b)| weakness(b).total_cmp(&weakness(a)).then(a.problems.cmp(&b.problems)));
    weak.into_iter().map(|(name, _)| name)
}

/// How badly a problem last went, from 0 to 1; `None` where there is nothing to tell by.
fn struggle(standing: &Standing) -> Option<f64> {
    match standing.review.map(|review| review.grade) {
        Some(Grade::Again) => Some(1.0),
        Some(Grade::Hard) => Some(0.5),
        Some(Grade::Good | Grade::Easy) => Some(0.0),
        None if standing.progress?.effort.is_first_try() => None,
        None => Some(1.0),
    }
}

//! `stress` on catalogue problems, against the earlier release that `OJAY_BENCH_EARLIER` names, if it names one.

use std::path::Path;

use ojay::practice::workspace::folders;
use serde_json::Value;

use crate::bank::draw;
use crate::bed::{Bed, binary_named_by, ojay, output, source};
use crate::edit::edited;
use crate::timing::{median, medians, millis, ms, precise_times, rounds, row, table};

const DRAWN: usize = 5;

/// A binary, with a practice folder that its own `init` made and a cache of its own.
struct Release<'a> {
    binary: &'a Path,
    bed: Bed,
}

struct Solution {
    slug: String,
    extension: &'static str,
    text: String,
}

#[derive(Clone, Copy)]
enum Measure {
    /// Over this many inputs, with nothing to build.
    InputsASecond(usize),
    /// A default run, from an edit.
    FindingNothing,
}

#[derive(Clone, Copy)]
struct Figures {
    ours: f64,
    earlier: Option<f64>,
}

pub fn stress() {
    let earlier = binary_named_by("OJAY_BENCH_EARLIER");
    let earlier = earlier.as_deref().map(Release::new);
    let ours = Release::new(ojay());
    let keys = draw::among(&folders(&ours.bed.path("practice/problems")), DRAWN);
    draw::require_solutions(&keys, &["py"]);

    for (language, extension, runs) in [("Rust", "rs", 100_000), ("Python", "py", 20_000)] {
        let solution = |slug: &str, text| Solution { slug: slug.to_owned(), extension, text };
        let dungeon = solution("dungeon-game", source(&format!("solutions/plain.{extension}")));
        let text = |key| if extension == "py" { draw::right_solution(key, extension) } else { key.answer() };
        let drawn: Vec<_> = keys.iter().map(|key| solution(&key.slug, text(key))).collect();
        for measure in [Measure::InputsASecond(runs), Measure::FindingNothing] {
            let title = format!("{language}, {}", measure.title());
            let header = [&title, "ojay", "the earlier release", "faster by"];
            table(if earlier.is_some() { &header } else { &header[..2] });
            let race = |solution: &Solution| {
                let figures = measure.race(&ours, earlier.as_ref(), solution);
                measure.print(&solution.slug, &[figures]);
                figures
            };
            race(&dungeon);
            let figures: Vec<_> = drawn.iter().map(race).collect();
            measure.print(&format!("median of the {DRAWN} drawn"), &figures);
        }
    }
}

impl Measure {
    fn title(self) -> &'static str {
        match self {
            Measure::InputsASecond(_) => "inputs a second",
            Measure::FindingNothing => "a default `stress` that finds nothing",
        }
    }

    fn race(self, ours: &Release, earlier: Option<&Release>, solution: &Solution) -> Figures {
        ours.save(solution);
        let mut take_ours = || self.take(ours, solution);
        let Some(earlier) = earlier else {
            let [ours] = medians(rounds(), [&mut take_ours]);
            return Figures { ours, earlier: None };
        };
        earlier.save(solution);
        let [ours, earlier] = medians(rounds(), [&mut take_ours, &mut || self.take(earlier, solution)]);
        Figures { ours, earlier: Some(earlier) }
    }

    fn take(self, release: &Release, solution: &Solution) -> f64 {
        match self {
            Measure::InputsASecond(runs) => {
                let mut inputs = 0.0;
                let time = millis(|| inputs = release.stress(solution, &format!("--runs {runs}")));
                inputs / time * 1e3
            }
            Measure::FindingNothing => {
                release.save(solution);
                millis(|| release.stress(solution, ""))
            }
        }
    }

    /// A row of the medians of `figures`.
    fn print(self, work: &str, figures: &[Figures]) {
        let show = |figures: Vec<f64>| match self {
            Measure::InputsASecond(_) => format!("{:.0}", median(&figures)),
            Measure::FindingNothing => ms(median(&figures)),
        };
        let gain = |figures: &Figures| match self {
            Measure::InputsASecond(_) => Some(figures.ours / figures.earlier?),
            Measure::FindingNothing => Some(figures.earlier? / figures.ours),
        };
        let mut cells = vec![show(figures.iter().map(|figures| figures.ours).collect())];
        if let Some(gains) = figures.iter().map(gain).collect::<Option<Vec<_>>>() {
            cells.push(show(figures.iter().filter_map(|figures| figures.earlier).collect()));
            cells.push(precise_times(median(&gains)));
        }
        row(work, &cells);
    }
}

impl<'a> Release<'a> {
    fn new(binary: &'a Path) -> Self {
        let release = Release { binary, bed: Bed::new() };
        release.run("init practice");
        release
    }

    fn save(&self, Solution { slug, extension, text }: &Solution) {
        self.bed.write(&format!("practice/problems/{slug}/solution.{extension}"), edited(text, extension));
    }

    /// It must find nothing. Gives how many inputs it ran.
    fn stress(&self, Solution { slug, extension, .. }: &Solution, options: &str) -> f64 {
        let report = self.run(&format!("-C practice stress {slug} --lang {extension} --seed 2027 --json {options}"));
        serde_json::from_str::<Value>(&report).unwrap()["runs"].as_f64().unwrap()
    }

    fn run(&self, arguments: &str) -> String {
        output(self.bed.command(self.binary, arguments).env("OJAY_CACHE", self.bed.path("cache")), 0)
    }
}

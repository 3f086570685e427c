//! `ojay profile`. How times are fitted is tested on made-up series, in `stress::growth`.

use crate::stress::{MANIFEST, RIGHT, code};
use crate::support::Folder;

fn summing(body: &str) -> Folder {
    let folder = Folder::new();
    folder.write("problems/p/problem.toml", MANIFEST).write("problems/p/solution.rs", code(body));
    folder
}

#[test]
fn memory_tells_a_table_from_one_row() {
    let folder = Folder::new();
    folder.ship("dungeon-game");
    for (file, growth) in [("pitfalls/missing-max.rs", "quadratic"), ("reference.rs", "linear")] {
        let json = folder.run(&["profile", "dungeon", "--json", "--solution", file]).exits(0).json();
        assert_eq!(json["memory"]["growth"], growth, "{json}");
        assert_eq!(json["size_limit"], 200);
    }
}

#[test]
fn the_report_plots_names_and_fits_any_terminal() {
    let folder = summing("std::hint::black_box(nums.clone()).iter().sum()");
    for columns in [30, 60, 100] {
        let ran: crate::support::Ran =
            folder.command(&["profile", "p"]).env("COLUMNS", columns.to_string()).output().unwrap().into();
        ran.exits(0).says("█").says("O(n)  linear").says("nums.length").says("n = 100");
        assert!(ran.stdout.lines().all(|line| line.chars().count() <= columns), "{ran}");
    }
}

#[test]
fn a_solution_that_cannot_finish_the_largest_input_is_told_so() {
    let folder = summing(&format!("while nums.len() > 50 {{ std::hint::black_box(0); }} {RIGHT}"));
    folder.run(&["profile", "p"]).exits(0).says("n = 100, exceeds the time limit of 400 ms");
}

#[test]
fn a_case_far_dearer_than_any_generated_input_keeps_growth_unnamed() {
    let folder = summing(&format!("while nums == [1, 22, -33, 44] {{ std::hint::black_box(0); }} {RIGHT}"));
    folder.cases("p", &[("[1,22,-33,44]", "34")]);
    folder.run(&["profile", "p"]).exits(0).says("cannot tell: the case 1 is far slower");
}

#[test]
fn a_crash_is_shown_in_place_of_a_profile() {
    summing("nums[3]").run(&["profile", "p"]).exits(1).says("index out of bounds").omits("O(");
}

//! A bare solution.rs in the editor, against a real rust-analyzer and the `cargo check` that it runs.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::analyzer::Analyzer;
use crate::support::{Folder, Ran, repository};
use crate::terminal::eventually;

const DUNGEON: &str = "problems/dungeon-game/solution.rs";

fn solution(body: &str) -> String {
    format!(
        "use std::{{cell::RefCell, rc::Rc}};
impl Solution {{
    fn helper() -> i32 {{ 1 }}
    pub fn f(nums: Vec<i32>, node: Box<ListNode>, root: Option<Rc<RefCell<TreeNode>>>) -> i32 {{
        {body}
    }}
}}
"
    )
}

#[track_caller]
fn assert_understood(analyzer: &mut Analyzer, file: &Path) {
    let wanted = [("nums.", "len"), ("node.", "next"), ("root.unwrap().borrow().", "left"), ("Self::", "helper")];
    for (typed, name) in wanted {
        let offered = analyzer.completions(file, &solution(&format!("{typed}$0")));
        assert!(offered.iter().any(|label| label == name), "after {typed}: {offered:?}");
        assert!(!offered.iter().any(|label| label == "min_path_sum"), "another problem shows through");
    }
    assert_eq!(analyzer.errors(file, &solution("let sum = vec![node.val]; sum[0] + Self::helper()")), [""; 0]);
    let errors = analyzer.errors(file, &solution("nums"));
    assert!(errors.iter().any(|error| error.starts_with("expected i32, found Vec")), "{errors:?}");
}

/// The projects that VS Code would pass on from a folder's settings.
fn linked_projects(root: &Path) -> Value {
    let text = fs::read_to_string(root.join(".vscode/settings.json")).unwrap();
    let text: String = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    serde_json::from_str::<Value>(&text).unwrap()["rust-analyzer.linkedProjects"].clone()
}

fn cargo_check(dir: &Path) -> Ran {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["check", "--workspace", "--all-targets", "--offline"]).env_remove("CARGO_TARGET_DIR");
    cargo.current_dir(dir).output().unwrap().into()
}

#[test]
fn an_init_folder_needs_no_setting() {
    let folder = Folder::bare();
    folder.run(&["init"]).exits(0);
    let root = folder.root().canonicalize().unwrap();
    let Some(mut analyzer) = Analyzer::open(&root, json!({"cachePriming": {"enable": false}})) else { return };
    assert_understood(&mut analyzer, &root.join(DUNGEON));
    analyzer.save_and_expect(&root.join(DUNGEON), &solution("drop(nums); nums[0]"), "E0382");
}

#[test]
fn a_problem_made_by_hand_is_understood_after_its_first_check() {
    let folder = Folder::bare();
    folder.run(&["init", "--empty"]).exits(0);
    let root = folder.root().canonicalize().unwrap();
    let options = json!({"linkedProjects": linked_projects(&root), "cachePriming": {"enable": false}});
    let Some(mut analyzer) = Analyzer::open(&root, options) else { return };

    let file = root.join("problems/By_Hand/solution.rs");
    folder.write("problems/By_Hand/solution.rs", "impl Solution { pub fn f(n: i32) -> i32 { n } }");
    folder.cases("By_Hand", &[("1", "1")]).run(&["check", "hand", "--json"]).is("AC");
    eventually("the running server finds it", || !analyzer.errors(&file, &solution("nums")).is_empty());
    eventually("it is mounted", || analyzer.completions(&file, &solution("node.$0")).contains(&"next".to_owned()));
}

#[test]
fn the_repository_works_with_its_committed_settings() {
    // Building ojay's own dependencies again would take minutes, and no solution needs them.
    let options = json!({
        "linkedProjects": linked_projects(repository()), "cachePriming": {"enable": false}, "checkOnSave": false,
        "cargo": {"buildScripts": {"enable": false}}, "procMacro": {"enable": false},
    });
    let Some(mut analyzer) = Analyzer::open(repository(), options) else { return };
    assert_understood(&mut analyzer, &repository().join(DUNGEON));
}

#[test]
fn rustc_finds_no_fault_in_what_the_site_accepts() {
    let folder = Folder::bare();
    let solutions = [
        ("01 两数.之和", "impl Ord for ListNode { fn cmp(&self, b: &Self) -> std::cmp::Ordering { self.val.cmp(&b.val) } }
            impl PartialOrd for ListNode { fn partial_cmp(&self, b: &Self) -> Option<std::cmp::Ordering> { Some(self.cmp(b)) } }"),
        ("own", "struct Solution(i32); struct TreeNode; impl Solution { fn new() -> Self { Solution(1) } } fn main() {}"),
        ("attribute", "#![allow(unused)]\nimpl Solution {}"),
        ("crates", "use itertools::Itertools;"),
        ("version", "impl Solution { pub fn first_bad_version(&self, n: i32) -> i32 { self.isBadVersion(n) as i32 } }"),
        ("guess", "impl Solution { unsafe fn guessNumber(n: i32) -> i32 { guess(n) } }"),
    ];
    for (name, text) in solutions {
        folder.write(&format!("problems/{name}/solution.rs"), text);
    }
    folder.run(&["init", "--empty"]).exits(0);
    assert_eq!(fs::read_dir(folder.path(".ojay/examples")).unwrap().count(), solutions.len());
    cargo_check(&folder.path(".ojay")).exits(0).omits("warning");

    fs::remove_dir_all(folder.path("problems/own")).unwrap();
    folder.run(&["check", "guess"]);
    cargo_check(&folder.path(".ojay")).exits(0);
}

#[test]
fn a_rust_project_under_the_folder_still_builds() {
    let folder = Folder::bare();
    folder.write("other/Cargo.toml", "[package]\nname = \"other\"").write("other/src/lib.rs", "");
    folder.run(&["init", "--empty"]).exits(0);
    cargo_check(&folder.path("other")).exits(0);
}

#[test]
fn a_folder_that_init_did_not_make_is_left_alone() {
    let folder = Folder::with("impl Solution { pub fn f(n: i32) -> i32 { n } }", &[("1", "1")]);
    folder.check().is("AC");
    assert!(!folder.path(".ojay").exists());
}

//! `init`, upgrades, help and shell completions.

use std::fs;

use ojay::practice::catalogue::{self, Files};
use ojay::practice::install;

use crate::support::{Folder, repository};

const DUNGEON: &str = "problems/dungeon-game/solution.rs";

fn files(pairs: &[(&str, &str)]) -> Files {
    pairs.iter().map(|&(path, text)| (path.to_owned(), text.to_owned())).collect()
}

fn initialised() -> Folder {
    let folder = Folder::bare();
    folder.run(&["init"]).exits(0);
    folder
}

#[test]
fn a_new_folder_gives_a_first_verdict() {
    let folder = Folder::bare();
    folder.run(&["check", "dungeon"]).exits(2).says("run `ojay init`");
    let cd = if cfg!(windows) { r#"cd "my practice\刷题""# } else { "cd 'my practice/刷题'" };
    folder.run(&["init", "my practice/刷题"]).exits(0).says(cd).says("ojay check dungeon");
    folder.run(&["-C", "my practice/刷题", "check", "dungeon", "--json"]).is("AC").says("two-ways-round");
    // No starter passes for the problem last edited.
    folder.run(&["-C", "my practice/刷题", "check", "--json"]).is("AC");
    assert_eq!(folder.read("my practice/刷题/.gitattributes"), "journal/*.jsonl merge=union\n");
}

#[test]
fn an_empty_folder_has_no_problems() {
    let folder = Folder::bare();
    folder.run(&["init", "--empty"]).exits(0).says("no problems").omits("cd ");
    assert_eq!(fs::read_dir(folder.path("problems")).unwrap().count(), 0);
    folder.run(&["check"]).exits(2).says("ojay new");

    let full = initialised();
    full.run(&["init", "--empty"]).exits(0).says("Nothing to update");
    assert!(full.path(DUNGEON).exists());
}

#[test]
fn every_commented_setting_is_a_real_one() {
    let folder = initialised();
    let text = folder.read("ojay.toml");
    let lines = text.lines().filter_map(|line| line.strip_prefix("# "));
    let settings: Vec<_> = lines.filter(|line| line.contains(" = ") || line.starts_with('[')).collect();
    assert!(settings.len() > 5);
    folder.write("ojay.toml", settings.join("\n")).run(&["show", "dungeon"]).exits(0);
}

#[test]
fn again_it_keeps_edits_and_restores_what_is_missing() {
    let folder = initialised();
    folder.write(DUNGEON, "// mine").write(".gitattributes", "*.png binary").write("ojay.toml", "first_day = 73");
    fs::remove_dir_all(folder.path("problems/coin-change")).unwrap();
    fs::rename(folder.path("problems/unique-paths/solution.rs"), folder.path("problems/unique-paths/solution.py"))
        .unwrap();
    folder.run(&["-C", "problems/dungeon-game", "init"]).exits(0).says("added 1 problem").says("coin-change");
    assert_eq!(folder.read(DUNGEON), "// mine");
    assert_eq!(folder.read("ojay.toml"), "first_day = 73");
    assert_eq!(folder.read(".gitattributes"), "*.png binary\njournal/*.jsonl merge=union\n");
    assert!(!folder.path("problems/dungeon-game/problems").exists());
    folder.run(&["init"]).says("Nothing to update");
}

#[test]
fn an_upgrade_refreshes_only_what_was_not_edited() {
    let folder = Folder::bare();
    let [plain, crlf, edited, gone, gone_edited] =
        ["plain.md", "crlf.md", "edited.md", "pitfalls/gone.rs", "gone.md"].map(|name| format!("problems/p/{name}"));
    let old = [&plain, &crlf, &edited, &gone, &gone_edited].map(|path| (path.as_str(), "old\n"));
    install::install(folder.root(), &files(&old), true).unwrap();
    folder.write(&crlf, "old\r\n").write(&edited, "mine\n").write(&gone_edited, "mine\n");

    let new = [&plain, &crlf, &edited, "problems/p/added.md"].map(|path| (path, "new\n"));
    let changes = install::install(folder.root(), &files(&new), true).unwrap();
    let texts = [&plain, &crlf, "problems/p/added.md", &edited, &gone_edited].map(|path| folder.read(path));
    assert_eq!(texts, ["new\n", "new\n", "new\n", "mine\n", "mine\n"]);
    assert!(!folder.path("problems/p/pitfalls").exists());
    assert_eq!((changes.kept, changes.removed), (vec![edited], vec![gone]));
}

#[test]
fn an_upgrade_never_pairs_our_half_of_a_case_with_the_users() {
    let folder = Folder::bare();
    let case = |name: &str| ["in", "out"].map(|side| format!("problems/p/cases/{name}.{side}"));
    let [input, answer] = case("a");
    let [own_input, no_answer] = case("b");
    install::install(folder.root(), &files(&[(&input, "1"), (&answer, "2")]), true).unwrap();
    folder.write(&input, "7").write(&own_input, "8");
    let new = files(&[(&input, "3"), (&answer, "4"), (&own_input, "5"), (&no_answer, "6")]);
    install::install(folder.root(), &new, true).unwrap();
    assert_eq!([&input, &answer, &own_input].map(|path| folder.read(path)), ["7", "2", "8"]);
    assert!(!folder.path(&no_answer).exists());
}

#[test]
fn a_problem_of_the_users_own_gets_nothing_of_ours() {
    let folder = Folder::new();
    folder.write("problems/coin-change/solution.rs", "// mine").write(".vscode/settings.json", "{}");
    folder.run(&["init"]).exits(0).says("kept 1 problem of your own").says("settings.json");
    assert_eq!(fs::read_dir(folder.path("problems/coin-change")).unwrap().count(), 1);
    assert_eq!(folder.read(".vscode/settings.json"), "{}");
}

#[test]
fn a_problem_of_the_users_own_gets_no_case_of_ours() {
    let folder = Folder::new();
    folder.write("problems/dungeon-game/solution.py", "").run(&["init"]).exits(0);
    assert!(!folder.path("cases/dungeon").exists());
}

#[test]
fn a_damaged_ledger_removes_nothing_outside_the_folder() {
    let folder = Folder::bare();
    install::install(&folder.path("inner"), &files(&[("a", "text")]), true).unwrap();
    let ledger = folder.read("inner/.ojay/laid.txt").replace(" a", " ../a");
    folder.write("a", "text").write("inner/.ojay/laid.txt", format!("<<<<<<< HEAD\n{ledger}"));
    folder.run(&["init", "inner", "--empty"]).exits(0);
    assert_eq!([folder.read("a"), folder.read("inner/a")], ["text", "text"]);
}

#[test]
fn a_file_in_the_way_is_named() {
    Folder::bare().write("taken", "").run(&["init", "taken"]).exits(2).says("cannot make the folder").says("taken");
}

#[test]
fn only_the_shipped_text_is_shipped() {
    let folder = initialised();
    let text = folder.read(DUNGEON);
    assert!(
        catalogue::is_shipped("dungeon-game", &text)
            && catalogue::is_shipped("dungeon-game", &text.replace('\n', "\r\n"))
    );
    assert!(!catalogue::is_shipped("dungeon-game", &format!("// mine\n{text}")));
}

#[test]
fn a_clone_is_left_to_git() {
    let folder = Folder::new();
    folder.write("src/practice/catalogue/index.txt", "").run(&["init"]).exits(0).says("git pull");
    assert_eq!(fs::read_dir(folder.path("problems")).unwrap().count(), 0);
}

#[test]
fn the_index_names_only_files_that_exist() {
    let index = fs::read_to_string(repository().join("src/practice/catalogue/index.txt")).unwrap();
    let shipped = catalogue::files().unwrap();
    let missing: Vec<_> = index.lines().filter(|path| !shipped.contains_key(*path)).collect();
    assert!(missing.is_empty(), "run .ci/ship, since these are gone: {missing:?}");
}

#[test]
fn every_command_has_help_with_an_example() {
    let folder = Folder::bare();
    let help = folder.run(&["--help"]).stdout;
    let groups = help.lines().skip_while(|line| !line.starts_with("Usage:")).take_while(|line| *line != "Options:");
    // A description that wraps goes on under itself, so its line has no name.
    let names = groups.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let commands: Vec<_> = names.filter(|name| !name.is_empty()).collect();
    assert!(commands.len() > 15);
    for command in commands {
        let help = folder.run(&[command, "--help"]).stdout;
        let example = help.split_once("Example").map_or("", |(_, rest)| rest);
        assert!(example.contains(&format!("ojay {command}")), "{command} has no example:\n{help}");
    }
}

#[test]
#[cfg(unix)]
fn bash_completes_commands_options_and_problems() {
    let folder = Folder::new();
    folder.write("problems/dungeon-game/solution.rs", "").write("problems/du $(touch x)/solution.rs", "");
    folder.write("ojay.bash", &folder.run(&["completions", "bash"]).exits(0).stdout);
    let complete = |line: &str| {
        let script = r#"ojay() { "$OJAY" "$@"; }; . ./ojay.bash; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
            _ojay_or_problems ojay "${@: -1}" "${@: -2:1}"; echo -n "${COMPREPLY[*]}""#;
        let mut bash = std::process::Command::new("bash");
        bash.args(["-c", script, "bash"]).args(line.split(' ')).env("OJAY", env!("CARGO_BIN_EXE_ojay"));
        crate::support::Ran::from(bash.current_dir(folder.root()).output().unwrap()).stdout
    };
    assert_eq!(complete("ojay che"), "check");
    assert_eq!(complete("ojay check --kee"), "--keep-going");
    assert_eq!(complete("ojay check du"), "dungeon-game");
    assert_eq!(complete("ojay check --watch du"), "dungeon-game");
    assert!(!folder.path("x").exists());
    for shell in ["zsh", "fish"] {
        folder.run(&["completions", shell]).exits(0).says("ojay completions --problems");
    }
}

#[test]
fn cargo_install_from_git_finds_one_package() {
    // It searches every folder but these, and refuses to choose between two packages with binaries.
    let is_searched =
        |entry: &walkdir::DirEntry| !ojay::system::files::is_hidden(entry.file_name()) && entry.file_name() != "target";
    let entries = walkdir::WalkDir::new(repository()).min_depth(1).into_iter().filter_entry(is_searched);
    let manifests: Vec<_> =
        entries.flatten().map(|entry| entry.into_path()).filter(|path| path.ends_with("Cargo.toml")).collect();
    assert_eq!(manifests, [repository().join("Cargo.toml")], "move the others into a hidden folder");
}

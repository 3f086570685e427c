//! What a failure looks like.

use crate::shapes::{COUNTER, TREE};
use crate::support::{Folder, Ran};

fn echoing(ty: &str, answer: &str, expected: &str) -> Folder {
    Folder::with(&format!("{TREE}impl Solution {{ pub fn echo(x: {ty}) -> {ty} {{ x }} }}"), &[(answer, expected)])
}

/// The rows of the first failed case.
#[track_caller]
fn rows(folder: &Folder) -> String {
    let ran = folder.run(&["check", "p", "--no-log"]);
    let block = ran.exits(1).stdout.split("\n\n").nth(1).unwrap();
    block.lines().skip(1).map(|line| format!("\n{}", line.trim_end())).collect()
}

#[test]
fn a_long_list_is_folded_up_to_its_first_difference() {
    let rows = rows(&echoing("Vec<i32>", "range(70000) + [-1] + range(70001, 100000)", "range(100000)"));
    let wanted = "…  100,000 items
  expected  […69,997 equal…,69997,69998,69999,70000,70001,70002,70003,…]
  answer    […69,997 equal…,69997,69998,69999,-1,70001,70002,70003,…]
                                              ^
  differs   first at [70000]: -1 for 70000";
    assert!(rows.ends_with(wanted), "{rows}");
}

#[test]
fn grids_are_aligned() {
    let wanted = "
  x         [[1,2,3],[4,50,6]]
            expected          answer
                0   1   2         0   1   2
            0   1   2   3     0   1   2   3
            1   4 [ 5]  6     1   4 [50]  6
  differs   first at [1][1]: 50 for 5";
    assert_eq!(rows(&echoing("Vec<Vec<i32>>", "[[1,2,3],[4,50,6]]", "[[1,2,3],[4,5,6]]")), wanted);
}

#[test]
fn chinese_is_aligned_and_invisible_characters_are_shown() {
    let wanted = r#"
  expected  "地下城游戏"
  answer    "地下城\u200b游戏\u001b[2J"
                   ^
  differs   first at [3]"#;
    let rows = rows(&echoing("String", "'地下城\u{200b}游戏\\u001b[2J'", "'地下城游戏'"));
    assert!(rows.ends_with(wanted), "{rows}");
}

#[test]
fn trees_are_drawn_side_by_side() {
    let wanted = "
            expected       answer
             ┌──────4─┐     ┌───4┐
            ┌2───┐   ┌7    ┌2─┐  7
            1 [null] 3     1 [3]
  differs   first at root.left.right: 3 for null";
    let rows = rows(&echoing("Tree", "[4,2,7,1,3]", "[4,2,7,1,null,3]"));
    assert!(rows.ends_with(wanted), "{rows}");
}

#[test]
fn a_free_order_shows_what_is_missing_and_extra() {
    let folder = echoing("Vec<i32>", "[2,1,2]", "[1,1,2]");
    let rows = rows(folder.write("problems/p/problem.toml", "compare = 'any-order'"));
    assert!(rows.ends_with("\n  missing   1\n  extra     2"), "{rows}");
}

#[test]
fn a_design_case_shows_the_calls_up_to_the_wrong_one() {
    let calls = "['Counter','get','addAll','get','get']\n";
    let wrong = rows(&Folder::with(COUNTER, &[(&format!("{calls}[[0],[],[1,1],[],[]]"), "[null,0,null,2,2]")]));
    let wanted = "
  call 1     Counter(0)
  call 2     get() → 0
  call 3     addAll(1,1)
  call 4     get() ✗
  expected   2
  answer     1";
    assert_eq!(wrong, wanted);
    let crashed = rows(&Folder::with(COUNTER, &[(&format!("{calls}[[0],[],[1,0],[],[]]"), "[null,0,null,2,2]")]));
    assert!(crashed.contains("call 3     addAll(1,0) ✗\n  error      attempt to divide by zero"), "{crashed}");
}

#[test]
fn colour_follows_the_flag_and_then_the_environment() {
    let folder = echoing("i32", "1", "1");
    let is_coloured = |flag: &str, variables: &[&str]| {
        let mut command = folder.command(&["check", "p", "--color", flag]);
        Ran::from(command.envs(variables.iter().map(|name| (name, "1"))).output().unwrap()).stdout.contains("\x1b[32m")
    };
    assert!(!is_coloured("auto", &[]) && is_coloured("auto", &["CLICOLOR_FORCE"]));
    assert!(!is_coloured("auto", &["CLICOLOR_FORCE", "NO_COLOR"]));
    assert!(is_coloured("always", &["NO_COLOR"]) && !is_coloured("never", &["CLICOLOR_FORCE"]));
}

#[test]
fn a_closed_pipe_leaves_the_exit_code_true() {
    let folder = echoing("i32", "1", "2");
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    Ran::from(folder.command(&["check", "p"]).stdout(writer).output().unwrap()).exits(1).omits("error");
}

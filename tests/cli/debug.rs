//! `ojay debug` under pdb and jdb, and gdb's view of Rust's nodes.

use crate::support::{Folder, skip};
use crate::terminal::Terminal;

fn has(tool: &str) -> bool {
    which::which(tool).inspect_err(|_| skip(&format!("{tool} is not on PATH"))).is_ok()
}

fn with(file: &str, solution: &str, input: &str) -> Folder {
    let folder = Folder::new();
    folder.write(&format!("problems/p/{file}"), solution).write("problems/p/cases/1.in", input);
    folder
}

#[cfg(target_os = "linux")]
#[test]
fn gdb_shows_trees_and_lists_as_values() {
    if !has("gdb") {
        return;
    }
    let solution = "use std::{cell::RefCell, rc::Rc};\nimpl Solution {\n\
        pub fn f(root: Option<Rc<RefCell<TreeNode>>>, head: Option<Box<ListNode>>, no: Option<Box<ListNode>>) -> i32 {\n\
        let second = &head.as_ref().unwrap().next;\nlet node = root.as_ref().unwrap().borrow();\nnode.val\n}\n}";
    let ran = with("solution.rs", solution, "[1,null,2,3], [4,5,6], []")
        .run_with_input(&["debug", "p"], "info args\nbreak 6\ncontinue\ninfo locals\nkill\nquit\n");
    ran.says("root = [1,null,2,3]\nhead = [4,5,6]\nno = []");
    ran.says("second = [5,6]").says("node = [1,null,2,3]");
}

#[test]
fn pdb_stops_at_the_entry_point_and_at_a_crash() {
    if !has("python3") {
        return;
    }
    let solution =
        "class Solution:\n    def f(self, n: int) -> int:\n        more = gcd(n, 0) + 1\n        return 84 // n\n";
    let ran = with("solution.py", solution, "42").run_with_input(&["debug", "p"], "next\nnext\np more\ncontinue\n");
    ran.exits(0).says("solution.py(2)f()").says("(Pdb) 43\n").says("(Pdb) 2\n");
    let ran = with("solution.py", solution, "0").run_with_input(&["debug", "p", "--", "-c", "continue"], "p more\n");
    ran.says("ZeroDivisionError").says("(Pdb) 1\n");
}

#[test]
fn jdb_stops_at_the_entry_point_among_overloads() {
    if !has("jdb") {
        return;
    }
    let solution =
        "class Solution {\npublic int f(String s, int n) {\nreturn f(n);\n}\nprivate int f(int n) { return n; }\n}";
    let folder = with("solution.java", solution, "'a', 73");
    let mut terminal = Terminal::run(folder.command(&["debug", "p"]));
    terminal.expect("return f(n);");
    terminal.press("locals\n").expect("n = 73");
    terminal.press("cont\n").expect("The application exited");
}

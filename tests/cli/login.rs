//! `ojay login`, and where its session does not go.

use std::os::unix::fs::PermissionsExt;

use ojay::system::guard;
use serde_json::json;

use crate::server::{CHALLENGE, COOKIE, SECRET, Server, User};
use crate::submit::doubling;
use crate::support::{Folder, Ran, skip};
use crate::terminal::Terminal;

#[test]
fn a_session_is_tested_kept_privately_and_deleted() {
    let user = User::new(Folder::bare());
    user.login(COOKIE).exits(0).says("Signed in to leetcode.com as ada").omits(SECRET);
    assert_eq!(user.sessions()[0].metadata().unwrap().permissions().mode() & 0o777, 0o600);
    user.home.write("config/ojay/.ojay-killed.tmp", COOKIE);
    user.run(&["login", "--sign-out"]).exits(0).says("Signed out of leetcode.com");
    assert!(user.sessions().is_empty());
    user.run(&["login", "--sign-out"]).exits(0).says("no session");
}

#[test]
fn the_header_is_read_however_it_was_copied() {
    let user = User::new(Folder::bare());
    let pastes = [
        format!("\u{FEFF}Cookie: {COOKIE}\r\n"),
        format!("accept\n*/*\ncookie\n{COOKIE}\nreferer\nx"),
        format!("curl 'https://leetcode.com/graphql/' \\\n  -H 'cookie: {COOKIE}' \\\n  --compressed"),
        format!("curl ^\"https://leetcode.com/^\" ^\r\n  -b ^\"{COOKIE}^\" ^\r\n"),
        format!("curl \"https://leetcode.com/\" -H \"Cookie: {COOKIE}\" -H \"TE: trailers\""),
        format!("\"headers\": {{\n  \"cookie\": \"{COOKIE}\",\n}}"),
        format!("Cookie\t{COOKIE}"),
        COOKIE.replace(SECRET, &format!("\"{SECRET}\"")),
        format!("\"{COOKIE}; other=名\""),
    ];
    for paste in pastes {
        user.login(&paste).exits(0).says("as ada");
        assert!(user.server.requests("").pop().unwrap().headers.contains(&format!("cookie: {COOKIE}")), "{paste}");
    }
}

#[test]
fn a_paste_that_cannot_work_is_refused_without_being_shown() {
    let user = User::new(Folder::bare());
    user.login(SECRET).exits(2).says("no `LEETCODE_SESSION`").omits(SECRET);
    user.login(&format!("LEETCODE_SESSION={SECRET}")).exits(2).says("no `csrftoken`").omits(SECRET);
    user.login(&format!("{COOKIE}…abc")).exits(2).says("shortened").omits(SECRET);
    user.login(&COOKIE.replace("token;", "stale;")).exits(2).says("has expired").omits(SECRET);
    assert!(user.sessions().is_empty());
    user.server.will_answer("/graphql/", 403, CHALLENGE);
    user.login(COOKIE).exits(0).says("challenge page").says("untested");
}

#[test]
fn a_terminal_neither_shows_a_long_paste_nor_cuts_it() {
    let user = User::new(Folder::bare());
    let mut terminal = Terminal::run(user.command(&["login", "--site", "cn"]));
    terminal.expect("not shown");
    let shown = terminal.press(&format!("long={}; {COOKIE}\r", "x".repeat(6000))).expect("leetcode.cn as ada");
    assert!(!shown.contains(SECRET), "{shown}");
    assert_eq!(terminal.end(), Some(0));
    assert!(terminal.has_first_modes());
}

#[test]
fn a_session_goes_only_to_its_own_origin() {
    let user = User::signed_in(doubling());
    let other = Server::start();
    let mut command = user.command(&["submit", "p"]);
    command.env("OJAY_LEETCODE_URL", format!("{}/graphql/", other.origin));
    Ran::from(command.output().unwrap()).exits(2).says("not signed in");
    assert!(other.requests("").is_empty());
}

#[test]
fn a_session_that_the_site_echoes_is_neither_shown_nor_saved() {
    let user = User::signed_in(doubling());
    user.server.will_rule(json!({"status_code": 15, "full_runtime_error": format!("bad {COOKIE}")}));
    user.run(&["submit", "p"]).exits(1).says("LEETCODE_SESSION=[session]").omits(SECRET);
    let files = walkdir::WalkDir::new(user.folder.root()).into_iter().map(|entry| entry.unwrap().into_path());
    for file in files.filter(|path| path.is_file()) {
        assert!(!std::fs::read_to_string(&file).unwrap().contains(SECRET), "{file:?}");
    }
}

#[test]
fn a_solution_cannot_read_the_session() {
    if !guard::gaps().is_empty() {
        return skip("this kernel's guard has gaps");
    }
    let user = User::signed_in(doubling());
    let file = user.sessions().remove(0);
    let reads = format!(
        "impl Solution {{ pub fn double(n: i32) -> i32 {{ panic!(\"{{:?}}\", std::fs::read_to_string({file:?})) }} }}"
    );
    user.folder.write("problems/p/solution.rs", reads);
    user.run(&["submit", "p"]).exits(1).says("PermissionDenied").omits(SECRET);
}

#[test]
fn outside_a_practice_folder_the_site_is_that_of_the_users_language() {
    let user = User::new(Folder::bare());
    let paste = std::fs::File::open(user.home.write("paste", COOKIE).path("paste")).unwrap();
    let ran = Ran::from(user.command(&["login"]).env("LC_ALL", "zh_CN").stdin(paste).output().unwrap());
    ran.exits(0).says("leetcode.cn");
}

//! The commands of a day's practice, in a new folder and in a very large one.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::thread;

use ojay::problem::bank;
use serde_json::json;

use crate::bed::{Bed, ojay, output};
use crate::journal::practised;
use crate::timing::{medians, millis, ms, row, table};

const COMMANDS: [&str; 16] = [
    "",
    "list sum",
    "list --all",
    "list --plan",
    "list --plan plan.txt",
    "diary",
    "diary --language zh --output post.md",
    "stats",
    "stats --json",
    "stats --svg year.svg",
    "grade dungeon good",
    "hint two-sum --answer",
    "start two-sum",
    "completions bash",
    "completions --problems",
    "init",
];

pub fn day() {
    table(&["command", "50 problems, a plan of 20", "3,000 problems, 100,000 journal lines, a plan of 3,000"]);
    let beds = [folder(0, 50, 20), folder(10, 3000, 3000)];
    let compare = |work: &str, time: &dyn Fn(&Bed) -> f64| {
        let [mut small, mut large] = beds.each_ref().map(|bed| move || time(bed));
        row(work, &medians(5, [&mut small, &mut large]).map(ms));
    };
    for command in COMMANDS {
        compare(&format!("`{}`", format!("ojay {command}").trim_end()), &|bed| bed.ojay(command));
    }
    compare("`ojay start 217`, new to the folder", &|bed| {
        _ = fs::remove_dir_all(bed.path("problems/contains-duplicate"));
        bed.ojay("start 217")
    });
    // Elsewhere the session would go to the user's own configuration folder.
    if cfg!(target_os = "linux") {
        let site = serve();
        compare("`ojay login`", &|bed| log_in(bed, &site));
        compare("`ojay submit`, with a site that answers at once", &|bed| {
            log_in(bed, &site);
            on_site(bed, &site, "submit dungeon")
        });
    }

    table(&["`ojay new DIR`", "20 old solutions", "2,000"]);
    let times = [20, 2000].map(|count| {
        let old = old_solutions(count);
        let bed = Bed::practice();
        let import = || millis(|| output(bed.command(ojay(), "new").arg(old.path("")), 0));
        [import(), import()]
    });
    row("the first time", &times.map(|[first, _]| ms(first)));
    row("again", &times.map(|[_, again]| ms(again)));
}

/// With `years` of journal, a plan in use, and another in `plan.txt` that goes by title.
fn folder(years: i64, problems: usize, plan: usize) -> Bed {
    let bed = practised(years);
    let mut titles: Vec<_> = bank::problems().unwrap().into_iter().filter_map(|key| key.manifest.title).collect();
    for number in 10_050..10_000 + problems {
        let title = format!("Made Up {number}");
        bed.write(&format!("problems/made-up-{number}/problem.toml"), format!("id = {number}\ntitle = '{title}'\n"));
        bed.write(&format!("problems/made-up-{number}/solution.py"), "class Solution:\n    def f(self, n): return n\n");
        titles.push(title);
    }
    bed.write("plan.txt", titles[..plan].join("\n"));
    bed.write("ojay.toml", "plan = 'hot-100'\nfinish_by = 2099-01-01\n");
    bed.ojay("check dungeon");
    bed
}

/// The keys' references, and past the last of them second tries.
fn old_solutions(count: usize) -> Bed {
    let old = Bed::new();
    for (at, number) in bank::numbers().into_iter().cycle().take(count).enumerate() {
        let key = bank::by_number(number).unwrap().unwrap();
        old.write(&format!("{at}/{number}.{}.rs", key.slug), format!("{}\nconst TRY: usize = {at};\n", key.answer()));
    }
    old
}

/// From nothing, which also spares the next submission its pause.
fn log_in(bed: &Bed, site: &str) -> f64 {
    _ = fs::remove_dir_all(bed.path("config"));
    bed.write("cookie", "csrftoken=dummy; LEETCODE_SESSION=dummy");
    on_site(bed, site, "login")
}

fn on_site(bed: &Bed, site: &str, arguments: &str) -> f64 {
    let mut command = bed.command(ojay(), arguments);
    command.env("OJAY_LEETCODE_URL", site).env("NO_PROXY", "127.0.0.1").env("XDG_CONFIG_HOME", bed.path("config"));
    millis(|| output(command.stdin(File::open(bed.path("cookie")).unwrap()), 0))
}

/// Starts a site on loopback, and gives its address.
fn serve() -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/graphql/", listener.local_addr().unwrap());
    thread::spawn(move || listener.incoming().for_each(|stream| answer(&stream.unwrap())));
    url
}

/// One reply does for signing in, submitting and asking for the verdict.
fn answer(mut stream: &TcpStream) {
    let mut request = BufReader::new(stream);
    let head: Vec<_> = (&mut request).lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
    let length = head.iter().find_map(|line| line.to_lowercase().strip_prefix("content-length: ")?.parse().ok());
    request.read_exact(&mut vec![0; length.unwrap_or(0)]).unwrap();
    let data = json!({"userStatus": {"isSignedIn": true, "username": "ada"}, "question": {"questionId": "174"}});
    let body = json!({"data": data, "submission_id": 1, "state": "SUCCESS", "status_code": 10}).to_string();
    write!(stream, "HTTP/1.1 200 OK\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{body}", body.len()).unwrap();
}

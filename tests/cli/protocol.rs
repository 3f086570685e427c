//! One table of what `PROTOCOL.md` asks of a runtime, run against all four.
//!
//! Each language brings one solution, which does on input `n` what row `n` of the table says.

use crate::languages::{Language, MASTER, require};

/// What the solution does, its verdict, and what the case's report must hold. The right answer is always `n`.
const ROWS: [(&str, &str, &str); 9] = [
    ("prints to both streams, with no line break", "AC", "outerr"),
    ("reads its input, which is empty", "AC", ""),
    ("sees a fresh object", "AC", ""),
    ("uses a bad index on line 5", "RE", "solution.EXTENSION:5"),
    ("divides by zero on line 6", "RE", "solution.EXTENSION:6"),
    ("throws its own error on line 7", "RE", "好 \\\"why\\\""),
    ("recurses without end", "RE", "stack overflow"),
    ("exits", "RE", "without an answer"),
    ("prints what looks like a reply, after a failure has restarted the process", "AC", "ok 0 0 0"),
];

struct Solutions {
    rows: &'static str,
    /// Gives the first roll of `rand7`.
    die: &'static str,
    /// Asks the mountain `target` times.
    mountain: &'static str,
    /// Guesses a wrong word once.
    master: &'static str,
    /// A class whose `all` gives its own list, and whose `add(0)` fails.
    bag: &'static str,
}

const RUST: Solutions = Solutions {
    rows: r#"impl Solution { pub fn f(n: i32) -> i32 { match n {
        0 => { print!("out"); std::io::Write::flush(&mut std::io::stdout()).unwrap(); eprint!("err"); n }
        1 => n + std::io::stdin().lines().count() as i32,
        2 => n,
        3 => vec![0][n as usize],
        4 => n / (n - 4),
        5 => panic!("好 \"why\""),
        6 => std::hint::black_box(Self::f(std::hint::black_box(n))) + 1,
        7 => std::process::exit(0),
        _ => { println!("ok 0 0 0"); n } } } }"#,
    die: "impl Solution { pub fn rand10() -> i32 { rand7() } }",
    mountain: "impl Solution { pub fn find_in_mountain_array(target: i32, m: &MountainArray) -> i32 {
        for _ in 0..target { m.get(0); } -1 } }",
    master: "impl Solution { pub fn find_secret_word(words: Vec<String>, m: &Master) { m.guess(words[0].clone()); } }",
    bag: "struct Bag(Vec<i32>); impl Bag { fn new() -> Self { Bag(vec![]) }
        fn add(&mut self, n: i32) { self.0.push(6 / n) } fn all(&self) -> Vec<i32> { self.0.clone() } }",
};

const PYTHON: Solutions = Solutions {
    rows: r#"class Solution:
    def f(self, n: int) -> int:
        if n == 0: print("out", end=""); print("err", end="", file=sys.stderr)
        if n in (1, 2): self.calls = getattr(self, "calls", 0) + 1; return n * self.calls + len(sys.stdin.read())
        if n == 3: return [0][n]
        if n == 4: return n // (n - 4)
        if n == 5: raise ValueError('好 "why"')
        if n == 6: return self.f(n)
        if n == 7: exit()
        if n == 8: print("ok 0 0 0")
        return n"#,
    die: "class Solution:\n    def rand10(self): return rand7()",
    mountain: "class Solution:\n    def findInMountainArray(self, target, m): return -1 + sum(0 * m.get(0) for _ in range(target))",
    master: "class Solution:\n    def findSecretWord(self, words, m): m.guess(words[0])",
    bag: "class Bag:\n    def __init__(self): self.items = []\n    def add(self, n): self.items.append(6 // n)\n    \
          def all(self): return self.items",
};

const JAVA: Solutions = Solutions {
    rows: r#"class Solution { int calls; public int f(int n) throws IOException {
        if (n == 0) { System.out.print("out"); System.err.print("err"); }
        if (n == 1) return n * ++calls + System.in.readAllBytes().length;
        if (n == 2) return n * ++calls;
        if (n == 3) return (new int[1])[n];
        if (n == 4) return n / (n - 4);
        if (n == 5) throw new IllegalStateException("好 \"why\"");
        if (n == 6) return f(n) + 1;
        if (n == 7) System.exit(0);
        if (n == 8) try (var out = new FileOutputStream(FileDescriptor.out)) { out.write("ok 0 0 0\n".getBytes()); }
        return n; } }"#,
    die: "class Solution extends SolBase { public int rand10() { return rand7(); } }",
    mountain: "class Solution { public int findInMountainArray(int target, MountainArray m) {
        while (target-- > 0) m.get(0); return -1; } }",
    master: "class Solution { public void findSecretWord(String[] words, Master m) { m.guess(words[0]); } }",
    bag: "class Bag { List<Integer> items = new ArrayList<>();
        public void add(int n) { items.add(6 / n); } public List<Integer> all() { return items; } }",
};

const CPP: Solutions = Solutions {
    rows: r#"struct Solution { int calls = 0; int f(int n) {
        if (n == 0) { cout << "out" << flush; cerr << "err"; }
        if (n == 1) return n * ++calls + (cin.get() != EOF);
        if (n == 2) return n * ++calls;
        if (n == 3) return vector<int>(1).at(n);
        if (n == 4) return n / (n - 4 * calls - 4);
        if (n == 5) throw runtime_error("好 \"why\"");
        if (n == 6) { volatile int here = n; return f(here) + here; }
        if (n == 7) exit(0);
        if (n == 8) puts("ok 0 0 0");
        return n; } };"#,
    die: "struct Solution { int rand10() { return rand7(); } };",
    mountain: "struct Solution { int findInMountainArray(int target, MountainArray& m) {
        while (target-- > 0) m.get(0); return -1; } };",
    master: "struct Solution { void findSecretWord(vector<string>& words, Master& m) { m.guess(words[0]); } };",
    bag: "struct Bag { vector<int> items; void add(int n) { items.push_back(6 / n); } vector<int> all() { return items; } };",
};

fn follows_the_protocol(language: Language, solutions: &Solutions) {
    let numbers: Vec<_> = (0..ROWS.len()).map(|n| n.to_string()).collect();
    let cases: Vec<_> = numbers.iter().map(|n| (n.as_str(), n.as_str())).collect();
    let ran = language.check(solutions.rows, &cases);
    for (n, (what, verdict, words)) in ROWS.into_iter().enumerate() {
        let case = &ran.json()["cases"][n];
        assert_eq!(case["verdict"], verdict, "it {what}: {ran}");
        // Without a sanitizer, nothing finds the line that an exception came from.
        let words = if cfg!(windows) && language.extension == "cpp" && n == 3 { "uncaught exception" } else { words };
        assert!(case.to_string().contains(&words.replace("EXTENSION", language.extension)), "it {what}: {case}");
    }

    let die = language.folder(solutions.die, &[("40", "[1]")]);
    die.write("problems/p/problem.toml", "signature = 'interface rand10'");
    let rolls = || die.check().json()["cases"][0]["answer"].as_str().unwrap().to_owned();
    let first = rolls();
    assert!(('1'..='7').all(|face| first.contains(face)) && !first.contains(['0', '8']), "{first}");
    assert_eq!(first, rolls(), "the die is not seeded");

    let asks = [("[1,5,2]\n100", "-1"), ("[1,5,2]\n100", "-1"), ("[1,5,2]\n101", "-1")];
    let ran = language.check_under("signature = 'interface findInMountainArray'", solutions.mountain, &asks);
    ran.cases_are(&["AC", "AC", "WA"]).says("`get` was called more than 100 times");

    let guesses = [MASTER[0], (r#""ab", ["ab"], 0"#, MASTER[0].1), (r#""ab", ["ab"], 1"#, MASTER[0].1)];
    let ran = language.check_under("signature = 'interface findSecretWord'", solutions.master, &guesses);
    ran.cases_are(&["WA", "WA", "AC"]).says("never guessed").says("`guess` was called more than 0 times");

    let calls = [
        (r#"["Bag","add","all","add","all"], [[],[1],[],[2],[]]"#, "[null,null,[6],null,[6,3]]"),
        (r#"["Bag","add","add","all"], [[],[1],[0],[]]"#, "[null,null,null,[]]"),
    ];
    let bag = language.folder(solutions.bag, &calls);
    bag.write(
        "problems/p/problem.toml",
        "signature = 'class Bag() { add(n: integer) -> void; all() -> list<integer> }'",
    );
    bag.check().cases_are(&["AC", "RE"]);
    let report = bag.run(&["check", "p", "--no-log"]);
    report.says("add(0) ✗");
}

#[test]
fn rust() {
    follows_the_protocol(require!("rs"), &RUST);
}

#[test]
fn python() {
    follows_the_protocol(require!("py"), &PYTHON);
}

#[test]
fn java() {
    follows_the_protocol(require!("java"), &JAVA);
}

#[test]
fn cpp() {
    follows_the_protocol(require!("cpp"), &CPP);
}

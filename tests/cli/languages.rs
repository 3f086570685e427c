//! What Java, Python and C++ must all do. Each language's own file brings the solutions.

use crate::support::{Folder, Ran, skip};

pub type Cases = &'static [(&'static str, &'static str)];

/// A language whose compiler is installed.
#[derive(Clone, Copy)]
pub struct Language {
    pub extension: &'static str,
}

pub const LIST: Cases = &[("[1,2,3]", "[3,2,1]"), ("[]", "[]")];
pub const TREE: Cases = &[("[1,null,2,3]", "[1,2,null,null,3]"), ("[]", "[]")];
pub const ANCESTOR: Cases = &[("[2,1,3]\n1\n3", "2")];
pub const IN_PLACE: Cases = &[(r#"["a","\"","é"]"#, r#"["é","\"","a"]"#)];
pub const PREFIX: Cases = &[("[4,4,5]", "2, nums = [4,5,_]")];
pub const DESIGN: Cases =
    &[(r#"["Bag","add","all","add","all"], [[7],[1],[],[2],[]]"#, "[null,null,[7,1],null,[7,1,2]]")];
pub const CODEC: Cases = &[("[1,null,2]", "[1,null,2]"), ("[]", "[]")];
pub const HAS_CYCLE: Cases = &[("[3,2,0]\n1", "true"), ("[1]\n-1", "false"), ("[]\n-1", "false")];
pub const DETECT_CYCLE: Cases = &[("[3,2,0]\n1", "tail connects to node index 1"), ("[1]\n-1", "no cycle")];
pub const MEETING: Cases =
    &[("8\n[4,1,8,5]\n[6,1,8,5]\n2\n2", "Intersected at '8'"), ("0\n[2,6]\n[1]\n2\n1", "No intersection")];
pub const GRAPH: Cases = &[("[[2,3],[1],[1]]", "[[2,3],[1],[1]]"), ("[[]]", "[[]]"), ("[]", "[]")];
pub const RANDOM: Cases = &[("[[7,null],[3,0],[3,2]]", "[[7,null],[3,0],[3,2]]"), ("[]", "[]")];
pub const NEXT: Cases = &[("[1,2,3,4,5,6,7]", "[1,#,2,3,#,4,5,6,7,#]"), ("[]", "[]")];
pub const NARY: Cases = &[("[1,null,3,2,4,null,5,6]", "[1,3,5,6,2,4]"), ("[]", "[]")];
pub const BAD_VERSION: Cases = &[("n = 5, bad = 4", "4")];
pub const GUESS: Cases = &[("n = 10, pick = 6", "6")];
pub const MOUNTAIN: Cases = &[("[1,5,2]\n2", "2")];
pub const MASTER: Cases = &[(r#""ab", ["cd","ab"], 2"#, "You guessed the secret word correctly.")];
pub const CUSTOM: Cases = &[("2\n6", "[[2,3]]")];
pub const NESTED: Cases = &[("[[1,[2]],3,[]]", "[1,2,3]")];
pub const VALUES: Cases =
    &[(r#"[[],[-9000000000]], 2.5, true, "\"\\\n\u0001好😀""#, r#"["-9000000000\"\\\n\u0001好😀","2.5true"]"#)];

/// One signature of each shape.
const SIGNATURES: [&str; 16] = [
    "f(a: integer[][], b: list<list<string>>, in: long, d: double, new: character, e: boolean) -> list<long>",
    "f(a: ListNode[], b: TreeNode) -> void",
    "lowestCommonAncestor(root: TreeNode, p: NodeValue, q: NodeValue) -> NodeValue",
    "cloneGraph(node: GraphNode) -> GraphNode",
    "copyRandomList(head: RandomNode) -> RandomNode",
    "connect(root: NextNode) -> NextNode",
    "preorder(root: NaryNode) -> list<integer>",
    "class Bag(first: integer) { add(value: integer) -> void; all() -> integer[] }",
    "codec Codec { serialize(root: TreeNode) -> string; deserialize(data: string) -> TreeNode }",
    "interface firstBadVersion",
    "interface guessNumber",
    "interface rand10",
    "interface findInMountainArray",
    "interface findSecretWord",
    "interface NestedIterator",
    "interface getIntersectionNode",
];

/// Gives the language, or says that the test is skipped and returns from it.
macro_rules! require {
    ($extension:literal) => {
        match $crate::languages::Language::installed($extension) {
            Some(language) => language,
            None => return,
        }
    };
}
pub(crate) use require;

impl Language {
    pub fn installed(extension: &'static str) -> Option<Language> {
        let tools: &[&str] = match extension {
            "rs" => &["rustc"],
            "java" => &["javac"],
            "py" => &["python3", "python"],
            _ => &["g++", "clang++"],
        };
        if is_installed(tools) { Some(Language { extension }) } else { None }
    }

    /// A folder whose problem `p` has only this solution and these cases.
    pub fn folder(self, solution: &str, cases: &[(&str, &str)]) -> Folder {
        let folder = Folder::new();
        folder.write(&format!("problems/p/solution.{}", self.extension), solution).cases("p", cases);
        folder
    }

    pub fn check(self, solution: &str, cases: &[(&str, &str)]) -> Ran {
        self.folder(solution, cases).check()
    }

    /// [`Self::check`] with a `problem.toml`.
    pub fn check_under(self, settings: &str, solution: &str, cases: &[(&str, &str)]) -> Ran {
        self.folder(solution, cases).write("problems/p/problem.toml", settings).check()
    }

    /// Asserts that each solution is accepted.
    #[track_caller]
    pub fn accepts(self, solutions: &[(Cases, &str)]) {
        for (cases, solution) in solutions {
            let ran = self.check(solution, cases);
            assert!(ran.code == 0, "{solution}\n{ran}");
        }
    }

    /// Asserts that the starter of every shape is blank, compiles, and reads back as its signature.
    pub fn has_starters(self) {
        let language = ojay::language::named(self.extension).unwrap();
        for text in SIGNATURES {
            let signature: ojay::problem::signature::Signature = text.parse().unwrap();
            let starter = language.starter(&signature).unwrap();
            assert!(language.is_starter(&starter), "{starter}");
            let read = language.outline(&starter).unwrap().signature(None).unwrap();
            assert_eq!(std::mem::discriminant(&read), std::mem::discriminant(&signature), "{starter}");
            assert_eq!(read.case_params().len(), signature.case_params().len(), "{starter}");
            // With no cases it is built, but not run.
            let begun = starter.replacen("raise ", "raise  begun or ", 1).replacen("throw ", "; throw ", 1);
            let ran = self.check_under(&format!("signature = {text:?}"), &begun, &[]);
            assert_eq!(ran.json()["verdict"], "UNJUDGED", "{begun}\n{ran}");
        }
    }
}

/// Whether any of these programs is on `PATH`. If none is, says that the test is skipped.
pub fn is_installed(tools: &[&str]) -> bool {
    let found = tools.iter().any(|tool| which::which(tool).is_ok());
    if !found {
        assert!(std::env::var_os("CI").is_none(), "{} is missing, and CI skips no test", tools[0]);
        skip(&format!("{} is not on PATH", tools[0]));
    }
    found
}

/// The signature that `new` reads from this code.
pub fn signature_of(extension: &str, code: &str) -> String {
    ojay::language::named(extension).unwrap().outline(code).unwrap().signature(None).unwrap().to_string()
}

const DOUBLE_RS: &str = "impl Solution { pub fn double(n: i32) -> i32 { n * 2 } }";
const DOUBLE_PY: &str = "class Solution:\n    def double(self, n):\n        return n + n\n";

#[test]
fn the_solution_last_edited_is_judged_and_lang_chooses() {
    let folder = require!("py").folder(&DOUBLE_PY.replace('+', "*"), &[("3", "6")]);
    folder.write("problems/p/solution.rs", DOUBLE_RS);
    let rust = std::fs::File::options().write(true).open(folder.path("problems/p/solution.rs")).unwrap();
    rust.set_modified(std::time::UNIX_EPOCH).unwrap();
    assert_eq!(folder.check().is("WA").json()["language"], "python");
    folder.run(&["check", "p", "--lang", "rust", "--no-log"]).exits(0).says("rust");
}

#[test]
fn a_reference_may_be_in_another_language() {
    require!("py");
    let folder = Folder::with(DOUBLE_RS, &[]);
    folder.write("problems/p/reference.py", DOUBLE_PY).write("problems/p/cases/1.in", "21").check().is("AC");
    folder.write("problems/p/reference.py", DOUBLE_PY.replace('+', "*")).check().is("WA");
}

#[test]
fn a_solution_writes_only_to_its_scratch_folder() {
    use ojay::system::guard::{Gap, gaps};
    if gaps().iter().any(|gap| matches!(gap, Gap::Everything | Gap::Files)) {
        return skip("this system guards no files");
    }
    let solutions = [
        (
            "py",
            "class Solution:\n    def f(self, path: str) -> bool:\n        try: return bool(open(path, 'w'))\n        except OSError: return False",
        ),
        (
            "java",
            "class Solution { boolean f(String path) { try { return new File(path).createNewFile(); } catch (IOException e) { return false; } } }",
        ),
        ("cpp", "struct Solution { bool f(string path) { return ofstream(path).is_open(); } };"),
    ];
    for (extension, solution) in solutions {
        let Some(language) = Language::installed(extension) else { continue };
        let folder = language.folder(solution, &[]);
        let outside = format!("{:?}", folder.path("outside"));
        folder.cases("p", &[("'inside'", "true"), (&outside, "false")]).check().is("AC");
    }
}

#[test]
fn a_missing_compiler_is_named_with_what_to_install() {
    let solutions = [
        ("py", DOUBLE_PY, "python", "Python 3.10"),
        ("java", "class Solution { int f(int n) { return n; } }", "javac", "JDK"),
        ("cpp", "struct Solution { int f(int n) { return n; } };", "cpp", "clang++"),
    ];
    for (extension, solution, setting, advice) in solutions {
        let folder = Language { extension }.folder(solution, &[("3", "6")]);
        let ran: Ran = folder.command(&["check", "p"]).env("PATH", folder.path("nowhere")).output().unwrap().into();
        ran.exits(2).says("is not on PATH").says(advice);
        folder.write("ojay.toml", format!("[compilers]\n{setting} = \"no-such-program\"\n"));
        folder.run(&["check", "p"]).exits(2).says("`no-such-program`, which ojay.toml names");
    }
}

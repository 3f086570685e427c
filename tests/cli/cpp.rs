//! C++ solutions.

use crate::languages::*;
use crate::support::Folder;

/// A `Solution` with this one method, on line 2.
fn method(code: &str) -> String {
    format!("class Solution {{ public:\n    {code}\n}};\n")
}

fn of_n(body: &str) -> String {
    method(&format!("int f(int n) {{ {body} }}"))
}

/// macOS has libc++, whose errors may not be the site's.
const ERROR_IN_LIBRARY: &str = if cfg!(target_os = "macos") { "UNJUDGED" } else { "CE" };

const COPY: &str = "class Solution { map<Node*, Node*> copies; public:
    Node* NAME(Node* node) {
        if (!node || copies[node]) return copies[node];
        Node* copy = copies[node] = new Node(node->val);
        LINKS
        return copy; } };";
const BAG: &str = "class Bag { vector<int> items; int size() const { return 1; } public:
    explicit Bag(int first) : items{first} {}
    void add(int value) { items.push_back(6 / (6 / value)); }
    const vector<int>& all() const { return items; } };";
const TREE_CODEC: &str = r#"class Codec { public:
    string serialize(TreeNode* root) { return !root ? "-" : to_string(root->val) + " " + serialize(root->left) + " " + serialize(root->right); }
    TreeNode* deserialize(string data) { istringstream in(data); return read(in); }
private:
    TreeNode* read(istream& in) { string word; in >> word; return word == "-" ? nullptr : new TreeNode{stoi(word), read(in), read(in)}; } };"#;
const ITERATOR: &str = "class NestedIterator { queue<int> left; public:
    NestedIterator(vector<NestedInteger> &list) { add(list); }
    void add(const vector<NestedInteger>& list) { for (auto& item : list) if (item.isInteger()) left.push(item.getInteger()); else add(item.getList()); }
    int next() { int first = left.front(); left.pop(); return first; }
    bool hasNext() { return !left.empty(); } };";

#[test]
fn every_shape_is_judged() {
    let walk = "set<ListNode*> seen; while (head && seen.insert(head).second) head = head->next;";
    let copy = |name, links| COPY.replace("NAME", name).replace("LINKS", links);
    require!("cpp").accepts(&[
        (LIST, &method("ListNode* f(ListNode* head) { ListNode* to = nullptr; for (; head; head = head->next) to = new ListNode(head->val, to); return to; }")),
        (TREE, &method("TreeNode *f(TreeNode *root) { return root ? new TreeNode(root->val, f(root->right), f(root->left)) : NULL; }")),
        (ANCESTOR, &method("TreeNode* lowestCommonAncestor(TreeNode* root, TreeNode* p, TreeNode* q) { return root->left == p && root->right == q ? root : 0; }")),
        (&[(r#"["a","\"","b"]"#, r#"["b","\"","a"]"#)], &method("void f(vector<char>& s) { ranges::reverse(s); }")),
        (PREFIX, &method("int removeDuplicates(vector<int>& nums) { return unique(nums.begin(), nums.end()) - nums.begin(); }")),
        (DESIGN, BAG),
        (CODEC, TREE_CODEC),
        (HAS_CYCLE, &method(&format!("bool hasCycle(ListNode *head) {{ {walk} return head; }}"))),
        (DETECT_CYCLE, &method(&format!("ListNode *detectCycle(ListNode *head) {{ {walk} return head; }}"))),
        (MEETING, &method("ListNode* getIntersectionNode(ListNode* a, ListNode* b) { auto x = a, y = b; while (x != y) { x = x ? x->next : b; y = y ? y->next : a; } return x; }")),
        (GRAPH, &copy("cloneGraph", "for (Node* other : node->neighbors) copy->neighbors.push_back(cloneGraph(other));")),
        (RANDOM, &copy("copyRandomList", "copy->next = copyRandomList(node->next); copy->random = copyRandomList(node->random);")),
        (NEXT, &method("Node* connect(Node* root) { if (root && root->left) { root->left->next = root->right; if (root->next) root->right->next = root->next->left; connect(root->left); connect(root->right); } return root; }")),
        (NARY, &method("vector<int> all; vector<int> preorder(Node* root) { if (root) { all.push_back(root->val); for (Node* child : root->children) preorder(child); } return all; }")),
        (BAD_VERSION, &method("int firstBadVersion(int n) { while (isBadVersion(n - 1)) n--; return n; }")),
        (GUESS, &method("int guessNumber(int n) { while (guess(n) < 0) n--; return n; }")),
        (MOUNTAIN, &method("int findInMountainArray(int target, MountainArray &m) { int i = m.length() - 1; while (m.get(i) != target) i--; return i; }")),
        (MASTER, &method("void findSecretWord(vector<string>& words, Master& master) { for (auto& word : words) master.guess(word); }")),
        (CUSTOM, &method("vector<vector<int>> findSolution(CustomFunction& c, int z) { return {{2, c.f(1, z / 2)}}; }")),
        (NESTED, ITERATOR),
        (VALUES, &method("vector<string> f(const vector<vector<long long>>& a, double d, bool b, string s) { return {to_string(a[1][0]) + s, d == 2.5 && b ? \"2.5true\" : \"\"}; }")),
    ]);
}

#[test]
fn answers_that_break_a_rule_are_wrong() {
    let cpp = require!("cpp");
    cpp.check(&method("Node* cloneGraph(Node* node) { return node; }"), GRAPH).is("WA").says("shares a node");
    cpp.check(&method("ListNode* f(ListNode* head) { return head->next = head; }"), &LIST[..1]).is("WA").says("cycle");
}

#[test]
fn files_are_taken_as_people_write_them() {
    let solution = "#include <bits/stdc++.h>\n#define twice(x) \\\n { x + x\nusing namespace std;
        struct ListNode { int val; ListNode *next; ListNode(int x) : val(x), next(nullptr) {} };
        struct Node { long long sum = 1'000; };
        static auto fast = [] { ios::sync_with_stdio(false); cout << \"early\"; return 0; }();
        class Solution { int helper(int n) { return n; } public: using ll = long long; ll f(ListNode* head, int more = 1); };
        long long Solution::f(ListNode* head, int more) { return helper(head->val) + more + Node().sum; }
        int main() { return 1; }";
    require!("cpp").check(solution, &[("[1]", "1002")]).is("AC").says("early");
}

#[test]
fn the_rarer_headers_are_there_too() {
    let body = "ostringstream out; out << setw(3) << n; return regex_match(out.str(), regex(\" +7\")) + chrono::seconds(1).count();";
    require!("cpp").check(&of_n(body), &[("7", "2")]).is("AC");
}

/// MinGW has no sanitizers.
#[cfg(unix)]
#[test]
fn a_crash_has_its_cause_and_its_line() {
    let solution = method(
        "int f(vector<int>& a) { int n = a[0];
        if (n == 1) return a[a.size()];
        if (n == 2) return a.at(9);
        if (n == 3) return n / (a[0] - a[1]);
        if (n == 4) return down(-1);
        if (n == 5) { new int[99]; return down(500000); } return 1 << (n * 6); }
        int down(long n) { volatile long here = n; return n == 0 ? 5 : down(n - 1) + (here - n); }",
    );
    let cases = [("[1]", "0"), ("[2]", "0"), ("[3,3]", "0"), ("[4]", "0"), ("[5]", "5"), ("[6]", "0")];
    let ran = require!("cpp").check(&solution, &cases);
    ran.cases_are(&["RE", "RE", "RE", "RE", "AC", "RE"]).omits("/usr/").omits("driver");
    ran.says("(heap-buffer-overflow) at problems/p/solution.cpp:3").says("uncaught exception").says("solution.cpp:4");
    ran.says("stack overflow").says("exponent 36");
}

#[test]
fn compile_errors_point_into_the_users_file() {
    let cpp = require!("cpp");
    let refuses = |solution: &str, words: &str| {
        cpp.check(solution, &[("1", "1")]).is("CE").says(words).omits("driver").omits("/usr/");
    };
    refuses(&of_n("return m;"), "problems/p/solution.cpp:2: error: ");
    let unordered = cpp.check(&of_n("struct P {}; set<P> s;\ns.insert(P()); return n;"), &[("1", "1")]);
    unordered.is(ERROR_IN_LIBRARY).says("solution.cpp:3: error: ").omits("driver").omits("/usr/");
    refuses("class Solution { public:\n int f(int n) { return n;\n};", "solution.cpp:3: error: ");
    refuses("class Solution {\n int f(int n) { return n; }\n};", "private");
    refuses(
        &method("static int seen; int f(int n) { return seen += n; }"),
        "`Solution::seen` is used, but never defined",
    );
}

#[test]
fn the_sanitizers_words_are_not_the_solutions_prints() {
    let ran = require!("cpp").check(&of_n("stack<int> s; if (n > 5) s.push(n); return s.top();"), &[("1", "1")]);
    ran.is("RE").omits("DEADLYSIGNAL");
}

#[test]
fn what_the_compiler_lacks_is_not_the_solutions_fault() {
    let ran = require!("cpp").check(&of_n("int a[n][n]; return [&] { return a[0][0] = n; }();"), &[("1", "1")]);
    if ran.code != 0 {
        ran.exits(2).says("solution.cpp:2: g++ cannot compile this").says("clang++");
    }
}

#[test]
fn prints_limits_and_guards_hold() {
    let solution = of_n(
        "static int best; cout << \"got\" << n; if (n == 1) exit(0);
         if (n == 2) return vector<char>(100 << 20, 1)[n];
         for (int i = 0; n == 3 && i < 300; i++) n *= vector<char>(1 << 20, 1)[i];
         if (n == 4) n = list<int>(1500000).size() / 375000;
         while (n == 5) puts(string(999, 'x').c_str());
         for (volatile int spin = n == 7; spin;) {}
         return cin.get() == EOF ? best = max(best, n) : 0;",
    );
    let cpp = require!("cpp");
    let cases = [("1", "1"), ("2", "1"), ("3", "3"), ("4", "4"), ("0", "0"), ("5", "5"), ("7", "7")];
    let ran = cpp.check_under("time_limit_ms = 500\nmemory_limit_mb = 64", &solution, &cases);
    ran.cases_are(&["RE", "MLE", "AC", "AC", "WA", "OLE", "TLE"]).says("got1").says("got7").says("passes alone");
}

#[cfg(target_os = "linux")]
#[test]
fn debug_stops_at_the_entry_point() {
    let folder = require!("cpp").folder(&of_n("return n;"), &[("73", "73")]);
    if is_installed(&["gdb"]) {
        folder.run(&["debug", "p", "--", "-batch"]).says("Solution::f").says("n=73");
    }
}

/// On Windows it has no sanitizers.
#[cfg(unix)]
#[test]
fn clang_can_be_chosen() {
    let folder = require!("cpp")
        .folder(&of_n("vector<int> a(n);\nreturn a[n - 1] + a[n == 2 ? n : 0];"), &[("1", "0"), ("2", "0")]);
    if is_installed(&["clang++"]) {
        folder.write("ojay.toml", "[compilers]\ncpp = 'clang++'");
        folder.check().cases_are(&["AC", "RE"]).says("solution.cpp:3");
        folder.write("problems/p/solution.cpp", of_n("struct P {}; set<P> s;\ns.insert(P()); return n;"));
        folder.check().is(ERROR_IN_LIBRARY).says("solution.cpp:3: error: ").omits("/usr/");
    }
}

#[test]
fn starters_are_written_and_read() {
    let bare = "/** struct TreeNode { int val; }; */\nclass Solution {\npublic:\n    long long f(vector<vector<char>>& a, TreeNode *b) {\n\n    }\n};";
    assert_eq!(signature_of("cpp", bare), "f(a: character[][], b: TreeNode) -> long");
    let collapsed = "class Solution {public:// 返回 f(n) 的值vector<int> f(int n) {// 边界return {};}};";
    assert_eq!(signature_of("cpp", collapsed), "f(n: integer) -> integer[]");
    require!("cpp").check(bare, &[]).is("NOT_STARTED");
    require!("cpp").has_starters();
}

/// A problem whose signature is confirmed, so that the site's rules hold.
fn confirmed(signature: &str, solution: &str, cases: &[(&str, &str)]) -> Option<Folder> {
    let folder = Language::installed("cpp")?.folder(solution, cases);
    folder.write("problems/p/problem.toml", format!("signature = '{signature}'"));
    Some(folder)
}

/// Runs `test` with the default compiler, and with clang. On Windows that has Microsoft's library, not the site's.
fn with_each_compiler(folder: &Folder, test: impl Fn()) {
    test();
    if cfg!(unix) && is_installed(&["clang++"]) {
        folder.write("ojay.toml", "[compilers]\ncpp = 'clang++'");
        test();
    }
}

/// MinGW has no sanitizers.
#[cfg(unix)]
#[test]
fn undefined_behaviour_has_its_cause_and_its_line() {
    let solution = method(
        r#"int f(int n) { int grid[3][3] = {}; string text = "abc"; vector<int> a(4), b(4); TreeNode* none = nullptr;
        if (n == 1) return INT_MAX + n;
        if (n == 2) return 1 << (n * 16);
        if (n == 3) return grid[0][n];
        if (n == 4) return text.data() - (n * 1LL << 60) != nullptr ? *(text.data() - (n * 1LL << 60)) : 0;
        if (n == 5) return pow(10, n * 2);
        if (n == 6) return text[n - 7];
        if (n == 7) return b[n - 15];
        if (n == 8) return none->val;
        if (n == 9) { vector<int> big(n, INT_MAX); return accumulate(big.begin(), big.end(), 0); }
        a.reserve(20); a[n] = 0;
        return (UINT_MAX + n) + (-n << 1) + a[n]; }"#,
    );
    let causes = [
        "a signed integer overflows (",
        "a shift goes too far (",
        "an index is past the end of a fixed array (",
        "pointer arithmetic overflows",
        "a floating-point value does not fit its integer (",
        "the index -1 is out of bounds",
        "the index -8 is out of bounds",
        "a null pointer is used (",
        "a signed integer overflows (",
    ];
    let inputs: Vec<_> = (1..=10).map(|n| n.to_string()).collect();
    let cases: Vec<_> = inputs.iter().map(|n| (n.as_str(), "-11")).collect();
    let folder = require!("cpp").folder(&solution, &cases);
    with_each_compiler(&folder, || {
        let ran = folder.check();
        ran.cases_are(&["RE", "RE", "RE", "RE", "RE", "RE", "RE", "RE", "RE", "AC"]).omits("Sanitizer");
        for (at, cause) in causes.iter().enumerate() {
            let note = ran.json()["cases"][at]["notes"][0].as_str().unwrap().to_owned();
            assert!(note.starts_with(cause) && note.contains(&format!("solution.cpp:{}", at + 3)), "{note}");
        }
    });
}

#[test]
fn what_the_sites_compiler_refuses_does_not_compile() {
    let folder = require!("cpp").folder("", &[("1", "1")]);
    let check = |solution: String| folder.write("problems/p/solution.cpp", solution).check();
    with_each_compiler(&folder, || {
        check(of_n("if (n > 0) return n;")).is("CE").says("solution.cpp:2: error: ").says("non-void");
        check(of_n("long long wide = n; return vector<int>{wide}[0];")).is("CE").says("narrow");
        check(of_n("int a[n][2] = {0}; return a[0][0];")).is("CE").says("solution.cpp:2: ").says("variable-sized");
        check(of_n("int a[n], b[2] = {1}; a[0] = {b[0]}; return a[0];")).is("AC");
        check(of_n("enum Side { L, R }; switch (Side(n)) { case L: return 0; case R: return 1; }")).is("AC");
    });
}

#[test]
fn a_confirmed_entry_point_is_called_as_the_site_calls_it() {
    let Some(folder) = confirmed("oneUp(a: integer[]) -> integer[]", "", &[("[1]", "[2]")]) else { return };
    let check = |solution: &str| folder.write("problems/p/solution.cpp", solution).check();
    let right = "vector<int> oneUp(vector<int>& a) { return {a[0] + 1}; }";
    with_each_compiler(&folder, || {
        check(&format!("struct Base {{ {right} }};\nclass Solution : public Base {{}};")).is("AC");
        check(&method("function<vector<int>(vector<int>)> oneUp = [](auto a) { a[0]++; return a; };")).is("AC");
        check(&method(&right.replace("oneUp", "oneup"))).is("CE").says("has no method `oneUp`");
        check(&method(&format!("int other() {{ return 1; }} private: {right}"))).is("CE").says("private");
        check(&method(&right.replace("vector<int> ", "vector<long long> "))).is("CE").says("cannot be called");
        check(&method(&right.replace("vector<int>&", "vector<short>&"))).is("CE").says("cannot be called");
        check(&method("vector<int> other() { return missing; }")).is("CE").says("solution.cpp:2: error: ");
    });
}

#[test]
fn what_the_site_defines_cannot_be_defined_again() {
    let Some(folder) = confirmed("f(head: ListNode) -> integer", "", &[("[7]", "7")]) else { return };
    let check = |before: &str| {
        let solution = method("int f(ListNode* head) { return head->val; }");
        folder.write("problems/p/solution.cpp", format!("{before}\n{solution}")).check()
    };
    let node = "struct ListNode { int val; ListNode* next; };";
    with_each_compiler(&folder, || {
        check(node).is("CE").says("solution.cpp:1: error: the site defines `ListNode` itself");
        check("\nint main(int, char**) {}").is("CE").says("solution.cpp:2: error: the site defines `main` itself");
        check(&format!("#ifdef LOCAL\n{node}\nint main() {{}}\n#endif\nnamespace mine {{ {node} }}")).is("AC");
    });
}

#[test]
fn a_node_of_the_users_own_is_kept() {
    let trie = "struct Node { int val = 0; Node* children[26] = {}; };
        class Words { Node root; public:
            Node* walk(Node* from, char letter) { auto& next = from->children[letter - 'a']; return next = next ? next : new Node; }
            int add(char letter) { return ++walk(&root, letter)->val; } };";
    require!("cpp").check(trie, &[(r#"["Words","add","add"], [[],["a"],["a"]]"#, "[null,1,2]")]).is("AC");
}

#[test]
fn what_the_preprocessor_drops_is_not_read() {
    let old = "class Solution { public: string old(string s, int k) {";
    let solution = format!("#if 0\n{old}\n#ifndef X\n#endif\n{old}\n#else\n{}#endif\n", of_n("return n;"));
    assert_eq!(signature_of("cpp", &solution), "f(n: integer) -> integer");
    require!("cpp").check(&solution, &[("1", "1")]).is("AC");
}

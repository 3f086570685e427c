"""What a user does with ojay.exe, under Wine. `run` sets the scene."""

import json
import os
import shutil
import subprocess
import tempfile
import threading
import time
import unittest
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import Any

ROOT = Path(os.environ["OJAY_WINE"])
OJAY = ROOT / "target/x86_64-pc-windows-msvc/debug/ojay.exe"
CACHE = ROOT / "缓存 cache"
SOLUTIONS = Path(__file__).with_name("solutions")
EXTENSIONS = ("rs", "py", "java", "cpp")
MEBIBYTE = 1 << 20

# What the solutions named `acts` do on each input.
ANSWERS, SPINS, TAKES_40_MIB, TAKES_ALL_MEMORY, RECURSES, DIVIDES_BY_ZERO, READS_SECRET = range(7)

QUESTION = {
    "questionFrontendId": "9001",
    "titleSlug": "twice",
    "title": "Twice",
    "difficulty": "Easy",
    "content": "<p>Double it.</p><pre><strong>Input:</strong> n = 2\n<strong>Output:</strong> 4</pre>",
    "metaData": json.dumps(
        {"name": "twice", "params": [{"name": "n", "type": "integer"}], "return": {"type": "integer"}}
    ),
}


class Site(BaseHTTPRequestHandler):
    """Knows one problem."""

    def do_POST(self) -> None:
        request = self.rfile.read(int(self.headers["Content-Length"]))
        reply = json.dumps({"data": {"question": QUESTION if b"twice" in request else None}}).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(reply)))
        self.end_headers()
        self.wfile.write(reply)

    def log_message(self, *_: object) -> None:
        pass


def windows(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def solutions_running() -> list[str]:
    """The ids of the processes that work in one of the cache's scratch folders."""
    return [link.parent.name for link in Path("/proc").glob("[0-9]*/cwd") if CACHE in resolved(link).parents]


def resolved(link: Path) -> Path:
    try:
        return link.readlink()
    except OSError:
        return Path()


class Scenarios(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="练习 ", dir=ROOT))
        self.addCleanup(shutil.rmtree, self.folder)
        (self.folder / "problems").mkdir()
        site = HTTPServer(("127.0.0.1", 0), Site)
        threading.Thread(target=site.serve_forever).start()
        self.addCleanup(site.server_close)
        self.addCleanup(site.shutdown)
        self.environment = os.environ | {
            "OJAY_LEETCODE_URL": f"http://127.0.0.1:{site.server_port}/graphql/",
            "OJAY_CACHE": windows(CACHE),
            "NO_PROXY": "127.0.0.1",
            "SECRET": "1",
        }

    def launch(self, *arguments: str) -> "subprocess.Popen[str]":
        pipe = subprocess.PIPE
        command = ["wine", str(OJAY), *arguments]
        return subprocess.Popen(
            command, cwd=self.folder, env=self.environment, stdin=pipe, stdout=pipe, stderr=pipe, encoding="utf-8"
        )

    def ojay(self, *arguments: str, exits: int = 0) -> str:
        with self.launch(*arguments) as process:
            printed, complained = process.communicate()
        self.assertEqual(process.returncode, exits, printed + complained)
        return printed

    def check(self, problem: str, verdict: str, *arguments: str) -> Any:
        report = json.loads(self.ojay("check", problem, "--json", *arguments, exits=int(verdict != "AC")))
        self.assertEqual(report["verdict"], verdict, report)
        return report

    def write(self, name: str, text: str) -> None:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        # As editors on Windows save it.
        path.write_text(text, newline="\r\n")

    def problem(self, extension: str, solution: str, inputs: list[int], limits: str = "") -> None:
        """Makes `p` the problem whose answer is its input."""
        shutil.rmtree(self.folder / "problems/p", ignore_errors=True)
        self.write("problems/p/problem.toml", f"signature = 'act(n: integer) -> integer'\n{limits}")
        self.write(f"problems/p/solution.{extension}", solution)
        for number, value in enumerate(inputs):
            self.write(f"problems/p/cases/{number}.in", f"{value}\n")
            self.write(f"problems/p/cases/{number}.out", f"{value}\n")

    def in_each_language(self, name: str, scenario: Callable[[str, str], None]) -> None:
        for extension in EXTENSIONS:
            with self.subTest(extension):
                scenario(extension, (SOLUTIONS / f"{name}.{extension}").read_text())

    def wait_until(self, holds: Callable[[], bool], otherwise: str) -> None:
        deadline = time.monotonic() + 120
        while not holds():
            self.assertLess(time.monotonic(), deadline, otherwise)
            time.sleep(0.1)

    def test_init_makes_a_folder_whose_worked_solution_passes(self) -> None:
        (self.folder / "problems").rmdir()
        self.assertIn("50 problems", self.ojay("init"))
        self.check("dungeon", "AC")

    def test_start_brings_a_problem_from_the_site(self) -> None:
        self.assertIn("Double it.", self.ojay("start", "https://leetcode.com/problems/twice/", "--lang", "python"))
        self.check("twice", "NOT_STARTED")
        self.write("problems/twice/solution.py", "class Solution:\n    def twice(self, n): return 2 * n\n")
        self.check("twice", "AC")
        self.assertIn("first try", self.ojay("log"))

    def test_hidden_tests_pass_a_right_solution_and_fail_a_wrong_one(self) -> None:
        def scenario(extension: str, right: str) -> None:
            self.write(f"right.{extension}", right)
            hidden = self.check("53", "AC", "--solution", f"right.{extension}")["hidden"]
            self.assertEqual(hidden["passed"], hidden["total"])
            self.assertGreater(hidden["total"], 100)
            self.write(f"wrong.{extension}", right.replace("best = nums[0]", "best = -9999"))
            self.check("53", "WA", "--solution", f"wrong.{extension}")

        self.ojay("start", "53")
        self.in_each_language("subarray", scenario)

    def test_stress_finds_a_counter_example_only_where_there_is_one(self) -> None:
        def scenario(extension: str, right: str) -> None:
            stress = ("stress", "53", "--seed", "1", "--runs", "200", "--no-save", "--solution", f"mine.{extension}")
            self.write(f"mine.{extension}", right)
            self.ojay(*stress)
            self.write(f"mine.{extension}", right.replace("best = nums[0]", "best = 0"))
            self.assertIn("[-1]", self.ojay(*stress, exits=1))

        self.ojay("start", "53")
        self.in_each_language("subarray", scenario)

    def test_profile_names_a_growth_that_stays_below_one_tick(self) -> None:
        self.ojay("start", "53")
        self.write("mine.rs", (SOLUTIONS / "subarray.rs").read_text())
        profile = json.loads(self.ojay("profile", "53", "--json", "--solution", "mine.rs"))
        self.assertEqual(profile["time"]["growth"], "linear", profile)

    def test_time_is_finer_than_a_tick(self) -> None:
        def scenario(extension: str, right: str) -> None:
            self.write(f"mine.{extension}", right)
            times = [case["time_ms"] for case in self.check("53", "AC", "--solution", f"mine.{extension}")["cases"]]
            self.assertTrue(any(0 < time < 5 and time % 1 for time in times), times)

        self.ojay("start", "53")
        for length in (3000, 4000, 5000):
            self.write(f"cases/53/{length}.in", f"[1] * {length}")
            self.write(f"cases/53/{length}.out", str(length))
        self.in_each_language("subarray", scenario)

    def test_memory_is_reported(self) -> None:
        def scenario(extension: str, acts: str) -> None:
            self.problem(extension, acts, [ANSWERS, TAKES_40_MIB])
            small, large = self.check("p", "AC")["cases"]
            self.assertLess(small["memory_bytes"], MEBIBYTE)
            self.assertAlmostEqual(large["memory_bytes"] / MEBIBYTE, 40, delta=2)

        self.in_each_language("acts", scenario)

    def test_a_timeout_stops_the_solution(self) -> None:
        def scenario(extension: str, acts: str) -> None:
            self.problem(extension, acts, [SPINS], "time_limit_ms = 200")
            self.check("p", "TLE")
            self.assertEqual(solutions_running(), [])

        self.in_each_language("acts", scenario)

    def test_the_memory_limit_stops_the_solution_soon(self) -> None:
        def scenario(extension: str, acts: str) -> None:
            limit = 100 if extension == "py" else 200
            self.problem(extension, acts, [TAKES_ALL_MEMORY], f"memory_limit_mb = {limit}\ntime_limit_ms = 20000")
            self.assertLess(self.check("p", "MLE")["cases"][0]["memory_bytes"], 300 * MEBIBYTE)

        self.in_each_language("acts", scenario)

    def test_a_crash_is_named_and_the_next_case_runs(self) -> None:
        def scenario(extension: str, acts: str) -> None:
            self.problem(extension, acts, [RECURSES, DIVIDES_BY_ZERO, ANSWERS], "time_limit_ms = 20000")
            recursion, division, answer = self.check("p", "RE")["cases"]
            self.assertIn("stack overflow", json.dumps(recursion))
            self.assertRegex(division["notes"][0], rf"zero.* problems/p/solution\.{extension}:\d+")
            self.assertEqual(answer["verdict"], "AC")

        self.in_each_language("acts", scenario)

    def test_a_compile_error_names_its_line(self) -> None:
        def scenario(extension: str, acts: str) -> None:
            self.problem(extension, "\n\n?\n" + acts, [ANSWERS])
            self.assertRegex(self.check("p", "CE")["error"], rf'problems/p/solution\.{extension}(:|", line )3\b')

        self.in_each_language("acts", scenario)

    def test_a_solution_does_not_see_the_environment(self) -> None:
        def scenario(extension: str, acts: str) -> None:
            self.problem(extension, acts, [READS_SECRET])
            self.check("p", "AC")

        self.in_each_language("acts", scenario)

    def test_a_solution_and_its_child_end_when_ojay_is_killed(self) -> None:
        self.problem("py", starting("open('started', 'w')\nwhile True: pass"), [ANSWERS], "time_limit_ms = 60000")
        with self.launch("check", "p") as ojay:
            self.wait_until(lambda: any(CACHE.glob("scratch/*/started")), "the child did not start")
            self.assertEqual(len(solutions_running()), 2)
            ojay.kill()
        self.wait_until(lambda: not solutions_running(), "they outlived ojay")
        shutil.rmtree(CACHE / "scratch")

    def test_a_child_counts_towards_the_memory_limit(self) -> None:
        solution = starting("import time; kept = b'x' * (400 << 20); time.sleep(9)")
        self.problem("py", solution, [ANSWERS], "memory_limit_mb = 100\ntime_limit_ms = 20000")
        self.check("p", "MLE")

    def test_a_venv_gives_its_packages_and_is_held_to_the_limits(self) -> None:
        # By hand, since `python -m venv` needs a function that Wine lacks.
        self.write("venv/pyvenv.cfg", f"home = {windows(ROOT / 'win')}\n")
        self.write("venv/Lib/site-packages/installed.py", "")
        python = self.folder / "venv/Scripts/python.exe"
        python.parent.mkdir()
        shutil.copy(ROOT / "win/Lib/venv/scripts/nt/venvlauncher.exe", python)
        self.write("ojay.toml", f"[compilers]\npython = '{windows(python)}'\n")
        solution = "import installed\n" + (SOLUTIONS / "acts.py").read_text()
        self.problem("py", solution, [ANSWERS, TAKES_ALL_MEMORY], "memory_limit_mb = 100\ntime_limit_ms = 20000")
        answer, hog = self.check("p", "MLE")["cases"]
        self.assertEqual(answer["verdict"], "AC")
        self.assertLess(hog["memory_bytes"], 300 * MEBIBYTE)

    def test_cached_recursion_goes_as_deep_as_the_usual_limits(self) -> None:
        for step in ("self.act(n - 1)", "max(self.act(m) for m in [n - 1])"):
            solution = f"class Solution:\n    @cache\n    def act(self, n): return n and 1 + {step}\n"
            self.problem("py", solution, [100_001], "time_limit_ms = 20000")
            self.check("p", "AC")

    def test_cpp_names_undefined_behaviour_and_its_line(self) -> None:
        causes = {
            "INT_MAX + n": "signed integer overflows",
            "1 << n * 16": "shift",
            "grid[0][n]": "fixed array",
            "pow(10, n * 3)": "does not fit",
            "none->val": "null pointer",
        }
        lines = [f"if (n == {n}) return {code};" for n, code in enumerate(causes, 1)]
        start = "struct Solution { int grid[3][3]; TreeNode* none = nullptr; int act(int n) {"
        self.problem("cpp", "\n".join([start, *lines, "return n; } };"]), [1, 2, 3, 4, 5])
        for line, (case, cause) in enumerate(zip(self.check("p", "RE")["cases"], causes.values(), strict=True), 2):
            self.assertRegex(case["notes"][0], rf"{cause}.*solution\.cpp:{line}$")

    def test_cpp_has_the_sites_long_and_rand(self) -> None:
        self.problem("cpp", (SOLUTIONS / "linux.cpp").read_text(), [100_000])
        self.check("p", "AC")


def starting(child: str) -> str:
    """A solution that runs this Python code in another process."""
    run = f"subprocess.run([sys.executable, '-c', {child!r}], creationflags=subprocess.DETACHED_PROCESS)"
    return f"import subprocess\nclass Solution:\n    def act(self, n): {run}; return n\n"


unittest.main()

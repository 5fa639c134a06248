"""Collections: whether thousands of problems slow anything down, and the first use of one."""

import os
import shutil
import tempfile
import time
from pathlib import Path

import trivial
from measure import CHECKOUT, BenchError, NoPeer, Row, Workplace
from server import Server
from submit_rows import wait_for_header_builder

MANY = 8000
KEEP_INPUT = """import hashlib, sys
text = sys.stdin.buffer.read()
with open({folder!r} + "/" + hashlib.sha256(text).hexdigest() + ".in", "wb") as file:
    file.write(text)
"""


def with_problems(place: Workplace, layout: str, count: int) -> Workplace:
    """A place of its own, where that many problems are known. Problem 1000 is one of them."""
    own = Workplace(place.judge, place.folder / f"{layout}{count}", place.at_end)
    for number in range(1000, 1000 + count):
        if layout == "collection":
            files = {"metadata.yaml": f"title: Number {number}\ntimeLimitMs: 1000\n",
                     "sample_1.in": "1 2\n", "sample_1.out": "3\n"}
            folder = f"shelf/testcase/boj/{number}"
        else:
            files = {"problem.yaml": "problem_format_version: 2025-09\nname: Sum\n"
                                     "limits: {time_limit: 1}\n",
                     "data/secret/1.in": "1 2\n", "data/secret/1.ans": "3\n"}
            folder = f"problems/{number}"
        for name, text in files.items():
            own.write(f"{folder}/{name}", text)
    own.write("1000.py", "print(3)\n")
    own.write("solution.c", trivial.SOURCE)
    if layout == "collection":
        own.run(own.judge, "collection", "add", "shelf")
    return own


class WithManyProblems(Row):
    target = 2.0

    def __init__(self, layout: str, *command: str) -> None:
        self.name = f"{command[0]} with {MANY:,} problems in a {layout}, beside 2"
        self.layout = layout
        self.command = command

    def set_up(self, place: Workplace) -> None:
        self.many = with_problems(place, self.layout, MANY)
        self.few = with_problems(place, self.layout, 2)

    def with_judge(self, place: Workplace) -> float:
        return self.many.run(place.judge, *self.command).wall_seconds

    def with_baseline(self, place: Workplace) -> float:
        return self.few.run(place.judge, *self.command).wall_seconds


class ListGrowth(Row):
    name = f"list each of {MANY:,} problems in a collection, beside each of {MANY // 10}"
    target = 1.3

    def set_up(self, place: Workplace) -> None:
        self.places = {size: with_problems(place, "collection", size)
                       for size in (MANY, MANY // 10)}

    def time_for_each(self, size: int) -> float:
        place = self.places[size]
        done = place.run(place.judge, "list", "--json")
        if len(done.json()["problems"]) < size:
            raise BenchError("some problems are not listed")
        return done.wall_seconds / size

    def with_judge(self, place: Workplace) -> float:
        return self.time_for_each(MANY)

    def with_baseline(self, place: Workplace) -> float:
        return self.time_for_each(MANY // 10)


class ServeStart(Row):
    target = 1.0

    def __init__(self, layout: str) -> None:
        self.name = f"start serving {MANY:,} problems in a {layout}, beside 2 s"
        self.layout = layout

    def set_up(self, place: Workplace) -> None:
        self.many = with_problems(place, self.layout, MANY)

    def with_judge(self, place: Workplace) -> float:
        start = time.perf_counter()
        server = Server(self.many, ".")
        server.request("/problems")
        seconds = time.perf_counter() - start
        server.stop()
        return seconds

    def with_baseline(self, place: Workplace) -> float:
        return 2


class RealProblem(Row):
    """A problem of testcase.ac's collection, which has the real testlib."""

    problem = "1753"

    def set_up(self, place: Workplace) -> None:
        if "JUDGE_COLLECTION" not in os.environ:
            raise NoPeer("JUDGE_COLLECTION does not name a clone of testcase.ac's collection")
        top = Path(os.environ["JUDGE_COLLECTION"]).resolve()
        self.testlib = top / "third_party/testlib"
        self.folder = top / "testcase/boj" / self.problem
        self.reference = min(self.folder.glob("correct*.cpp"))
        self.generator = min(self.folder.glob("generator*.cpp"))
        place.run(place.judge, "collection", "add", top)
        self.edits = 0

    def before_round(self, place: Workplace) -> None:
        self.edits += 1
        place.write("solution.cpp",
                    self.reference.read_text() + f"\nint edit() {{ return {self.edits}; }}\n")

    def compile(self, place: Workplace, source: Path) -> float:
        return place.run("g++", "-O2", "-std=gnu++23", "-I", self.testlib, source).wall_seconds

    def submit(self, place: Workplace) -> float:
        done = place.run(place.judge, "submit", "solution.cpp", "-p", self.problem, "--json")
        if not any(test["derived"] for test in done.json()["tests"]):
            raise BenchError("the suite has no derived test")
        wait_for_header_builder(place)
        return done.wall_seconds


class TestlibCompile(RealProblem):
    name = "compile a testlib program, beside g++ -O2"
    target = 0.45

    def set_up(self, place: Workplace) -> None:
        super().set_up(place)
        # The second use of testlib precompiles it.
        for _ in range(2):
            self.before_round(place)
            self.with_judge(place)

    def before_round(self, place: Workplace) -> None:
        self.edits += 1
        place.write("generator.cpp", self.generator.read_text() + f"\nint edit{self.edits};\n")

    def with_judge(self, place: Workplace) -> float:
        shutil.rmtree(place.data / "judge/added", ignore_errors=True)
        return place.run(place.judge, "add", self.problem, "--gen", "generator.cpp").wall_seconds

    def with_baseline(self, place: Workplace) -> float:
        return self.compile(place, Path("generator.cpp"))


class FirstSubmit(RealProblem):
    name = "the first submit to a collection's problem, beside g++ -O2 of its programs"
    target = 0.75
    problem = "2606"  # has just the three programs that the baseline compiles

    def with_judge(self, place: Workplace) -> float:
        shutil.rmtree(place.cache, ignore_errors=True)
        return self.submit(place)

    def with_baseline(self, place: Workplace) -> float:
        sources = [self.reference, self.generator, self.folder / "validator.cpp",
                   Path("solution.cpp")]
        return sum(self.compile(place, source) for source in sources)


class LaterSubmit(RealProblem):
    name = "a later edit for a collection's problem, beside g++ and a loop"
    target = 0.4

    def set_up(self, place: Workplace) -> None:
        super().set_up(place)
        self.before_round(place)
        self.submit(place)
        # The loop gets the same tests: a program outside the sandbox keeps what it is given.
        tests = place.folder / "tests"
        (tests / "sample").mkdir(parents=True)
        with tempfile.TemporaryDirectory() as kept:
            os.chmod(kept, 0o733)  # the program runs as another user
            place.write("keep.py", KEEP_INPUT.format(folder=kept))
            place.run("bash", "-c", '"$@"; (($? == 1))', "-", place.judge, "submit", "keep.py",
                      "-p", self.problem, "--all", "--isolation", "none")
            shutil.copytree(kept, tests / "secret")
        smallest = min(tests.glob("secret/*.in"), key=lambda path: path.stat().st_size)
        smallest.rename(tests / "sample/1.in")
        self.compile(place, self.reference)
        place.run("bash", "-ec", 'for f in tests/*/*.in; do ./a.out <"$f" >"${f%.in}.ans"; done')

    def with_judge(self, place: Workplace) -> float:
        return self.submit(place)

    def with_baseline(self, place: Workplace) -> float:
        script = CHECKOUT / "bench/compile_and_loop.sh"
        return place.run("bash", script, "solution.cpp", "tests").wall_seconds


def rows() -> list[Row]:
    layouts = ("collection", "workspace")
    commands = [("show", "1000"), ("submit", "1000.py")]
    return [*(WithManyProblems(layout, *command) for layout in layouts for command in commands),
            ListGrowth(), *map(ServeStart, layouts), TestlibCompile(), FirstSubmit(), LaterSubmit()]

"""The check of scripts/test-load: on a busy machine, every verdict is still the right one."""

import argparse
import itertools
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
SOLUTIONS = ["solution.cpp", "solution.py", "Solution.java"]
LIMIT_MS = 500
LINES = 400_000


@dataclass(frozen=True)
class Task:
    """A problem with one test, which tells the solutions what to do."""

    name: str
    order: str  # a word that the solutions know, and its amount
    verdict: str
    reason: str = ""
    answer: str = "done\n"
    interactor_ms: int | None = None  # for each query


TASKS = [
    Task("fast-enough", f"compute {LIMIT_MS * 6 // 10}", "AC"),
    Task("too-slow", f"compute {LIMIT_MS * 15 // 10}", "TLE", "CPU time; the limit"),
    Task("threads-at-once", f"crowd {LIMIT_MS * 6 // 10}", "AC"),
    Task("threads-in-turn", f"relay {LIMIT_MS * 6 // 10}", "AC"),
    Task("threads-too-slow", f"relay {LIMIT_MS * 15 // 10}", "TLE", "CPU time; the limit"),
    Task("heavy-output", f"print {LINES}", "AC", answer="123456789\n" * LINES + "done\n"),
    Task("line-missing", f"print {LINES - 1}", "WA", answer="123456789\n" * LINES + "done\n"),
    Task("endless-output", "print 1000000000", "OLE"),
    Task("crash", "crash 0", "RTE"),
    Task("nap", f"sleep {LIMIT_MS}", "AC"),
    Task("asleep", "sleep 1000000", "TLE", "still waiting"),
    Task("many-queries", "ask 300", "AC", interactor_ms=0),
    Task("slow-interactor", "ask 10", "AC", interactor_ms=2 * LIMIT_MS // 10),
    Task("one-query-too-many", "pester 30", "WA", interactor_ms=0),
    Task("deadlock", "listen 0", "TLE", "still waiting", interactor_ms=0),
]


def write_problem(folder: Path, task: Task) -> None:
    files = {
        "problem.yaml": "problem_format_version: 2025-09\nname: Load\n"
                        f"type: {'pass-fail' if task.interactor_ms is None else 'interactive'}\n"
                        f"limits: {{time_limit: {LIMIT_MS / 1000}, memory: 512}}\n",
        "statement/problem.en.md": "Do as the input says.\n",
        "data/secret/1.in": task.order + "\n",
        "data/secret/1.ans": task.answer,
    }
    if task.interactor_ms is not None:
        files["data/secret/1.ans"] = f"{task.interactor_ms}\n"
        files["output_validator/interactor.cpp"] = (HERE / "interactor.cpp").read_text()
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


@dataclass(frozen=True)
class Judge:
    program: str
    folder: Path

    def call(self, *arguments: str) -> Any:
        environment = {**os.environ, "JUDGE_CACHE": str(self.folder / "cache")}
        done = subprocess.run([self.program, *arguments, "--json"], cwd=self.folder,
                              env=environment, stdout=subprocess.PIPE, check=False)
        return json.loads(done.stdout)

    def is_right(self, level: str, solution: str, task: Task) -> bool:
        report = self.call("submit", solution, "-p", task.name, "--isolation", level)
        reason = report.get("reason") or report.get("error") or ""
        if report.get("verdict") == task.verdict and task.reason in reason:
            return True
        print(f"WRONG on {level}: {solution} got {report.get('verdict')} for {task.name}, "
              f"not {task.verdict}: {reason}", flush=True)
        return False


@contextmanager
def busy_loops(count: int) -> Iterator[None]:
    # Each ends by itself when this process is gone.
    loop = f"import os\nwhile os.getppid() == {os.getpid()}: sum(range(100000))"
    loops = [subprocess.Popen([sys.executable, "-c", loop]) for _ in range(count)]
    try:
        yield
    finally:
        for process in loops:
            process.kill()
            process.wait()


def count_wrong(judge: Judge, level: str, options: argparse.Namespace) -> int:
    pairs = list(itertools.product(SOLUTIONS, TASKS))
    random.Random(1).shuffle(pairs)
    jobs = itertools.islice(itertools.cycle(pairs), options.verdicts)
    start = time.monotonic()
    with busy_loops(options.loops), ThreadPoolExecutor(options.judges) as pool:
        wrong = list(pool.map(lambda job: judge.is_right(level, *job), jobs)).count(False)
    print(f"{level}: {wrong} wrong verdicts in {options.verdicts}, beside {options.loops} busy "
          f"loops, in {time.monotonic() - start:.0f} s", flush=True)
    return wrong


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/test-load")
    parser.add_argument("--judge", required=True, help=argparse.SUPPRESS)
    parser.add_argument("--verdicts", type=int, default=500, help="on each level")
    parser.add_argument("--loops", type=int, default=16, help="busy loops beside judge")
    parser.add_argument("--judges", type=int, default=8, help="calls of judge at one time")
    parser.add_argument("levels", nargs="*", help="by default, each that works here")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory(prefix="judge-load-") as name:
        judge = Judge(os.path.abspath(shutil.which(options.judge) or options.judge), Path(name))
        for solution in SOLUTIONS:
            shutil.copy(HERE / solution, judge.folder)
        for task in TASKS:
            write_problem(judge.folder / task.name, task)
        levels = options.levels or [level["name"] for level in judge.call("doctor")["levels"]
                                    if level["works"] and level["name"] != "none"]
        if not levels:
            sys.exit("No level of the sandbox works here; judge doctor says why.")
        return 1 if sum(count_wrong(judge, level, options) for level in levels) else 0


if __name__ == "__main__":
    sys.exit(main())

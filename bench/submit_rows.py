"""`judge submit` beside g++ and a shell loop."""

import re
import shutil
import time
from pathlib import Path

from measure import CHECKOUT, BenchError, Done, Row, Workplace


def with_own_headers(source: str) -> str:
    return source


def with_every_header(source: str) -> str:
    return "#include <bits/stdc++.h>\n" + re.sub(r"^#include .*\n", "", source, flags=re.MULTILINE)


INCLUDE_STYLES = {"bits/stdc++.h": with_every_header, "ordinary headers": with_own_headers}


def wait_for_header_builder(place: Workplace) -> None:
    """It runs on after the verdict, and would slow whatever is timed next."""
    def is_builder(process: Path) -> bool:
        try:
            return bytes(place.cache) in (process / "cmdline").read_bytes()
        except OSError:
            return False

    time.sleep(0.1)
    while any(map(is_builder, Path("/proc").glob("[0-9]*"))):
        time.sleep(0.1)


class Submit(Row):
    """The main reference solution, on all of a built-in problem's tests."""

    work: str

    def __init__(self, problem: str, style: str) -> None:
        self.name = f"submit {self.work}: {problem}, {style}"
        self.problem = problem
        reference = CHECKOUT / "reference" / problem / "accepted/bfs.cpp"
        self.source = INCLUDE_STYLES[style](reference.read_text())
        self.tests = CHECKOUT / "testdata" / problem
        self.test_count = len([*self.tests.glob("sample/*.in"), *self.tests.glob("secret/*.in")])

    def set_up(self, place: Workplace) -> None:
        place.write("solution.cpp", self.source)
        self.submit(place, cached=False, precompiled_header=False)
        wait_for_header_builder(place)

    def with_baseline(self, place: Workplace) -> float:
        script = CHECKOUT / "bench/compile_and_loop.sh"
        return place.run("bash", script, "solution.cpp", self.tests).wall_seconds

    def submit(self, place: Workplace, **expected: bool) -> Done:
        done = place.run(place.judge, "submit", "solution.cpp", "-p", self.problem, "--json")
        report = done.json()
        if any(report["compile"][key] != value for key, value in expected.items()):
            raise BenchError(f"expected a build with {expected}, got {report['compile']}")
        if len(report["tests"]) != self.test_count:
            raise BenchError(f"judge ran {len(report['tests'])} of {self.test_count} tests")
        return done


class SubmitEdited(Submit):
    work = "an edited file"
    target = 0.35
    edits = 0

    def before_round(self, place: Workplace) -> None:
        self.edits += 1
        place.write("solution.cpp", self.source + f"int edit() {{ return {self.edits}; }}\n")

    def with_judge(self, place: Workplace) -> float:
        return self.submit(place, cached=False, precompiled_header=True).wall_seconds


class SubmitUnchanged(Submit):
    work = "an unchanged file"
    target = 0.15

    def with_judge(self, place: Workplace) -> float:
        return self.submit(place, cached=True).wall_seconds


class SubmitFirst(Submit):
    work = "on an empty cache"
    target = 1.0

    def with_judge(self, place: Workplace) -> float:
        shutil.rmtree(place.cache)
        done = self.submit(place, cached=False, precompiled_header=False)
        wait_for_header_builder(place)
        return done.wall_seconds


def rows() -> list[Row]:
    return [*(SubmitEdited(problem, style)
              for problem in ("13460", "1726") for style in INCLUDE_STYLES),
            SubmitUnchanged("13460", "ordinary headers"),
            SubmitUnchanged("1726", "ordinary headers"),
            SubmitFirst("13460", "bits/stdc++.h")]

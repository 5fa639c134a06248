"""`judge submit` beside g++ and a shell loop."""

import json
import re
import time
from typing import Any

from measure import CHECKOUT, BenchError, Row, Workplace

HEADER_PATIENCE_SECONDS = 120


def with_own_headers(source: str) -> str:
    return source


def with_every_header(source: str) -> str:
    return "#include <bits/stdc++.h>\n" + re.sub(r"^#include .*\n", "", source, flags=re.MULTILINE)


INCLUDE_STYLES = {"bits/stdc++.h": with_every_header, "ordinary headers": with_own_headers}


class SubmitEdited(Row):
    """The main reference solution, with its code changed before every submission."""

    target = 0.5

    def __init__(self, problem: str, style: str) -> None:
        self.name = f"submit an edited file: {problem}, {style}"
        self.problem = problem
        reference = CHECKOUT / "reference" / problem / "accepted/bfs.cpp"
        self.source = INCLUDE_STYLES[style](reference.read_text())
        self.tests = CHECKOUT / "testdata" / problem
        self.test_count = len([*self.tests.glob("sample/*.in"), *self.tests.glob("secret/*.in")])
        self.edits = 0

    def set_up(self, place: Workplace) -> None:
        deadline = time.monotonic() + HEADER_PATIENCE_SECONDS
        while time.monotonic() < deadline:
            self.before_round(place)
            if self.submit(place)["compile"]["precompiled_header"]:
                return
            time.sleep(2)
        raise BenchError("the header was never precompiled")

    def before_round(self, place: Workplace) -> None:
        self.edits += 1
        (place.folder / "solution.cpp").write_text(
            self.source + f"int edit_number() {{ return {self.edits}; }}\n")

    def with_judge(self, place: Workplace) -> None:
        report = self.submit(place)
        if report["compile"]["cached"] or not report["compile"]["precompiled_header"]:
            raise BenchError(f"expected a new build with a warm header, got {report['compile']}")
        if len(report["tests"]) != self.test_count:
            raise BenchError(f"judge ran {len(report['tests'])} of {self.test_count} tests")

    def with_baseline(self, place: Workplace) -> None:
        place.run("bash", CHECKOUT / "bench/compile_and_loop.sh", "solution.cpp", self.tests)

    def submit(self, place: Workplace) -> Any:
        return json.loads(
            place.run(place.judge, "submit", "solution.cpp", "-p", self.problem, "--json"))


def rows() -> list[Row]:
    return [SubmitEdited(problem, style)
            for problem in ("13460", "1726") for style in INCLUDE_STYLES]

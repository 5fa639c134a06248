"""The checks of scripts/test-strength. Usage: strength.py JUDGE [stress] [mutate] [orders]"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

MOST_CELLS = {"1726": 25, "13460": 49}
FEWEST_MUTANTS = 100

# No input of that size is known to catch these.
NEEDS_A_LARGE_INPUT = {
    "13460/limit_late_without_marks.cpp",
    "1726/cost_in_a_byte.cpp",
    "1726/infinity_1000.cpp",
    "1726/infinity_10000.cpp",
}


def call(judge: str, *arguments: str) -> Any:
    done = subprocess.run([judge, *arguments, "--json"], stdout=subprocess.PIPE, check=False)
    if done.returncode > 1:
        sys.exit(done.returncode)
    return json.loads(done.stdout)


def check_solution(judge: str, problem: str, file: Path) -> bool:
    report = call(judge, "stress", str(file), "-p", problem, "--no-suite")
    found = report["counterexample"]
    name = f"{problem}/{file.name}"
    search = f"{report['cases']:6} cases in {report['seconds']:5.2f} s"
    if found is None:
        passed = file.parent.name == "accepted"
        outcome = f"nothing found, {report['cases'] / report['seconds']:.0f} cases a second"
    else:
        rows, columns = map(int, found["input"].split()[:2])
        is_small = rows * columns <= MOST_CELLS[problem] or name in NEEDS_A_LARGE_INPUT
        passed = file.parent.name != "accepted" and is_small
        seconds = found["shrink_seconds"]
        outcome = f"{found['verdict']} on {rows}x{columns}, shrunk in {seconds:.1f} s"
    print(f"{'ok  ' if passed else 'FAIL'} {name:40} {search}  {outcome}", flush=True)
    return passed


def check_stress(judge: str, problem: str) -> bool:
    folder = Path("reference", problem)
    files = sorted(folder.glob("wrong_answer/*")) + sorted(folder.glob("accepted/*"))
    return all([check_solution(judge, problem, file) for file in files])


def check_mutate(judge: str, problem: str) -> bool:
    report = call(judge, "mutate", problem, "--mutants", "10000")
    passed = report["mutants"] >= FEWEST_MUTANTS and not report["gaps"]
    print(
        f"{'ok  ' if passed else 'FAIL'} {problem}: {report['mutants']} mutants,",
        f"{report['killed']} killed, {len(report['undecided'])} undecided,",
        f"{len(report['gaps'])} gaps",
        flush=True,
    )
    for gap in report["gaps"]:
        print(f"     {gap['file']}:{gap['line']}: {gap['change']}")
    return passed


def check_orders(judge: str) -> bool:
    """Without its single lines of play, 13460 lets a late test of the limit pass in most orders."""
    with tempfile.TemporaryDirectory() as root:
        for role in ("problems", "reference", "generators", "testdata"):
            shutil.copytree(Path(role, "13460"), Path(root, role, "13460"))
        for test in Path(root, "testdata/13460/secret").glob("*-single-line-*"):
            test.unlink()
        report = call(judge, "mutate", "13460", "--root", root)
    found = [
        gap["change"]
        for gap in report["gaps"]
        if "reorder" in gap["change"] and "expected -1, got 11" in gap["reason"]
    ]
    print(f"{'ok  ' if found else 'FAIL'} 13460, weakened: a late limit in {len(found)} orders")
    return bool(found)


def main() -> int:
    checks: dict[str, Callable[[str], bool]] = {
        "stress": lambda judge: all([check_stress(judge, problem) for problem in MOST_CELLS]),
        "mutate": lambda judge: all([check_mutate(judge, problem) for problem in MOST_CELLS]),
        "orders": check_orders,
    }
    judge, *parts = sys.argv[1:]
    if not set(parts) <= set(checks):
        print("usage: scripts/test-strength [stress] [mutate] [orders]", file=sys.stderr)
        return 2
    results = [checks[part](judge) for part in parts or checks]
    print(f"cores: {len(os.sched_getaffinity(0))}, load: {os.getloadavg()[1]:.1f}")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())

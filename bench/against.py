"""Times HEAD beside another commit, interleaved. Exits 1 if a row is over 5% worse."""

import argparse
import os
import shutil
import statistics
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from main import all_rows, format_cost
from measure import CHECKOUT, BenchError, NoPeer, Row, Workplace

TOLERATED_RATIO = 1.05


def build(revision: str, folder: Path) -> float:
    """Returns the CPU time from a fresh clone to the first verdict."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    place = Workplace(judge_in(folder), folder)
    commit = place.run("git", "-C", CHECKOUT, "rev-parse", f"{revision}^{{commit}}").output.strip()
    place.run("git", "clone", "--shared", "--no-checkout", CHECKOUT, "clone")
    place.run("git", "-C", "clone", "checkout", "--detach", commit)
    first = place.run("clone/scripts/judge", "submit", "clone/reference/13460/accepted/bfs.cpp")
    print(f"{revision}: {first.cpu_seconds:.0f} s of CPU time to the first verdict, "
          f"in {first.wall_seconds:.0f} s", flush=True)
    place.run("clone/scripts/set-up")
    place.run("cmake", "--build", "clone/build", "--target", "bench-compare", "bench-spawn")
    return first.cpu_seconds


def judge_in(folder: Path) -> Path:
    return folder / "clone/build/bin/judge"


def compare(index: int, judges: list[Path], rounds: int) -> list[float]:
    """The median cost of that row with each judge."""
    sides: list[tuple[Row, Workplace, list[float]]] = []
    with ExitStack() as at_end:
        for judge in judges:
            folder = at_end.enter_context(tempfile.TemporaryDirectory(prefix="judge-bench-"))
            row, place = all_rows()[index], Workplace(judge, Path(folder), at_end)
            row.set_up(place)
            sides.append((row, place, []))
        warm_ups = 0 if row.is_slow else 1
        for number in range(1 if row.is_slow else rounds + warm_ups):
            # They go first by turns, so that a drift in load falls on both.
            for row, place, costs in sides[::-1] if number % 2 else sides:
                row.before_round(place)
                costs.append(row.with_judge(place))
    return [statistics.median(costs[warm_ups:]) for _, _, costs in sides]


def main() -> int:
    parser = argparse.ArgumentParser(prog="bench/against", description=__doc__)
    parser.add_argument("revision", metavar="REVISION")
    parser.add_argument("words", nargs="*", metavar="WORD",
                        help="run only the rows whose name holds every word")
    parser.add_argument("--rounds", type=int, default=5, help="timed rounds a row (default: 5)")
    parser.add_argument("--reuse", action="store_true", help="keep the builds of the last call")
    parser.add_argument("--folder", type=Path, required=True, help=argparse.SUPPRESS)
    options = parser.parse_intermixed_args()
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    os.environ.pop("JUDGE_BUILD_DIR", None)
    head, other = options.folder / "head", options.folder / "other"
    if not options.reuse:
        print(f"ratio {build('HEAD', head) / build(options.revision, other):.2f}\n", flush=True)

    rows = all_rows()
    width = max(len(row.name) for row in rows)
    print(f"{'work':<{width}}  {'HEAD':>10}  {options.revision:>10}  {'ratio':>6}", flush=True)
    status = 0
    for index, row in enumerate(rows):
        if not all(word in row.name for word in options.words):
            continue
        try:
            new, old = compare(index, [judge_in(head), judge_in(other)], options.rounds)
        except NoPeer as peer:
            print(f"{row.name:<{width}}  not measured: {peer}", flush=True)
            continue
        is_worse = new > TOLERATED_RATIO * old
        print(f"{row.name:<{width}}  {format_cost(new, row.unit)}  {format_cost(old, row.unit)}  "
              f"{new / old:5.3f}x{'  WORSE' if is_worse else ''}", flush=True)
        status |= is_worse
    return status


if __name__ == "__main__":
    try:
        sys.exit(main())
    except BenchError as error:
        print(error, file=sys.stderr)
        sys.exit(3)

"""Times judge beside a baseline, interleaved. Exits 1 if a row misses its target."""

import argparse
import os
import platform
import sys
from pathlib import Path

import collection_rows
import overhead_rows
import scale_rows
import server_rows
import setter_rows
import submit_rows
from measure import BenchError, NoPeer, Row, measure


def all_rows() -> list[Row]:
    return [*submit_rows.rows(), *overhead_rows.rows(), *setter_rows.rows(), *scale_rows.rows(),
            *server_rows.rows(), *collection_rows.rows()]


def format_cost(cost: float, unit: str) -> str:
    value = cost if unit == "MiB" else cost * 1000
    return f"{value:.{0 if value >= 100 else 2}f} {unit}".rjust(10)


def main() -> int:
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    parser.add_argument("words", nargs="*", metavar="WORD",
                        help="run only the rows whose name holds every word")
    parser.add_argument("--rounds", type=int, default=5, help="timed rounds a row (default: 5)")
    parser.add_argument("--judge", type=Path, required=True, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    rows = [row for row in all_rows() if all(word in row.name for word in options.words)]
    if not rows:
        parser.error("no row matches; there are:\n" + "\n".join(row.name for row in all_rows()))

    print(f"Medians of {options.rounds} rounds; {len(os.sched_getaffinity(0))} cores, "
          f"{platform.machine()}, Linux {platform.release()}, load {os.getloadavg()[0]:.1f}\n")
    width = max(len(row.name) for row in rows)
    print(f"{'work':<{width}}  {'judge':>10}  {'baseline':>10}  {'ratio':>6}  {'target':>6}",
          flush=True)
    status = 0
    for row in rows:
        try:
            medians = measure(row, options.judge.resolve(), options.rounds)
        except NoPeer as peer:
            print(f"{row.name:<{width}}  not measured: {peer}", flush=True)
            continue
        except BenchError as error:
            print(f"{row.name}: {error}", file=sys.stderr)
            return 3
        met = medians.ratio <= row.target
        print(f"{row.name:<{width}}  {format_cost(medians.judge, row.unit)}  "
              f"{format_cost(medians.baseline, row.unit)}  {medians.ratio:5.3f}x  "
              f"{row.target:5.2f}x  {'met' if met else 'MISSED'} {row.remark}".rstrip(), flush=True)
        if not met:
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())

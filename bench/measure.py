"""What a row of the benchmark is, and how one is timed."""

import os
import shlex
import statistics
import subprocess
import tempfile
import time
from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent


class BenchError(Exception):
    """The work did not go as the row meant it to, so its time would say nothing."""


@dataclass(frozen=True)
class Workplace:
    """An empty folder to work in, and a judge whose cache starts empty."""

    judge: Path
    folder: Path

    def run(self, *command: str | Path) -> str:
        """Returns the output of a command that must succeed."""
        environment = {**os.environ, "JUDGE_CACHE": str(self.folder / "cache")}
        environment.pop("JUDGE_PRECOMPILE", None)
        done = subprocess.run(command, cwd=self.folder, env=environment, text=True,
                              stdin=subprocess.DEVNULL, capture_output=True)
        if done.returncode != 0:
            raise BenchError(f"{shlex.join(map(str, command))} exited {done.returncode}\n"
                             f"{done.stdout}{done.stderr}")
        return done.stdout


class Row(ABC):
    """One piece of work, done by judge and by a baseline. Only those two calls are timed."""

    name: str
    target: float  # the most that judge may take, as a share of the baseline

    def set_up(self, place: Workplace) -> None:
        """Runs once, before all else."""

    def before_round(self, place: Workplace) -> None:
        """Runs before each pair of timed calls."""

    @abstractmethod
    def with_judge(self, place: Workplace) -> None:
        """Raises BenchError unless all the work was done."""

    @abstractmethod
    def with_baseline(self, place: Workplace) -> None:
        """Raises BenchError unless all the work was done."""


@dataclass(frozen=True)
class Medians:
    judge_seconds: float
    baseline_seconds: float

    @property
    def ratio(self) -> float:
        return self.judge_seconds / self.baseline_seconds


def measure(row: Row, judge: Path, rounds: int) -> Medians:
    judge_seconds: list[float] = []
    baseline_seconds: list[float] = []
    sides = [(row.with_judge, judge_seconds), (row.with_baseline, baseline_seconds)]
    with tempfile.TemporaryDirectory(prefix="judge-bench-") as folder:
        place = Workplace(judge, Path(folder))
        row.set_up(place)
        # One more round than asked for: the first only fills the page cache.
        for _ in range(rounds + 1):
            row.before_round(place)
            for work, seconds in sides:
                start = time.perf_counter()
                work(place)
                seconds.append(time.perf_counter() - start)
            # They take turns at going first, so that a drift in load falls on both.
            sides.reverse()
    return Medians(statistics.median(judge_seconds[1:]), statistics.median(baseline_seconds[1:]))

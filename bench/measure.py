"""What a row of the benchmark is, and how one is measured."""

import json
import os
import shlex
import statistics
import subprocess
import tempfile
import time
from abc import ABC, abstractmethod
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

CHECKOUT = Path(__file__).resolve().parent.parent


class BenchError(Exception):
    """The work did not go as the row meant it to, so its time would say nothing."""


class NoPeer(Exception):
    """What the row needs from outside the project is not there."""


@dataclass(frozen=True)
class Done:
    """A command that succeeded. CPU time covers the children that it waited for."""

    output: str
    wall_seconds: float
    cpu_seconds: float

    def json(self) -> Any:
        return json.loads(self.output)


@dataclass(frozen=True)
class Workplace:
    """An empty folder to work in, and a judge whose cache starts empty."""

    judge: Path
    folder: Path
    at_end: ExitStack = field(default_factory=ExitStack)

    @property
    def cache(self) -> Path:
        return self.folder / "cache"

    @property
    def data(self) -> Path:
        return self.folder / "home-data"

    @property
    def environment(self) -> dict[str, str]:
        others = {name: value for name, value in os.environ.items() if name != "JUDGE_PRECOMPILE"}
        return {**others, "JUDGE_CACHE": str(self.cache), "XDG_DATA_HOME": str(self.data)}

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def run(self, *command: str | Path, status: int = 0) -> Done:
        with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
            start = time.perf_counter()
            process = subprocess.Popen(command, cwd=self.folder, env=self.environment,
                                       stdin=subprocess.DEVNULL, stdout=output, stderr=errors)
            _, ending, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - start
            process.returncode = os.waitstatus_to_exitcode(ending)
            output.seek(0)
            errors.seek(0)
            if process.returncode != status:
                raise BenchError(f"{shlex.join(map(str, command))} exited {process.returncode}\n"
                                 f"{output.read(4000)}{errors.read(4000)}")
            return Done(output.read(), seconds, usage.ru_utime + usage.ru_stime)


class Row(ABC):
    """One piece of work, done by judge and by a baseline. Each side returns what it cost."""

    name: str
    target: float  # the most that judge may cost, as a share of the baseline
    unit = "ms"  # costs are in seconds, unless this is "MiB"
    is_slow = False  # one round then has to do, with none to warm up
    remark = ""

    def set_up(self, place: Workplace) -> None:
        """Runs once, before all else."""

    def before_round(self, place: Workplace) -> None:
        """Runs before each pair of calls."""

    @abstractmethod
    def with_judge(self, place: Workplace) -> float:
        """Raises BenchError unless all the work was done."""

    @abstractmethod
    def with_baseline(self, place: Workplace) -> float:
        """Raises BenchError unless all the work was done."""


@dataclass(frozen=True)
class Medians:
    judge: float
    baseline: float

    @property
    def ratio(self) -> float:
        return self.judge / self.baseline


def measure(row: Row, judge: Path, rounds: int) -> Medians:
    of_judge: list[float] = []
    of_baseline: list[float] = []
    sides = [(row.with_judge, of_judge), (row.with_baseline, of_baseline)]
    warm_ups = 0 if row.is_slow else 1
    with tempfile.TemporaryDirectory(prefix="judge-bench-") as folder, ExitStack() as at_end:
        place = Workplace(judge, Path(folder), at_end)
        row.set_up(place)
        for _ in range(1 if row.is_slow else rounds + warm_ups):
            row.before_round(place)
            for work, costs in sides:
                costs.append(work(place))
            # They take turns at going first, so that a drift in load falls on both.
            sides.reverse()
    return Medians(statistics.median(of_judge[warm_ups:]),
                   statistics.median(of_baseline[warm_ups:]))

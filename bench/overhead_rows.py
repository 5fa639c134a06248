"""What judge itself costs: to run a test, to compare an output, and to start."""

import random
import shutil
import statistics

import trivial
from measure import NoPeer, Row, Workplace


class OneTest(Row):
    """CPU time of all processes. judge's start and its reading of the tests are included."""

    name = "one test, in CPU time: beside posix_spawn"
    target = 2.2
    tests = 1000

    def set_up(self, place: Workplace) -> None:
        trivial.write_problem(place, self.tests)
        place.run("gcc", "-O2", "-static", "solution.c", "-o", "Main")

    def wrapper(self, place: Workplace) -> list[str]:
        return []

    def with_judge(self, place: Workplace) -> float:
        return trivial.submit(place, self.tests).cpu_seconds / self.tests

    def with_baseline(self, place: Workplace) -> float:
        return place.run(place.judge.with_name("bench-spawn"), str(self.tests),
                         *self.wrapper(place), place.folder / "Main").cpu_seconds / self.tests


class OneTestBesideBubblewrap(OneTest):
    name = "one test, in CPU time: beside bubblewrap"
    target = 0.5
    tests = 500

    def wrapper(self, place: Workplace) -> list[str]:
        bwrap = shutil.which("bwrap")
        if bwrap is None:
            raise NoPeer("bwrap is not on PATH")
        program = str(place.folder / "Main")
        # As process 1, the program is bwrap's own child, so its time is counted.
        return [bwrap, "--unshare-all", "--as-pid-1", "--proc", "/proc", "--dev", "/dev",
                "--tmpfs", "/tmp", "--ro-bind", program, program]


class Compare(Row):
    def __init__(self, label: str, separator: str, target: float) -> None:
        self.name = f"compare 200 MB of integers: {label}"
        self.separator = separator
        self.target = target

    def set_up(self, place: Workplace) -> None:
        draw = random.Random(1)
        numbers = [str(draw.randrange(10 ** draw.randint(1, 9))) for _ in range(1_000_000)]
        copies = 200_000_000 // len("\n".join(numbers)) + 1
        for name, separator in (("answer", "\n"), ("twin", "\n"), ("output", self.separator)):
            with (place.folder / name).open("w", newline="") as file:
                file.writelines([separator.join(numbers) + separator] * copies)

    def with_judge(self, place: Workplace) -> float:
        return place.run(place.judge.with_name("bench-compare"), "answer", "output").wall_seconds

    def with_baseline(self, place: Workplace) -> float:
        return place.run("cmp", "answer", "twin").wall_seconds


class StartUp(Row):
    name = "start-up: judge list, beside git status"
    target = 5.0
    calls = 20

    def set_up(self, place: Workplace) -> None:
        for number in range(10):
            place.write(f"file{number}", "text\n")
        place.run("git", "init", "--quiet")
        place.run("git", "add", ".")

    def with_judge(self, place: Workplace) -> float:
        return statistics.median(place.run(place.judge, "list").wall_seconds
                                 for _ in range(self.calls))

    def with_baseline(self, place: Workplace) -> float:
        return statistics.median(place.run("git", "status").wall_seconds for _ in range(self.calls))


def rows() -> list[Row]:
    return [OneTest(), OneTestBesideBubblewrap(), Compare("equal bytes", "\n", 2.0),
            Compare("spaces for line ends", " ", 6.0), Compare("CRLF for LF", "\r\n", 6.0),
            StartUp()]

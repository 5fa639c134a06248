"""Whether cost grows no faster than the work, and falls with more cores."""

import os
import random
import shlex
from abc import ABC, abstractmethod

import trivial
from measure import BenchError, Done, Row, Workplace


class Work(ABC):
    """Something that comes in sizes. Its programs are compiled beforehand."""

    items: str

    @abstractmethod
    def prepare(self, place: Workplace, size: int) -> None:
        ...

    @abstractmethod
    def do(self, place: Workplace, size: int) -> Done:
        ...


class Tests(Work):
    items = "tests"

    def prepare(self, place: Workplace, size: int) -> None:
        trivial.write_problem(place, size)
        place.run(place.judge, "run", "solution.c")

    def do(self, place: Workplace, size: int) -> Done:
        return trivial.submit(place, size)


class Submissions(Work):
    items = "submissions"
    tests = 20

    def prepare(self, place: Workplace, size: int) -> None:
        trivial.write_problem(place, self.tests)
        for number in range(size):
            place.write(f"class{size}/student{number}/main.c", trivial.SOURCE)
        place.run(place.judge, "run", f"class{size}/student0/main.c")

    def do(self, place: Workplace, size: int) -> Done:
        done = place.run(place.judge, "submit", f"class{size}", "-p", f"tests{self.tests}",
                         "--all", "--csv", "marks.csv")
        if f"{size} of {size} accepted" not in done.output:
            raise BenchError(done.output)
        return done


class ComparedSubmissions(Work):
    """Programs that differ, as a class's do, though every tenth has a twin."""

    items = "compared submissions"

    def prepare(self, place: Workplace, size: int) -> None:
        trivial.write_problem(place, 3)
        for number in range(size):
            chance = random.Random(number - (number % 10 == 1))
            steps = "".join(f"  {chance.choice('abc')} {chance.choice('+-^|')}= "
                            f"{chance.choice('abc')} {chance.choice('+*&>')} "
                            f"{chance.randrange(30)};\n" for _ in range(80))
            unused = f"int unused(int a, int b, int c) {{\n{steps}  return a;\n}}\n"
            place.write(f"class{size}/student{number}/main.c", trivial.SOURCE + unused)

    def do(self, place: Workplace, size: int) -> Done:
        done = place.run(place.judge, "submit", f"class{size}", "-p", "tests3", "--csv",
                         "marks.csv", "--similarity", "alike.html")
        page = (place.folder / "alike.html").read_text()
        if f"{size} of {size} accepted" not in done.output or "<b>100%" not in page:
            raise BenchError(done.output)
        return done


class Sized(Row):
    def __init__(self, work: Work, size: int) -> None:
        self.work = work
        self.size = size

    def set_up(self, place: Workplace) -> None:
        self.work.prepare(place, self.size)


class Growth(Sized):
    target = 1.3

    def __init__(self, work: Work, size: int, smaller: int) -> None:
        super().__init__(work, size)
        self.smaller = smaller
        self.name = f"time for each of {size:,} {work.items}, beside each of {smaller:,}"

    def set_up(self, place: Workplace) -> None:
        super().set_up(place)
        self.work.prepare(place, self.smaller)

    def with_judge(self, place: Workplace) -> float:
        return self.work.do(place, self.size).wall_seconds / self.size

    def with_baseline(self, place: Workplace) -> float:
        return self.work.do(place, self.smaller).wall_seconds / self.smaller


class Memory(Sized):
    target = 1.0
    unit = "MiB"
    is_slow = True

    def __init__(self, work: Work, size: int, most_mib: int = 64) -> None:
        super().__init__(work, size)
        self.most_mib = most_mib
        self.name = f"memory for {size:,} {work.items}, beside {most_mib} MiB"

    def with_judge(self, place: Workplace) -> float:
        # A process inherits its parent's peak, so a small parent has to stand in between.
        wrapper = place.write("timed-judge", "#!/bin/sh\nexec /usr/bin/time -f %M -o peak "
                                             f'{shlex.quote(str(place.judge))} "$@"\n')
        wrapper.chmod(0o755)
        self.work.do(Workplace(wrapper, place.folder), self.size)
        return int((place.folder / "peak").read_text()) / 1024

    def with_baseline(self, place: Workplace) -> float:
        return self.most_mib


class TwoCores(Sized):
    target = 1 / 1.7

    def __init__(self, work: Work, size: int) -> None:
        super().__init__(work, size)
        self.name = f"two cores for {size:,} {work.items}, beside one"

    def on_cores(self, place: Workplace, count: int) -> float:
        allowed = os.sched_getaffinity(0)
        os.sched_setaffinity(0, sorted(allowed)[:count])
        try:
            return self.work.do(place, self.size).wall_seconds
        finally:
            os.sched_setaffinity(0, allowed)

    def with_judge(self, place: Workplace) -> float:
        return self.on_cores(place, 2)

    def with_baseline(self, place: Workplace) -> float:
        return self.on_cores(place, 1)


def rows() -> list[Row]:
    largest: list[tuple[Work, int]] = [(Tests(), 10_000), (Submissions(), 300)]
    return [Growth(Tests(), 1000, 100), Growth(Tests(), 10_000, 1000),
            Growth(Submissions(), 300, 30), *(Memory(*sized) for sized in largest),
            Growth(ComparedSubmissions(), 1000, 100), Memory(ComparedSubmissions(), 1000, 100),
            *(TwoCores(*sized) for sized in largest)]

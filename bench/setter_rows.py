"""`judge stress` and `judge verify` beside their usual stand-ins."""

import shutil

from measure import CHECKOUT, BenchError, NoPeer, Row, Workplace

PROBLEM = "13460"
REFERENCE = CHECKOUT / "reference" / PROBLEM


class Stress(Row):
    """The time for one case. Both sides draw from the same generator, and run the same programs."""

    loop_cases = 300
    solution = REFERENCE / "accepted/backtracking.cpp"
    seed = 1

    def __init__(self, is_cached: bool) -> None:
        self.name = f"stress, one case: {'cached cases' if is_cached else 'cold'}"
        self.target = 0.2 if is_cached else 0.5
        self.is_cached = is_cached

    def set_up(self, place: Workplace) -> None:
        for part in ("problems", "reference", "generators"):
            shutil.copytree(CHECKOUT / part / PROBLEM, place.folder / part / PROBLEM)
        place.write(f"generators/{PROBLEM}/plan.yaml",
                    "secret: [{name: one, run: random}]\nstress: [random]\n")
        for name, source in (("generator", CHECKOUT / "generators" / PROBLEM / "random.cpp"),
                             ("reference-program", REFERENCE / "accepted/bfs.cpp"),
                             ("solution", self.solution)):
            place.run("g++", "-O2", "-static", "-std=gnu++20", "-I", CHECKOUT / "generators",
                      source, "-o", name)
        self.search(place, seconds=8 if self.is_cached else 1)

    def search(self, place: Workplace, seconds: int) -> float:
        report = place.run(place.judge, "stress", self.solution, "-p", PROBLEM, "--no-suite",
                           "--seconds", str(seconds), "--seed", str(self.seed), "--json").json()
        if report["cases"] == 0:
            raise BenchError("stress tried no case")
        return float(report["seconds"] / report["cases"])

    def with_judge(self, place: Workplace) -> float:
        self.seed += 0 if self.is_cached else 1
        return self.search(place, seconds=1)

    def with_baseline(self, place: Workplace) -> float:
        script = CHECKOUT / "bench/stress_loop.sh"
        return place.run("bash", script, str(self.loop_cases)).wall_seconds / self.loop_cases


def verify(place: Workplace) -> float:
    return place.run(place.judge, "verify", PROBLEM, "--root", CHECKOUT).wall_seconds


class VerifyBesideProblemtools(Row):
    name = f"verify, cold: {PROBLEM} as a package, beside problemtools"
    target = 0.35
    is_slow = True

    def set_up(self, place: Workplace) -> None:
        if shutil.which("verifyproblem") is None:
            raise NoPeer("verifyproblem is not on PATH")
        place.run(place.judge, "export", PROBLEM, "--root", CHECKOUT, "--format", "legacy",
                  "-o", PROBLEM)
        shutil.rmtree(place.cache, ignore_errors=True)

    def with_judge(self, place: Workplace) -> float:
        return place.run(place.judge, "verify", place.folder / PROBLEM).wall_seconds

    def with_baseline(self, place: Workplace) -> float:
        return place.run("verifyproblem", PROBLEM).wall_seconds


class VerifyBesideLoop(Row):
    """judge also makes the tests again, and validates them. The loop does neither."""

    name = f"verify, cold: {PROBLEM}, beside a shell loop"
    target = 0.35
    is_slow = True

    def with_judge(self, place: Workplace) -> float:
        return verify(place)

    def with_baseline(self, place: Workplace) -> float:
        return place.run("bash", CHECKOUT / "bench/verify_loop.sh", REFERENCE,
                         CHECKOUT / "testdata" / PROBLEM).wall_seconds


class VerifyWarm(Row):
    name = f"verify, nothing changed: {PROBLEM}, beside the cold run"
    target = 0.01
    cold_seconds = 0.0

    def set_up(self, place: Workplace) -> None:
        self.cold_seconds = verify(place)

    def with_judge(self, place: Workplace) -> float:
        return verify(place)

    def with_baseline(self, place: Workplace) -> float:
        return self.cold_seconds


def rows() -> list[Row]:
    return [Stress(is_cached=False), Stress(is_cached=True), VerifyBesideProblemtools(),
            VerifyBesideLoop(), VerifyWarm()]

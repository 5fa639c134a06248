"""The online judge: how much it adds to judging, and how its pages bear a large contest."""

import json
import random
import re
import sqlite3
import subprocess
import time
from contextlib import closing

from measure import CHECKOUT, BenchError, Row, Workplace
from server import Server, write_contest
from submit_rows import wait_for_header_builder

SUBMISSIONS = 100_000
TEAMS = 1000
PROBLEMS = 12
CLIENTS = 200
FEED_CLIENTS = 500


class Throughput(Row):
    """Each side gets files that neither has compiled before, right and wrong ones mixed."""

    problem = "13460"
    count = 40
    name = f"serve: each of {count} submissions, beside submit on their folder"
    target = 1 / 0.8
    edits = 0

    def set_up(self, place: Workplace) -> None:
        reference = CHECKOUT / "reference" / self.problem
        self.sources = {"AC": (reference / "accepted/bfs.cpp").read_text(),
                        "WA": (reference / "wrong_answer/limit_of_nine.cpp").read_text()}
        write_contest(place, "contest", [self.problem], 4)
        self.server = Server(place, "contest")

    def write_class(self, place: Workplace) -> list[str]:
        verdicts = ["AC", "WA"] * (self.count // 2)
        for number, verdict in enumerate(verdicts):
            self.edits += 1
            place.write(f"class/student{number}/main.cpp",
                        self.sources[verdict] + f"int edit() {{ return {self.edits}; }}\n")
        return verdicts

    def with_judge(self, place: Workplace) -> float:
        wanted = self.write_class(place)
        done = self.server.metric("judgements_total") + self.count
        start = time.perf_counter()
        for number in range(self.count):
            self.server.submit(f"team{number % 4}", self.problem,
                               place.folder / f"class/student{number}/main.cpp")
        while self.server.metric("judgements_total") < done:
            time.sleep(0.02)
        seconds = time.perf_counter() - start
        judgements = json.loads(self.server.request("/api/contests/bench/judgements")[0])
        if [one["judgement_type_id"] for one in judgements[-self.count:]] != wanted:
            raise BenchError(f"wrong verdicts: {judgements[-self.count:]}")
        return seconds / self.count

    def with_baseline(self, place: Workplace) -> float:
        self.write_class(place)
        done = place.run(place.judge, "submit", "class", "-p", self.problem, status=1)
        if f"{self.count // 2} of {self.count} accepted" not in done.output:
            raise BenchError(done.output)
        wait_for_header_builder(place)
        return done.wall_seconds / self.count


def large_contest(place: Workplace, submissions: int, teams: int, ranking: str) -> Server:
    """The server makes the database. Judged submissions are then written straight into it."""
    folder = f"contest{teams}"
    problems = [f"p{number}" for number in range(PROBLEMS)]
    for problem in problems:
        place.write(f"{folder}/{problem}/problem.yaml", "limits: {time_limit: 1}\n")
        for extension in ("in", "ans"):
            place.write(f"{folder}/{problem}/data/secret/1.{extension}", "1\n")
    write_contest(place, folder, problems, 0, ranking)
    empty = Server(place, folder)
    empty.stop()

    chance = random.Random(1)
    now = int(time.time() * 1000)
    with closing(sqlite3.connect(empty.database)) as database, database:
        database.executemany(
            "INSERT INTO accounts (username, folded_username, name, role, password_hash, "
            "is_enabled) VALUES (?1, ?1, ?2, 'team', '', 1)",
            ((f"team{number}", f"부엉이 & Owls {number}") for number in range(teams)))
        for number in range(1, submissions + 1):
            verdict = chance.choice(["AC", "WA", "WA", "WA", "TLE", "RTE", "CE"])
            moment = now - 4 * 3_600_000 * (submissions - number) // (submissions + 1)
            database.execute("INSERT INTO submissions (id, account, problem, language, "
                             "entry_point, time, judgement, verdict) "
                             "VALUES (?1, ?2, ?3, 'cpp', '', ?4, ?1, ?5)",
                             (number, 2 + chance.randrange(teams), chance.choice(problems),
                              moment, verdict))
            database.execute("INSERT INTO files VALUES (?, 'main.cpp', zeroblob(1500))", (number,))
            database.execute(
                "INSERT INTO judgements (id, submission, started, ended, verdict, cpu_us, "
                "memory_bytes) VALUES (?1, ?1, ?2, ?2, ?3, 12000, 3000000)",
                (number, moment, verdict))
            if ranking == "ioi":
                parts = {f"secret/{part}": 20 * (verdict == "AC" or chance.random() < 0.2)
                         for part in range(5)}
                database.execute("UPDATE judgements SET score = ?, subtasks = ? WHERE id = ?",
                                 (sum(parts.values()), json.dumps(parts), number))
            database.execute("INSERT INTO events (type, object) "
                             "VALUES ('submissions', ?1), ('judgements', ?1)", (number,))
    return Server(place, folder)


class Page(Row):
    """As the admin sees it, for whom the list has every team's submissions."""

    def __init__(self, path: str, ranking: str) -> None:
        self.path = path
        self.ranking = ranking
        self.label = path + (" by score" if ranking == "ioi" else "")

    def set_up(self, place: Workplace) -> None:
        self.large = large_contest(place, SUBMISSIONS, TEAMS, self.ranking)

    def load(self, place: Workplace, server: Server, clients: int, seconds: int) -> str:
        """Returns wrk's report. Each client asks again as soon as it has its page."""
        cookie = server.cookie_of("root")
        rows = server.request(self.path, headers={"Cookie": cookie})[0].count("<tr") - 1
        report = place.run("wrk", "--latency", "--threads=1", f"--connections={clients}",
                           f"--duration={seconds}s", "--timeout=60s", f"--header=Cookie: {cookie}",
                           server.url + self.path).output
        if rows != 100 or "Non-2xx" in report or "errors" in report:
            raise BenchError(f"{rows} rows\n{report}")
        return report


def latency_in(report: str, percentile: int) -> float:
    number, unit = re.findall(rf"^ +{percentile}% +([\d.]+)(us|ms|s)", report, re.MULTILINE)[0]
    return float(number) * {"us": 1e-6, "ms": 1e-3, "s": 1.0}[unit]


class PageGrowth(Page):
    target = 3.0

    def __init__(self, path: str, ranking: str) -> None:
        super().__init__(path, ranking)
        self.name = f"serve: {self.label} with {SUBMISSIONS:,} submissions, beside a tenth"

    def set_up(self, place: Workplace) -> None:
        super().set_up(place)
        self.small = large_contest(place, SUBMISSIONS // 10, TEAMS // 10, self.ranking)

    def with_judge(self, place: Workplace) -> float:
        return latency_in(self.load(place, self.large, 1, 1), 50)

    def with_baseline(self, place: Workplace) -> float:
        return latency_in(self.load(place, self.small, 1, 1), 50)


class PageUnderLoad(Page):
    target = 1.0

    def __init__(self, path: str, ranking: str) -> None:
        super().__init__(path, ranking)
        self.name = f"serve: {self.label}, 99th percentile with {CLIENTS} clients, beside 100 ms"

    def with_judge(self, place: Workplace) -> float:
        report = self.load(place, self.large, CLIENTS, 5)
        self.remark = re.findall(r"Requests/sec: +(\d+)", report)[0] + " pages a second"
        return latency_in(report, 99)

    def with_baseline(self, place: Workplace) -> float:
        return 0.1


class PageBesideFeeds(Page):
    """The feed is too long for any client to reach its end meanwhile."""

    target = 3.0

    def __init__(self, path: str, ranking: str) -> None:
        super().__init__(path, ranking)
        self.name = f"serve: {self.label} while {FEED_CLIENTS} clients replay the feed, beside none"

    def with_judge(self, place: Workplace) -> float:
        before = self.large.metric('http_responses_total{status="2xx"}')
        with subprocess.Popen(["wrk", "--threads=1", f"--connections={FEED_CLIENTS}",
                               "--duration=1h", self.large.url + "/api/contests/bench/event-feed"],
                              stdout=subprocess.DEVNULL) as replaying:
            try:
                # Each look at the count adds one to it.
                while self.large.metric('http_responses_total{status="2xx"}') < (
                        before := before + 1) + FEED_CLIENTS:
                    if replaying.poll() is not None:
                        raise BenchError("the feed's clients have stopped")
                    time.sleep(0.1)
                return self.with_baseline(place)
            finally:
                replaying.kill()
                time.sleep(1)  # for the server to find them gone

    def with_baseline(self, place: Workplace) -> float:
        return latency_in(self.load(place, self.large, CLIENTS, 5), 99)


def rows() -> list[Row]:
    pages: list[Row] = [row(path, ranking) for ranking in ("icpc", "ioi")
                        for path in ("/scoreboard", "/submissions")
                        for row in (PageGrowth, PageUnderLoad)]
    return [Throughput(), *pages,
            *(PageBesideFeeds("/scoreboard", ranking) for ranking in ("icpc", "ioi"))]

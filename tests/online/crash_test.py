"""The promise: a submission that was acknowledged gets exactly one verdict, whatever crashes."""

import http.client
import random
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor

from harness import CRASHES, RIGHT, WRONG_IN_SECRET, Broker, OnlineTest, eventually

SUBMISSIONS = 200
TEAMS = 4
SOURCES = {"AC": RIGHT, "WA": WRONG_IN_SECRET, "RTE": CRASHES, "CE": "not C\n"}
# Senders stay this far ahead of the verdicts, so that crashes fall among sending and judging both.
LEAD = 25


class Crashes(OnlineTest):
    def send_share(self, team, seed):
        chance = random.Random(seed)
        for number in range(SUBMISSIONS // TEAMS):
            verdict = chance.choice(list(SOURCES))
            source = f"// {verdict} {seed} {number}\n{SOURCES[verdict]}"
            eventually(lambda: len(self.acknowledged) < self.judged + LEAD, "verdicts")
            submission = eventually(lambda: self.try_to_send(team, source), "the server")
            self.assertNotIn(submission, self.acknowledged)
            self.acknowledged[submission] = verdict

    def try_to_send(self, team, source):
        try:
            return team.submit(source)
        except (OSError, http.client.HTTPException):
            return None

    def count_verdicts(self):
        self.judged = sum(bool(one["judgement_type_id"]) for one in self.admin.read("judgements"))
        return self.judged

    def run_with_crashes(self, server, victims):
        self.admin = server.create_admin()
        self.acknowledged = {}
        self.judged = 0
        teams = [server.register(f"team{number}") for number in range(TEAMS)]
        with ThreadPoolExecutor(TEAMS) as pool:
            senders = [pool.submit(self.send_share, team, seed) for seed, team in enumerate(teams)]
            for turn, group in enumerate(victims, 1):
                due = turn * (SUBMISSIONS - 2 * LEAD) // len(victims)
                eventually(lambda: self.count_verdicts() >= due, f"{due} verdicts")
                eventually(lambda: self.count_verdicts() and server.metric("jobs_out"), "a job")
                for victim in group:
                    victim.crash()
                time.sleep(0.3)
                for victim in reversed(group):
                    victim.start()
            eventually(lambda: self.count_verdicts() and all(one.done() for one in senders))
            for sender in senders:
                sender.result()
        self.check_verdicts()

    def check_verdicts(self):
        # One that was stored just before a crash is there too, though its sender never heard so.
        stored = [one["id"] for one in self.admin.read("submissions")]
        eventually(lambda: self.count_verdicts() >= len(stored), "the last verdicts")
        verdicts = defaultdict(list)
        for one in self.admin.read("judgements"):
            verdicts[one["submission_id"]].append(one["judgement_type_id"])
        self.assertEqual(len(self.acknowledged), SUBMISSIONS)
        self.assertEqual({one: verdicts[one] for one in self.acknowledged},
                         {one: [verdict] for one, verdict in self.acknowledged.items()})
        self.assertEqual([len(verdicts[one]) for one in stored], [1] * len(stored))
        runs = [event["id"] for event in self.admin.feed() if event["type"] == "runs"]
        self.assertEqual(len(runs), len(set(runs)), "a result was announced twice")

    def test_one_machine(self):
        server = self.serve("--submission-rate", "1000")
        self.run_with_crashes(server, [[server]] * 6)

    def test_a_broker_and_two_workers(self):
        broker = Broker(self.place).start()
        server = self.serve("--submission-rate", "1000", "--nats", broker.url)
        one, other = server.worker(broker).start(), server.worker(broker).start()
        self.run_with_crashes(server, [[one], [server], [broker], [other], [server, broker],
                                       [one, other, server, broker]])

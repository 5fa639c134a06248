"""Whose turn it is, and what becomes of a job that fails. Some tests play the worker."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from harness import RIGHT, SLOW, Broker, Client, OnlineTest, eventually


class Queue(OnlineTest):
    def setUp(self):
        super().setUp()
        self.broker = Broker(self.place).start()
        self.server = self.serve("--nats", self.broker.url, "--submission-rate", "1000")
        self.admin = self.server.create_admin()
        self.ada = self.server.register("ada")

    def as_worker(self, path, body):
        token = (self.server.data / "worker-token").read_text().strip()
        return Client(self.server).request("POST", "/worker/" + path, json.dumps(body),
                                           {"Authorization": "Bearer " + token})

    def order_of_judging(self):
        eventually(lambda: not sum(map(self.server.metric, (
            "waiting_submissions", "waiting_rejudges", "jobs_out"))), "an empty queue")
        judgements = sorted(self.admin.read("judgements"), key=lambda one: one["start_time"])
        return [one["submission_id"] for one in judgements]

    def test_a_flood_does_not_hold_up_another_user(self):
        for _ in range(20):
            self.ada.submit(RIGHT)
        late = self.server.register("bob").submit(RIGHT)
        self.server.worker(self.broker, "-j", "1").start()
        self.assertEqual(self.order_of_judging().index(late), 1)

    def test_rejudging_yields_to_live_work(self):
        worker = self.server.worker(self.broker, "-j", "1").start()
        for _ in range(8):
            self.ada.submit(RIGHT)
        self.order_of_judging()
        self.assertEqual(worker.stop(), 0)
        self.admin.post("/admin/rejudge")
        live = self.ada.submit(RIGHT)
        worker.start()
        # The stream holds one rejudge for each slot, and the stopped worker's may still count.
        self.assertLessEqual(self.order_of_judging().index(live), 8 + 1)

    def test_three_failures_are_a_judge_error_that_only_the_admin_can_read(self):
        self.place.write("sum/output_validator/check.c", "int main(void) { return 7; }\n")
        self.admin.post("/admin/reload")
        self.server.worker(self.broker).start()
        self.assertEqual(self.ada.outcome(self.ada.submit(RIGHT))["reason"], "")
        self.assertEqual(self.ada.verdicts(1), ["JE"])
        self.assertEqual(self.server.metric("worker_failures_total"), 3)
        self.assert_reply(self.admin.get("/admin"), 200, "Judge errors", "/submissions/1", "code 7")

        shutil.rmtree(self.place.workspace / "sum/output_validator")
        self.admin.post("/admin/rejudge", verdict="JE")
        self.ada.outcome(1)
        self.assertEqual(self.ada.verdicts(1), ["JE", "AC"])

    def test_one_sick_worker_cannot_use_up_a_jobs_failures(self):
        sound = self.server.worker(self.broker, "-j", "1").start()
        sick = self.server.worker(self.broker, "-j", "3").start()
        shutil.rmtree(sick.environment["JUDGE_CACHE"] + "/snapshots")
        Path(sick.environment["JUDGE_CACHE"], "snapshots").write_text("not a folder")
        eventually(lambda: self.server.metric("workers") == 2)
        submissions = [self.ada.submit(SLOW) for _ in range(6)]
        self.assertEqual([self.ada.outcome(one)["verdict"] for one in submissions], ["AC"] * 6)
        self.assertIn("must wait", sick.log.read_text())
        self.assertNotIn("failed", sound.log.read_text())

    def test_a_worker_that_lacks_a_language_does_not_join(self):
        token = self.server.data / "worker-token"
        table = self.place.write("languages.yaml", "version: 1\nlanguages: {c: {tool: no-such-cc}}")
        run = self.place.judge("worker", "--server", self.server.url, "--nats", self.broker.url,
                               "--token-file", token, JUDGE_LANGUAGES=str(table))
        self.assert_refused(run, "the server offers c", "no-such-cc")

    def test_a_job_that_keeps_being_lost_ends_at_a_higher_cap(self):
        self.ada.submit(RIGHT)
        statuses = [self.as_worker("start", {"job": "1-1"}).status for _ in range(11)]
        self.assertEqual(statuses, [200] * 10 + [204])
        self.assertIn("started 10 times", self.admin.outcome(1)["reason"])
        self.assertEqual(self.ada.verdicts(1), ["JE"])

    def test_a_result_is_stored_once_however_often_it_arrives(self):
        self.ada.submit(RIGHT)
        assignment = self.as_worker("start", {"job": "1-1"}).json()
        self.server.worker(self.broker).start()
        self.server.crash()
        self.server.start()
        late = {**self.admin.outcome(1), "verdict": "WA"}
        report = {"kind": "result", "job": "1-1", "ticket": assignment["ticket"], "outcome": late}
        self.assert_reply(self.as_worker("report", report), 204)
        self.assertEqual(self.ada.verdicts(1), ["AC"])
        self.assertEqual(self.server.metric("repeated_results_total"), 1)

    def test_a_job_outlasts_the_brokers_patience_on_heartbeats(self):
        self.server.worker(self.broker).start()
        self.server.worker(self.broker).start()
        for number in range(40):
            self.place.write(f"sum/data/secret/more{number}.in", "1 1\n")
            self.place.write(f"sum/data/secret/more{number}.ans", "2\n")
        self.admin.post("/admin/reload")
        self.ada.submit(SLOW)
        eventually(lambda: (self.ada.read("submissions/1/result")["progress"] or {}).get("runs"))
        self.assertEqual(self.ada.outcome(1)["verdict"], "AC")
        with closing(sqlite3.connect(self.server.data / "judge.db")) as database:
            starts = database.execute("SELECT unanswered FROM judgements").fetchall()
        self.assertEqual(starts, [(1,)])

    def test_a_server_starts_without_its_broker(self):
        self.broker.crash()
        self.server.crash()
        self.server.start()
        self.ada.submit(RIGHT)
        self.broker.start()
        self.server.worker(self.broker).start()
        self.assertEqual(self.ada.outcome(1)["verdict"], "AC")

    def test_a_broker_that_loses_its_disk_loses_no_submission(self):
        worker = self.server.worker(self.broker).start()
        eventually(lambda: self.server.metric("workers"))
        worker.crash()
        self.ada.submit(RIGHT)
        eventually(lambda: self.server.metric("jobs_out"))
        self.broker.crash()
        shutil.rmtree(self.broker.store)
        eventually(lambda: "broker is away" in Client(self.server).get("/healthz").text)
        self.ada.submit(RIGHT)
        self.broker.start()
        worker.start()
        self.assertEqual([self.ada.outcome(one)["verdict"] for one in "12"], ["AC", "AC"])

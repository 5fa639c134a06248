"""Starting, stopping and backing up a server."""

import shutil
import sqlite3
from contextlib import closing

from harness import RIGHT, SLOW, WRONG, Broker, Client, OnlineTest, eventually


class Operating(OnlineTest):
    def test_sigterm_leaves_the_work_for_the_next_start(self):
        server = self.serve()
        ada = server.register("ada")
        submissions = [ada.submit(SLOW) for _ in range(3)]
        eventually(lambda: ada.verdicts(1))
        self.assertEqual(server.stop(), 0)
        self.assertEqual(server.log.read_text(), "")
        server.start()
        for submission in submissions:
            ada.outcome(submission)
            self.assertEqual(ada.verdicts(submission), ["AC"])

    def test_a_backup_of_a_running_server_opens_whole(self):
        server = self.serve()
        ada = server.register("ada")
        ada.judged(WRONG)
        ada.submit(SLOW)
        copy = self.place.folder / "copy.db"
        self.assertIn("2 submissions", self.place.judge("backup", copy).stdout)
        self.assert_refused(self.place.judge("backup", copy), "exists already")
        server.stop()
        shutil.rmtree(server.data)
        server.data.mkdir()
        copy.rename(server.data / "judge.db")
        server.start()
        self.assertEqual([ada.outcome(one)["verdict"] for one in "12"], ["WA", "AC"])
        self.assert_reply(ada.get("/submissions/1"), 200, "a - b")

    def test_it_refuses_to_judge_without_a_sandbox(self):
        run = self.place.judge("serve", "--listen", "127.0.0.1:0", "--isolation", "none")
        self.assert_refused(run, "read the answers and the database")

    def test_what_is_in_use_or_anothers_is_left_alone(self):
        def serve(*options):
            return self.place.judge("serve", "--languages", "c", "--listen", *options)

        server = self.serve()
        self.assert_refused(serve("127.0.0.1:0"), "in use by another judge serve")
        self.assert_refused(serve(f"127.0.0.1:{server.port}", "--data", "new"), "cannot listen")
        server.stop()
        self.place.write_contest(0)
        self.assert_refused(serve("127.0.0.1:0", "--data", server.data), "the data of practice")
        with closing(sqlite3.connect(server.data / "judge.db")) as database:
            database.execute("PRAGMA user_version = 99")
        self.assert_refused(serve("127.0.0.1:0", "--practice"), "has version 99")

    def test_wrong_credentials_are_named_and_never_printed(self):
        broker = Broker(self.place).start()
        run = self.place.judge("serve", "--listen", "127.0.0.1:0", "--languages", "c",
                               "--nats", broker.url.replace("s3cret", "mistyped"))
        self.assert_refused(run, "refuses the credentials")
        self.assertNotIn("mistyped", run.stderr)
        server = self.serve("--nats", broker.url)
        run = self.place.judge("worker", "--server", server.url, "--nats", broker.url,
                               JUDGE_WORKER_TOKEN="mistyped")
        self.assert_refused(run, "worker token is wrong")

    def test_a_zip_in_use_does_not_make_the_scratch_folder_a_workspace(self):
        scratch = self.place.folder / "scratch"
        scratch.mkdir()
        self.place.environment["TMPDIR"] = str(scratch)
        shutil.make_archive(self.place.workspace / "zipped", "zip", self.place.workspace / "sum")
        self.place.write_contest(-1, more="problems: [zipped.zip]")
        owls = Client(self.serve(), "owls")
        self.assertEqual(owls.verdicts(owls.judged(RIGHT, "zipped")), ["AC"])
        self.assertTrue(list(scratch.rglob("problem.yaml")))
        self.assert_refused(self.place.judge("list", "--root", scratch), "holds no problems")

    def test_health_and_metrics(self):
        server = self.serve()
        server.register("ada").judged(RIGHT)
        self.assertEqual(Client(server).get("/healthz").text, "ok\n")
        self.assertEqual([server.metric(name) for name in (
            "submissions_total", "judgements_total", "waiting_submissions", "teams")], [1, 1, 0, 1])

"""A machine's fault delays a verdict and shows in /healthz. Once it is gone, all goes on."""

import os
import shutil
import signal
import subprocess
from pathlib import Path

from harness import RIGHT, WRONG, Broker, OnlineTest, Server, eventually, program

# Compiles only with the problem's include/, whose loss must not pass for a compile error.
USES_HEADER = '#include "add.h"\n' + program('printf("%d\\n", ADD(a, b));')


class Healing(OnlineTest):
    def setUp(self):
        super().setUp()
        self.place.write("sum/include/c/add.h", "#define ADD(a, b) ((a) + (b))\n")

    def serve_with_worker(self):
        self.broker = Broker(self.place).start()
        server = self.serve("--nats", self.broker.url)
        return server, server.worker(self.broker).start()

    def assert_judges(self, team):
        self.assertEqual(team.verdicts(team.judged(USES_HEADER)), ["AC"])

    def test_the_servers_copies_come_back(self):
        temporary = self.place.folder / "temporary"
        temporary.mkdir()
        self.place.environment["TMPDIR"] = str(temporary)
        shutil.make_archive(self.place.folder / "sum", "zip", self.place.workspace / "sum")
        shutil.rmtree(self.place.workspace / "sum")
        self.place.write_contest(-1, more="problems: [../sum.zip]")
        server = self.serve()
        owls, root = self.signed_in(server, "owls", "root")
        snapshots = server.data / "snapshots"
        self.assert_judges(owls)
        for pattern in ("trees/*/sum/include", "trees/*/sum/data", "blobs", "../snapshots"):
            for folder in (*snapshots.glob(pattern), temporary, self.place.folder / "cache"):
                discard(folder)
            self.assert_judges(owls)
        next(snapshots.glob("trees/*/sum/data/secret/1.ans")).write_text("43\n")
        self.assert_judges(owls)
        discard(snapshots)
        self.assert_reply(owls.get("/problems/sum"), 200, "Print the sum")
        self.assert_reply(root.post("/admin/reload"), 303)
        self.assertEqual(snapshots.stat().st_mode & 0o777, 0o700)
        server.await_health("ok\n")

    def test_a_workers_cache_comes_back_even_when_the_servers_copies_went_too(self):
        server, worker = self.serve_with_worker()
        ada = server.register("ada")
        self.assert_judges(ada)
        discard(worker.cache)
        self.assert_judges(ada)
        discard(worker.cache)
        discard(server.data / "snapshots")
        self.assert_judges(ada)

    def test_a_lost_copy_is_not_replaced_by_an_edited_problem_until_the_reload(self):
        self.place.add_problem("other")
        server = self.serve()
        admin = server.create_admin()
        self.place.write("sum/data/secret/1.ans", "43\n")
        discard(server.data / "snapshots")
        waiting = admin.submit(RIGHT)
        server.await_health("1 problem is unusable", "1 submission waits")
        self.assert_reply(admin.get("/admin"), 200, "Problem sum", "reload the problems")
        self.assertEqual(admin.verdicts(admin.judged(RIGHT, "other")), ["AC"])
        self.assertEqual(admin.verdicts(waiting), [None])
        admin.post("/admin/reload")
        self.assertEqual(admin.outcome(waiting)["verdict"], "WA")
        server.await_health("ok\n")

    def test_old_copies_are_trimmed_on_the_server_and_the_worker(self):
        self.place.add_problem("other")
        server, worker = self.serve_with_worker()
        admin = server.create_admin()
        admin.judged(RIGHT, "other")
        for version in range(3):
            self.place.write("sum/statement/problem.en.md", f"Version {version}\n")
            admin.post("/admin/reload")
            self.assert_judges(admin)
        for folder in (server.data / "snapshots", worker.cache / "snapshots"):
            eventually(lambda: len(os.listdir(folder / "trees")) == 2
                       and texts_in(folder / "blobs", "Version") == ["Version 2\n"], "the trim")
        admin.post("/admin/rejudge")
        self.assertEqual([admin.outcome(one)["verdict"] for one in "1234"], ["AC"] * 4)

    def test_refused_logins_do_not_close_the_brokers_connections_for_good(self):
        server, worker = self.serve_with_worker()
        ada = server.register("ada")
        self.assert_judges(ada)
        self.broker.restart(password="another")
        for daemon in (server, worker):
            eventually(lambda: "refuses the credentials" in daemon.log.read_text(), "a refusal")
        server.await_health("the broker is away")
        waiting = ada.submit(WRONG)
        worker.process.send_signal(signal.SIGSTOP)
        self.broker.restart()
        server.await_health("ok, but there is no worker\n")
        worker.process.send_signal(signal.SIGCONT)
        self.assertEqual(ada.outcome(waiting)["verdict"], "WA")
        server.await_health("ok\n")

    def test_a_deleted_database_takes_no_submission(self):
        server = self.serve()
        ada = server.register("ada")
        self.assert_judges(ada)
        (server.data / "judge.db").rename(server.data / "moved.db")
        self.assert_reply(ada.try_submit(RIGHT), 500)
        self.assertGreaterEqual(ada.get("/healthz").status, 500)
        (server.data / "moved.db").rename(server.data / "judge.db")
        server.await_health("ok\n")
        self.assert_judges(ada)


class FullDisk(OnlineTest):
    def start_on_small_disk(self, daemon):
        """Gives it a disk of its own at `self.disk`. Returns a file that can fill that disk."""
        mount = 'mount -t tmpfs -o size=400m small "$0" && exec "$@"'
        daemon.command = ("unshare", "--mount", "sh", "-c", mount, self.disk, *daemon.command)
        daemon.start()
        return Path(f"/proc/{daemon.process.pid}/root{self.disk}/filler")

    def setUp(self):
        if subprocess.run(["unshare", "--mount", "true"], capture_output=True).returncode != 0:
            self.skipTest("a small disk needs the right to mount")
        super().setUp()
        self.disk = self.place.folder / "disk"
        self.disk.mkdir()

    def resize(self, daemon, size):
        subprocess.run(["nsenter", "--mount", "--target", str(daemon.process.pid), "mount", "-o",
                        f"remount,size={size}", self.disk], check=True)

    def fill(self, daemon, filler):
        self.resize(daemon, "8m")
        with self.assertRaises(OSError):
            filler.write_bytes(bytes(9 << 20))

    def test_a_server_refuses_what_it_cannot_store_and_keeps_the_rest(self):
        broker = Broker(self.place).start()
        server = Server(self.place, "--nats", broker.url, "--data", self.disk / "data")
        filler = self.start_on_small_disk(server)
        ada = server.register("ada")
        stored = ada.submit(RIGHT)
        token = self.place.folder / "token" / "file"
        token.parent.mkdir()
        shutil.copy(filler.parent / "data/worker-token", token)
        self.fill(server, filler)
        server.worker(broker, token=token).start()
        self.assert_reply(ada.post("/problems/sum", language="c", source=WRONG + "//" * 9999),
                          500, "could not be stored", "a - b")
        self.assert_reply(ada.get("/healthz"), 503, "cannot be written")
        self.resize(server, "400m")
        self.assertEqual(ada.outcome(stored)["verdict"], "AC")
        server.await_health("ok\n")
        self.assertEqual(len(ada.read("submissions")), 1)

    def check_waits_for_room(self, server, judging, filler):
        ada = server.register("ada")
        self.fill(judging, filler)
        waiting = ada.submit(RIGHT)
        server.await_health("disk is nearly full", "1 submission waits")
        eventually(lambda: server.metric("postponed_jobs_total") > 3, "more tries than a JE takes")
        self.assertEqual(ada.verdicts(waiting), [None])
        self.resize(judging, "400m")
        ada.outcome(waiting)
        self.assertEqual(ada.verdicts(waiting), ["AC"])
        server.await_health("ok\n")

    def test_a_worker_waits_for_room_for_the_problem(self):
        broker = Broker(self.place).start()
        server = self.serve("--nats", broker.url)
        worker = server.worker(broker)
        worker.environment["JUDGE_CACHE"] = str(self.disk / "cache")
        self.check_waits_for_room(server, worker, self.start_on_small_disk(worker))

    def test_a_server_waits_for_room_for_temporary_files(self):
        self.place.write("sum/data/secret/1.in", "20 22" + " " * (5 << 20))
        server = Server(self.place)
        server.environment["TMPDIR"] = str(self.disk)
        self.check_waits_for_room(server, server, self.start_on_small_disk(server))


def discard(folder):
    """At one stroke, since the server may be putting files back."""
    if folder.exists():
        folder = folder.resolve()
        folder.rename(doomed := folder.with_name(".doomed"))
        shutil.rmtree(doomed, ignore_errors=True)


def texts_in(folder, start):
    try:
        return [text for file in folder.iterdir() if (text := file.read_text()).startswith(start)]
    except FileNotFoundError:
        return None

"""Runs the real server, workers and broker on loopback, and talks to them as their users do."""

import base64
import csv
import datetime
import http.client
import io
import json
import os
import random
import re
import shutil
import signal
import socket
import subprocess
import tempfile
import time
import unittest
import urllib.parse
import zipfile
from dataclasses import dataclass
from pathlib import Path

JUDGE = os.environ["JUDGE"]
PASSWORD = "correct horse"
PATIENCE = 120  # seconds; it outlasts a very busy machine

SECRET_INPUT = "700123 77"
SECRET_ANSWER = "700200"


def program(statement):
    return ("#include <stdio.h>\n#include <unistd.h>\nint main(void) { int a, b; "
            f'if (scanf("%d %d", &a, &b) != 2) return 1; {statement} return 0; }}\n')


RIGHT = program('printf("%d\\n", a + b);')
WRONG = program('printf("%d\\n", a - b);')
WRONG_IN_SECRET = program('printf("%d\\n", a + b + (a > 1000)); fprintf(stderr, "%d", a);')
CRASHES = program("return 3;")
SLOW = program('usleep(300000); printf("%d\\n", a + b);')


def eventually(probe, what="the condition"):
    deadline = time.monotonic() + PATIENCE
    while not (found := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.03)
    return found


def free_port():
    """One below the kernel's own range, so that nothing takes it during a restart."""
    while True:
        port = random.SystemRandom().randrange(15000, 32000)
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
                return port
            except OSError:
                continue


def zipped(files):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as writer:
        for name, content in files.items():
            writer.writestr(name, content)
    return base64.b64encode(archive.getvalue()).decode()


def multipart(fields):
    """A value is text, or a pair of a file's name and its bytes."""
    body = b""
    for name, value in fields.items():
        upload, content = (f'; filename="{value[0]}"', value[1]) if isinstance(value, tuple) \
            else ("", value.encode())
        body += f'--edge\r\nContent-Disposition: form-data; name="{name}"{upload}\r\n\r\n'.encode()
        body += content + b"\r\n"
    return body + b"--edge--\r\n", {"Content-Type": "multipart/form-data; boundary=edge"}


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def text(self):
        return self.body.decode()

    def json(self):
        assert self.status < 300, f"{self.status}: {self.text}"
        return json.loads(self.body)


class Client:
    """A browser without scripts, and an API client: Basic credentials go only to /api."""

    def __init__(self, server, username=None, password=PASSWORD):
        self.server = server
        self.username = username
        self.password = password
        self.cookies = {}
        self.headers = {}

    def request(self, method, path, body=None, headers=None):
        sent = {**self.headers, **(headers or {})}
        if self.username and path.startswith("/api"):
            pair = f"{self.username}:{self.password}".encode()
            sent["Authorization"] = "Basic " + base64.b64encode(pair).decode()
        if self.cookies:
            sent["Cookie"] = "; ".join(map("=".join, self.cookies.items()))
        connection = http.client.HTTPConnection("127.0.0.1", self.server.port, timeout=PATIENCE)
        try:
            connection.request(method, path, body, sent)
            response = connection.getresponse()
            reply = Reply(response.status, response.headers, response.read())
        finally:
            connection.close()
        for cookie in reply.headers.get_all("Set-Cookie", []):
            name, value = cookie.split(";")[0].split("=")
            self.cookies[name] = value
        return reply

    def get(self, path):
        return self.request("GET", path)

    def csrf(self):
        found = re.search(r"name='csrf' value='(\w+)'", self.get("/scoreboard").text)
        return found[1] if found else ""

    def post(self, path, **fields):
        return self.request("POST", path, *multipart({"csrf": self.csrf(), **fields}))

    def sign_in(self, path="/login", **fields):
        reply = self.post(path, username=self.username, password=self.password, **fields)
        assert reply.status == 303, reply.text
        return self

    def call(self, path, body=None, method="POST"):
        path = f"/api/contests/{self.server.contest}/{path}".rstrip("/")
        if body is None:
            return self.get(path)
        return self.request(method, path, json.dumps(body), {"Content-Type": "application/json"})

    def read(self, path):
        return self.call(path).json()

    def feed(self, query=""):
        text = self.call("event-feed?stream=false" + query).text
        return [json.loads(line) for line in text.splitlines() if line]

    def try_submit(self, source, problem="sum", **fields):
        return self.call("submissions", {"problem_id": problem, "language_id": "c",
                                         "files": [{"data": zipped({"main.c": source})}], **fields})

    def submit(self, source, problem="sum"):
        return self.try_submit(source, problem).json()["id"]

    def outcome(self, submission):
        path = f"submissions/{submission}/result"
        eventually(lambda: self.read(path)["final"], f"submission {submission}")
        return self.read(path)["outcome"]

    def judged(self, source, problem="sum"):
        submission = self.submit(source, problem)
        self.outcome(submission)
        return submission

    def verdicts(self, submission):
        judgements = self.read(f"judgements?submission_id={submission}")
        return [judgement["judgement_type_id"] for judgement in judgements]


class Daemon:
    def __init__(self, place, *command):
        self.place = place
        self.command = command
        self.environment = dict(place.environment)
        self.process = None
        self.log = place.folder / f"{len(place.daemons)}.log"
        self.cache = self.log.with_suffix(".cache")  # for one that has its own
        place.daemons.append(self)

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self.command, cwd=self.place.workspace, env=self.environment,
                stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=log)
        self.await_readiness()
        return self

    def await_readiness(self):
        line = self.process.stdout.readline()
        assert line and "error" not in json.loads(line), f"{line}\n{self.log.read_text()}"
        self.greeting = json.loads(line)

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.process.kill()
            self.process.stdout.close()

    def crash(self):
        self.stop(signal.SIGKILL)


class Broker(Daemon):
    def __init__(self, place):
        self.port = free_port()
        self.url = f"nats://judge:s3cret@127.0.0.1:{self.port}"
        self.store = place.folder / "jetstream"
        # Debian keeps it in sbin.
        found = shutil.which("nats-server", path=os.environ["PATH"] + ":/usr/sbin")
        assert found, "nats-server is missing; scripts/test installs it"
        super().__init__(place, found, "-js", "-sd", self.store, "-a", "127.0.0.1",
                         "-p", str(self.port), "--user", "judge", "--pass", "s3cret")
        self.starts = 0

    def restart(self, password="s3cret"):
        self.crash()
        self.command = (*self.command[:-1], password)
        self.start()

    def await_readiness(self):
        self.starts += 1
        eventually(lambda: self.log.read_text().count("Server is ready") == self.starts, "NATS")


class Server(Daemon):
    def __init__(self, place, *options):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        super().__init__(place, JUDGE, "serve", "--json", "--listen", f"127.0.0.1:{self.port}",
                         "--languages", "c,cpp,python", *options)

    @property
    def contest(self):
        return self.greeting["contest"]

    @property
    def data(self):
        return Path(self.greeting["data"])

    def register(self, username, **fields):
        return Client(self, username).sign_in("/register", **fields)

    def create_admin(self):
        link = urllib.parse.urlsplit(self.greeting["admin_link"])
        return Client(self, "root").sign_in(link.path)

    def metric(self, name):
        return int(re.search(rf"^judge_{name} (\d+)$", Client(self).get("/metrics").text, re.M)[1])

    def await_health(self, *texts):
        def says_all():
            health = Client(self).get("/healthz").text
            return all(text in health for text in texts)
        eventually(says_all, f"/healthz to say {texts}")

    def worker(self, broker, *options, token=None):
        """With a cache of its own, as on another machine."""
        worker = Daemon(self.place, JUDGE, "worker", "--json", "--server", self.url,
                        "--nats", broker.url, "--token-file", token or self.data / "worker-token",
                        *options)
        worker.environment["JUDGE_CACHE"] = str(worker.cache)
        return worker


class Place:
    """A workspace with the problem `sum`, and the programs that run in it."""

    def __init__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="judge-online-")).resolve()
        self.workspace = self.folder / "workspace"
        self.daemons = []
        self.environment = {"PATH": os.environ["PATH"], "HOME": str(self.folder), "LANG": "C.UTF-8",
                            "JUDGE_CACHE": str(self.folder / "cache"), "JUDGE_PRECOMPILE": "0"}
        self.add_problem("sum")

    def close(self):
        for daemon in reversed(self.daemons):
            if daemon.process:
                daemon.stop()
        shutil.rmtree(self.folder)

    def write(self, name, content):
        path = self.workspace / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def add_problem(self, id, name="Sum of Two", more=""):
        self.write(f"{id}/problem.yaml", "problem_format_version: 2025-09\n"
                   f"name: {json.dumps(name)}\nlimits: {{time_limit: 2, memory: 64}}\n{more}")
        self.write(f"{id}/statement/problem.en.md", "Print the sum of two integers.\n")
        for test, given, answer in [("sample/1", "1 2", "3"), ("secret/1", "20 22", "42"),
                                    ("secret/large", SECRET_INPUT, SECRET_ANSWER)]:
            self.write(f"{id}/data/{test}.in", given + "\n")
            self.write(f"{id}/data/{test}.ans", answer + "\n")

    def write_contest(self, start, length="2h", more=""):
        """`start` is a time, or minutes from now. Returns the time."""
        if not isinstance(start, datetime.datetime):
            start = datetime.datetime.now(datetime.timezone.utc) + datetime.timedelta(minutes=start)
        self.write("contest.yaml", f"id: cup\nname: The Cup\nstart: {start.isoformat()}\n"
                                   f"length: {length}\n{more}")
        sheet = io.StringIO()
        csv.writer(sheet).writerows([
            ["username", "password", "name", "role"], ["owls", PASSWORD, "Owls", ""],
            ["foxes", PASSWORD, "Foxes, the", "team"], ["jury", PASSWORD, "Jury", "judge"],
            ["root", PASSWORD, "Root", "admin"]])
        self.write("accounts.csv", sheet.getvalue())
        return start

    def judge(self, *arguments, **environment):
        return subprocess.run([JUDGE, *arguments], cwd=self.workspace, stdin=subprocess.DEVNULL,
                              env={**self.environment, **environment}, capture_output=True,
                              text=True, timeout=PATIENCE)


class OnlineTest(unittest.TestCase):
    def setUp(self):
        self.place = Place()
        self.addCleanup(self.place.close)

    def serve(self, *options):
        return Server(self.place, *options).start()

    def signed_in(self, server, *usernames):
        return [Client(server, username).sign_in() for username in usernames]

    def assert_reply(self, reply, status, *texts):
        self.assertEqual(reply.status, status, reply.body[-1500:])
        for text in texts:
            self.assertIn(text, reply.text)

    def assert_refused(self, run, *texts, code=2):
        self.assertEqual(run.returncode, code, run.stdout + run.stderr)
        for text in texts:
            self.assertIn(text, run.stderr)

"""The Contest API."""

import base64
import datetime
import http.client
import io
import json
import zipfile

from harness import PATIENCE, RIGHT, WRONG, Client, OnlineTest, multipart, zipped

COLLECTIONS = ["judgement-types", "languages", "problems", "teams", "submissions", "judgements",
               "runs", "clarifications"]


class ApiTest(OnlineTest):
    def setUp(self):
        super().setUp()
        self.place.write_contest(-10, more="freeze: 30m\n")
        self.server = self.serve()
        self.public, self.owls, self.admin = (
            Client(self.server, name) for name in (None, "owls", "root"))

    def fill(self):
        self.owls.judged(WRONG)
        self.owls.judged(RIGHT)
        self.owls.outcome(self.owls.call("submissions", {
            "problem_id": "sum", "language_id": "python3", "entry_point": "a.py",
            "files": [{"data": zipped({"a.py": "print(3)"})}]}).json()["id"])
        self.owls.call("clarifications", {"text": "Why?", "problem_id": "sum"}).json()
        self.admin.call("clarifications", {"text": "So.", "reply_to_id": "1"}).json()


class Api(ApiTest):
    def test_a_submission_comes_back_as_it_was_sent(self):
        reply = self.owls.try_submit(RIGHT)
        self.assert_reply(reply, 201)
        stored = self.owls.get(reply.headers["Location"]).json()
        self.assertEqual(stored, reply.json())
        files = self.owls.get("/api/" + stored["files"][0]["href"])
        self.assertEqual(zipfile.ZipFile(io.BytesIO(files.body)).read("main.c").decode(), RIGHT)

    def test_the_form_of_domjudges_client(self):
        self.assertEqual(self.owls.get("/api/contests").json()[0]["shortname"], "cup")
        form = multipart({"problem": "sum", "language": "c", "code[]": ("a.c", RIGHT.encode())})
        stored = self.owls.request("POST", "/api/contests/cup/submissions", *form).json()
        self.assertEqual(datetime.datetime.fromisoformat(stored["time"]).tzname(), "UTC")
        self.assertEqual(self.owls.outcome(stored["id"])["verdict"], "AC")

    def test_bad_submissions_are_refused_with_the_cause(self):
        def archive(files):
            return {"files": [{"data": zipped(files)}]}

        for fields, status, text in [
                ({"id": "9"}, 400, "id"), ({"time": "2020-01-01T00:00:00Z"}, 400, "time"),
                ({"team_id": "2"}, 403, "may not"), ({"problem_id": "x"}, 400, "problem"),
                ({"language_id": "cobol"}, 400, "language"), ({"problem_id": 7}, 400, "problem_id"),
                ({"files": []}, 400, "exactly one"), ({"files": [{"data": "*"}]}, 400, "base64"),
                ({"files": [{"data": base64.b64encode(b"text").decode()}]}, 400, "zip"),
                ({"entry_point": "-o/x"}, 400, "entry_point"),
                (archive({"../a.c": RIGHT}), 400, ""),
                (archive({"a.c": " " * 100_000_000}), 413, "512 KiB")]:
            with self.subTest(fields=str(fields)[:60]):
                reply = self.owls.try_submit(RIGHT, **fields)
                self.assert_reply(reply, status, text)
                self.assertEqual(json.loads(reply.body)["code"], status)
        for body in ["", "[" * 100_000, b"\xff"]:
            self.assert_reply(self.owls.request("POST", "/api/contests/cup/submissions", body), 400)
        self.assertEqual(self.admin.read("submissions"), [])

    def test_filters(self):
        self.fill()
        for query, ids in [("submissions?team_id=1&language_id=c", "12"),
                           ("submissions?team_id=2", ""), ("submissions?team_id=x", ""),
                           ("judgements?judgement_type_id=AC", "2"),
                           ("clarifications?reply_to_id=", "1")]:
            self.assertEqual([one["id"] for one in self.admin.read(query)], list(ids), query)

    def test_access_and_the_feed_agree_with_the_collections(self):
        self.fill()
        for client in (self.public, self.owls, self.admin):
            declared = {one["type"]: set(one["properties"])
                        for one in client.read("access")["endpoints"]}
            events = client.feed()
            for name in COLLECTIONS:
                with self.subTest(user=client.username, collection=name):
                    objects = {one["id"]: one for one in client.read(name)}
                    self.assertEqual({field for one in objects.values() for field in one},
                                     declared.get(name, set()))
                    self.assertEqual({e["id"]: e["data"] for e in events if e["type"] == name},
                                     objects)

    def test_the_feed_stays_open_and_resumes(self):
        connection = http.client.HTTPConnection("127.0.0.1", self.server.port, timeout=PATIENCE)
        self.addCleanup(connection.close)
        connection.request("GET", "/api/contests/cup/event-feed")
        events = (json.loads(line) for line in connection.getresponse() if line.strip())
        self.assertEqual(next(events)["type"], "contest")
        self.owls.submit(RIGHT)
        verdict = next(event for event in events if event["data"].get("judgement_type_id"))
        self.assertEqual(verdict["data"]["judgement_type_id"], "AC")
        self.owls.judged(WRONG)
        later = self.public.feed("&since_token=" + verdict["token"])
        self.assertEqual([e["id"] for e in later if e["type"] == "submissions"], ["2"])
        self.assert_reply(self.public.call("event-feed?since_token=soon"), 400)

"""The Contest API against other projects' files, which the environment must point to."""

import json
import os
import subprocess
import sys
import unittest
from pathlib import Path

from api_test import COLLECTIONS, ApiTest
from harness import PASSWORD, PATIENCE, RIGHT

SCHEMAS = os.environ.get("JUDGE_CLICS_SCHEMAS")
DOMJUDGE_SUBMIT = os.environ.get("JUDGE_DOMJUDGE_SUBMIT")


class Conformance(ApiTest):
    @unittest.skipUnless(SCHEMAS, "set JUDGE_CLICS_SCHEMAS to ccs-specs' json-schema folder")
    def test_replies_pass_the_clics_schemas(self):
        import jsonschema

        schemas = {file.name: json.loads(file.read_text()) for file in Path(SCHEMAS).glob("*.json")}
        known = {**schemas, **{one["$id"]: one for one in schemas.values() if "$id" in one}}

        def check(name, value):
            schema = schemas[name + ".json"]
            resolver = jsonschema.RefResolver.from_schema(
                schema, store=known, handlers={"https": lambda url: schemas[url.split("/")[-1]]})
            with self.subTest(schema=name):
                jsonschema.validate(value, schema, resolver=resolver)

        self.fill()
        self.admin.post("/admin/accounts", username="elks", password=PASSWORD, organization="Zoo")
        for client in (self.public, self.owls, self.admin):
            check("api_information", client.get("/api").json())
            check("contests", client.get("/api/contests").json())
            check("contest", client.read(""))
            for name in ["access", "state", "scoreboard"] + ["account"] * bool(client.username):
                check(name, client.read(name))
            for name in COLLECTIONS + ["organizations", "awards"]:
                check(name, client.read(name))
                for one in client.read(name):
                    check(name[:-1], client.read(f"{name}/{one['id']}"))
            for event in client.feed():
                check("event-feed", event)

    @unittest.skipUnless(DOMJUDGE_SUBMIT, "set JUDGE_DOMJUDGE_SUBMIT to DOMjudge's submit/submit")
    def test_domjudges_own_client_submits(self):
        netrc = self.place.folder / ".netrc"
        netrc.write_text(f'machine 127.0.0.1 login owls password "{PASSWORD}"\n')
        netrc.chmod(0o600)
        for name, source in [("A.c", RIGHT), ("sum.py", "print(sum(map(int, input().split())))")]:
            run = subprocess.run(
                [sys.executable, DOMJUDGE_SUBMIT, "-y", "-u", self.server.url + "/",
                 self.place.write(name, source)],
                env=self.place.environment, capture_output=True, text=True, timeout=PATIENCE)
            self.assertEqual(run.returncode, 0, run.stdout + run.stderr)
            self.assertIn("/team/submission/", run.stdout)
        self.assertEqual([self.owls.outcome(one)["verdict"] for one in "12"], ["AC", "AC"])

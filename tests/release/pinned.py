"""Puts the files that release 0.1.0 stored where their users keep them, and reads its records."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parent.with_name("online")))

from harness import (JUDGE, PASSWORD, PATIENCE, Broker, Client, OnlineTest,  # noqa: E402, F401
                     Place, Server, zipped)

RELEASE = Path(__file__).resolve().with_name("0.1.0")
CONTESTS = {"practice": ["--practice"], "spring": []}  # with the options that serve each

# Scripts branch on the values of these fields, so those are as stable as the names.
CODES = {"verdict", "status", "state", "check", "severity", "kind", "format"}
TYPES = {type(None): "null", bool: "boolean", int: "integer", float: "number", str: "string",
         list: "array", dict: "object"}


def program(statement, head="#include <stdio.h>\n#include <stdlib.h>\n"):
    """In C or C++, for the workspace's problems. The statement is on the line after `head`."""
    return f'{head}int main(void) {{ int a, b; scanf("%d %d", &a, &b); {statement} }}\n'


RIGHT = program('printf("%d\\n", abs(a - b));')
WRONG_ON_SAMPLE = program('printf("%d\\n", a + b);')
WRONG_IN_SECRET = program('printf("%d\\n", a - b); fprintf(stderr, "read %d", b);')
CRASHES = program("*(volatile int *)0 = a;")
SPINS = program("for (volatile int i = 0;; i = 0) {}")
LACKS_AN_INCLUDE = program("std::vector<int> both{a, b};")
PAUSES = program('printf("%d\\n", abs(a - b)); if (a < 0) system("pause");')
THROWS = "print(input().split()[2])\n"


def recorded(name):
    return json.loads((RELEASE / f"{name}.json").read_text(encoding="utf-8"))


def fields_of(value, path=""):
    """Yields pairs such as ("number", "tests[].cpu_ms") and ("code", "verdict=AC")."""
    if path:
        yield TYPES[type(value)], path
    if isinstance(value, dict):
        for key, member in value.items():
            yield from fields_of(member, f"{path}.{key}".lstrip("."))
    elif isinstance(value, list):
        # An array in an array is a tuple, whose places have types of their own.
        is_tuple = path.endswith("[]")
        for index, item in enumerate(value):
            yield from fields_of(item, f"{path}[{index if is_tuple else ''}]")
    elif isinstance(value, str) and path.split(".")[-1] in CODES:
        yield "code", f"{path}={value}"


def shape_of(*documents):
    """The fields by type, each type's in one text."""
    paths = {}
    for document in documents:
        for kind, path in fields_of(document):
            paths.setdefault(kind, set()).add(path)
    return {kind: " ".join(sorted(paths[kind])) for kind in sorted(paths)}


def broken_fields(shape, document):
    """Says which of the recorded fields are gone, or have another type. New ones are free."""
    then = {(kind, path) for kind, paths in shape.items() for path in paths.split()}
    known = {path for _, path in then}
    # JSON has one kind of number, so 2 may stand where 2.0 did.
    now = {("number" if kind == "integer" and ("number", path) in then else kind, path)
           for kind, path in fields_of(document)}
    return sorted([f"{path} is no longer there as {kind}" for kind, path in then - now] +
                  [f"{path} is now {kind}" for kind, path in now - then if path in known])


def changed_values(then, now, path=""):
    """Says where `now` differs, but for members that objects have gained."""
    if isinstance(then, dict) and isinstance(now, dict):
        return [change for key in then for change in (
            changed_values(then[key], now[key], f"{path}/{key}") if key in now
            else [f"{path}/{key} is gone"])]
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return [change for index, pair in enumerate(zip(then, now))
                for change in changed_values(*pair, f"{path}/{index}")]
    is_same = then == now and isinstance(then, bool) == isinstance(now, bool)
    return [] if is_same else [f"{path} was {then!r}, and is {now!r}"]


class OldPlace(Place):
    """A home folder with the release's workspace."""

    def __init__(self):
        super().__init__()
        self.added = self.folder / ".local/share/judge/added"
        self.restore_workspace()

    def restore_workspace(self):
        shutil.rmtree(self.workspace)
        shutil.copytree(RELEASE / "workspace", self.workspace)

    def database(self, contest):
        return self.workspace / ".judge-data" / contest / "judge.db"

    def execute(self, contest, script):
        self.database(contest).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with closing(sqlite3.connect(self.database(contest))) as database:
            database.executescript(script)

    def restore_database(self, contest):
        self.execute(contest, (RELEASE / f"{contest}.sql").read_text(encoding="utf-8"))

    def last_outcome(self, contest):
        with closing(sqlite3.connect(self.database(contest))) as database:
            rows = database.execute("SELECT outcome FROM outcomes ORDER BY judgement DESC")
            return json.loads(rows.fetchone()[0])

    def serve(self, contest, *options):
        return Server(self, *CONTESTS[contest], *options).start()

    def call(self, line, stdin="", **environment):
        """Returns the exit code and the document of `judge LINE --json`."""
        run = subprocess.run([JUDGE, *line.split(), "--json"], cwd=self.workspace, input=stdin,
                             env={**self.environment, **environment}, capture_output=True,
                             encoding="utf-8", timeout=PATIENCE)
        assert run.stdout, f"judge {line} printed no JSON: {run.stderr}"
        return run.returncode, json.loads(run.stdout)


class ReleaseTest(OnlineTest):
    maxDiff = None

    def setUp(self):
        self.place = OldPlace()
        self.addCleanup(self.place.close)

    def passes(self, line, code=0, **environment):
        got, document = self.place.call(line, **environment)
        self.assertEqual(got, code, document)
        return document


def submit(client, source, problem="gap", language="c"):
    name = "main." + {"python3": "py"}.get(language, language)
    return client.try_submit(source, problem, language_id=language,
                             files=[{"data": zipped({name: source})}]).json()["id"]

"""Usage: JUDGE=RELEASE_BINARY python3 -B record.py

Writes the part of the pinned folder that the release itself made. See README.md.
"""

import datetime
import json
import re
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import calls
import pinned
from pinned import JUDGE, RELEASE, Broker, Client, OldPlace, submit

START = datetime.datetime.fromisoformat("2025-03-01T01:00:00+00:00")  # as in contest.yaml
VIEWERS = {"practice": ["root"], "spring": ["root", "owls", "public"]}
ROUTES = Path(__file__).resolve().parent.with_name("online") / "access.txt"


def save(name, record):
    """One line for each item of an entry, which keeps the file short and a search useful."""
    def lines(value, depth):
        if not isinstance(value, dict) or not value or depth == 3:
            return json.dumps(value, ensure_ascii=False)
        indent = "  " * depth
        members = [f"{indent}  {json.dumps(key)}: {lines(member, depth + 1)}"
                   for key, member in value.items()]
        return "{\n" + ",\n".join(members) + f"\n{indent}}}"

    (RELEASE / f"{name}.json").write_text(lines(record, 0) + "\n", encoding="utf-8")


def keep(source, name):
    shutil.copytree(source, RELEASE / name, dirs_exist_ok=True)


def make_files(place):
    assert place.call("generate gap")[0] == 0
    keep(place.workspace / "testdata", "workspace/testdata")
    pasted = "Sample Input 1\n1 3\nSample Output 1\n0.333333\n"
    assert place.call("add 4000 --name Quotient --tolerance 1e-4", stdin=pasted)[0] == 0
    place.write("4000.c", pinned.program('printf("%.9f\\n", 1.0 * a / b);'))
    assert place.call("submit 4000.c --time-limit 0.5 --memory-limit 48 --save-settings")[0] == 0
    keep(place.added, "added")


def dump(place, contest):
    """Moves the times into the past, a submission every 15 minutes, and saves the rest as it is."""
    start, step = int(START.timestamp() * 1000), 15 * 60 * 1000
    place.execute(contest, f"""
        UPDATE submissions SET time = {start} + (id - 1) * {step} + 60000;
        UPDATE judgements SET ended = ended - started + 1000, started = 1000;
        UPDATE judgements SET
          started = started + id + (SELECT time FROM submissions WHERE id = submission),
          ended = ended + id + (SELECT time FROM submissions WHERE id = submission);
        UPDATE judgements SET started = NULL WHERE verdict IS NULL;
        UPDATE clarifications SET time = {start} + id * {step};
        UPDATE rejudgings SET time = {start} + {step};
        UPDATE sessions SET expires = {start};
        UPDATE settings SET value = '{START:%FT%T}.000Z' WHERE key = 'created';
        UPDATE settings SET value = '{START + datetime.timedelta(minutes=75):%FT%T}.000Z'
          WHERE key = 'freeze_time' AND value != '';""")

    def readable(blob):
        return "CAST('{}' AS BLOB)".format(bytes.fromhex(blob[1]).decode().replace("'", "''"))

    with closing(sqlite3.connect(place.database(contest))) as database:
        lines = [f"PRAGMA {name} = {database.execute(f'PRAGMA {name}').fetchone()[0]};"
                 for name in ("application_id", "user_version", "journal_mode")]
        lines += [re.sub(r"(?<=,)X'([0-9A-F]*)'", readable, line) for line in database.iterdump()]
    (RELEASE / f"{contest}.sql").write_text("\n".join(lines) + "\n", encoding="utf-8")


def judged(client, *arguments):
    client.outcome(submit(client, *arguments))


def make_practice(place):
    server = place.serve("practice")
    admin, ada = server.create_admin(), server.register("ada")
    minji = server.register("minji", name="김민지")
    judged(ada, pinned.WRONG_ON_SAMPLE)
    judged(ada, pinned.WRONG_IN_SECRET)
    judged(ada, pinned.LACKS_AN_INCLUDE, "gap", "cpp")
    judged(ada, pinned.CRASHES)
    judged(ada, pinned.THROWS, "gap", "python3")
    judged(ada, pinned.SPINS)
    judged(ada, pinned.WRONG_IN_SECRET, "parts")
    judged(ada, pinned.PAUSES)
    judged(minji, pinned.RIGHT, "parts")
    admin.post("/admin/rejudge", submission="1")
    admin.outcome(1)
    ada.call("clarifications", {"text": "May A equal B?", "problem_id": "gap"}).json()
    admin.call("clarifications", {"text": "Yes, it may.", "reply_to_id": "1"}).json()
    save("cookies", ada.cookies)
    server.stop()
    dump(place, "practice")


def make_contest(place):
    contest = place.workspace / "contest.yaml"
    now = datetime.datetime.now(datetime.timezone.utc) - datetime.timedelta(minutes=1)
    contest.write_text(re.sub("start: .*", f"start: {now.isoformat()}", contest.read_text()))
    server = place.serve("spring")
    owls, foxes, jury = (Client(server, name) for name in ("owls", "foxes", "jury"))
    judged(owls, pinned.WRONG_ON_SAMPLE)
    judged(owls, pinned.WRONG_IN_SECRET)
    judged(foxes, pinned.LACKS_AN_INCLUDE, "gap", "cpp")
    judged(owls, pinned.RIGHT)
    judged(foxes, pinned.RIGHT)
    # These two fall in the freeze.
    judged(foxes, pinned.RIGHT, "parts")
    judged(owls, pinned.WRONG_IN_SECRET, "parts")
    owls.call("clarifications", {"text": "Is the road straight?", "problem_id": "gap"}).json()
    jury.call("clarifications", {"text": "It is.", "reply_to_id": "1", "to_team_id": "1"}).json()
    jury.call("clarifications", {"text": "Lunch is at noon."}).json()
    server.stop()

    # With a broker and no worker, a submission waits.
    server = place.serve("spring", "--nats", Broker(place).start().url)
    assert submit(Client(server, "jury"), pinned.RIGHT) == calls.WAITING
    server.stop()
    dump(place, "spring")


def record_objects(place):
    for contest, users in VIEWERS.items():
        place.restore_database(contest)
        server = place.serve(contest)
        save(contest, {user: calls.old_objects(server, None if user == "public" else user)
                       for user in users})


def record_flags(place):
    commands = {}
    for command in re.findall(r"^  (\w+)  ", place.judge("--help").stdout, re.M):
        options = re.findall(r"^  (?:(-\w), )?(--[\w-]+)(?: ([A-Z:]+))?",
                             place.judge(command, "--help").stdout, re.M)
        commands[command] = [" ".join(filter(None, option)) for option in options]
    save("flags", commands)


def record_calls(place):
    for name, made in [("local", calls.local_calls), ("online", calls.online_calls)]:
        entries = {}
        for call, code, document in made(place):
            entries[call] = {"exit": code, "fields": pinned.shape_of(document)}
            if call == "doctor":
                # Root lacks nothing, so only another user is told of remedies.
                run = subprocess.run([JUDGE, "doctor", "--json"], user=65534, cwd="/",
                                     env={"PATH": "/usr/bin"}, capture_output=True, check=True)
                entries[call]["remedy"] = pinned.shape_of(json.loads(run.stdout)["remedies"][0])
        save(name, entries)


def record_routes(place):
    place.restore_database("practice")
    server = place.serve("practice", "--new-admin")
    admin = Client(server, "root").sign_in()
    names = {"sum": "gap", "cup": "practice", "guess": "TOKEN", "figure.png": "road.svg",
             "tool.py": "note.txt"}
    statuses = {}
    for line in ROUTES.read_text().splitlines():
        if not line.startswith("#"):
            method, pattern, *rest = line.split()
            path = pattern.replace("*", "{}").format(*(names.get(one, one) for one in rest[6:]))
            statuses[f"{method} {path}"] = calls.try_route(server, admin, f"{method} {path}")
    save("routes", statuses)


if __name__ == "__main__":
    for step in [make_files, make_practice, make_contest, record_objects, record_flags,
                 record_calls, record_routes]:
        with closing(OldPlace()) as fresh:
            step(fresh)

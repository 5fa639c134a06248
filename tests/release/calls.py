"""What is asked of the release to record it, and of the present judge to compare the two."""

import urllib.parse

import pinned
from pinned import Broker, Client

# In the contest's database, the jury's last submission still waits for its verdict.
WAITING = "8"

FILES = {
    "right.c": pinned.RIGHT, "sample.c": pinned.WRONG_ON_SAMPLE, "secret.c": pinned.WRONG_IN_SECRET,
    "crashes.c": pinned.CRASHES, "spins.c": pinned.SPINS, "broken.cpp": pinned.LACKS_AN_INCLUDE,
    "pauses.c": pinned.PAUSES, "throws.py": pinned.THROWS,
    "exits.c": pinned.program("return 4;"),
    "overflows.c": pinned.program('volatile int n = 2147483647; n += a; printf("%d", abs(a - b));'),
    "gen.py": "import sys\nprint(int(sys.argv[1]) % 5, 7)\n",
    "case.txt": "2 6\n", "invalid.txt": "2 6000\n",
    "class/ada.c": pinned.RIGHT, "class/bob.c": pinned.WRONG_IN_SECRET, "class/eve.pdf": "%PDF",
    "plain/1.in": "2 6\n", "plain/1.ans": "4\n",
}
BROKEN_CHECKER = {"problems/parts/output_validator/check.c": "int main(void) { return 7; }\n"}
EDITED_ANSWER = {"testdata/gap/secret/001-rising.ans": "1\n"}
BROKEN_YAML = {"problems/parts/problem.yaml": "name: [\n"}
UNKNOWN_KEY = {"problems/gap/judge.yaml": "version: 1\nalowances: none\n"}
INVALID_TEST = {"generators/gap/plan.yaml": 'version: 1\nsecret: [{name: x, input: "0 -1\\n"}]\n'}
# A larger array is harmless, and no test has A next to B.
SURVIVORS = {"reference/gap/accepted/gap.c": """#include <stdio.h>
int at[9];
int main(void) {
  scanf("%d %d", at, at + 1);
  printf("%d\\n", at[0] < at[1] ? at[1] - at[0] : at[0] - at[1]);
}
"""}

# A call, or a call with what is wrong with the workspace and the files that make it so.
LOCAL = [
    "submit right.c -p gap", "submit sample.c -p gap", "submit secret.c -p gap --all",
    "submit crashes.c -p gap", "submit throws.py -p gap", "submit broken.cpp -p gap",
    "submit spins.c -p gap --time-limit 0.1", "submit pauses.c -p gap",
    "submit overflows.c -p gap --sanitize", "submit right.c -p parts", "submit secret.c -p parts",
    "submit secret.c -p gap --input case.txt", "submit right.c -p plain",
    "submit class -p gap", "submit right.c pauses.c -p gap",
    "submit absent.c -p gap", "submit right.c -p absent", "submit right.c --absent",
    ("submit right.c -p parts", "a broken checker", BROKEN_CHECKER),
    ("submit right.c pauses.c -p parts", "a broken checker", BROKEN_CHECKER),
    "run right.c --input case.txt", "run exits.c", "run crashes.c", "run broken.cpp",
    "run pauses.c --input case.txt", "run absent.c",
    "stress right.c -p gap --seconds 0.2", "stress secret.c -p gap --no-suite --shrink-seconds 0.2",
    "stress crashes.c -p gap --shrink-seconds 0", "stress broken.cpp -p gap",
    "stress secret.c --against right.c --gen gen.py --shrink-seconds 0", "stress absent.c",
    "explain -p gap case.txt", "explain -p parts case.txt", "explain -p gap invalid.txt",
    "list", ("list", "broken YAML", BROKEN_YAML), "show gap", "show plain", "show absent",
    "new fresh", "new gap",
    "generate gap --check", ("generate gap --check", "an edited answer", EDITED_ANSWER),
    ("generate gap", "an edited answer", EDITED_ANSWER),
    ("generate gap", "an invalid test", INVALID_TEST), "generate absent",
    "verify --time-margins warn", ("verify gap", "an edited answer", EDITED_ANSWER),
    ("verify gap", "an unknown key", UNKNOWN_KEY), "verify absent",
    ("mutate gap --seconds 3", "survivors", SURVIVORS), "mutate absent",
    "export gap -o out.zip --format legacy", "export absent -o out.zip",
    "serve --listen nowhere", "worker", "backup copy.db",
]


def set_out(place, more=()):
    place.restore_workspace()
    for name, text in {**FILES, **dict(more)}.items():
        place.write(name, text)


def local_calls(place):
    """Yields a name, the exit code and the document of each call."""
    for call in LOCAL:
        line, fault, files = (call, "", {}) if isinstance(call, str) else call
        set_out(place, files)
        yield line + (f", with {fault}" if fault else ""), *place.call(line)

    pasted = "Input\n2 6\nOutput\n4\n"
    yield "add 2000", *place.call("add 2000", stdin=pasted)
    yield "add 2000, again", *place.call("add 2000", stdin=pasted)
    yield "submit right.c -p 2000", *place.call("submit right.c -p 2000")

    # So that one language is missing on every machine.
    table = place.write("absent.yaml", "version: 1\nlanguages:\n"
                        "  absent: {extensions: .abs, tool: absent-tool, run: '{tool}'}\n")
    for line in ["doctor", "run right.c --language absent"]:
        yield line, *place.call(line, JUDGE_LANGUAGES=str(table))


def online_calls(place):
    """The same for what needs a server. A daemon's exit code is the one after SIGTERM."""
    set_out(place)
    place.restore_database("practice")
    server = place.serve("practice", "--new-admin")

    def remote(user, arguments, password=pinned.PASSWORD):
        return place.call(f"submit {arguments} --server {server.url}", JUDGE_USER=user,
                          JUDGE_PASSWORD=password)

    for arguments in ["right.c -p gap", "secret.c -p gap", "secret.c -p parts", "pauses.c -p gap",
                      "broken.cpp -p gap", "right.c -p absent"]:
        code, document = remote("ada", arguments)
        yield f"submit {arguments} --server", code, document
        if "submission" in document:
            result = Client(server, "ada").read(f"submissions/{document['submission']}/result")
            yield f"the result of {arguments}", None, result
            yield f"the stored outcome of {arguments}", None, place.last_outcome("practice")
    yield "submit --server, with a wrong password", *remote("ada", "right.c -p gap", "wrong")
    yield "backup --practice copy.db", *place.call("backup --practice copy.db")
    yield "backup --practice copy.db, again", *place.call("backup --practice copy.db")
    for path in ["/api", "/api/contests"]:
        yield "GET " + path, None, Client(server).get(path).json()
    yield "serve --practice --new-admin", server.stop(), server.greeting
    yield "submit --server, unreachable", *remote("ada", "right.c -p gap")

    place.restore_database("spring")
    # Upsolving is on by default, so it takes this for the end to refuse a submission.
    with (place.workspace / "contest.yaml").open("a") as contest:
        contest.write("upsolving: false\n")
    broker = Broker(place).start()
    server = place.serve("spring", "--nats", broker.url)
    worker = server.worker(broker).start()
    yield "submit secret.c --server, in a contest", *remote("jury", "secret.c -p gap")
    yield "submit --server, after the end", *remote("owls", "right.c -p gap")
    yield "worker --nats", worker.stop(), worker.greeting
    yield "serve --nats", server.stop(), server.greeting


def old_objects(server, user):
    """What the API tells `user` of the data that the release stored."""
    client = Client(server, user)
    names = ["scoreboard", "submissions", "judgements", "clarifications"]
    if user == "root":
        names += ["teams", "problems", "runs"]
    if server.contest != "practice":
        names += ["", "state"]
    objects = {name: client.read(name) for name in names}
    objects["scoreboard"] = objects["scoreboard"]["rows"]

    # That one is judged anew at each start, so its times differ.
    waiting = WAITING if server.contest != "practice" else None
    fresh = [one["id"] for one in objects["judgements"] if one["submission_id"] == waiting]
    objects["judgements"] = [one for one in objects["judgements"] if one["id"] not in fresh]
    if "runs" in objects:
        objects["runs"] = [one for one in objects["runs"] if one["judgement_id"] not in fresh]
    for one in objects["submissions"]:
        if one["files"] and one["id"] != waiting:
            path = f"submissions/{one['id']}/result"
            objects[path] = client.read(path)
    return objects


def try_route(server, admin, route):
    """The status of a GET by the admin, or of an empty write by the public."""
    method, path = route.split()
    token = urllib.parse.urlsplit(server.greeting["admin_link"]).path.split("/")[-1]
    path = path.replace("TOKEN", token)
    if method == "GET":
        return admin.get(path + "?stream=false").status
    return Client(server).request(method, path, "").status

"""Who may use which route, and what keeps another site from acting in a user's name."""

from pathlib import Path

from harness import WRONG_IN_SECRET, Broker, Client, OnlineTest, multipart

ROLES = ["public", "team", "rival", "judge", "admin", "worker"]
EXPLAINER = '#include <stdio.h>\nint main(void) { puts("<svg>add them</svg>"); }\n'


def table():
    for line in Path(__file__).with_name("access.txt").read_text().splitlines():
        if not line.startswith("#"):
            method, route, *rest = line.split()
            yield method, route.replace("*", "{}").format(*rest[6:]), list(map(int, rest[:6]))


class Access(OnlineTest):
    def setUp(self):
        super().setUp()
        self.place.write_contest(-90, more="freeze: 1h\n")
        self.place.write("sum/statement/problem.en.md", "![](figure.png)")
        self.place.write("sum/statement/figure.png", "picture")
        self.place.write("sum/attachments/tool.py", "print()")
        self.place.write("sum/explainer/explain.c", EXPLAINER)

    def test_every_route_for_every_role(self):
        broker = Broker(self.place).start()
        server = self.serve("--nats", broker.url)
        server.worker(broker).start()
        team, rival, judge, admin = self.signed_in(server, "owls", "foxes", "jury", "root")
        problem_hash = admin.outcome(team.submit(WRONG_IN_SECRET))["problem_hash"]
        team.call("clarifications", {"text": "Why?"}).json()
        admin.post("/admin/rejudge")
        admin.outcome(1)
        worker = Client(server)
        token = (server.data / "worker-token").read_text().strip()
        worker.headers["Authorization"] = "Bearer " + token
        clients = [Client(server), team, rival, judge, admin, worker]

        for method, path, statuses in table():
            path = path.replace("HASH", problem_hash)
            for role, client, status in zip(ROLES, clients, statuses, strict=True):
                with self.subTest(method=method, path=path, role=role):
                    if method == "GET":
                        reply = client.get(path + "?stream=false")
                    elif path.startswith(("/api", "/worker")):
                        reply = client.request(method, path, "{}")
                    else:
                        reply = client.post(path)
                    self.assert_reply(reply, status)

    def test_every_write_that_a_cookie_authorises_needs_its_token(self):
        admin, other = self.signed_in(self.serve(), "root", "root")
        writes = [(method, path) for method, path, _ in table() if method != "GET"]
        self.assertGreater(len(writes), 15)
        for method, path in writes:
            with self.subTest(path=path):
                body, headers = multipart({"csrf": admin.csrf()})
                for foreign in ({"Origin": "http://elsewhere.invalid"},
                                {"Sec-Fetch-Site": "cross-site"}):
                    reply = admin.request(method, path, body, {**headers, **foreign})
                    self.assert_reply(reply, 403, "Another site")
                if path.startswith(("/login", "/register", "/setup", "/api", "/worker")):
                    continue
                for token in ("", other.csrf()):
                    self.assert_reply(admin.post(path, csrf=token), 403, "out of date")

    def test_a_cookie_does_not_open_the_api(self):
        team, = self.signed_in(self.serve(), "owls")
        team.username = None
        self.assert_reply(team.get("/submissions"), 200)
        self.assert_reply(team.try_submit(WRONG_IN_SECRET), 401)

    def test_no_path_leads_to_a_file_that_is_not_offered(self):
        self.place.write("sum/statement/solution.png", "the trick")
        public = Client(self.serve())
        for path in ["/problems/sum/files/solution.png", "/problems/sum/files/problem.en.md",
                     "/problems/sum/files/..%2Fdata%2Fsecret%2F1.ans",
                     "/problems/sum/attachments/..%2Fproblem.yaml", "/static/..%2Flanguages.yaml",
                     "/katex/..%2F..%2Fdoc%2Fx.txt", "/problems/sum/attachments/%2Fetc%2Fpasswd"]:
            with self.subTest(path=path):
                self.assert_reply(public.get(path), 404)

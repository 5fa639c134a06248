"""What the jury does while the server runs, ranking by score, and upsolving."""

import csv
import io
import zipfile

from harness import (PASSWORD, RIGHT, WRONG, WRONG_IN_SECRET, Broker, Client, OnlineTest,
                     eventually, program)


def solved(client):
    return {row["team_id"]: row["score"]["num_solved"] for row in client.read("scoreboard")["rows"]}


class JuryTest(OnlineTest):
    def begin(self, minutes_from_now=-10, more="", options=()):
        self.start = self.place.write_contest(minutes_from_now, more=more)
        self.server = self.serve(*options)
        self.public = Client(self.server)
        self.owls, self.foxes, self.jury, self.admin = self.signed_in(
            self.server, "owls", "foxes", "jury", "root")

    def restart(self):
        self.server.stop()
        self.server.start()

    def rule(self, submission, decision, **more):
        reply = self.admin.post("/admin/rule", submission=submission, decision=decision,
                                reason="a <fault> of ours", **more)
        self.assert_reply(reply, 303)


class Accounts(JuryTest):
    def test_what_the_admin_did_outlasts_a_change_of_the_file(self):
        self.begin()
        self.admin.post("/admin/password", username="owls", password="a new password")
        self.admin.post("/admin/accounts/enable", account="2", enabled="")
        owls = Client(self.server, "owls", "a new password").sign_in()
        token = self.public.feed()[-1]["token"]
        with (self.place.workspace / "accounts.csv").open("a") as sheet:
            sheet.write(f"late,{PASSWORD},Late,team\n")
        self.restart()
        self.assert_reply(owls.get("/account"), 200)
        self.assert_reply(Client(self.server, "owls").call("account"), 401)
        self.assert_reply(self.foxes.call("account"), 401)
        self.assertEqual([event["id"] for event in self.public.feed("&since_token=" + token)
                          if event["type"] == "teams"], ["5"])

    def test_an_account_is_added_disabled_and_enabled_without_a_restart(self):
        self.begin()
        self.assert_reply(self.admin.post("/admin/accounts", username="elks", name="Elks",
                                          password=PASSWORD, organization="KTH"), 303)
        elks = Client(self.server, "elks").sign_in()
        elks.judged(RIGHT)
        self.assertEqual(self.public.read("teams/5")["organization_id"], "KTH")
        self.assertEqual(self.public.read("organizations/KTH")["name"], "KTH")
        self.admin.post("/admin/accounts/enable", account="5", enabled="")
        self.assertNotIn("5", solved(self.public))
        self.assert_reply(elks.get("/account"), 303)
        self.admin.post("/admin/accounts/enable", account="5", enabled="yes")
        self.assertEqual(solved(self.public)["5"], 1)
        self.assert_reply(self.admin.post("/admin/accounts/enable", account="4"), 409)

    def test_nobody_takes_a_name_that_looks_like_anothers(self):
        server = self.serve()
        server.register("ada", name="Ada Lovelace")
        for name in ["ada  LOVELACE", "Ad\u0430 Lovelace"]:
            reply = Client(server).post("/register", username="eve", name=name, password=PASSWORD)
            self.assert_reply(reply, 409, "looks like")

    def test_a_new_password_lifts_the_lock_out(self):
        self.begin()
        guesser = Client(self.server, "owls", "a wrong guess")
        self.assertEqual([guesser.call("account").status for _ in range(11)][-1], 429)
        self.admin.post("/admin/password", username="owls", password="a new password")
        self.assert_reply(Client(self.server, "owls", "a new password").call("account"), 200)


class Contest(JuryTest):
    def test_an_extension_keeps_a_freeze_that_has_begun_and_outlasts_a_restart(self):
        self.begin(-90, "freeze: 1h\n")
        self.owls.judged(RIGHT)
        self.assert_reply(self.admin.post("/admin/extend", minutes="60"), 303)
        for _ in range(2):
            contest = self.public.read("")
            self.assertEqual((contest["duration"], contest["scoreboard_freeze_duration"]),
                             ("3:00:00.000", "2:00:00.000"))
            self.assertEqual(solved(self.public)["1"], 0)
            self.restart()
        self.place.write_contest(self.start, "4h", "freeze: 1h\n")
        self.restart()
        self.assertEqual(self.public.read("")["duration"], "4:00:00.000")
        self.assertIn("no longer applies", self.server.log.read_text())

    def test_a_ruling_is_on_record_and_outlasts_a_rejudge_of_all(self):
        self.begin()
        self.owls.judged(WRONG)
        self.foxes.judged(RIGHT)
        self.rule("1", "AC")
        self.rule("2", "ignore")
        self.admin.post("/admin/rejudge")
        self.admin.outcome(2)
        self.restart()
        self.assertEqual(solved(self.public), {"1": 1, "2": 0})
        self.assert_reply(self.jury.get("/admin"), 200, "Root: a &#60;fault&#62; of ours")
        self.assertNotIn("of ours", self.owls.get("/submissions/1").text)
        self.assertEqual([one["id"] for one in self.public.read("submissions")], ["1"])
        self.assertIn(("2", None), [(event["id"], event["data"]) for event in self.public.feed()
                                    if event["type"] == "submissions"])
        self.rule("2", "count")
        self.assertEqual(solved(self.public), {"1": 1, "2": 1})

    def test_a_file_of_a_language_that_is_not_on_offer_is_refused(self):
        self.begin(options=("--languages", "cpp,python"))
        reply = self.owls.post("/problems/sum", language="cpp", file=("a.c", RIGHT.encode()))
        self.assert_reply(reply, 400, "not offered")

    def test_results_sources_and_balloons(self):
        self.begin(more="problems: [{id: sum, label: A, color: red, rgb: '#ff0000'}]\n")
        self.admin.post("/admin/accounts", username="elks", name="=1+1", password=PASSWORD)
        for team in (self.owls, self.foxes):
            team.judged(RIGHT + "int unused(int n) { return n * n - 3 * n + (n > 7); }\n")
        rows = list(csv.reader(io.StringIO(self.jury.get("/admin/results.csv").text)))
        self.assertEqual(rows[3][:5], ["3", "elks", "'=1+1", "", "0"])
        sources = zipfile.ZipFile(io.BytesIO(self.jury.get("/admin/sources.zip").body))
        self.assertIn("scanf", sources.read("sum/1-owls/1-AC/main.c").decode())
        self.assert_reply(self.jury.get("/admin/similarity?problem=sum"), 200, "Owls #1", "<mark>")
        self.assertEqual(self.public.read("problems/sum")["rgb"], "#ff0000")
        self.assertEqual(self.jury.get("/admin/balloons").text.count("value='yes'"), 2)
        self.jury.post("/admin/balloons", team="1", problem="sum", delivered="yes")
        self.assertEqual(self.jury.get("/admin/balloons").text.count("value='yes'"), 1)

    def test_upsolving_is_unranked_and_awards_follow_the_end(self):
        self.begin()
        self.owls.judged(RIGHT)
        self.assertEqual(self.public.read("awards"), [])
        end = self.jury.read("judgements/1")["end_contest_time"]
        self.place.write_contest(self.start, end)
        self.restart()
        self.admin.post("/admin/finalize")
        self.assertEqual(self.foxes.verdicts(self.foxes.judged(RIGHT)), ["AC"])
        self.assert_reply(self.foxes.get("/"), 200, "Upsolved")
        self.assertEqual(solved(self.public), {"1": 1, "2": 0})
        self.assertEqual(len(self.public.read("submissions")), 1)
        awards = {one["id"]: one["team_ids"] for one in self.public.read("awards")}
        self.assertEqual(awards, {"winner": ["1"], "first-to-solve-sum": ["1"]})
        self.assertIn("winner", [event["id"] for event in self.public.feed()])
        self.restart()
        self.assertNotIn("will not count", self.server.log.read_text())

    def test_a_counterexample_keeps_the_checkers_words_from_a_team(self):
        self.place.judge("new", "heaps", "--checker")
        self.begin(-200, "problems: [heaps]\n")
        self.owls.post("/problems/heaps", language="python",
                       source="n = int(input())\nprint(0, n % 1000)\n")
        self.owls.outcome(1)
        eventually(lambda: "A small counter" in self.owls.get("/submissions/1").text, "the search")
        self.assertNotIn("add up", self.owls.get("/submissions/1").text)
        self.assert_reply(self.jury.get("/submissions/1"), 200, "add up")
        self.assert_reply(self.admin.get("/admin"), 200, "since the end will count")

    def test_ranking_by_score_adds_up_each_subtasks_best(self):
        self.place.add_problem("sum", more="type: scoring\n")
        for group, test, points in [("small", "1", 30), ("large", "large", 70)]:
            secret = self.place.workspace / "sum/data/secret"
            self.place.write(f"sum/data/secret/{group}/test_group.yaml", f"max_score: {points}\n")
            for ending in ("in", "ans"):
                (secret / f"{test}.{ending}").rename(secret / group / f"{test}.{ending}")
        self.begin(more="ranking: ioi\n")
        self.owls.judged(WRONG_IN_SECRET)
        self.assert_reply(self.owls.get("/submissions/1"), 200, "Partly accepted", "30 / 100")
        self.owls.judged(program('printf("%d\\n", a + b + (a == 20));'))
        self.foxes.judged(WRONG)
        self.rule("3", "WA", score="12.5")
        self.restart()
        self.assertEqual([row["score"] for row in self.public.read("scoreboard")["rows"]],
                         [{"score": 100}, {"score": 12.5}])
        self.assertEqual(self.public.read("")["scoreboard_type"], "score")
        self.assertEqual(self.public.read("problems/sum")["max_score"], 100)
        self.assertEqual(self.public.read("judgements/2")["score"], 70)

    def test_unread_messages_are_counted_for_each_team(self):
        self.begin(30)
        self.jury.post("/clarifications", problem="sum", text="An erratum")
        self.jury.post("/clarifications", text="Welcome")
        self.jury.post("/clarifications", recipient="2", text="For foxes")
        self.owls.get("/clarifications")
        self.place.write_contest(-1)
        self.restart()
        self.assert_reply(self.owls.get("/"), 200, "class='count'>1<")
        self.assertNotIn("For foxes", self.owls.get("/clarifications").text)
        self.owls.username = "foxes"  # at the same browser
        self.assert_reply(self.owls.sign_in().get("/"), 200, "class='count'>3<")

    def test_a_freeze_a_rejudge_and_a_run_with_workers(self):
        broker = Broker(self.place).start()
        self.begin(-90, "freeze: 1h\n", ("--nats", broker.url))
        self.server.worker(broker).start()
        pulse = self.foxes.get("/pulse").text
        self.owls.judged(WRONG_IN_SECRET)
        self.assertEqual(self.foxes.get("/pulse").text, pulse)
        self.place.write("sum/data/secret/large.ans", "700201\n")
        self.admin.post("/admin/rejudge")
        self.admin.outcome(1)
        self.assertEqual((solved(self.jury)["1"], solved(self.foxes)["1"]), (1, 0))
        self.assertEqual(self.foxes.read("judgements"), [])
        self.assertNotIn("value='yes'", self.jury.get("/admin/balloons").text)
        self.foxes.post("/problems/sum/run", language="c", source=RIGHT, input="4000 321")
        eventually(lambda: "4321" in self.foxes.get("/problems/sum?run").text, "the run")
        self.assertEqual(len(self.jury.read("submissions")), 1)

    def test_a_running_contest_explains_no_crash(self):
        self.begin()
        self.owls.judged(program("int *p = 0; *(volatile int *)p = a;"))
        self.assertNotRegex(self.owls.get("/submissions/1").text, "Cause|Looking for")


class Continuity(JuryTest):
    def test_a_token_from_a_lost_history_is_refused(self):
        self.begin()
        early = self.public.feed()[-1]["token"]
        self.assertEqual(self.place.judge("backup", "copy.db").returncode, 0)
        self.owls.judged(RIGHT)
        lost = self.public.feed()[-1]["token"]
        self.server.stop()
        for file in self.server.data.glob("judge.db*"):
            file.unlink()
        (self.place.workspace / "copy.db").rename(self.server.data / "judge.db")
        self.server.start()
        for _ in range(2):
            self.foxes.judged(WRONG)
        self.assert_reply(self.public.call("event-feed?stream=false&since_token=" + lost), 400)
        self.assert_reply(self.public.call("event-feed?stream=false&since_token=" + early), 200)

    def test_no_id_dangles_after_a_restart_with_fewer_languages(self):
        self.begin()
        self.owls.post("/problems/sum", language="python", source="print(3)")
        self.assertEqual(self.owls.read("submissions/1")["entry_point"], "main.py")
        self.owls.outcome(1)
        self.server.command = (*self.server.command, "--languages", "c")
        self.restart()
        self.assertEqual([one["id"] for one in self.public.read("languages")], ["c", "python3"])
        reply = self.owls.post("/problems/sum", language="c", file=("a.py", b"print(3)"))
        self.assert_reply(reply, 400, "not offered")

"""A contest from before its start to its final results."""

from harness import (CRASHES, RIGHT, SECRET_ANSWER, SECRET_INPUT, WRONG, WRONG_IN_SECRET, Client,
                     OnlineTest, program)


def scores(client):
    return [(row["rank"], row["team_id"], row["score"]["num_solved"], row["score"]["total_time"])
            for row in client.read("scoreboard")["rows"]]


def all_that_is_shown_to(client):
    pages = ["/", "/problems/sum", "/scoreboard", "/submissions", "/submissions/1",
             "/clarifications", "/metrics"]
    calls = ["problems", "submissions", "submissions/1/result", "judgements", "runs", "scoreboard",
             "clarifications", "event-feed?stream=false"]
    return "".join(reply.text for reply in [*map(client.get, pages), *map(client.call, calls)])


class Contest(OnlineTest):
    def begin(self, minutes_from_now, more=""):
        self.start = self.place.write_contest(minutes_from_now, more=more)
        self.server = self.serve()
        self.public = Client(self.server)
        self.owls, self.foxes, self.jury, self.admin = self.signed_in(
            self.server, "owls", "foxes", "jury", "root")

    def test_before_the_start_only_the_jury_has_the_problems(self):
        self.begin(30)
        self.assertEqual(self.jury.verdicts(self.jury.judged(RIGHT)), ["AC"])
        self.jury.post("/clarifications", problem="sum", text="A hint")
        self.assert_reply(self.owls.try_submit(RIGHT), 403, "not started")
        shown = all_that_is_shown_to(self.owls)
        for secret in ["Sum of Two", '"sum"', "A hint", "two integers"]:
            self.assertIn(secret, all_that_is_shown_to(self.jury))
            self.assertNotIn(secret, shown)

    def test_secret_tests_and_sources_stay_hidden(self):
        self.begin(-10)
        self.owls.judged(WRONG_IN_SECRET)
        for secret in [SECRET_INPUT.split()[0], SECRET_ANSWER, "secret/large", "700201"]:
            self.assertIn(secret, all_that_is_shown_to(self.jury))
            self.assertNotIn(secret, all_that_is_shown_to(self.owls))
        self.assertIn("scanf", all_that_is_shown_to(self.owls))
        self.assertNotIn("scanf", all_that_is_shown_to(self.foxes))
        self.assertEqual(self.foxes.verdicts(1), ["WA"])
        self.assertEqual(self.owls.outcome(self.owls.submit(WRONG))["failed_test"]["name"],
                         "sample/1")

    def test_a_submission_cannot_read_the_servers_files(self):
        self.begin(-10)
        for file in [self.server.data / "judge.db", self.place.workspace / "accounts.csv",
                     self.place.workspace / "sum/data/secret/1.ans"]:
            with self.subTest(file=file.name):
                self.assertTrue(file.is_file())
                reader = program(f'if (!fopen("{file}", "r")) printf("%d\\n", a + b);')
                self.assertEqual(self.owls.verdicts(self.owls.judged(reader)), ["AC"])
                log = self.owls.outcome(self.owls.submit(f'#include "{file}"\n'))["compile_log"]
                self.assertIn("No such file", log)

    def test_icpc_ranking(self):
        self.begin(-10)
        for source in [WRONG, "not C", CRASHES, RIGHT, WRONG]:
            self.owls.judged(source)
        self.foxes.judged(RIGHT)
        self.jury.judged(RIGHT)
        minute = {one["id"]: int(one["contest_time"].split(":")[1])
                  for one in self.public.read("submissions")}
        self.assertEqual(list(minute), list("123456"))
        expected = [(1, "2", 1, minute["6"]), (2, "1", 1, minute["4"] + 40)]
        self.assertEqual(scores(self.public), expected)
        self.server.crash()
        self.server.start()
        self.assertEqual(scores(self.public), expected)

    def test_freeze_thaw_and_final_results(self):
        self.begin(-90, "freeze: 1h\n")
        self.owls.judged(RIGHT)
        for outsider in (self.public, self.foxes):
            self.assertEqual(scores(outsider), [(1, "2", 0, 0), (1, "1", 0, 0)])
            self.assertEqual(outsider.read("judgements"), [])
            self.assertNotIn("judgements", [event["type"] for event in outsider.feed()])
            self.assert_reply(outsider.get("/scoreboard"), 200, "<td class='pending'>?1")
            self.assert_reply(outsider.get("/"), 200, "<td class='number'>0</td>")
        self.assertEqual(self.owls.verdicts(1), ["AC"])
        self.assertEqual(scores(self.jury)[0][:3], (1, "1", 1))
        token = self.public.feed()[-1]["token"]

        # The contest is cut short, a moment after that submission.
        end = self.jury.read("judgements/1")["end_contest_time"]
        self.server.stop()
        self.place.write_contest(self.start, end, "freeze: 1h\nupsolving: false\n")
        self.server.start()
        self.assert_reply(self.foxes.try_submit(RIGHT), 403, "over")
        self.assertEqual(scores(self.public)[0][2], 0)
        self.assert_reply(self.admin.post("/admin/thaw"), 303)
        self.assertEqual(scores(self.public)[0][:3], (1, "1", 1))
        news = [event["data"] for event in self.public.feed("&since_token=" + token)]
        self.assertIn("AC", [data.get("judgement_type_id") for data in news])

        self.assert_reply(self.admin.post("/admin/finalize"), 303)
        self.assert_reply(self.admin.post("/admin/rejudge"), 403, "final")
        last = self.public.call("event-feed").text.splitlines()[-1]  # it ends by itself
        self.assertRegex(last, r'"end_of_updates": ?"2')

    def test_clarifications_reach_only_those_they_are_for(self):
        self.begin(-10)
        self.owls.post("/clarifications", problem="sum", text="May a be negative?")
        self.jury.post("/clarifications", reply_to="1", text="Read the statement.")
        self.jury.post("/clarifications", reply_to="1", text="No number is negative.",
                       to_all="plain")
        self.assertEqual(len(self.owls.read("clarifications")), 3)
        for outsider in (self.public, self.foxes):
            shown, = outsider.read("clarifications")
            self.assertEqual((shown["text"], shown["problem_id"], shown["reply_to_id"]),
                             ("No number is negative.", "sum", None))
            self.assertNotIn("May a be", all_that_is_shown_to(outsider))
        self.assert_reply(self.foxes.call("clarifications", {"text": "x", "reply_to_id": "1"}), 400)
        self.assert_reply(self.foxes.call("clarifications", {"text": "x", "to_team_id": "1"}), 403)
        self.jury.post("/clarifications", reply_to="1", text="No.", to_all="quoting")
        self.assertEqual(self.foxes.read("clarifications")[-1]["text"],
                         "> May a be negative?\n\nNo.")

    def restart_with(self, start, length, more=""):
        """Returns the warnings."""
        self.server.stop()
        self.server.log.write_text("")
        self.place.write_contest(start, length, more)
        return self.server.start().log.read_text()

    def test_extending_a_frozen_contest_keeps_it_frozen(self):
        self.begin(-90, "freeze: 1h\n")
        self.owls.judged(RIGHT)
        for _ in range(2):
            self.assertIn("stays so", self.restart_with(self.start, "5h", "freeze: 1h\n"))
            self.assertEqual(self.public.read("judgements"), [])
        self.restart_with(self.start, "5h")
        self.assertEqual(self.public.verdicts(1), ["AC"])

    def test_an_edit_that_changes_results_is_warned_of(self):
        self.begin(-10)
        self.owls.judged(RIGHT)
        self.assertEqual(self.restart_with(self.start, "3h"), "")
        self.assertIn("1 submission from before the start", self.restart_with(5, "3h"))
        self.place.write("sum/data/secret/1.ans", "41\n")
        self.assertIn("problem sum has changed", self.restart_with(self.start, "3h"))
        (self.place.workspace / "sum").rename(self.place.workspace / "sum2")
        self.assertIn("sum is no longer served", self.restart_with(self.start, "3h"))

    def test_a_contest_is_the_same_wherever_it_is_started(self):
        self.begin(-10)
        self.owls.judged(RIGHT)
        self.server.stop()
        file = self.place.workspace / "contest.yaml"
        self.place.workspace = self.place.folder / "elsewhere"
        self.place.add_problem("other")
        self.assertEqual(scores(Client(self.serve("--contest", file)))[0][:3], (1, "1", 1))

    def test_a_rejudge_shows_which_verdicts_changed(self):
        self.begin(-10)
        self.place.write("sum/data/secret/large.ans", "700201\n")
        self.owls.judged(RIGHT)  # by the copy that was taken at the start
        self.foxes.judged(WRONG_IN_SECRET)
        self.foxes.judged(CRASHES)
        place = self.admin.post("/admin/rejudge", problem="sum").headers["Location"]
        for submission in "123":
            self.admin.outcome(submission)
        self.assertEqual([self.admin.verdicts(one) for one in "123"],
                         [["AC", "WA"], ["WA", "AC"], ["RTE", "RTE"]])
        page = self.admin.get(place)
        self.assert_reply(page, 200, "/submissions/1", "/submissions/2", "Changed</dt><dd>2<")
        self.assertNotIn("/submissions/3", page.text)
        self.assert_reply(self.owls.get("/submissions/1"), 200, "badge AC", "verdict WA")
        self.assertEqual([row[1:3] for row in scores(self.public)], [("2", 1), ("1", 0)])

    def test_a_broken_problem_does_not_replace_the_one_in_use(self):
        self.begin(-10)
        self.place.write("sum/problem.yaml", "limits: [")
        self.assert_reply(self.admin.post("/admin/reload"), 409, "problem.yaml")
        self.assertEqual(self.owls.verdicts(self.owls.judged(RIGHT)), ["AC"])

"""A server that starts on the release's databases has lost nothing, and goes on working."""

import html
import io
import re
import zipfile

import calls
import pinned
from pinned import Client, ReleaseTest, changed_values, recorded, submit

# For each of ada's submissions: its page in English, in Korean, and in both.
PAGES = {
    1: (["Wrong answer", "expected 5, got 13 (line 1, column 1)", "Passed 0 of 6 tests"],
        ["틀렸습니다", "정답은 5인데 출력은 13입니다 (1행 1열)"], ["sample/1", "9 4"]),
    2: (["Wrong answer", "expected 1000, got -1000", "Passed 1 of 6 tests"],
        ["틀렸습니다", "정답은 1000인데 출력은 -1000입니다"],
        ["secret/001-rising", "0 1000", "read 1000"]),
    3: (["Compile error", "add #include <vector> at the top of the file"],
        ["컴파일 에러", "파일 맨 위에 다음을 추가하세요: #include <vector>"],
        ["main.cpp:3:57: error:", "did you forget to"]),
    4: (["Run-time error", "segmentation fault"], ["런타임 에러", "잘못된 메모리에 접근했습니다"],
        ["sample/1", "9 4"]),
    5: (["Run-time error", "uncaught IndexError"], ["런타임 에러", "처리되지 않은 예외 IndexError"],
        ["list index out of range, main.py:1", "Traceback"]),
    6: (["Time limit exceeded", "still computing after", "the limit is 1 s"],
        ["시간 초과", "계산이 끝나지 않았습니다"], ["sample/1"]),
    7: (["Wrong answer", "expected 77, got -77"], ["틀렸습니다", "정답은 77인데 출력은 -77입니다"],
        ["30 / 100", "secret/unordered/1", "3 80"]),
    8: (["Accepted", 'main.c:3: system("pause") is for Windows'],
        ["맞았습니다!!", 'main.c:3: system("pause")는 Windows 전용'], []),
}


class OldDatabase(ReleaseTest):
    def start(self, contest, *options):
        self.place.restore_database(contest)
        return self.place.serve(contest, *options)

    def text_of(self, client, path):
        reply = client.get(path)
        self.assert_reply(reply, 200)
        return html.unescape(re.sub("<[^>]*>", "", reply.text))

    def assert_shows(self, client, path, *phrases):
        text = self.text_of(client, path)
        for phrase in phrases:
            self.assertIn(phrase, text)

    def assert_same_objects(self, server):
        for user, then in recorded(server.contest).items():
            with self.subTest(user=user):
                now = calls.old_objects(server, None if user == "public" else user)
                self.assertEqual(changed_values(then, now), [])


class Practice(OldDatabase):
    def test_the_api_tells_what_it_told(self):
        server = self.start("practice")
        self.assert_same_objects(server)
        self.assertIsNone(server.greeting["admin_link"])
        self.assertNotIn("has changed", server.log.read_text())
        ada = Client(server, "ada")
        files = zipfile.ZipFile(io.BytesIO(ada.call("submissions/5/files").body))
        self.assertEqual(files.read("main.py").decode(), pinned.THROWS)
        # A token from the release's event feed, given just before the question.
        self.assertEqual([(event["type"], event["id"]) for event in ada.feed("&since_token=42")
                          if event["type"] in ("submissions", "clarifications")],
                         [("clarifications", "1"), ("clarifications", "2")])

    def test_passwords_and_sessions_still_sign_in(self):
        self.place.restore_database("practice")
        self.place.execute("practice", "UPDATE sessions SET expires = expires * 2")
        server = self.place.serve("practice")
        minji, admin = self.signed_in(server, "minji", "root")
        self.assert_shows(minji, "/submissions/9", "김민지", "100 / 100")
        self.assert_reply(admin.get("/admin/rejudgings/1"), 200)
        self.assert_reply(Client(server).post("/login", username="ada", password="other"), 401)
        browser = Client(server)
        browser.cookies = recorded("cookies")
        self.assert_shows(browser, "/clarifications", "May A equal B?", "Yes, it may.")
        self.assert_reply(browser.get("/submissions/1"), 200)

    def test_pages_show_verdict_reason_and_evidence_in_both_languages(self):
        ada, = self.signed_in(self.start("practice"), "ada")
        for number, (english, korean, evidence) in PAGES.items():
            for language, phrases in [("en", english), ("ko", korean)]:
                with self.subTest(submission=number, language=language):
                    ada.headers["Accept-Language"] = language
                    self.assert_shows(ada, f"/submissions/{number}", *phrases, *evidence, "main.")

    def test_a_problem_is_still_the_one_that_a_submission_failed_on(self):
        ada, = self.signed_in(self.start("practice"), "ada")
        self.assertEqual(ada.get("/submissions/2/input").text, "0 1000\n")
        self.assert_shows(ada, "/submissions/2/explanation", "Walk from 0 to 1000.")
        ada.headers["Accept-Language"] = "ko"
        self.assert_shows(ada, "/submissions/2/explanation", "0에서 1000까지 걷는다.")

    def test_new_submissions_are_judged_and_old_ones_rejudged(self):
        ada, admin = self.signed_in(self.start("practice"), "ada", "root")
        self.assertEqual(submit(ada, pinned.RIGHT), "10")
        self.assertEqual(ada.outcome(10)["verdict"], "AC")
        for number, verdict in [(2, "WA"), (5, "RTE")]:
            self.assert_reply(admin.post("/admin/rejudge", submission=str(number)), 303)
            ada.outcome(number)
            self.assertEqual(ada.verdicts(number), [verdict, verdict])

    def test_a_backup_of_it_can_be_served(self):
        self.place.restore_database("practice")
        self.assertEqual(self.passes("backup --practice copy.db")["submissions"], 9)
        (self.place.workspace / "restored").mkdir()
        (self.place.workspace / "copy.db").rename(self.place.workspace / "restored/judge.db")
        self.assert_same_objects(self.place.serve("practice", "--data", "restored"))

    def test_every_route_answers_as_it_did(self):
        server = self.start("practice", "--new-admin")
        admin, = self.signed_in(server, "root")
        routes = recorded("routes")
        self.assertEqual({route: calls.try_route(server, admin, route) for route in routes}, routes)


class Contest(OldDatabase):
    def setUp(self):
        super().setUp()
        self.server = self.start("spring")

    def test_each_role_is_told_what_it_was_told(self):
        self.assert_same_objects(self.server)

    def test_a_team_sees_a_failing_sample_but_no_secret_test(self):
        owls, jury = self.signed_in(self.server, "owls", "jury")
        self.assert_shows(owls, "/submissions/1", "Wrong answer", "expected 5, got 13", "9 4")
        self.assert_shows(jury, "/submissions/2", "secret/001-rising", "0 1000")
        self.assert_shows(owls, "/submissions/2", "Wrong answer")
        self.assertNotRegex(self.text_of(owls, "/submissions/2"), "rising|1000")
        self.assert_shows(owls, "/clarifications", "It is.", "Lunch is at noon.")
        self.assert_shows(owls, "/scoreboard", "Night Owls", "여우, 셋")

    def test_what_waited_is_judged_and_so_is_what_is_new(self):
        jury = Client(self.server, "jury")
        self.assertEqual(jury.outcome(calls.WAITING)["verdict"], "AC")
        self.assertEqual(jury.outcome(submit(jury, pinned.CRASHES))["verdict"], "RTE")

    def test_the_thaw_shows_everyone_the_jurys_scoreboard(self):
        admin, = self.signed_in(self.server, "root")
        self.assert_reply(admin.post("/admin/thaw"), 303)
        self.assertEqual(changed_values(recorded("spring")["root"]["scoreboard"],
                                        Client(self.server).read("scoreboard")["rows"]), [])

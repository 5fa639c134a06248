"""Submitting through the pages and with `judge submit --server`, and what comes back."""

import html
import json

from harness import (CRASHES, PASSWORD, RIGHT, SECRET_ANSWER, SECRET_INPUT, WRONG_IN_SECRET, Client,
                     OnlineTest, program)

TRAP = "<img src=x onerror=alert(1)>'\"&"


class Pages(OnlineTest):
    def page_after(self, client, reply):
        self.assert_reply(reply, 303)
        client.outcome(reply.headers["Location"].split("/")[-1])
        return client.get(reply.headers["Location"])

    def test_a_failing_test_is_shown(self):
        ada = self.serve().register("ada")
        sent = ada.post("/problems/sum", language="c", source=WRONG_IN_SECRET)
        self.assert_reply(self.page_after(ada, sent), 200, "Wrong answer", "secret/large",
                          SECRET_INPUT, SECRET_ANSWER, "700201", "Passed 2 of 3 tests")
        self.assertEqual(ada.get("/submissions/1/input").text, SECRET_INPUT + "\n")

    def test_sources_as_people_save_them(self):
        ada = self.serve().register("ada")
        text = ("// 두 수의 합\n" + RIGHT).replace("\n", "\r\n")
        for name, encoding in [("합.c", "cp949"), ("A.CPP", "utf-8-sig"), ("a b.c", "utf-16")]:
            with self.subTest(encoding=encoding):
                sent = ada.post("/problems/sum", file=(name, text.encode(encoding)))
                self.assert_reply(self.page_after(ada, sent), 200, "verdict AC", "두 수의 합")

    def test_a_bad_entry_is_explained_and_not_stored(self):
        ada = self.serve().register("ada")
        for fields, status, text in [
                ({"language": "c", "source": " \n"}, 400, "is empty"),
                ({"source": RIGHT}, 400, "Choose the language"),
                ({"language": "c", "source": RIGHT, "file": ("a.c", b"x")}, 400, "not both"),
                ({"file": ("a.docx", b"x")}, 400, "not offered"),
                ({"file": ("a.c", b"x" * 600_000)}, 413, "512 KiB"),
                ({"file": ("a.c", b"x" * 3_000_000)}, 413, "too large")]:
            with self.subTest(text=text):
                self.assert_reply(ada.post("/problems/sum", **fields), status, text, "Sign out")
        self.assertEqual(ada.read("submissions"), [])

    def test_a_run_reloads_its_page_without_scripts(self):
        ada = self.serve().register("ada")
        ada.post("/problems/sum/run", language="c", source=program("for (;;) {}"))
        self.assert_reply(ada.get("/problems/sum?run"), 200, "content='2;url=/problems/sum?run'")

    def test_users_text_stays_text_on_every_page(self):
        self.place.add_problem("sum", name=TRAP)
        self.place.write("sum/statement/problem.en.md", f"{TRAP} [x](javascript:alert(1))")
        self.place.write("sum/data/sample/1.in", f"1 2 {TRAP}\n")
        server = self.serve()
        ada, admin = server.register("ada", name=TRAP), server.create_admin()
        ada.judged(f"#error {TRAP}\n")
        ada.judged(program(f"puts({json.dumps(TRAP)}); fputs({json.dumps(TRAP)}, stderr);"))
        ada.post("/problems/sum", file=("<img src=x>.c", RIGHT.encode()))
        ada.post("/clarifications", text=TRAP)
        admin.outcome(3)
        pages = [admin.get(path) for path in [
            "/", "/problems/sum", "/submissions", "/submissions/1", "/submissions/2",
            "/submissions/3", "/scoreboard", "/clarifications", "/admin",
            "/submissions?team=%3Cimg%20src=x%3E"]]
        pages += [ada.get("/account"), Client(server).post("/login", username=TRAP),
                  ada.post("/problems/sum", source="</textarea>" + TRAP)]
        for number, page in enumerate(pages):
            with self.subTest(page=number):
                self.assertIn("<img src=x", html.unescape(page.text))
                self.assertNotIn("<img src=x", page.text)
                self.assertNotIn('href="javascript', page.text)

    def test_a_reason_is_stored_with_its_id_and_shown_in_the_readers_language(self):
        ada = self.serve().register("ada")
        outcome = ada.outcome(ada.submit(program("return 7;")))
        self.assertEqual(outcome["reason"], "exited with code 7")
        self.assertEqual(outcome["messages"]["reason"],
                         {"id": "exited with code {}", "values": ["7"]})
        ada.headers["Accept-Language"] = "ko"
        self.assertNotIn("exited with code", ada.get("/submissions/1").text)

    def test_korean_by_the_browser_or_by_choice(self):
        reader = Client(self.serve())
        reader.headers["Accept-Language"] = "ko-KR,ko;q=0.9,en;q=0.8"
        self.assert_reply(reader.get("/problems/sum"), 200, "lang='ko'", "예제 입력 1")
        self.assert_reply(reader.get("/nowhere"), 404, "페이지를 찾을 수 없습니다")
        reader.get("/language/en")
        self.assert_reply(reader.get("/problems/sum"), 200, "Sample input 1")


class RemoteSubmit(OnlineTest):
    def setUp(self):
        super().setUp()
        self.place.add_problem("other")
        self.server = self.serve()
        self.ada = self.server.register("ada")

    def submit(self, name, source, *options, password=PASSWORD):
        self.place.write(name, source)
        return self.place.judge("submit", name, "--server", self.server.url, *options,
                                JUDGE_USER="ada", JUDGE_PASSWORD=password)

    def test_it_follows_the_verdict(self):
        accepted = self.submit("sum.c", RIGHT)
        self.assertEqual(accepted.returncode, 0, accepted.stderr)
        self.assertIn("passed 3 of 3 tests", accepted.stdout)
        wrong = self.submit("sum.c", WRONG_IN_SECRET)
        self.assertEqual(wrong.returncode, 1)
        self.assertIn(SECRET_INPUT, wrong.stdout)
        report = json.loads(self.submit("a.c", CRASHES, "-p", "other", "--json").stdout)
        self.assertEqual((report["verdict"], report["problem"], report["url"]),
                         ("RTE", "other", self.server.url + "/submissions/3"))

    def test_credentials_from_netrc(self):
        netrc = f'machine 127.0.0.1 login ada password "{PASSWORD}"\n'
        (self.place.folder / ".netrc").write_text(netrc)
        self.place.write("sum.c", RIGHT)
        run = self.place.judge("submit", "sum.c", "--server", self.server.url)
        self.assertEqual(run.returncode, 0, run.stderr)

    def test_nothing_is_sent_on_a_guess(self):
        self.assert_refused(self.submit("main.c", RIGHT), "which problem", "-p sum")
        self.assert_refused(self.submit("sum.c", RIGHT, password="wrong"), "JUDGE_PASSWORD")
        self.assert_refused(self.submit("sum.c", RIGHT, "--all"), "cannot go with --server")
        self.assertEqual(self.ada.read("submissions"), [])

    def test_a_server_that_is_away_is_no_verdict(self):
        self.server.stop()
        self.assert_refused(self.submit("sum.c", RIGHT), self.server.url, code=3)

"""Practice on a collection, whose problems open when they are first used."""

from harness import RIGHT, WRONG_IN_SECRET, SECRET_ANSWER, SECRET_INPUT, OnlineTest


class Collection(OnlineTest):
    def setUp(self):
        super().setUp()
        for number in range(1000, 1250):
            self.shelve(number, {"metadata.yaml": f"title: Title <{number}>\ntimeLimitMs: 1500\n"
                                                  "externalLink: https://example.org/statement\n"})
        self.shelve(1200, {"correct.c": RIGHT, "sample_1.in": "1 2\n", "sample_1.out": "3\n",
                           "generator.py": f"print({SECRET_INPUT!r})\n"})
        added = self.place.judge("collection", "add", self.place.folder / "shelf")
        self.assertEqual(added.returncode, 0, added.stderr)
        self.server = self.serve()
        self.ada = self.server.register("ada")

    def shelve(self, number, files):
        for name, text in files.items():
            self.place.write(f"../shelf/testcase/boj/{number}/{name}", text)

    def test_the_list_has_pages_and_a_search_and_opens_nothing(self):
        first = self.ada.get("/problems")
        self.assert_reply(first, 200, "Sum of Two", "Title &#60;1000&#62;", "1 / 3")
        self.assertNotIn("1249", first.text)
        self.assert_reply(self.ada.get("/problems?page=3"), 200, "Title &#60;1249&#62;")
        found = self.ada.get("/problems?q=TITLE+%3C124")
        self.assertEqual(found.text.count("Title &#60;124"), 10)
        self.assertEqual(len(self.ada.read("problems")), 253)
        self.assertEqual(len(list((self.server.data / "snapshots/trees").iterdir())), 1)

    def test_a_problem_is_judged_on_its_whole_suite_also_after_a_restart(self):
        self.assert_reply(self.ada.get("/problems/1200"), 200, "https://example.org/statement")
        self.ada.judged(WRONG_IN_SECRET, "1200")
        self.server.stop()
        self.server.start()
        self.assert_reply(self.ada.get("/submissions/1"), 200, "Wrong answer", SECRET_ANSWER)
        self.assertEqual(self.ada.get("/submissions/1/input").text, SECRET_INPUT + "\n")
        self.ada.judged(RIGHT, "1200")
        row = self.ada.read("scoreboard")["rows"][0]
        self.assertEqual(row["score"]["num_solved"], 1)
        self.assertEqual([cell["problem_id"] for cell in row["problems"]], ["sum", "1200"])

    def test_a_broken_problem_takes_no_submission(self):
        self.assert_reply(self.ada.get("/problems/1000"), 503, "cannot be judged")
        self.assert_reply(self.ada.try_submit(RIGHT, "1000"), 503)
        self.assertEqual(self.ada.read("submissions"), [])

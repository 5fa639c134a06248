"""The workspace, the added problem and the table of languages that the release's users have."""

import shutil

import pinned
from pinned import RELEASE, ReleaseTest, program


def contents(folder):
    return {file.relative_to(folder): file.read_bytes()
            for file in folder.rglob("*") if file.is_file()}


class Workspace(ReleaseTest):
    def test_the_plan_still_makes_the_stored_tests_and_manifest(self):
        problem, = self.passes("generate gap --check")["problems"]
        self.assertEqual((problem["status"], problem["secret_tests"]), ("unchanged", 5))
        self.assertEqual(self.passes("verify --time-margins warn")["ok"], True)

        # Only the manifest can say that this test is generate's to remove.
        plan = self.place.workspace / "generators/gap/plan.yaml"
        whole = plan.read_text()
        plan.write_text("".join(line for line in whole.splitlines(True) if "indexed" not in line))
        self.passes("generate gap")
        self.assertEqual(list(self.place.workspace.glob("testdata/gap/secret/*indexed*")), [])

        plan.write_text(whole)
        shutil.rmtree(self.place.workspace / "testdata")
        self.passes("generate gap")
        self.assertEqual(contents(self.place.workspace / "testdata"),
                         contents(RELEASE / "workspace/testdata"))

    def test_the_explainer_is_called_by_protocol_1(self):
        self.place.write("case.txt", "8 3\n")
        document = self.passes("explain -p gap case.txt --svg case.svg")
        self.assertEqual((document["answer"], document["explanation"].strip()),
                         ("5\n", "Walk from 3 to 8."))
        self.assertIn('d="M3 0H8"', (self.place.workspace / "case.svg").read_text())
        korean = self.place.judge("explain", "-p", "gap", "case.txt", LANG="ko_KR.UTF-8")
        self.assertIn("3에서 8까지 걷는다.", korean.stdout)

    def test_judge_yaml_gives_python_more_time(self):
        self.place.write("a.py", "a, b = map(int, input().split())\nprint(abs(a - b))\n")
        self.assertIn("of 5 s", self.place.judge("submit", "a.py", "-p", "gap").stdout)
        self.assertIn("of 1 s", self.place.judge("submit", "a.py", "-p", "parts").stdout)

    def test_groups_keep_their_points(self):
        self.place.write("a.c", pinned.WRONG_IN_SECRET)
        document = self.passes("submit a.c -p parts", code=1)
        self.assertEqual((round(document["score"], 6), document["max_score"]), (30, 100))


class AddedProblem(ReleaseTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(RELEASE / "added", self.place.added)

    def verdict(self, statement):
        self.place.write("4000.c", program(statement))
        return self.place.call("submit 4000.c")[1]["verdict"]

    def test_it_has_its_name_limits_and_sample(self):
        shown = self.passes("show 4000")
        self.assertEqual((shown["name"], shown["time_limit"], shown["memory_limit"]),
                         ("Quotient", 0.5, 48))
        self.assertEqual([(one["input"], one["answer"]) for one in shown["samples"]],
                         [("1 3\n", "0.333333\n")])

    def test_it_is_judged_by_its_saved_settings(self):
        self.assertEqual(self.verdict('puts("0.3333");'), "AC")
        self.assertEqual(self.verdict('puts("0.333");'), "WA")
        self.assertEqual(self.verdict('puts("\\n0.333333");'), "WA")
        self.place.write("4000.py", "print(1 / 3)\n")
        self.assertIn("of 3.5 s", self.place.judge("submit", "4000.py").stdout)

    def test_saving_one_setting_keeps_the_others(self):
        self.place.write("4000.c", program('puts("0.3333");'))
        self.passes("submit 4000.c --time-limit 3 --save-settings")
        shown = self.passes("show 4000")
        self.assertEqual((shown["name"], shown["time_limit"], shown["memory_limit"]),
                         ("Quotient", 3, 48))
        self.assertEqual(self.passes("submit 4000.c")["verdict"], "AC")


class Languages(ReleaseTest):
    def setUp(self):
        super().setUp()
        folder = self.place.folder / ".config/judge"
        folder.mkdir(parents=True)
        shutil.copy(RELEASE / "languages.yaml", folder)

    def test_a_changed_language_and_one_that_is_like_it(self):
        for name in ["a.c", "a.c99"]:
            self.place.write(name, program('printf("%d", GREETING);'))
        for call, output in [("a.c", "7"), ("a.c99", "99"), ("a.c --language oldc", "99")]:
            self.assertEqual(self.passes("run " + call)["stdout"], output, call)

    def test_a_new_language(self):
        self.place.write("greet.sh", "set -x\necho $GREETING\n")
        document = self.passes("run greet.sh")
        self.assertEqual((document["stdout"], document["notes"]),
                         ("hello\n", ["greet.sh:1: tracing slows a script down"]))
        self.place.write("broken.sh", "if then\n")
        self.assertEqual(self.passes("run broken.sh", code=1)["verdict"], "CE")
        self.place.write("a.sh", "read a b\necho $((a > b ? a - b : b - a))\n")
        run = self.place.judge("submit", "a.sh", "-p", "gap")
        for phrase in ["POSIX shell", "(AC)", "of 5 s"]:
            self.assertIn(phrase, run.stdout)

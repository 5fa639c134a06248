"""What is read is read whole or refused by name, and a small file cannot take much memory."""

import json
import subprocess
import sys

from harness import JUDGE, RIGHT, Client, OnlineTest

MIB = 1 << 20
# In a small process of its own, since a child's peak starts from its parent's.
MEASURE = ("import resource, subprocess, sys; subprocess.run(sys.argv[1:]); "
           "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)")
PADDING = "# " + "." * 77 + "\n"


class Pages(OnlineTest):
    def test_a_long_statement_keeps_its_end_and_its_last_picture(self):
        self.place.write("sum/statement/problem.en.md",
                         "Some words.\n\n" * (MIB // 10) + "The very end. ![](last.png)\n")
        self.place.write("sum/statement/last.png", "a picture")
        visitor = Client(self.serve())
        self.assert_reply(visitor.get("/problems/sum"), 200, "The very end.")
        self.assert_reply(visitor.get("/problems/sum/files/last.png"), 200, "a picture")

    def test_a_statement_that_is_too_large_says_so(self):
        self.place.write("sum/statement/problem.en.md", "x" * (8 * MIB + 1))
        self.place.add_problem("links")
        self.place.write("links/statement/problem.en.md",
                         f"[a]: https://a.example/{'x' * 100_000}\n\n" + "[a]\n\n" * 50_000)
        self.place.add_problem("marks")
        self.place.write("marks/statement/problem.en.md", "[" * MIB)
        server = self.serve()
        self.assertIn("problem.en.md is larger than 8 MiB", server.log.read_text())
        self.assert_reply(Client(server).get("/problems/sum"), 200, "larger than 8 MiB")
        self.assert_reply(Client(server).get("/problems/links"), 200, "more than 16 MiB")
        self.assert_reply(Client(server).get("/problems/marks"), 200, "marks of Markdown")

    def test_a_body_with_too_many_values_is_refused(self):
        ada = self.serve().register("ada")
        self.assert_reply(ada.try_submit(RIGHT, more=[0] * 1000), 400, "too many values")


class Files(OnlineTest):
    def show(self):
        """Returns the reply, and the peak memory in MiB."""
        run = subprocess.run([sys.executable, "-c", MEASURE, JUDGE, "show", "sum", "--json"],
                             cwd=self.place.workspace, env=self.place.environment,
                             capture_output=True, text=True, check=True)
        reply, peak = run.stdout.splitlines()
        return reply, int(peak) / 1024

    def test_yaml_is_refused_before_it_takes_much_memory(self):
        for text, cause in [("keywords: [" + "a," * MIB + "]", "too many values stand"),
                            ("keywords:\n- [" + "a," * MIB + "]", "too many values stand"),
                            ("keywords:\n" + "-\n" * MIB, "more than 420000 values"),
                            ("".join(f"k{i}:\n" for i in range(MIB // 5)), "more than 10000 keys")]:
            self.place.write("sum/problem.yaml", text)
            reply, peak = self.show()
            self.assertIn(cause, reply)
            if not is_sanitized():
                self.assertLess(peak, 100, cause)

    def test_a_large_text_in_yaml_is_read(self):
        source = "[" + "1," * (MIB // 4) + "]"
        self.place.add_problem("sum", more=f"source: {{name: '{source}'}}\n")
        self.assertEqual(json.loads(self.show()[0])["source"], source)

    def test_settings_at_the_end_of_a_long_file_count(self):
        self.place.write("sum/problem.yaml", "name: Sum\n")
        self.place.write("sum/domjudge-problem.ini", PADDING * 2000 + "timelimit = 7\n")
        self.assertEqual(json.loads(self.show()[0])["time_limit"], 7)

        (self.place.workspace / "sum/domjudge-problem.ini").unlink()
        self.place.add_problem("sum", more="constants: {slack: 1}\n")
        self.place.write("sum/data/secret/test_group.yaml", PADDING * 20_000
                         + "output_validator_args: [float_absolute_tolerance, '{{slack}}']\n")
        self.place.write("sum/data/secret/1.ans", "42.5\n")
        run = self.place.judge("submit", self.place.write("main.c", RIGHT), "-p", "sum")
        self.assertEqual(run.returncode, 0, run.stdout + run.stderr)

    def test_what_is_too_large_is_refused_by_name(self):
        for name, text, cause in [
                ("problem.xml", "<a/>" * MIB, "more than 500000 tags"),
                ("problem.xml", " " * (16 * MIB + 1), "is larger than 16 MiB"),
                ("domjudge-problem.ini", " " * MIB, "is larger than 256 KiB")]:
            folder = self.place.write(f"{name}-folder/{name}", text).parent
            self.assert_refused(self.place.judge("show", folder), name, cause)

    def test_constants_cannot_blow_up_a_file(self):
        self.place.add_problem("sum", more=f"constants: {{a: {'x' * 1000}}}\n")
        self.place.write("sum/data/secret/test_group.yaml", "# " + "{{a}}" * 200_000)
        run = self.place.judge("submit", self.place.write("main.c", RIGHT), "-p", "sum")
        self.assert_refused(run, "test_group.yaml", "constants add more than 8 MiB")

    def test_a_sheet_of_empty_cells_is_refused(self):
        self.place.write_contest(0)
        self.place.write("accounts.csv", "," * (2 * MIB))
        self.assert_refused(self.place.judge("serve", "--listen", "127.0.0.1:0"),
                            "accounts.csv", "more than 1000000 cells")


def is_sanitized():
    with open(JUDGE, "rb") as program:
        return b"__asan_init" in program.read()

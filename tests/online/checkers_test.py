"""The server compiles the problems' checkers ahead, and remembers no failure."""

from harness import RIGHT, Broker, Client, OnlineTest

ACCEPTS = "int main(void) { return 42; }\n"


class Checkers(OnlineTest):
    def add_checker_that_compiles_by(self, script):
        """Its language has the script for a compiler, which sees the folder that is returned."""
        tools = self.place.folder / "tools"
        for name in ("bin", "lib"):
            (tools / name).mkdir(parents=True)
        self.place.folder.chmod(0o755)
        compiler = tools / "bin/moody"
        compiler.write_text(f'#!/bin/sh\nSTATE={tools}/lib\n{script}\nexec gcc "$@"\n')
        compiler.chmod(0o755)
        table = self.place.folder / "languages.yaml"
        table.write_text(
            "version: 1\nlanguages:\n  moody:\n    name: Moody\n    extensions: [.moody]\n"
            "    tool: moody\n    compile: '{tool} -static -x c {main} -o main'\n"
            "    artifacts: [main]\n    run: '{files}/main'\n")
        self.place.environment["JUDGE_LANGUAGES"] = str(table)
        self.place.environment["PATH"] += f":{tools}/bin"
        self.place.write("sum/output_validator/check.moody", ACCEPTS)
        return tools / "lib"

    def with_worker(self):
        broker = Broker(self.place).start()
        server = self.serve("--nats", broker.url)
        server.worker(broker, "-j", "1").start()
        return server

    def test_one_that_does_not_compile_is_named_before_the_contest(self):
        self.place.write("sum/output_validator/check.c", "int main(void) { return oops; }\n")
        self.place.add_problem("other")
        self.place.write_contest(60)
        server = self.serve()
        server.await_health("ok, but 1 problem is unusable\n")
        self.assertRegex(server.log.read_text(), "problem sum is unusable: .*not compile.*oops")
        root = Client(server, "root").sign_in()
        self.assert_reply(root.get("/admin"), 200, "Problem sum is unusable", "oops")
        self.assertEqual(root.verdicts(root.judged(RIGHT)), ["JE"])

        self.place.write("other/statement/problem.en.md", "Edited.\n")
        self.assert_reply(root.post("/admin/reload"), 303)
        self.place.write("sum/output_validator/check.c", ACCEPTS)
        self.assert_reply(root.post("/admin/reload"), 303)
        server.await_health("ok\n")
        self.assertEqual(root.verdicts(root.judged(RIGHT)), ["AC"])

    def test_interactors_and_graders_are_compiled_too(self):
        self.place.add_problem("talk", more="type: interactive\n")
        self.place.write("talk/output_validator/talk.c", "not C\n")
        self.place.write("sum/problem.yaml", "name: Sum\ntype: scoring\n")
        self.place.write("sum/.timelimit", "2\n")
        self.place.write("sum/data/testdata.yaml", "grading: custom\n")
        self.place.write("sum/graders/grade.c", "not C\n")
        self.serve().await_health("2 problems are unusable")

    def test_a_reload_keeps_the_old_version_of_a_problem_that_it_would_break(self):
        server = self.serve()
        admin = server.create_admin()
        self.place.write("sum/output_validator/check.c", "int main(void) { return oops; }\n")
        self.assert_reply(admin.post("/admin/reload"), 409, "does not compile", "oops")
        self.assertEqual(admin.verdicts(admin.judged(RIGHT)), ["AC"])
        self.assertEqual(admin.get("/healthz").text, "ok\n")

    def check_forgets_a_failure(self, serve):
        state = self.add_checker_that_compiles_by(
            'test -e $STATE/well || { echo "check.moody: Cannot allocate memory"; exit 1; }')
        server = serve()
        ada = server.register("ada")
        self.assertEqual(ada.verdicts(ada.judged(RIGHT)), ["JE"])
        (state / "well").touch()
        self.assertEqual(ada.verdicts(ada.judged(RIGHT)), ["AC"])
        server.await_health("ok\n")

    def test_a_server_forgets_a_failed_compile(self):
        self.check_forgets_a_failure(self.serve)

    def test_a_worker_forgets_a_failed_compile(self):
        self.check_forgets_a_failure(self.with_worker)

    def check_judges_beside_a_slow_compile(self, serve):
        state = self.add_checker_that_compiles_by(
            "until test -e $STATE/done; do sleep 0.2; done")
        self.place.add_problem("other")
        ada = serve().register("ada")
        waiting = [ada.submit(RIGHT) for _ in range(3)]
        self.assertEqual(ada.verdicts(ada.judged(RIGHT, "other")), ["AC"])
        self.assertFalse(any(ada.read(f"submissions/{one}/result")["final"] for one in waiting))
        (state / "done").touch()
        self.assertEqual([ada.outcome(one)["verdict"] for one in waiting], ["AC"] * 3)

    def test_a_slow_compile_holds_up_no_other_problem_on_a_server(self):
        self.check_judges_beside_a_slow_compile(lambda: self.serve("-j", "1"))

    def test_a_slow_compile_holds_up_no_other_problem_on_a_worker(self):
        self.check_judges_beside_a_slow_compile(self.with_worker)

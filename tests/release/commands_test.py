"""Every flag, exit code and JSON field of the release is still there."""

import re
import unittest

import calls
from pinned import ReleaseTest, broken_fields, changed_values, recorded, shape_of


class Flags(ReleaseTest):
    def complaint(self, *arguments):
        run = self.place.judge(*arguments)
        self.assertEqual(run.returncode, 2, run.stderr)
        return run.stderr.splitlines()[0]

    def test_each_is_in_the_help_and_is_parsed_as_it_was(self):
        for command, options in recorded("flags").items():
            page = self.place.judge(command, "--help").stdout
            for option in options:
                flags = re.findall(r"-[\w-]+", option)
                value = [] if option.endswith(flags[-1]) else ["1"]
                for flag in flags:
                    with self.subTest(command=command, flag=flag):
                        self.assertRegex(page, rf"(?<![\w-]){flag}(?![\w-])")
                        # The first unknown option is named, and the command never starts.
                        self.assertIn("--absent", self.complaint(command, flag, *value, "--absent"))
                        if value:
                            self.assertIn(flags[-1], self.complaint(command, flag))

    def test_help_and_version(self):
        for arguments in ["--help", "-h", "help", "list -h"]:
            run = self.place.judge(*arguments.split())
            self.assertEqual((run.returncode, "judge" in run.stdout), (0, True), arguments)
        self.assertRegex(self.place.judge("--version").stdout, r"^judge \d+\.\d+\.\d+")


class Calls(ReleaseTest):
    def compare(self, record, made):
        for call, code, document in made:
            then = record.pop(call)
            with self.subTest(call):
                self.assertEqual(code, then["exit"], document)
                self.assertEqual(broken_fields(then["fields"], document), [], document)
                # Whether there are any depends on the machine.
                for remedy in document["remedies"] if "remedy" in then else []:
                    remedy["command"] = remedy["command"] or ""
                    self.assertEqual(broken_fields(then["remedy"], remedy), [])
        self.assertEqual(list(record), [], "these were recorded, and are no longer tried")

    def test_local_commands(self):
        self.compare(recorded("local"), calls.local_calls(self.place))

    def test_commands_of_the_online_judge(self):
        self.compare(recorded("online"), calls.online_calls(self.place))


class Comparison(unittest.TestCase):
    """The other tests here are only as strict as these two functions."""

    def test_fields_may_be_added_but_not_dropped_or_retyped(self):
        then = {"verdict": "AC", "ms": 1.5, "tests": [{"kib": 1}], "runs": [[0, "AC"]]}
        for change, faults in [
                ({"more": 1, "ms": 2, "tests": [{"kib": 7, "more": None}]}, 0),
                ({"verdict": "OK"}, 1), ({"ms": "1.5"}, 2), ({"tests": [{}]}, 1),
                ({"tests": [{"kib": 1.5}]}, 2), ({"tests": [{"kib": 1}, {"kib": None}]}, 1),
                ({"runs": [["AC", 0]]}, 4)]:
            self.assertEqual(len(broken_fields(shape_of(then), {**then, **change})), faults, change)

    def test_objects_may_grow_but_values_and_lists_stay(self):
        then = {"rows": [{"solved": True}]}
        self.assertEqual(changed_values(then, {"rows": [{"solved": True, "more": 1}]}), [])
        for rows in [[], [{}], [{"solved": False}], [{"solved": 1}], then["rows"] * 2]:
            self.assertEqual(len(changed_values(then, {"rows": rows})), 1, rows)

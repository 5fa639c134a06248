"""The real scripts/test and ctest, on a stand-in project. Nothing is built or installed."""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]

SET_UP = """build=$root/build
require_packages() { echo "$@" >>"$root/required"; }
set_up_tests() { :; }
set_up_node() { :; }
"""
UNITTEST = """import unittest
class Case(unittest.TestCase):
    def test_a_long_output(self):
        print("x" * 5000, flush=True)
    def {name}(self):
        '''It has a docstring.'''
        {body}
"""


class TestScript(unittest.TestCase):
    def setUp(self):
        self.root = Path(tempfile.mkdtemp(prefix="judge-scripts-"))
        self.addCleanup(shutil.rmtree, self.root)
        shutil.copytree(CHECKOUT / "scripts", self.root / "scripts")
        self.write("scripts/setup.sh", SET_UP)
        self.write("build/bin/judge", "#!/bin/sh\n")
        # PATH holds only these, so that each test decides what the machine has.
        (self.root / "tools").mkdir()
        (self.root / "tools/python3").symlink_to(sys.executable)
        for tool in ["bash", "cat", "ctest", "grep", "nproc", "readlink", "rm", "true"]:
            (self.root / "tools" / tool).symlink_to(shutil.which(tool))
        self.write("tools/unshare", "#!/bin/sh\n")
        self.root.chmod(0o755)
        self.environment = {"PATH": str(self.root / "tools")}
        self.only_test("Passes", "true")

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        path.chmod(0o755)
        return path

    def only_test(self, name, command, properties="TIMEOUT 60"):
        self.write("build/CTestTestfile.cmake", f"add_test({name} {command})\n"
                   f"set_tests_properties({name} PROPERTIES {properties})\n")

    def googletest_skips(self, name, message):
        output = self.write("output", f"a_test.cpp:7: Skipped\n{message}\n[  SKIPPED ] {name}\n")
        self.only_test(name, f"cat {output}", "SKIP_REGULAR_EXPRESSION SKIPPED")

    def unittest_runs(self, name, body):
        self.write("build/case.py", UNITTEST.format(name=name, body=body))
        self.only_test("Online.case", "python3 -B -m unittest -v case")

    def expect(self, code, *phrases, options=()):
        run = subprocess.run([self.root / "scripts/test", *options], env=self.environment,
                             stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8")
        self.assertEqual(run.returncode, code, run.stdout)
        for phrase in phrases:
            self.assertIn(phrase, run.stdout)

    def test_a_pass_passes_and_a_failure_fails(self):
        self.expect(0, "100% tests passed")
        self.expect(0, "Total Tests: 1", options=["-N"])
        self.only_test("Fails", "cat absent")
        self.expect(1, "1 tests failed")

    def test_an_unlisted_skip_of_googletest_fails(self):
        self.googletest_skips("Suite.Case", "it is raining")
        self.expect(1, "Unexpected skip of Suite.Case: it is raining", "expected_skips.py")
        self.expect(1, "Unexpected skip", options=["-R", "Suite"])

    def test_a_disabled_test_fails(self):
        with (self.root / "build/CTestTestfile.cmake").open("a") as tests:
            tests.write("add_test(Off true)\nset_tests_properties(Off PROPERTIES DISABLED TRUE)\n")
        self.expect(1, "Unexpected skip of Off")

    def test_a_skip_inside_a_test_that_passes_fails(self):
        self.unittest_runs("test_it", "self.skipTest('too hard')")
        self.expect(1, "100% tests passed", "Unexpected skip of Online.case.test_it: too hard")
        self.unittest_runs("test_it", "with self.subTest(n=1): self.skipTest('too hard')")
        self.expect(1, "Unexpected skip of Online.case")
        for mark in "#ℹ":
            for count in (0, 1):
                output = self.write("output", f"{mark} pass 3\n{mark} skipped {count}\n")
                self.only_test("Online.browser", f"cat {output}")
                self.expect(count)

    def test_a_listed_skip_passes_only_while_its_condition_holds(self):
        self.unittest_runs("test_domjudges_own_client_submits",
                           "self.skipTest('set JUDGE_DOMJUDGE_SUBMIT')")
        self.expect(0, "Skipped 1, as expected", "DOMjudge's client")
        self.environment["JUDGE_DOMJUDGE_SUBMIT"] = "submit"
        self.expect(1, "Unexpected skip")

    def test_a_language_may_be_skipped_only_when_the_machine_lacks_it(self):
        self.googletest_skips("SourceForms.Go", "the language go is not installed: install it")
        self.expect(0, "as expected: go is not on PATH")
        self.write("tools/go", "#!/bin/sh\n")
        self.expect(1, "Unexpected skip of SourceForms.Go")

    def test_a_level_may_be_skipped_only_when_the_machine_lacks_it(self):
        self.googletest_skips("On/Suite.Case/namespaces_user", "namespaces does not work here: no")
        self.expect(1, "Unexpected skip")
        self.write("tools/unshare", "#!/bin/sh\nexit 1\n")
        self.expect(0, "as expected: an ordinary user may not make namespaces")

    def test_root_may_not_skip_for_want_of_root(self):
        self.googletest_skips("As/Suite.Case/root", "this case needs root")
        self.expect(1 if os.geteuid() == 0 else 0)

    def test_the_browser_test_may_lack_chromium_but_not_playwright(self):
        self.only_test("Online.browser", f'"{CHECKOUT}/tests/browser/run" {self.root}/build',
                       "SKIP_RETURN_CODE 77")
        self.expect(0, "as expected: chromium is not on PATH")
        self.write("tools/chromium", "#!/bin/sh\n")
        self.expect(1, "Unexpected skip of Online.browser: Playwright is not installed")

    def packages_on(self, system):
        self.environment["OS_RELEASE"] = str(self.write("os-release", f"ID={system}\n"))
        self.write("tools/apt-cache", '#!/bin/sh\ncase $2 in chromium) echo "Candidate: (none)";;\n'
                                      '*) echo "Candidate: 1.0";; esac\n')
        self.write("required", "")
        self.expect(0)
        return set((self.root / "required").read_text().split())

    def test_every_languages_package_is_installed(self):
        table, = CHECKOUT.glob("judge/**/languages.yaml")
        packages = {line.split()[1] for line in table.read_text(encoding="utf-8").splitlines()
                    if line.strip().startswith("package:")}
        self.assertGreaterEqual(len(packages), 9)
        self.assertEqual(packages - self.packages_on("debian"), set())

    def test_a_package_that_ubuntu_lacks_is_left_out(self):
        self.assertEqual(self.packages_on("debian") - self.packages_on("ubuntu"), {"chromium"})
        self.expect(0, "no package chromium")

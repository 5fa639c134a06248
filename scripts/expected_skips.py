"""The skips that scripts/test allows, each only while its condition holds.

The conditions look at the machine themselves. Were they to ask judge, a fault that loses a level of
the sandbox or a language would excuse the very skips that it causes.
"""

import ctypes
import os
import re
import shutil
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

CGROUPS = Path("/sys/fs/cgroup")
NOBODY = 65534  # the tests' ordinary user, when root runs them


@dataclass(frozen=True)
class ExpectedSkip:
    test: str  # a pattern to find in the test's name
    message: str  # and one to find in what it said
    condition: Callable[[], bool]
    reason: str


def is_not_root() -> bool:
    return os.geteuid() != 0


def is_unset(variable: str) -> bool:
    return not os.environ.get(variable)


def lacks_tool(name: str) -> bool:
    return shutil.which(name) is None


@cache
def cannot_unshare(options: str, user: int | None = None) -> bool:
    command = ["unshare", *options.split(), "true"]
    return subprocess.run(command, user=user, cwd="/", capture_output=True).returncode != 0


def lacks_namespaces(as_ordinary_user: bool = False) -> bool:
    options = "--mount --net --ipc --pid --fork --mount-proc"
    if is_not_root():
        return cannot_unshare("--map-root-user " + options)
    if as_ordinary_user:
        return cannot_unshare("--map-root-user " + options, NOBODY)
    return cannot_unshare(options)


def lacks_landlock() -> bool:
    create_ruleset, ask_version = 444, 1  # the same on every architecture
    return int(ctypes.CDLL(None).syscall(create_ruleset, None, 0, ask_version)) < 1


def lacks_cgroup_v1() -> bool:
    return lacks_namespaces() or not all(os.access(CGROUPS / controller / "tasks", os.W_OK)
                                         for controller in ("memory", "cpuacct", "pids"))


def can_make_cgroups_in(cgroup: Path) -> bool:
    # Only the root cgroup, which has no type, may hold processes and pass controllers on too.
    is_root = not (cgroup / "cgroup.type").exists()
    controllers = cgroup / ("cgroup.controllers" if is_root else "cgroup.subtree_control")
    return (os.access(controllers, os.R_OK) and os.access(cgroup / "cgroup.procs", os.W_OK)
            and {"memory", "pids"} <= set(controllers.read_text().split()))


def lacks_cgroup_v2() -> bool:
    kernel = [int(number) for number in re.findall(r"\d+", os.uname().release)[:2]]
    own = re.search(r"^0::/(.*)", Path("/proc/self/cgroup").read_text(), re.M)
    if kernel < [5, 19] or not own or lacks_namespaces():
        return True
    user = os.geteuid()
    places = [Path(own[1]), *Path(own[1]).parents,
              Path(f"user.slice/user-{user}.slice/user@{user}.service")]
    return not any(can_make_cgroups_in(CGROUPS / place) for place in places)


LANGUAGES = {"java": "javac", "kotlin": "kotlinc", "rust": "rustc", "go": "go",
             "javascript": "node", "pypy": "pypy3"}

EXPECTED_SKIPS = [
    ExpectedSkip("", "needs root", is_not_root, "the tests do not run as root"),
    ExpectedSkip("", "needs the right to mount|needs root, and a mount namespace",
                 partial(cannot_unshare, "--mount"), "this user may not mount"),

    ExpectedSkip("cgroup_v2_user", "^cgroup-v2 does not work here", lambda: os.geteuid() == 0,
                 "no cgroup is delegated to the user nobody"),
    ExpectedSkip("", "^cgroup-v2 does not work here", lacks_cgroup_v2,
                 "this user can have no version 2 cgroup"),
    ExpectedSkip("", "^cgroup-v1 does not work here", lacks_cgroup_v1,
                 "this user can have no version 1 cgroup"),
    ExpectedSkip("namespaces_user", "^namespaces does not work here",
                 partial(lacks_namespaces, as_ordinary_user=True),
                 "an ordinary user may not make namespaces"),
    ExpectedSkip("", "^namespaces does not work here", lacks_namespaces,
                 "this user may not make namespaces"),
    ExpectedSkip("", "^landlock does not work here", lacks_landlock, "the kernel has no Landlock"),
    ExpectedSkip("AProgramCannotReachItsCgroup/(namespaces|landlock)", "has no cgroup",
                 lambda: True, "the test is about cgroups, which these levels do not use"),

    *(ExpectedSkip("", f"the language {language} is not installed", partial(lacks_tool, tool),
                   f"{tool} is not on PATH") for language, tool in LANGUAGES.items()),
    *(ExpectedSkip("", message, partial(lacks_tool, tool), f"{tool} is not on PATH")
      for message, tool in [("needs git", "git"), ("needs dpkg-dev", "dpkg-shlibdeps"),
                            ("^man is not installed", "man"), ("^zsh is not installed", "zsh"),
                            ("^chromium is not installed", "chromium")]),
    ExpectedSkip("^Online.browser", "Chromium is not installed",
                 lambda: is_unset("CHROMIUM") and lacks_tool("chromium"),
                 "chromium is not on PATH"),

    ExpectedSkip("EachLanguageOnEachLevel.*_kotlin", "JUDGE_TEST_KOTLIN",
                 partial(is_unset, "JUDGE_TEST_KOTLIN"),
                 "kotlinc is slow, so it runs on one level unless JUDGE_TEST_KOTLIN is set"),
    ExpectedSkip("test_replies_pass_the_clics_schemas", "JUDGE_CLICS_SCHEMAS",
                 partial(is_unset, "JUDGE_CLICS_SCHEMAS"),
                 "Debian does not package the CLICS schemas, and JUDGE_CLICS_SCHEMAS is not set"),
    ExpectedSkip("test_domjudges_own_client_submits", "JUDGE_DOMJUDGE_SUBMIT",
                 partial(is_unset, "JUDGE_DOMJUDGE_SUBMIT"),
                 "Debian does not package DOMjudge's client, and JUDGE_DOMJUDGE_SUBMIT is not set"),
]

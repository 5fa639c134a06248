"""Usage: skips.py JUNIT_FILE

Lists the skips in a report of ctest, and exits with 1 if expected_skips.py does not allow one.
"""

import re
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from expected_skips import EXPECTED_SKIPS

GOOGLETEST_SKIP = re.compile(r": Skipped\n(.*)")
SCRIPT_SKIP = re.compile(r"^Skipped: (.*)", re.M)
# The first line of a test's docstring may stand between its name and its result.
UNITTEST_SKIP = re.compile(r"^(\w+) \([\w.]+\)(?:\n.*)? \.\.\. skipped ['\"](.*)['\"]$", re.M)
# How unittest and Node's runner sum up.
COUNT_OF_SKIPS = re.compile(r"^(?:(?:OK|FAILED) \(.*skipped=|[#ℹ] skipped )(\d+)", re.M)


@dataclass(frozen=True)
class Skip:
    test: str
    message: str


def skips_of(case: ElementTree.Element) -> list[Skip]:
    name, output = case.attrib["name"].strip(), case.findtext("system-out", "")
    skips = [Skip(f"{name}.{method}", why) for method, why in UNITTEST_SKIP.findall(output)]
    # A skip that is counted but not understood must not be lost.
    unnamed = sum(map(int, COUNT_OF_SKIPS.findall(output))) - len(skips)
    skips += [Skip(name, "one of its tests was skipped")] * unnamed
    if not skips and case.get("status") not in ("run", "fail"):
        said = GOOGLETEST_SKIP.search(output) or SCRIPT_SKIP.search(output)
        skips.append(Skip(name, said[1] if said else "it did not run"))
    return skips


def reason_for(skip: Skip) -> str | None:
    for expected in EXPECTED_SKIPS:
        if (re.search(expected.test, skip.test) and re.search(expected.message, skip.message)
                and expected.condition()):
            return expected.reason
    return None


def main(arguments: list[str]) -> int:
    if len(arguments) != 1:
        print("usage: skips.py JUNIT_FILE", file=sys.stderr)
        return 2
    try:
        cases = list(ElementTree.parse(Path(arguments[0])).iter("testcase"))
    except (OSError, ElementTree.ParseError) as error:
        print(f"{arguments[0]}: cannot read ctest's report: {error}", file=sys.stderr)
        return 2

    skips = [(skip, reason_for(skip)) for case in cases for skip in skips_of(case)]
    for why, count in Counter(reason for _, reason in skips if reason).most_common():
        print(f"Skipped {count}, as expected: {why}")
    unexpected = [skip for skip, reason in skips if not reason]
    for skip in unexpected:
        print(f"Unexpected skip of {skip.test}: {skip.message}")
    if unexpected:
        print("  fix: make the test run, or list the skip in scripts/expected_skips.py")
    return 1 if unexpected else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

"""Usage: tidy.py BUILD_FOLDER FILE...

Runs clang-tidy on all cores. Nearly all its time goes on library headers, the same ones for every
file, so files that share a folder and flags are first checked as one text. A batch can only clear
its files: whatever it objects to, which may be just two files using one name, is checked again in
smaller batches. Only the findings in a file checked alone are reported.
"""

import bisect
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from pathlib import Path

CONFIG = Path(__file__).resolve().parent.parent / ".clang-tidy"
LARGEST_BATCH = 16
DEFINES_MAIN = re.compile(rb"^int main\(", re.MULTILINE)


@dataclass(frozen=True)
class Batch:
    files: list[Path]
    flags: tuple[str, ...] = ()


@dataclass(frozen=True)
class Result:
    findings: str = ""
    to_check_again: list[Batch] = field(default_factory=list)


def flags_by_file(build: Path) -> dict[Path, tuple[str, ...]]:
    flags = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        # CMake writes: COMPILER FLAGS... -o OBJECT -c SOURCE
        flags[Path(entry["file"]).resolve()] = tuple(words[1:words.index("-o")])
    return flags


def first_batches(build: Path, files: list[Path]) -> list[Batch]:
    known_flags = flags_by_file(build)
    groups = defaultdict(list)
    batches = []
    for file in files:
        if file in known_flags and not DEFINES_MAIN.search(file.read_bytes()):
            groups[file.parent, known_flags[file]].append(file)
        else:
            batches.append(Batch([file]))
    for (_, flags), group in groups.items():
        for start in range(0, len(group), LARGEST_BATCH):
            batches.append(Batch(group[start:start + LARGEST_BATCH], flags))
    # The longest first, so that no core idles at the end.
    return sorted(batches, key=lambda batch: -len(batch.files))


def clang_tidy(*arguments: str | Path) -> str:
    """Returns the findings, which are empty only if it passed."""
    run = subprocess.run(
        ["clang-tidy", "--quiet", "--extra-arg=-Wno-unknown-warning-option", *arguments],
        stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace")
    if run.returncode == 0:
        return ""
    return run.stdout or f"clang-tidy ended with status {run.returncode}\n"


def check_together(batch: Batch) -> Result:
    text = b""
    first_lines = []
    for file in batch.files:
        first_lines.append(text.count(b"\n") + 1)
        text += file.read_bytes() + b"\n"
    # Joined, not included: some checks look at the main file alone.
    with tempfile.NamedTemporaryFile(suffix=".cpp") as joined:
        joined.write(text)
        joined.flush()
        findings = clang_tidy(f"--config-file={CONFIG}", joined.name, "--", *batch.flags,
                              "-ferror-limit=0", "-iquote", batch.files[0].parent)
    if not findings:
        return Result()

    lines = re.findall(rf"^{re.escape(joined.name)}:(\d+):\d+: error:", findings, re.MULTILINE)
    blamed = {batch.files[bisect.bisect(first_lines, int(line)) - 1] for line in lines}
    others = [file for file in batch.files if file not in blamed]
    parts = [sorted(blamed), others] if blamed and others else [[file] for file in batch.files]
    return Result(to_check_again=[Batch(part, batch.flags) for part in parts])


def check(build: Path, batch: Batch) -> Result:
    if len(batch.files) == 1:
        return Result(findings=clang_tidy("-p", build, batch.files[0]))
    return check_together(batch)


def main(build: Path, files: list[Path]) -> int:
    status = 0
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        pending = {pool.submit(check, build, batch) for batch in first_batches(build, files)}
        try:
            while pending:
                done, pending = wait(pending, return_when=FIRST_COMPLETED)
                for result in (future.result() for future in done):
                    pending |= {pool.submit(check, build, b) for b in result.to_check_again}
                    if result.findings:
                        print(result.findings, end="", flush=True)
                        status = 1
        finally:
            pool.shutdown(cancel_futures=True)
    return status


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), [Path(name).resolve() for name in sys.argv[2:]]))

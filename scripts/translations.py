"""Keeps the gettext catalogues in judge/result/po in step with the messages of the sources."""

import argparse
import ast
import importlib
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CATALOGUES = Path("judge/result/po")
LANGUAGE_TABLE = Path("judge/engine/toolchain/languages.yaml")
KEYWORDS = ("msg", "say", "plural:2,3", "message_id")
# These must translate every message. In any other language, what is missing stays English.
COMPLETE_LANGUAGES = ("ko",)
TEMPLATE_HEADER = r"""msgid ""
msgstr ""
"Project-Id-Version: judge\n"
"PO-Revision-Date: YEAR-MO-DA HO:MI+ZONE\n"
"Last-Translator: The judge authors\n"
"Language-Team: none\n"
"Language: \n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"""
BRACES = re.compile(r"\{\{|\}\}|\{\d?\}|[{}]")


class Failure(Exception):
    pass


@dataclass
class Entry:
    id: str = ""
    plural_id: str = ""
    translations: list[str] = field(default_factory=list)
    files: list[str] = field(default_factory=list)
    is_fuzzy: bool = False


def run(*command: str | Path) -> str:
    result = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    if result.returncode != 0:
        raise Failure(result.stderr.strip())
    return result.stdout


def parse_entries(text: str) -> dict[str, Entry]:
    """Reads a catalogue as gettext's tools write it, without its header."""
    entries = {}
    for block in re.sub(r"^#~ ", "", text, flags=re.M).replace('"\n"', "").split("\n\n"):
        entry = Entry()
        for line in block.split("\n"):
            keyword, _, rest = line.partition(" ")
            if keyword == "#:":
                entry.files += rest.split()
            elif keyword == "#,":
                entry.is_fuzzy = "fuzzy" in rest
            elif keyword == "msgid":
                entry.id = ast.literal_eval(rest)
            elif keyword == "msgid_plural":
                entry.plural_id = ast.literal_eval(rest)
            elif keyword.startswith("msgstr"):
                entry.translations.append(ast.literal_eval(rest))
        if entry.id:
            entries[entry.id] = entry
    return entries


def language_table_ids() -> Iterator[str]:
    """As message_of() in judge/engine/toolchain/hints.cpp makes them."""
    yaml = importlib.import_module("yaml")  # by name, since it has no type stubs
    table = yaml.safe_load((ROOT / LANGUAGE_TABLE).read_text("utf-8"))
    for language in table["languages"].values():
        for rule in language.get("hints", []) + language.get("notes", []):
            text = rule["text"].replace("{", "{{").replace("}", "}}")
            yield text.replace("{{names}}", "{}").replace("{{includes}}", "{}")


def source_messages() -> dict[str, Entry]:
    files = sorted(path.relative_to(ROOT) for path in ROOT.glob("judge/**/*.[ch]pp")
                   if not path.name.endswith("_test.cpp"))
    messages = parse_entries(run(
        "xgettext", "--language=C++", "--from-code=UTF-8", "--add-location=file", "--output=-",
        "--keyword", *(f"--keyword={keyword}" for keyword in KEYWORDS), *files))
    for text in language_table_ids():
        messages.setdefault(text, Entry(text, files=[str(LANGUAGE_TABLE)]))
    return {text: entry for text, entry in messages.items() if re.search("[A-Za-z]", text)}


def write_template(path: Path) -> None:
    """Without xgettext's date, which would churn, and its guesses at printf formats."""
    def quoted(text: str) -> str:
        return json.dumps(text, ensure_ascii=False)

    blocks = [TEMPLATE_HEADER]
    for entry in source_messages().values():
        rest = (f'msgid_plural {quoted(entry.plural_id)}\nmsgstr[0] ""\nmsgstr[1] ""'
                if entry.plural_id else 'msgstr ""')
        blocks.append(f"#: {' '.join(entry.files)}\nmsgid {quoted(entry.id)}\n{rest}\n")
    path.write_text("\n".join(blocks), "utf-8")


def values_of(pattern: str) -> set[int] | None:
    """The indexes of the values that fill_pattern() would put in; None for a stray brace."""
    places = BRACES.findall(pattern)
    if "{" in places or "}" in places:
        return None
    return set(range(places.count("{}"))) | {int(place[1]) for place in places if len(place) == 3}


def has_right_values(message: Entry, translation: str) -> bool:
    wanted = (values_of(message.id) or set()) | (values_of(message.plural_id) or set())
    count = {0} if message.plural_id else set()
    found = values_of(translation)
    return found is not None and found | count == wanted | count


def check_catalogue(path: Path, messages: dict[str, Entry]) -> list[str]:
    """Prints how much is translated, and returns the faults."""
    run("msgfmt", "--check", "--output-file=/dev/null", path)
    entries = parse_entries(run("msgcat", path))
    faults = [f"obsolete: {text}" for text in entries if text not in messages]
    gaps = []
    for text, message in messages.items():
        entry = entries.get(text, Entry())
        if not entry.translations or not all(entry.translations):
            gaps.append(f"not translated: {text}")
        elif entry.is_fuzzy or entry.plural_id != message.plural_id:
            gaps.append(f"fuzzy: {text}")
        elif not all(has_right_values(message, one) for one in entry.translations):
            faults.append(f"the translation has other placeholders than: {text}")
    print(f"{path}: {len(messages) - len(gaps)} of {len(messages)} messages translated")
    return faults + gaps if path.stem in COMPLETE_LANGUAGES else faults


def catalogues() -> list[Path]:
    return sorted(path.relative_to(ROOT) for path in (ROOT / CATALOGUES).glob("*.po"))


def check() -> None:
    messages = source_messages()
    faults = [f"{path}: {fault}" for path in catalogues()
              for fault in check_catalogue(path, messages)]
    if faults:
        raise Failure("\n".join(faults) + "\n  fix: run scripts/translations, then translate or "
                      'correct these entries and remove their "#, fuzzy" lines')


def tidy(path: Path) -> None:
    run("msgattrib", "--no-obsolete", "--width=100", f"--output-file={path}", path)


def update(template: Path) -> None:
    for path in catalogues():
        run("msgmerge", "--quiet", "--previous", f"--output-file={path}", path, template)
        tidy(path)
        entries = parse_entries((ROOT / path).read_text("utf-8")).values()
        left = sum(entry.is_fuzzy or not all(entry.translations) for entry in entries)
        print(f"{path}: {left} of {len(entries)} messages to translate")


def start(language: str, template: Path) -> None:
    path = CATALOGUES / f"{language}.po"
    if not re.fullmatch("[a-z]{2,3}", language) or language == "en":
        raise Failure(f'"{language}" cannot have a catalogue\n'
                      "  fix: give the code of a language other than English, such as ja")
    if (ROOT / path).exists():
        raise Failure(f"{path}: already exists\n  fix: run scripts/translations to update it")
    run("msginit", "--no-translator", f"--locale={language}.UTF-8", f"--input={template}",
        f"--output-file={path}")
    tidy(path)
    print(f"Wrote {path}")


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/translations", description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing; fail on any fault")
    new = parser.add_subparsers(dest="command").add_parser("new", help="start a catalogue")
    new.add_argument("language", help="its code, such as ja")
    arguments = parser.parse_args()
    if arguments.check and arguments.command:
        parser.error("--check cannot go with new")
    try:
        if arguments.check:
            check()
            return 0
        with tempfile.TemporaryDirectory() as folder:
            template = Path(folder) / "judge.pot"
            write_template(template)
            if arguments.command:
                start(arguments.language, template)
            else:
                update(template)
    except Failure as failure:
        print(failure, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())

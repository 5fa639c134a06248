"""scripts/translations on a stand-in project with a few messages."""

import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]

SOURCE = """
auto a = msg("{} is over "
             "{}", name, 1'000);
auto b = plural(size(tests), "{} test of {}", "{} tests of {}", id);
auto c = msg("{}: {}", style.say("100% sure"), message_id("Help"));
"""
LANGUAGES = "languages: {c: {hints: [{text: 'add {includes} above main() {}'}]}}"
KOREAN = {
    "{} is over {}": "{1} 초과: {0}",
    "{} tests of {}": "{1}의 테스트",
    "100% sure": "확실",
    "Help": "도움말",
    "add {} above main() {{}}": "main() {{}} 위에 {0} 추가",
}


class Translations(unittest.TestCase):
    def setUp(self):
        self.root = Path(tempfile.mkdtemp(prefix="judge-translations-"))
        self.addCleanup(shutil.rmtree, self.root)
        self.write("scripts/setup.sh", "require_packages() { :; }\n")
        for name in ("translations", "translations.py"):
            shutil.copy(CHECKOUT / "scripts" / name, self.root / "scripts")
        self.write("judge/a.cpp", SOURCE)
        self.write("judge/a_test.cpp", 'auto a = msg("only in a test");')
        self.write("judge/engine/toolchain/languages.yaml", LANGUAGES)
        self.korean = self.root / "judge/result/po/ko.po"
        self.korean.parent.mkdir(parents=True)
        self.call(0, "new", "ko")
        for english, korean in KOREAN.items():
            keyword = "msgstr[0]" if "tests" in english else "msgstr"
            self.edit(f'"{english}"\n{keyword} ""', f'"{english}"\n{keyword} "{korean}"')

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text, "utf-8")

    def edit(self, old, new):
        text = self.korean.read_text("utf-8")
        self.assertIn(old, text)
        self.korean.write_text(text.replace(old, new), "utf-8")

    def call(self, exit_code, *arguments):
        result = subprocess.run([self.root / "scripts/translations", *arguments], encoding="utf-8",
                                stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.assertEqual(result.returncode, exit_code, result.stdout)
        return result.stdout

    def test_a_complete_catalogue_passes_and_moved_code_leaves_it_alone(self):
        self.assertIn("5 of 5 messages translated", self.call(0, "--check"))
        before = self.korean.read_bytes()
        self.write("judge/a.cpp", "\n\n" + SOURCE)
        self.call(0)
        self.assertEqual(self.korean.read_bytes(), before)

    def test_a_changed_message_fails_until_it_is_translated_again(self):
        self.write("judge/a.cpp", SOURCE.replace("is over", "is well over"))
        faults = self.call(1, "--check")
        self.assertIn("obsolete: {} is over {}", faults)
        self.assertIn("not translated: {} is well over {}", faults)
        self.assertIn("1 of 5 messages to translate", self.call(0))
        self.assertIn("fuzzy: {} is well over {}", self.call(1, "--check"))
        self.edit("#, fuzzy\n", "")
        self.call(0, "--check")

    def test_a_translation_has_the_values_of_its_message(self):
        for right, wrong in (("{1} 초과: {0}", "{1} 초과"), ("{1} 초과: {0}", "{} {} {}"),
                             ("{1}의 테스트", "테스트 {0}개"), ("도움말", "{도움말"),
                             ("위에 {0}", "위에 {1}")):
            with self.subTest(wrong):
                self.edit(right, wrong)
                self.assertIn("other placeholders", self.call(1, "--check"))
                self.edit(wrong, right)

    def test_what_msgfmt_refuses_fails(self):
        self.edit('"도움말"', '"도움말\\n"')
        self.assertIn("ko.po:", self.call(1, "--check"))

    def test_another_language_may_be_partial(self):
        self.call(0, "new", "ja")
        self.assertIn("ja.po: 0 of 5 messages translated", self.call(0, "--check"))
        self.assertIn("already exists", self.call(1, "new", "ko"))
        self.assertIn("cannot have a catalogue", self.call(1, "new", "pt_BR"))


if __name__ == "__main__":
    unittest.main()

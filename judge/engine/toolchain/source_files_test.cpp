// Submissions of several files, and what is read from a source's code.

#include <gmock/gmock.h>

#include <random>

#include "base/error.hpp"
#include "base/installation.hpp"
#include "base/text.hpp"
#include "engine/toolchain/code.hpp"
#include "engine/toolchain/hints.hpp"
#include "engine/toolchain/source.hpp"

namespace judge {
namespace {

using namespace std::string_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Key;
using ::testing::ThrowsMessage;
using Texts = std::map<std::string, std::string>;

class SeveralFiles : public ::testing::Test {
 protected:
  Source source_of(const Texts& texts, std::string_view language = {}) const {
    FileSet files;
    for (const auto& [name, text] : texts) files.emplace(name, Blob(text));
    return make_source("kim", files, languages, language);
  }

  Languages languages = Languages::load({shared_data_folder() / "languages.yaml"});
};

TEST_F(SeveralFiles, JavaScriptModulesKeepTheirManifest) {
  const Source source = source_of({{"hello.js", "import { hello } from './module.js';"},
                                   {"module.js", "export function hello() {}"},
                                   {"package.json", R"({"type": "module"})"}});
  EXPECT_EQ(source.main_file, "hello.js");
  EXPECT_TRUE(source.files.contains("package.json"));
}

TEST_F(SeveralFiles, JunkIsLeftOut) {
  const Source source = source_of({{"hw/src/a.cpp", "#include \"part.cpp\"\nint f() {}"},
                                   {"hw\\src\\b.cpp", "#include \"t.inc\"\r\nint main () {}"},
                                   {"hw/src/part.cpp", "int g() {}"},
                                   {"hw/src/t.inc", "int x;"},
                                   {"hw/src/old.cpp", "\177ELF\0\0"s},
                                   {"hw/notes.txt", "hello"},
                                   {"hw/.vscode/task.py", "pass"},
                                   {"hw/build/CMakeFiles/id.c", "int main() {}"},
                                   {"__MACOSX/hw/a.cpp", "x"},
                                   {"../up.cpp", "int main() {}"}});
  EXPECT_THAT(source.files, ElementsAre(Key("a.cpp"), Key("b.cpp"), Key("part.cpp"), Key("t.inc")));
  EXPECT_THAT(source.units(), ElementsAre("b.cpp", "a.cpp"));
}

TEST_F(SeveralFiles, TheMainFileIsFound) {
  const struct {
    Texts texts;
    const char* main;
  } cases[] = {
      {{{"a.py", "def f(): pass"}, {"z.py", "from a import f"}, {"__init__.py", ""}}, "z.py"},
      {{{"a.py", "if __name__ == '__main__': pass"}, {"Main.py", "pass"}}, "Main.py"},
      {{{"a.js", "exports.x = 1"}, {"b.js", "require('./a')"}}, "b.js"},
      {{{"a.rs", "// fn main() {}"}, {"b.rs", "mod a; fn main() {}"}}, "b.rs"},
      {{{"gen.py", "pass"}, {"main.c", "int main() {}"}}, "main.c"},
      {{{"deep/-a.c", "int main() {}"}}, "_a.c"},
      {{{"Main.java", "class Main {}"}, {"b.java", "public class Go { void main(String[] a) {} }"}},
       "Go.java"},
      {{{"A.java", "class A { void main() {} }"},
        {"B.java", "class B { public static void\nmain(String[] a) {} }"}},
       "B.java"},
      {{{"Heap.java", "class Heap { public static void main(String[] a) {} }"},
        {"Sum.java", "class Sum { public static void main(String[] a) { new Heap(); } }"}},
       "Sum.java"},
      {{{"a.rs", "fn main() {}"}, {"b.rs", "mod a; fn main() {}"}}, "b.rs"},
      {{{"a.C", "int f() {}"}, {"b.cpp", "int main() {}"}}, "b.cpp"},
      {{{"A.MJS", "import fs from 'fs'"}}, "A.mjs"},
  };
  for (const auto& c : cases) EXPECT_EQ(source_of(c.texts).main_file, c.main);
  EXPECT_EQ(source_of({{"a.txt", "pass"}}, "python3").language->id, "python");
}

TEST_F(SeveralFiles, WhatIsNoOneProgramIsRefused) {
  const struct {
    Texts texts;
    const char* message;
  } cases[] = {
      {{}, "kim: holds no source"},
      {{{"a.pdf", "x"}, {"a.c", " \n"}}, "kim: holds no source"},
      {{{"a.c", "x"}, {"b.py", "x"}}, "more than one language: a.c, b.py"},
      {{{"a.c", "int main() {}"}, {"b.c", "int main() {}"}}, "several programs: a.c, b.c"},
      {{{"a.c", std::string(kMaxReadSourceBytes + 1, 'x')}}, "kim/a.c: is larger"},
      {{{"a.c", "x"}, {"a.c/b.c", "x"}}, "both a file and a folder"},
  };
  for (const auto& c : cases) {
    EXPECT_THAT([&] { source_of(c.texts); }, ThrowsMessage<UserError>(HasSubstr(c.message)));
  }
  EXPECT_THAT(
      [&] {
        source_of({{"a.c", "x"}, {"b.c", "x"}}, "java");
      },
      ThrowsMessage<UserError>(HasSubstr("holds no Java source")));
}

TEST_F(SeveralFiles, JavasClassesDecideTheFileAndTheEntry) {
  const struct {
    const char *text, *file, *entry;
  } cases[] = {
      {"/* public class No */ class A { char c = '{'; String s = \"}\"; void main() {} }", "a.java",
       "A"},
      {"package x . y; @Z({A.class}) public final class B { void main() {} }", "B.java", "x.y.B"},
      {"class A { void main() {} } public class Main { void main() {} }", "Main.java", "Main"},
      {"public class A { static class B { void main() {} } }", "A.java", "A$B"},
      {"class A { public class B {} int record; void main() {} }", "a.java", "A"},
  };
  for (const auto& c : cases) {
    const Source source = source_of({{"a.java", c.text}});
    EXPECT_EQ(source.main_file, c.file);
    EXPECT_EQ(source.entry, c.entry);
  }
}

TEST_F(SeveralFiles, JavaStartsAtAStaticMainAndTheFilesNameSettlesATie) {
  const std::string main = " { public static void main(final String... a) {} } ";
  const struct {
    std::string text, entry;
  } cases[] = {
      {"class Main { void main() {} } class B" + main, "B"},
      {"class Sum { public void main(String[] a) {} } class B" + main, "B"},
      {"class Sum { public static void main(String a) {} } class B" + main, "B"},
      {"class Sum { public static void main(String[] a, int b) {} } class B" + main, "B"},
      {"class Sum { static void main(String a[]) {} } class B" + main, "B"},
      {"class Main" + main + "class Sum" + main, "Sum"},
      {"class A" + main + "class Main" + main, "Main"},
      {"package p; class A" + main + "public class B" + main, "p.B"},
      {"class A { static class Heap" + main + "public static void main(String[] a) {} }", "A"},
      {"class A { void main() {} } class B { static class C" + main + "}", "B$C"},
      {"void main() {}", "Sum"},
  };
  for (const auto& c : cases) EXPECT_EQ(source_of({{"Sum.java", c.text}}).entry, c.entry) << c.text;
}

TEST_F(SeveralFiles, KotlinGetsAnEntryWhereItsCompilerFindsNone) {
  const std::string main = " {\n@JvmStatic\nfun main(a: Array<String>) {} }\n";
  const struct {
    std::string text, entry;
  } cases[] = {
      {"object Helper" + main + "fun main() {}", ""},
      {"class A { fun main() {} }\nobject B" + main, "B"},
      {"package p.q\nclass A(val x: Int) { companion object" + main + "}", "p.q.A"},
      {"object Main" + main + "object Sum" + main, "Sum"},
      {"class A { object B" + main + "}", "A$B"},
  };
  for (const auto& c : cases) EXPECT_EQ(source_of({{"Sum.kt", c.text}}).entry, c.entry) << c.text;
  EXPECT_EQ(source_of({{"a.kt", "fun main() {}"}, {"main.kt", "fun main() {}"}}).entry, "MainKt");
}

TEST_F(SeveralFiles, ANoteNeedsCodeThatIsCompiled) {
  const std::string trap = "freopen(\"in\", \"r\", stdin);\n";
  const struct {
    std::string text;
    bool noted;
  } cases[] = {{"int n = 1'000; " + trap, true},
               {"puts(\"//\"); " + trap, true},
               {"#define LOCAL\n#ifdef LOCAL\n" + trap + "#endif", true},
               {"#ifdef LOCAL\n#else\n" + trap + "#endif", true},
               {"#ifdef LOCAL\n" + trap + "#endif", false},
               {"#if !defined(BOJ)\n" + trap + "#endif", false},
               {"// " + trap, false},
               {"my_" + trap, false}};
  for (const auto& c : cases) {
    EXPECT_EQ(find_notes(source_of({{"a.c", c.text}})).size(), c.noted ? 1 : 0) << c.text;
  }
}

TEST_F(SeveralFiles, AnyTextKeepsItsLinesAndItsMainFile) {
  const std::vector<std::string> pieces = split(
      R"(/* */ // " ' """ \ { } class public package void main ( # #if #else #endif ; A)", ' ');
  std::mt19937 random(5);
  for (int round = 0; round < 500; ++round) {
    std::string text = "x";
    for (unsigned n = random() % 30; n > 0; --n) {
      text += pieces[random() % pieces.size()] + " \n"[random() % 2];
    }
    for (const Syntax syntax : {Syntax::c, Syntax::java, Syntax::python}) {
      ASSERT_EQ(split_lines(code_of(text, syntax)).size(), split_lines(text).size()) << text;
    }
    ASSERT_EQ(source_of({{"a.java", text}}).main_text(), text);
  }
}

}  // namespace
}  // namespace judge

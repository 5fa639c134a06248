// Sources as people save them, and the traps that they fall into.

#include <string>

#include "tests/cli/assertions.hpp"
#include "tests/cli/levels.hpp"
#include "tests/cli/programs.hpp"

namespace judge::e2e {
namespace {

using namespace std::string_literals;

constexpr const char* kPythonSum = "print(sum(map(int, input().split())))\n";
constexpr const char* kBom = "\xef\xbb\xbf";
constexpr const char* kCp949 = "\xc7\xd5\xb0\xe8";  // 합계

std::string java_sum(const std::string& head = "public class Main") {
  return head + R"( {
  public static void main(String[] args) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    System.out.println(in.nextInt() + in.nextInt());
  }
})";
}

std::string with_crlf(const std::string& text) {
  std::string saved;
  for (const char c : text) saved += c == '\n' ? "\r\n" : std::string(1, c);
  return saved;
}

std::string in_utf16(const std::string& ascii) {
  std::string saved = "\xff\xfe";
  for (const char c : with_crlf(ascii)) saved += {c, '\0'};
  return saved;
}

class SourceForms : public JudgeTest {
 protected:
  struct Form {
    std::string file, bytes;
    Phrases notes;
  };

  SourceForms() { add_problem({.time_limit_seconds = 10, .memory_limit_mib = 128}); }

  Outcome judged(const std::string& file, const std::string& bytes) const {
    write(file, bytes);
    return call({"submit", "./" + file});
  }

  void expect_accepted(const std::vector<Form>& forms) const {
    for (const Form& form : forms) {
      const Outcome outcome = judged(form.file, form.bytes);
      const std::string text = outcome.out + outcome.err;
      EXPECT_TRUE(exits_with(outcome, 0)) << form.file;
      EXPECT_TRUE(form.notes.empty() ? omits(text, {"would refuse"}) : mentions(text, form.notes))
          << form.file;
    }
  }

  void expect_hint(const std::string& file, const std::string& bytes,
                   const Phrases& phrases) const {
    const Outcome outcome = judged(file, bytes);
    EXPECT_TRUE(exits_with(outcome, 1)) << bytes;
    EXPECT_TRUE(mentions(outcome.out + outcome.err, phrases));
  }
};

TEST_F(SourceForms, Cpp) {
  const std::string clean = cpp_sum();
  expect_accepted({{"내 풀이.CPP", kBom + with_crlf(clean)},
                   {"-o.cc", "// "s + kCp949 + '\n' + clean.substr(0, clean.rfind('}') + 1)},
                   {"a.cxx", in_utf16(clean), {"Baekjoon would refuse", "UTF-16"}}});
}

TEST_F(SourceForms, ALiteralFollowsTheEncodingOfTheAnswers) {
  write("a.c", "#include <stdio.h>\nint main(void) { puts(\""s + kCp949 + "\"); }\n");
  write("word/1.in", "\n");
  write("word/1.ans", kCp949 + "\n"s);
  const Outcome as_saved = call({"submit", "a.c", "-p", "./word"});
  EXPECT_TRUE(exits_with(as_saved, 0));
  EXPECT_TRUE(omits(as_saved.out + as_saved.err, {"JUDGE_ENCODING"}));

  write("word/1.ans", "합계\n");
  const Outcome converted = call({"submit", "a.c", "-p", "./word"});
  EXPECT_TRUE(exits_with(converted, 0));
  EXPECT_TRUE(mentions(converted.out + converted.err, {"read as CP949", "JUDGE_ENCODING"}));
}

using Locales = EachLevelTest;
JUDGE_TEST_ON_EACH_LEVEL(Locales);

TEST_P(Locales, AStaticProgramGetsEachUtf8One) {
  add_problem({.time_limit_seconds = 10, .tests = {{"secret/1", "합계\n", "2 글자\n"}}});
  EXPECT_TRUE(has_verdict(submit("a.c", R"(#include <locale.h>
#include <wchar.h>
int main(void) {
  wchar_t word[9];
  if (!setlocale(LC_ALL, "") || wscanf(L"%8ls", word) != 1) return 1;
  wprintf(L"%zu 글자\n", wcslen(word));
})"),
                          "AC"));
  EXPECT_TRUE(has_verdict(submit("a.cpp", R"(#include <iostream>
int main() {
  for (const char* name : {"", "C.UTF-8", "en_US.utf8", "en_US.UTF-8", "ko_KR.UTF-8"}) {
    std::locale::global(std::locale(name));
  }
  std::wstring word;
  std::wcin >> word;
  std::wcout << word.size() << L" 글자\n";
})"),
                          "AC"));
}

TEST_F(SourceForms, ACapitalCIsCpp) {
  const Report report = submit("a.C", cpp_sum());
  EXPECT_TRUE(has_verdict(report, "AC"));
  EXPECT_EQ(report["language"].text(), "cpp");
}

TEST_F(SourceForms, AnInitialisedArrayMayFillTheMemoryLimit) {
  const std::string source = c_sum("a += table[a];", "char table[80 << 20] = {1};");
  EXPECT_TRUE(has_verdict(submit("a.c", source), "AC"));
  EXPECT_TRUE(has_verdict(submit("a.c", source, {"--memory-limit", "64"}), "CE", {"size limit"}));
}

TEST_F(SourceForms, AProblemMayAllowALargerSource) {
  const std::string source = c_sum() + std::string(600 << 10, '\n');
  write("a.c", source);
  EXPECT_TRUE(is_refused(call({"submit", "a.c"}), {"a.c", "512 KiB"}));
  add_problem({.time_limit_seconds = 10, .more_limits = "  code: 1024\n"});
  EXPECT_TRUE(has_verdict(submit("a.c", source), "AC"));
}

TEST_F(SourceForms, Utf16NeedsItsByteOrderMark) {
  EXPECT_TRUE(is_refused(judged("a.c", in_utf16(c_sum()).substr(2)),
                         {"UTF-16 without a byte order mark", "save it as UTF-8"}));
}

TEST_F(SourceForms, AHeaderBesideTheSourceIsReadAnewAfterAnEdit) {
  const std::string source = "#include \"util.h\"\n" + c_sum("a += EXTRA;");
  write("util.h", "#define EXTRA 0\r\n");
  expect_accepted({{"a.c", source, {"Baekjoon would refuse", "util.h"}}});
  write("util.h", "#define EXTRA 1\r\n");
  EXPECT_TRUE(has_verdict(submit("a.c", source), "WA"));
}

TEST_F(SourceForms, Python) {
  if (const auto why = missing_language("python")) GTEST_SKIP() << *why;
  expect_accepted(
      {{"-내 풀이.PY", kBom + with_crlf(kPythonSum)},
       {"a.py", "# "s + kCp949 + '\n' + kPythonSum, {"would refuse", "CP949"}},
       {"a.py", "# -*- coding: cp949 -*-\nassert len('"s + kCp949 + "') == 2\n" + kPythonSum},
       {"a.py", "# coding: latin-1\nassert '\xf6\xdf' == '\\xf6\\xdf'\n"s + kPythonSum},
       {"a.py", in_utf16(kPythonSum), {"UTF-16"}},
       {"heapq.py", "from heapq import heappush\n"s + kPythonSum}});
  expect_hint("a.py", "x\u00a0= 1\n", {"SyntaxError", "non-breaking spaces"});
  expect_hint("a.py", "import sys\nsys.stdin = open('input.txt')\n", {"a.py:2: ", "opens a file"});
}

TEST_F(SourceForms, Java) {
  if (const auto why = missing_language("java")) GTEST_SKIP() << *why;
  expect_accepted(
      {{"내 풀이.JAVA", with_crlf(java_sum("class Main"))},
       {"-a.java",
        kBom + java_sum("package boj.p1;\npublic class 풀이"),
        {"byte order mark", "the package line", "the class 풀이"}},
       {"Sum.java", java_sum("class Solver { void main() {} }\nclass Sum"), {"the class Sum"}},
       {"Main.java", "// "s + kCp949 + '\n' + java_sum(), {"Baekjoon would refuse", "CP949"}}});
  expect_hint("Main.java", "class Main {\u00a0}", {"illegal character", "non-breaking spaces"});
  expect_hint("Main.java", "class Main { Scanner in; }", {"cannot find symbol", "java.util.*"});
  EXPECT_TRUE(has_verdict(submit("Main.java", "// only a comment"), "CE"));
}

TEST_F(SourceForms, KotlinWithMainInAnObject) {
  if (const auto why = missing_language("kotlin")) GTEST_SKIP() << *why;
  expect_accepted({{"a.kt", R"(package week
object Sum {
  @JvmStatic fun main(args: Array<String>) = println(readLine()!!.split(" ").map { it.toInt() }.sum())
})"}});
}

TEST_F(SourceForms, Go) {
  if (const auto why = missing_language("go")) GTEST_SKIP() << *why;
  const std::string sum =
      "import \"fmt\"\nfunc main() { var a, b int; fmt.Scan(&a, &b); fmt.Print(a+b) }";
  expect_accepted({{"_내 풀이_test.GO", kBom + with_crlf("package main\n" + sum)}});
  EXPECT_TRUE(has_verdict(submit("a.go", "package other\n" + sum), "CE"));
}

TEST_F(SourceForms, ADashReadsStandardInput) {
  const Report guessed = call_json({"submit", "-"}, {.input = cpp_sum()});
  EXPECT_TRUE(has_verdict(guessed, "AC"));
  EXPECT_EQ(guessed["language"].text(), "cpp");
  const Report named = call_json({"submit", "-", "--language", "c"}, {.input = c_sum()});
  EXPECT_TRUE(has_verdict(named, "AC"));
  EXPECT_EQ(named["language"].text(), "c");
  EXPECT_TRUE(is_refused(call({"submit", "-"}, {.input = "1 2\n"}), {"--language"}));
  EXPECT_TRUE(is_refused(call({"submit", "-"}), {"standard input", "is empty"}));
}

TEST_F(SourceForms, TrapsThatDoNotCompileGetTheMessageAndAHint) {
  expect_hint("a.cpp", "std::array<int, 2> a;", {"error", "add #include <array>"});
  for (const char* file : {"a.cpp", "a.c"}) {
    expect_hint(file, "int main() { scanf_s(\"\"); }", {"error", "Visual Studio; use scanf"});
  }
  expect_hint("a.cpp", "#include \"stdafx.h\"\n", {"No such file", "remove the include"});
  expect_hint("a.cpp", "int\u00a0main() {}", {"error", "non-breaking spaces"});
  const std::string head = "#include <variant>\nusing namespace std;\n";
  expect_hint("a.cpp", head + "int visit;\nint main() { return visit; }",
              {"ambiguous", "std::visit,"});
  expect_hint("a.cpp", head + "int move;\nint main() { return move; }", {"global named move"});
}

TEST_F(SourceForms, TrapsThatCompileGetANoteWithAnyVerdict) {
  const std::string redirect = "freopen (\"input.txt\", \"r\", stdin);";
  expect_hint("a.c", c_sum("", "void __attribute__((constructor)) f() {" + redirect + "}"),
              {"freopen is left in"});
  expect_accepted({{"a.c", c_sum("system(\"pause\");"), {"system(\"pause\") is for Windows"}}});
  const Outcome guarded = judged(
      "a.c", c_sum("/* system(\"pause\"); */\n#ifndef ONLINE_JUDGE\n" + redirect + "\n#endif\n"));
  EXPECT_TRUE(exits_with(guarded, 0));
  EXPECT_TRUE(omits(guarded.out + guarded.err, {"freopen", "pause"}));
}

}  // namespace
}  // namespace judge::e2e

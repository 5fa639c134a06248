// --include and JUDGE_INCLUDE.

#include <filesystem>
#include <string>

#include "tests/cli/assertions.hpp"
#include "tests/cli/programs.hpp"

namespace judge::e2e {
namespace {

namespace fs = std::filesystem;

class OwnLibrary : public JudgeTest {
 protected:
  OwnLibrary() {
    add_problem({.time_limit_seconds = 10, .memory_limit_mib = 128});
    write("lib/math/all", "#include <math/zero.h>\n#include \"zero.h\"\n");
    write("lib/math/zero.h", "#pragma once\nint zero(void) { return 0; }\n");
  }

  static std::string using_zero(const std::string& header) {
    return "#include " + header + '\n' + c_sum("a += zero();");
  }

  static std::string notes_of(const Report& report) {
    std::string notes;
    for (const Json& note : report["notes"].items()) notes += note.text() + '\n';
    return notes;
  }
};

TEST_F(OwnLibrary, IsFoundHoweverAnIncludeNamesIt) {
  write("more/zero.c", "#define WHERE <math/all>\n#include WHERE\n");
  write("lib/stdio.h", std::string("\177ELF\0", 5));
  for (const std::string& header :
       Phrases{"<math/all>", "\"math/all\"", "\"../lib/math/all\"", "<zero.c>",
               '"' + (home() / "lib/math/zero.h").string() + '"'}) {
    const Report report =
        submit("round/a.c", using_zero(header), {"--include", "lib/", "--include", "more"});
    EXPECT_TRUE(has_verdict(report, "AC")) << header;
    EXPECT_TRUE(mentions(notes_of(report), {"Baekjoon takes one file"}));
  }
}

TEST_F(OwnLibrary, AMissingHeaderNamesTheOption) {
  for (const char* file : {"a.c", "a.cpp"}) {
    const Report report = submit(file, using_zero("<math/all>"));
    EXPECT_TRUE(has_verdict(report, "CE"));
    EXPECT_TRUE(mentions(report["hints"].items().at(0).text(), {"--include DIR"}));
  }
  EXPECT_TRUE(is_refused(call({"submit", "a.c", "--include", "bil"}), {"bil", "no such folder"}));
}

TEST_F(OwnLibrary, AnEditOrAnEarlierHeaderIsSeen) {
  fs::create_directory(home() / "first");
  environment["JUDGE_INCLUDE"] = "first:" + (home() / "lib").string();
  const std::string source = using_zero("<math/all>");
  EXPECT_TRUE(has_verdict(submit("a.c", source), "AC"));
  write("lib/math/zero.h", "#define zero() 1\n");
  EXPECT_TRUE(has_verdict(submit("a.c", source), "WA", {"got 4"}));
  write("first/math/all", "#define zero() 2\n");
  EXPECT_TRUE(has_verdict(submit("a.c", source), "WA", {"got 5"}));
}

TEST_F(OwnLibrary, ServesEveryWayToJudge) {
  write("a.c", using_zero("<math/all>"));
  const Report run = call_json({"run", "a.c", "--include", "lib"}, {.input = "1 2\n"});
  EXPECT_EQ(run["stdout"].text(), "3\n");
  EXPECT_TRUE(mentions(notes_of(call_json({"submit", "a.c", "--include=lib", "--sanitize"})),
                       {"found no fault"}));

  write("wrong.c", "#include <math/all>\n" + c_sum("a += zero() + 1;"));
  write("gen.c", "#include <math/all>\n#include <stdio.h>\nint main() { puts(\"1 2\"); }");
  const Report stress =
      call_json({"stress", "wrong.c", "--include", "lib", "--against", "a.c", "--gen", "gen.c"});
  EXPECT_EQ(stress["verdict"].text(), "WA");
  EXPECT_TRUE(mentions(stress["replay"].text(), {"--include lib"}));
}

TEST_F(OwnLibrary, GivesAClassItsHeadersButNotEachOthersWork) {
  write("class/honest/main.c", using_zero("<math/all>"));
  write("class/lazy.c", "#include \"honest/main.c\"\n");
  write("class/shared/unused.h", "\n");
  const Report report = call_json(
      {"submit", "class", "--include", ".", "--include", "lib", "--include", "class/shared"});
  EXPECT_EQ(report["submissions"].column("verdict"), (Phrases{"AC", "CE"}));
}

TEST_F(OwnLibrary, NeverGivesAFileOfAProblem) {
  const std::string secret = "918273\n";
  for (const char* file : {"plain/1.in", "plain/1.ans", "plain/notes.h", "other/1.out",
                           "lib/.hidden", "testdata/sum/secret/1.txt", "reference/sum/accepted/a.c",
                           "far/away/data/secret/1.txt", "cache/entry", "../outside.h"}) {
    write(file, secret);
  }
  write("far/away/problem.yaml", "name: Away\n");
  fs::create_symlink("../plain/1.ans", home() / "lib/link.h");
  fs::create_hard_link(home() / "plain/1.ans", home() / "lib/hard.h");
  fs::create_directory_symlink("../..", home() / "lib/up");
  environment["JUDGE_CACHE"] = home() / "cache";
  const auto judged = [&](const std::string& name) {
    const std::string source =
        "#include <stdio.h>\nint main() { printf(\"%d\",\n#include \"" + name + "\"\n); }";
    return submit("a.c", source, {"-p", "./plain", "--include", "."});
  };

  write("lib/mine", secret);
  ASSERT_TRUE(has_verdict(judged("lib/mine"), "AC"));
  for (const char* name :
       {"plain/1.ans", "plain/notes.h", "other/1.out", "lib/.hidden", "lib/link.h", "lib/hard.h",
        "lib/up/outside.h", "../outside.h", "testdata/sum/secret/1.txt",
        "reference/sum/accepted/a.c", "far/away/data/secret/1.txt", "cache/entry"}) {
    const Report report = judged(name);
    EXPECT_TRUE(has_verdict(report, "CE")) << name;
    EXPECT_TRUE(omits(report.outcome.out, {"918273"})) << name;
  }
  EXPECT_TRUE(mentions(notes_of(judged("plain/1.ans")), {"plain/1.ans was left out"}));

  const std::string embeds = "__asm__(\".data\\n.incbin \\\"" + (home() / "plain/1.ans").string() +
                             "\\\"\\n.text\");\nint main() {}";
  EXPECT_TRUE(has_verdict(submit("a.c", embeds, {"-p", "./plain", "--include", "."}), "CE"));
}

TEST_F(OwnLibrary, MayLieBesideTheTestsOfAPlainFolder) {
  write("work/1.in", "1 2\n");
  write("work/1.ans", "3\n");
  write("work/mine/zero", "#define zero() 0\n");
  EXPECT_TRUE(has_verdict(
      submit("work/a.c", using_zero("<mine/zero>"), {"-p", "./work", "--include", "work"}), "AC"));
}

TEST_F(OwnLibrary, HoldsPythonModulesToo) {
  if (const auto why = missing_language("python")) GTEST_SKIP() << *why;
  write("lib/tools/__init__.py", "");
  write("lib/tools/reading.py", "def ints(): return map(int, input().split())\n");
  write("lib/tools/deep/adding.py",
        "from .. import (  # a comment\n  reading as r)\n"
        "def total(): return sum(r.ints())\n");
  write("lib/output.py", "show = print\n");
  write("lib/broken.py", ") (\n");
  const std::string source =
      "import sys, output as out\nfrom tools.deep.adding import total\n"
      "def unused(broken): yield from broken\nout.show(total())\n";
  EXPECT_TRUE(has_verdict(submit("a.py", source, {"--include", "lib"}), "AC"));
  EXPECT_TRUE(mentions(submit("a.py", source).outcome.out, {"RTE", "--include DIR"}));
}

TEST_F(OwnLibrary, IsNamedWhereItCannotApply) {
  environment["JUDGE_LANGUAGES"] =
      write("table.yaml", "languages: {shell: {extensions: .sh, tool: sh, run: '{tool} -c :'}}");
  EXPECT_TRUE(
      mentions(notes_of(run("a.sh", ":", {"--include", "lib"})), {"--include does nothing"}));

  write("a.c", using_zero("<math/all>"));
  const Arguments remote = {"submit", "a.c", "--server", "http://127.0.0.1:9"};
  Arguments with_option = remote;
  with_option.insert(with_option.end(), {"--include", "problems"});
  EXPECT_TRUE(is_refused(call(with_option), {"a server takes no library"}));
  environment["JUDGE_INCLUDE"] = "lib";
  EXPECT_TRUE(is_refused(call(remote), {"a server takes no library"}));
}

}  // namespace
}  // namespace judge::e2e

#include <algorithm>
#include <string>
#include <vector>

#include "tests/cli/assertions.hpp"
#include "tests/cli/harness.hpp"
#include "tests/cli/levels.hpp"
#include "tests/cli/programs.hpp"

namespace judge::e2e {
namespace {

struct Bug {
  std::string code;  // one line, in which `n` is 100
  std::string kind;
  std::string message;
};

// The line of `source` that holds `part`.
double line_of(const std::string& source, const std::string& part) {
  const std::string before = source.substr(0, source.find(part));
  return static_cast<double>(std::ranges::count(before, '\n') + 1);
}

class Diagnosis : public JudgeTest {
 protected:
  // One program holds all the bugs and its input picks one, so that it is compiled only once.
  void expect_causes(const std::string& file, std::string source, const std::vector<Bug>& bugs) {
    for (std::size_t i = 0; i < bugs.size(); ++i) {
      source += "void bug" + std::to_string(i) + "(int n) { " + bugs[i].code + " }\n";
    }
    source += "void (*volatile bugs[])(int) = {";
    for (std::size_t i = 0; i < bugs.size(); ++i) source += "bug" + std::to_string(i) + ",";
    // Whether undefined behaviour crashes an ordinary build is luck, so the end makes sure of it.
    source += "};\nint main() { int k, n; scanf(\"%d %d\", &k, &n); bugs[k](n); abort(); }\n";
    write(file, source);
    for (std::size_t i = 0; i < bugs.size(); ++i) {
      SCOPED_TRACE(bugs[i].code);
      const Report report = call_json({"run", file}, {.input = std::to_string(i) + " 100"});
      EXPECT_TRUE(has_verdict(report, "RTE"));
      expect_cause(report, bugs[i], file, line_of(source, "{ " + bugs[i].code + " }"));
    }
  }

  static void expect_cause(const Report& report, const Bug& bug, const std::string& file,
                           double line) {
    ASSERT_FALSE(report["diagnosis"].is_null()) << report.outcome;
    const Json cause = report["diagnosis"];
    EXPECT_EQ(cause["kind"].text(), bug.kind);
    EXPECT_TRUE(mentions(cause["message"].text(), {bug.message}));
    ASSERT_FALSE(cause["file"].is_null()) << report.outcome;
    EXPECT_EQ(cause["file"].text(), file);
    EXPECT_EQ(cause["line"].number(), line);
    EXPECT_TRUE(mentions(cause["code"].text(), {bug.code}));
  }
};

TEST_F(Diagnosis, NamesTheCauseAndTheLineInC) {
  expect_causes(
      "내 풀이.c", R"(#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
int grid[100], board[5][7], *volatile p;
volatile int v, big = 2147483647;
)",
      {{"grid[n] = 1;", "out_of_bounds", "index 100 is outside `grid[100]`"},
       {"v = board[grid[0]][-n];", "out_of_bounds", "index -100 is outside `board[…][7]`"},
       {R"(sscanf("1", "%d", grid + n);)", "out_of_bounds", "a write outside `grid`"},
       {"int a[4]; p = a; v = p[n / 25];", "out_of_bounds", "a read outside `a`"},
       {"p = malloc(400); p[n] = 1;", "out_of_bounds", "allocated block of 400 bytes"},
       {"*p = n;", "null_pointer", "null pointer"},
       {"p = (int*)(4096L * n); *p = 1;", "bad_pointer", "leads nowhere"},
       {"p = malloc(n); free(p); v = *p;", "use_after_free", "after it had been freed"},
       {"p = malloc(n); free(p); free(p);", "bad_free", "freed twice"},
       {"v = n / v;", "division_by_zero", "division by zero"},
       {"assert(n < 100);", "assertion", "the assertion `n < 100` failed"},
       {"v = big + n; abort();", "abort", "abort()"},
       {"v = big + n; grid[n + 1] = 1;", "out_of_bounds", "index 101"},
       {"int a[100000000]; p = a; p[n] = 1; puts(\"\");", "stack_overflow", "too large"}});
}

TEST_F(Diagnosis, NamesTheCauseAndTheLineInCpp) {
  expect_causes(
      "solution.cpp", R"(#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <queue>
#include <stack>
#include <stdexcept>
using namespace std;
int grid[100][50];
volatile int v;
vector<int> a(3);
)",
      {{"grid[n][0] = 1;", "out_of_bounds", "index 100 is outside `grid[100][50]`"},
       {"v = a[n / 20];", "out_of_bounds", "index 5 is outside a `vector` of size 3"},
       {"v = a.at(n);", "out_of_bounds", "index 100, but the size is 3"},
       {"array<int, 4> b; b.at(n) = 1;", "out_of_bounds", "index 100, but the size is 4"},
       {"string s; v = s[n];", "out_of_bounds", "an index is outside this `string`"},
       {"queue<int> q; v = q.front();", "empty_container",
        "`front()` was called on an empty `queue`"},
       {"stack<int> s; s.pop();", "empty_container", "`pop()` was called on an empty `stack`"},
       {"vector<int> e; v = e.back();", "empty_container",
        "`back()` was called on an empty `vector`"},
       {"v = *find(a.begin(), a.end(), n);", "bad_iterator", "`end()`"},
       {"for (int x : a) a.push_back(x);", "bad_iterator", "after its container had changed"},
       {"sort(a.begin(), a.end(), less_equal<int>());", "bad_comparison", "use <, not <="},
       {"v = [](int x) -> int { if (x < 0) return 1; }(n); abort();", "missing_return",
        "without returning"},
       {R"(throw runtime_error("no \x1b[2J way");)", "exception",
        R"(uncaught std::runtime_error: no \x1b[2J way)"},
       // The checks that are left on must not make a heap's operations linear.
       {"priority_queue<int> q; while (++v < 30000) q.push(int(v)); a[n] = 1;", "out_of_bounds",
        "index 100"}});
}

TEST_F(Diagnosis, EndlessRecursionIsFoundThoughItPassesTheMemoryLimitFirst) {
  const std::string line = "return dive(n + 1) + dive(n + 2);";
  const std::string source =
      c_sum("a = dive(a);", "int dive(int n) {\n  if (n < 0) return 1;\n" + line + "\n}");
  add_problem({.memory_limit_mib = 16});
  const Report report = submit("main.c", source);
  EXPECT_TRUE(exits_with(report.outcome, 1));
  expect_cause(report, {line, "stack_overflow", "recursion"}, "main.c", line_of(source, line));
}

TEST_F(Diagnosis, NamesAHeaderOfTheUsersOwn) {
  add_problem();
  write("util.h", "int* volatile to;\nvoid store() { *to = 1; }\n");
  expect_cause(submit("main.c", c_sum("store();", "#include \"util.h\"")),
               {"*to = 1;", "null_pointer", "null"}, "util.h", 2);
}

TEST_F(Diagnosis, ComesAfterTheVerdict) {
  add_problem();
  const std::string source = c_sum("grid[a << 24] = 1;", "volatile int grid[100];");
  write("main.c", source);
  const std::string text = call({"submit", "main.c"}).out;
  const std::string place = std::to_string(static_cast<int>(line_of(source, "grid[a")));
  ASSERT_TRUE(mentions(text, {"(RTE)", "is outside `grid[100]`, main.c:" + place}));
  EXPECT_LT(text.find("sandbox:"), text.find("is outside"));
}

TEST_F(Diagnosis, LeavesTheVerdictAloneWhenItFindsNothing) {
  add_problem({.time_limit_seconds = 0.1});
  for (const std::string sanitized : {"", "#error no", "pad(stderr, 1 << 30);", "hold(900);"}) {
    const Report report = submit("main.c", c_sum("\n#ifdef __SANITIZE_ADDRESS__\n" + sanitized +
                                                 "\n#else\nraise(SIGSEGV);\n#endif\n"));
    EXPECT_TRUE(has_verdict(report, "RTE", {"segmentation fault"})) << sanitized;
    EXPECT_TRUE(report["diagnosis"].is_null()) << sanitized;
  }
}

TEST_F(Diagnosis, SanitizeFindsWhatAPassingSolutionHides) {
  add_problem();
  const std::string line = "if (a == 20) big += a;";
  const std::string source = c_sum(line, "volatile int big = 2147483647;");
  ASSERT_TRUE(has_verdict(submit("main.c", source), "AC"));
  const Report report = submit("main.c", source, {"--sanitize"});
  ASSERT_TRUE(has_verdict(report, "RTE", {"does not fit in `int`", "main.c:"}));
  EXPECT_EQ(report["failed_test"].text(), "secret/1");
  EXPECT_EQ(report["tests"].column("name").back(), "secret/1");
  expect_cause(report, {line, "integer_overflow", "2147483647"}, "main.c", line_of(source, line));

  const Report all = submit("main.c", source, {"--sanitize", "--all"});
  EXPECT_EQ(all["tests"].column("verdict").back(), "AC");
}

TEST_F(Diagnosis, SanitizeKeepsTheVerdictsOfASoundProgram) {
  add_problem({.memory_limit_mib = 32});
  const Report sound = submit("main.c", c_sum("hold(28);"), {"--sanitize"});
  EXPECT_TRUE(has_verdict(sound, "AC"));
  EXPECT_TRUE(mentions(sound.outcome.out, {"found no fault"}));
  EXPECT_TRUE(has_verdict(submit("main.c", c_sum("hold(40);"), {"--sanitize"}), "MLE"));
  EXPECT_TRUE(has_verdict(submit("main.c", c_sum("a++;"), {"--sanitize"}), "WA"));
}

TEST_F(Diagnosis, SanitizeDoesNotBlameARecursionThatOnlyItsOwnFramesOverflow) {
  add_problem({.memory_limit_mib = 16, .tests = {{"secret/1", "1 2\n", "3\n"}}});
  const Report report = submit(
      "main.c",
      c_sum("a = down(9000000, a);", "int down(int n, int a) { return n ? down(n - 1, a) : a; }"),
      {"--sanitize"});
  EXPECT_TRUE(has_verdict(report, "AC"));
  EXPECT_TRUE(mentions(report.outcome.out, {"1 of the tests did not run to the end"}));
}

class DiagnosisInSandbox : public EachLevelTest {};
JUDGE_TEST_ON_EACH_LEVEL(DiagnosisInSandbox);

// Only the stack trace has the line of this bug, so the symbolizer must work.
TEST_P(DiagnosisInSandbox, FindsTheLine) {
  add_problem();
  const std::string source = c_sum("p = malloc(4); free(p); free(p);", "int* volatile p;");
  const Report report = submit("main.c", source);
  ASSERT_TRUE(has_verdict(report, "RTE"));
  ASSERT_FALSE(report["diagnosis"].is_null());
  EXPECT_EQ(report["diagnosis"]["line"].number(), line_of(source, "free(p)"));
}

struct Thrower {
  std::string name, file, source, line, in_reason, kind;
};

std::ostream& operator<<(std::ostream& stream, const Thrower& thrower) {
  return stream << thrower.name;
}

class Exceptions : public Diagnosis, public ::testing::WithParamInterface<Thrower> {};

INSTANTIATE_TEST_SUITE_P(
    In, Exceptions,
    ::testing::Values(
        Thrower{"python", "sol.py", "import heapq, json\ndef f():\n    heapq.heappop([])\nf()\n",
                "heapq.heappop([])", "uncaught IndexError", "out_of_bounds"},
        Thrower{"python_library", "sol.py", "import json\n\njson.loads('')\n", "json.loads('')",
                "uncaught JSONDecodeError", "exception"},
        Thrower{"python_recursion", "sol.py", "def f(n):\n    return f(n + 1)\nf(0)\n",
                "return f(n + 1)", "uncaught RecursionError", "stack_overflow"},
        Thrower{"java", "Sol.java",
                "public class Sol {\n  public static void main(String[] x) {\n"
                "    Integer.parseInt(\"1 2\");\n  }\n}\n",
                "Integer.parseInt", "uncaught NumberFormatException", "bad_input"},
        Thrower{"kotlin", "sol.kt",
                "fun main() {\n  println(listOf(1, 2)[readLine()!!.length])\n}\n", "listOf(1, 2)",
                "IndexOutOfBoundsException", "out_of_bounds"},
        Thrower{"javascript", "sol.js", "const a = [];\nconsole.log(a[1][2]);\n", "a[1][2]",
                "uncaught TypeError", "null_pointer"},
        Thrower{"go", "sol.go",
                "package main\nvar zero int\nfunc main() {\n  println(1 / zero)\n}\n", "1 / zero",
                "divide by zero", "division_by_zero"},
        Thrower{"rust", "sol.rs", "fn main() {\n  let a = vec![1];\n  print!(\"{}\", a[5]);\n}\n",
                "a[5]", "the index is 5", "out_of_bounds"}),
    [](const auto& thrower) { return thrower.param.name; });

TEST_P(Exceptions, AreNamedWithTheUsersLine) {
  const Thrower& thrower = GetParam();
  const std::string name = thrower.name;
  if (const auto why = missing_language(name.substr(0, name.find('_')))) GTEST_SKIP() << *why;
  add_problem(
      {.time_limit_seconds = 5, .memory_limit_mib = 512, .tests = {{"secret/1", "1 2\n", "3\n"}}});
  const Report report = submit(thrower.file, thrower.source);
  const double line = line_of(thrower.source, thrower.line);
  EXPECT_TRUE(has_verdict(report, "RTE",
                          {thrower.in_reason, ':' + std::to_string(static_cast<int>(line))}));
  expect_cause(report, {thrower.line, thrower.kind, ""}, thrower.file, line);
}

}  // namespace
}  // namespace judge::e2e

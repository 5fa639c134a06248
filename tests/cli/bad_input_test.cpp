#include <string>

#include "tests/cli/assertions.hpp"
#include "tests/cli/harness.hpp"
#include "tests/cli/programs.hpp"

namespace judge::e2e {
namespace {

class BadInput : public JudgeTest {
 protected:
  BadInput() {
    add_problem();
    write("main.c", c_sum());
  }

  void expect_source_refused(const std::string& file, const std::string& cause) const {
    for (const char* verb : {"submit", "run"}) {
      EXPECT_TRUE(is_refused(call({verb, file}), {file + ": ", cause})) << verb;
    }
  }
};

TEST_F(BadInput, MissingSource) {
  expect_source_refused("absent.cpp", "such file");
}

TEST_F(BadInput, EmptySource) {
  write("blank.cpp", "");
  expect_source_refused("blank.cpp", "empty");
}

TEST_F(BadInput, BinarySource) {
  write("program.cpp", "\177ELF\2\1\1" + std::string(200, '\0'));
  expect_source_refused("program.cpp", "binary");
}

TEST_F(BadInput, SourceMayBe512KibAndNoMore) {
  std::string source = c_sum();
  source.resize(512 * 1024, '\n');
  EXPECT_TRUE(has_verdict(submit("large.c", source), "AC"));
  write("large.c", source + "\n");
  expect_source_refused("large.c", "512 KiB");
}

TEST_F(BadInput, UnknownExtension) {
  write("main.xyz", c_sum());
  expect_source_refused("main.xyz", "--language");
}

TEST_F(BadInput, UnknownLanguage) {
  EXPECT_TRUE(is_refused(call({"submit", "main.c", "--language", "cpp71"}), {"cpp71", "cpp17"}));
}

TEST_F(BadInput, UnknownProblem) {
  EXPECT_TRUE(is_refused(call({"submit", "main.c", "-p", "labyrinth"}), {"labyrinth"}));
  EXPECT_TRUE(is_refused(call({"show", "labyrinth"}), {"labyrinth"}));
}

TEST_F(BadInput, MistypedIdGetsASuggestion) {
  const Outcome outcome = call({"submit", "main.c", "-p", "13406"});
  EXPECT_TRUE(is_refused(outcome, {"13406", "13460"}));
  EXPECT_TRUE(omits(outcome.err, {"1726"}));
  EXPECT_TRUE(is_refused(call({"show", "sun"}), {"sun", "sum"}));
}

TEST_F(BadInput, MistypedCommandGetsASuggestion) {
  const Outcome outcome = call({"sumbit", "main.c"});
  EXPECT_TRUE(is_refused(outcome, {"sumbit", "submit"}));
  EXPECT_TRUE(omits(outcome.err, {"generate"}));
}

TEST_F(BadInput, WrongOptions) {
  const struct {
    Arguments arguments;
    std::string culprit;
  } cases[] = {
      {{"submit", "main.c", "--frobnicate"}, "--frobnicate"},
      {{"submit", "main.c", "--jobs", "0"}, "--jobs"},
      {{"submit", "main.c", "--isolation", "airtight"}, "airtight"},
      {{"run", "main.c", "--time-limit", "-1"}, "--time-limit"},
      {{"run", "main.c", "--memory-limit", "lots"}, "--memory-limit"},
      {{"run", "main.c", "--input", "absent.in"}, "absent.in"},
      {{"list", "--root", "absent-folder"}, "absent-folder"},
  };
  for (const auto& c : cases) EXPECT_TRUE(is_refused(call(c.arguments), {c.culprit}));
}

TEST_F(BadInput, BrokenProblemYamlNamesTheLine) {
  const std::string four_lines =
      "problem_format_version: 2025-09\n"
      "name: Sum\n"
      "uuid: 00000000-0000-4000-8000-000000000000\n"
      "limits:\n";
  const struct {
    std::string fifth_line;
    Phrases message;
  } cases[] = {
      {"  time_limit: 2 sec\n", {"problem.yaml:5: ", "time_limit", "2 sec"}},
      {"  time_limit: -1\n", {"problem.yaml:5: ", "time_limit"}},
      {"  memory: [64]\n", {"problem.yaml:5: ", "memory"}},
      {"  time_limit: 1: 2\n", {"problem.yaml:5: "}},
  };
  for (const auto& c : cases) {
    write("problems/sum/problem.yaml", four_lines + c.fifth_line);
    EXPECT_TRUE(is_refused(call({"submit", "main.c", "-p", "sum"}), c.message)) << c.fifth_line;
  }
}

TEST_F(BadInput, ProblemYamlThatIsNoMapping) {
  write("problems/sum/problem.yaml", "- just\n- a list\n");
  EXPECT_TRUE(is_refused(call({"submit", "main.c", "-p", "sum"}), {"problem.yaml"}));
}

TEST_F(BadInput, TestWithoutAnAnswer) {
  write("testdata/sum/secret/lonely.in", "1 2\n");
  EXPECT_TRUE(is_refused(call({"submit", "main.c"}), {"lonely"}));
}

TEST_F(BadInput, JsonCarriesTheError) {
  const struct {
    Arguments arguments;
    std::string culprit;
  } cases[] = {
      {{"submit", "absent.cpp"}, "absent.cpp"},
      {{"show", "labyrinth"}, "labyrinth"},
      {{"list", "--frobnicate"}, "--frobnicate"},
      {{"sumbit"}, "sumbit"},
  };
  for (const auto& c : cases) {
    const Report report = call_json(c.arguments);
    EXPECT_TRUE(exits_with(report.outcome, 2));
    EXPECT_TRUE(mentions(report["error"].text(), {c.culprit}));
  }
}

}  // namespace
}  // namespace judge::e2e

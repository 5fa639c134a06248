#include <stdexcept>
#include <string>

#include "tests/cli/assertions.hpp"
#include "tests/cli/harness.hpp"
#include "tests/cli/installation.hpp"
#include "tests/support/files.hpp"

namespace judge::e2e {
namespace {

using List = JudgeTest;
using Show = JudgeTest;

Json listed(const Report& list, const std::string& id) {
  for (const Json& problem : list["problems"].items()) {
    if (problem["id"].text() == id) return problem;
  }
  throw std::runtime_error(id + " is not in " + list.outcome.out);
}

TEST_F(List, GivesTheBuiltInProblemsFromAnywhere) {
  const Report list = call_json({"list"});
  ASSERT_TRUE(exits_with(list.outcome, 0));
  EXPECT_EQ(listed(list, "13460")["memory_limit"].number(), 512);
  EXPECT_EQ(listed(list, "1726")["memory_limit"].number(), 128);
  for (const char* id : {"13460", "1726"}) {
    EXPECT_EQ(listed(list, id)["time_limit"].number(), 2) << id;
    EXPECT_GT(listed(list, id)["tests"].number(), 40) << id;
  }
}

TEST_F(List, DescribesAWorkspacesProblem) {
  add_problem({.time_limit_seconds = 0.5, .memory_limit_mib = 96});
  const Json sum = listed(call_json({"list"}), "sum");
  EXPECT_EQ(sum["name"].text(), "Sum of Two");
  EXPECT_EQ(sum["time_limit"].number(), 0.5);
  EXPECT_EQ(sum["memory_limit"].number(), 96);
  EXPECT_EQ(sum["tests"].number(), 3);
  EXPECT_TRUE(mentions(call({"list"}).out, {"sum", "Sum of Two", "0.5", "96"}));
}

TEST_F(List, NamesABrokenProblemAndStillListsTheRest) {
  add_problem();
  write("problems/broken/problem.yaml", "limits: [");
  const Report list = call_json({"list"});
  EXPECT_TRUE(exits_with(list.outcome, 2));
  EXPECT_EQ(listed(list, "sum")["tests"].number(), 3);
  EXPECT_TRUE(mentions(list["error"].text(), {"problems/broken/problem.yaml"}));
}

TEST_F(List, TakesTheNearestWorkspaceUnlessRootIsGiven) {
  add_problem({.id = "outer"});
  testing::write_package(home() / "contest", {.id = "inner"});
  write("contest/notes/today/plan.txt", "");

  const std::string nearest = call({"list"}, {.folder = "contest/notes/today"}).out;
  EXPECT_TRUE(mentions(nearest, {"inner"}));
  EXPECT_TRUE(omits(nearest, {"outer"}));

  const std::string given = call({"list", "--root", home()}, {.folder = "contest"}).out;
  EXPECT_TRUE(mentions(given, {"outer"}));
  EXPECT_TRUE(omits(given, {"inner"}));
}

TEST_F(Show, GivesTheStatementAndSamplesButNoSecretTest) {
  add_problem(
      {.tests = {{"sample/1", "1200 34\n", "1234\n"}, {"secret/1", "5600 78\n", "5678\n"}}});
  const Outcome outcome = call({"show", "sum"});
  EXPECT_TRUE(exits_with(outcome, 0));
  EXPECT_TRUE(
      mentions(outcome.out, {"Sum of Two", "Print the sum of two integers.", "1200 34", "1234"}));
  EXPECT_TRUE(omits(outcome.out, {"5600", "5678"}));
}

TEST_F(Show, TakesThePathOfAPackage) {
  const Outcome outcome = call({"show", testing::write_package(home() / "some/where")});
  EXPECT_TRUE(exits_with(outcome, 0));
  EXPECT_TRUE(mentions(outcome.out, {"Print the sum of two integers."}));
}

TEST_F(Show, BuiltInStatementsCreditTheirOrigin) {
  for (const char* id : {"13460", "1726"}) {
    const Outcome outcome = call({"show", id});
    EXPECT_TRUE(exits_with(outcome, 0));
    EXPECT_TRUE(mentions(outcome.out, {"Baekjoon"}));
  }
}

class BuiltInProblems : public EachUserTest {};
JUDGE_TEST_AS_EACH_USER(BuiltInProblems);

TEST_P(BuiltInProblems, AreRecognisedAndAcceptTheirReference) {
  for (const std::string id : {"13460", "1726"}) {
    std::string source = testing::read_text(checkout() / "reference" / id / "accepted/bfs.cpp");
    // Leave the samples as the only clue.
    for (std::size_t at = 0; (at = source.find(id)) != std::string::npos;) {
      source.erase(at, id.size());
    }
    const Report report = submit("solution.cpp", source);
    ASSERT_TRUE(has_verdict(report, "AC")) << id;
    EXPECT_EQ(report["problem"].text(), id);
    EXPECT_GT(report["tests"].items().size(), 40U);
  }
}

}  // namespace
}  // namespace judge::e2e

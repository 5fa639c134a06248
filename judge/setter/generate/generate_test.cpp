#include <gmock/gmock.h>

#include "base/spool.hpp"
#include "engine/suite/manifest.hpp"
#include "engine/suite/plan.hpp"
#include "engine/suite/suite.hpp"
#include "setter/generate/install.hpp"
#include "tests/support/problem_files.hpp"
#include "tests/support/temp_dir.hpp"

namespace judge {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

Plan parse(const std::string& text) {
  return read_plan(Yaml::parse(text, "plan.yaml"));
}

TEST(Plan, NamesAndNumbersTests) {
  const Plan plan = parse(
      "invalid_input: [{name: empty, input: ''}]\n"
      "secret: [{name: a, input: x}, {name: b, run: gen, count: 2}, {name: c, run: gen}]\n"
      "sample: [{name: 1, input: x, answer: y}]\n"
      "stress: [gen n=1..5]\n");
  std::vector<std::string> names;
  names.reserve(plan.tests.size());
  for (const PlannedTest& test : plan.tests) names.push_back(test.name);
  EXPECT_THAT(names, ElementsAre("sample/1", "secret/001-a", "secret/002-b-1", "secret/003-b-2",
                                 "secret/004-c", "invalid_input/empty"));
  EXPECT_EQ(plan.tests.front().answer, "y");
  EXPECT_THAT(plan.stress.at(0).arguments_for(7, 1), ElementsAre("n=1..5", "7"));
  EXPECT_EQ(parse("secret: [{name: a, run: g, count: 1000}]").tests[0].name, "secret/0001-a-1");
}

// The seed is the first four bytes, less their top bit, of: printf 'b\ngen n=5\n1\n' | b2sum -l 256
TEST(Plan, SeedsArePinnedAndDependOnTheirEntryAlone) {
  const Plan plan = parse("secret: [{name: b, run: gen n=5, count: 2}]");
  EXPECT_EQ(plan.tests[0].origin(), "gen n=5 320549280");
  EXPECT_NE(plan.tests[0].origin(), plan.tests[1].origin());
  const Plan longer =
      parse("secret: [{name: a, run: gen n=5}, {name: b, run: gen  n=5, count: 3}]");
  EXPECT_NE(longer.tests[0].origin(), plan.tests[0].origin());
  EXPECT_EQ(longer.tests[1].origin(), plan.tests[0].origin());
  EXPECT_EQ(longer.tests[2].origin(), plan.tests[1].origin());
}

TEST(Plan, PlaceholdersAreFilledIn) {
  const GeneratorCall call{"gen", {"--seed={seed}", "{index}"}, ""};
  EXPECT_THAT(call.arguments_for(42, 3), ElementsAre("--seed=42", "3"));
}

TEST(Plan, MistakesAreNamed) {
  const struct {
    const char *plan, *message;
  } cases[] = {
      {"", "empty"},
      {"version: 3", "newer"},
      {"secrets: []", "did you mean secret?"},
      {"secret: [{run: g}]", "name is missing"},
      {"secret: [{name: a}]", "neither run nor input"},
      {"secret: [{name: a, run: g, input: x}]", "both run and input"},
      {"secret: [{name: a, run: g, cuont: 2}]", "did you mean count?"},
      {"secret: [{name: a, run: g, count: 0}]", "out of range"},
      {"secret: [{name: a, input: x, count: 2}]", "cannot have a count"},
      {"secret: [{name: a, run: g, answer: x}]", "can have an answer"},
      {"secret: [{name: a/b, run: g}]", "cannot name"},
      {"secret: [{name: a, run: ../g}]", "outside"},
      {"secret: [{name: a, run: ''}]", "names no generator"},
      {"sample:\n- {name: a, input: x}\n- {name: A, input: y}", "plan.yaml:3: two tests"},
  };
  for (const auto& c : cases) {
    EXPECT_THAT([&] { parse(c.plan); }, ::testing::ThrowsMessage<UserError>(HasSubstr(c.message)))
        << c.plan;
  }
}

TEST(Spool, KeepsBlobsOfAnySizeApart) {
  Spool spool;
  const std::vector<Blob> blobs = {Blob(std::string(100'000, 'a')), Blob("b"),
                                   Blob(std::string(70'000, 'c'))};
  const std::vector<Blob> kept = {spool.keep(blobs[0]), spool.keep(blobs[1]), spool.keep(blobs[2])};
  EXPECT_TRUE(kept == blobs);
}

FileSet suite_of(const std::string& input) {
  BuiltTest test;
  test.name = "secret/001-a";
  test.input = Blob(input);
  test.origin = "gen it's: #1";
  return files_of({.tests = {test}});
}

TEST(Install, FailureToWriteLeavesTheOldSuiteAndNothingElse) {
  const testing::TempDir dir;
  const fs::path folder = dir.path() / "data";
  install_suite(suite_of("old"), folder);
  FileSet unwritable = suite_of("new");
  unwritable["secret/" + std::string(300, 'z')] = Blob("its name is too long");
  EXPECT_THROW(install_suite(unwritable, folder), SystemError);
  EXPECT_TRUE(check_suite(suite_of("old"), folder).empty());
  EXPECT_EQ(std::distance(fs::directory_iterator(dir.path()), {}), 1);
}

TEST(Install, ClearsUpAfterARunThatWasKilled) {
  const testing::TempDir dir;
  const fs::path folder = dir.path() / "data";
  install_suite(suite_of("old"), folder);
  dir.write("data/notes", "mine");
  dir.write(".data.judge-staging/secret/001-a.in", "ne");
  fs::rename(folder, dir.path() / ".data.judge-retired");
  install_suite(suite_of("new"), folder);
  EXPECT_EQ(read_file(folder / "secret/001-a.in"), "new");
  EXPECT_EQ(read_file(folder / "notes"), "mine");
  EXPECT_EQ(std::distance(fs::directory_iterator(dir.path()), {}), 1);
}

TEST(Install, RewritesADamagedManifestButNotANewerOneOrAnothersFile) {
  const testing::TempDir dir;
  const fs::path folder = dir.path() / "data";
  const FileSet suite = suite_of("x");
  const std::string manifest = suite.at(kManifestName).text();
  install_suite(suite, folder);

  dir.write("data/manifest", manifest + "<<<<<<< HEAD\n: [\n");
  install_suite(suite, folder);
  EXPECT_EQ(read_file(folder / kManifestName), manifest);

  dir.write("data/manifest", manifest.substr(0, manifest.find("version")) + "version: 3\ntests: 1");
  EXPECT_THROW(install_suite(suite, folder), UserError);

  dir.write("data/manifest", "my own list");
  EXPECT_EQ(install_suite(suite, folder).at(0).kind, Difference::Kind::in_the_way);
  EXPECT_EQ(read_file(folder / kManifestName), "my own list");
}

TEST(Suite, AbsentTestsAreBuiltWithTheKitAndReportTheirBounds) {
  const testing::TempDir dir;
  const fs::path package = testing::write_package(dir.path(), {.tests = {}});
  dir.write("sum/generators/plan.yaml", R"(secret: [{name: top, input: "9\n"}])");
  dir.write("sum/submissions/accepted/a.c", "int puts(const char*); int main() { puts(\"ok\"); }");
  dir.write("sum/input_validators/v.cpp", R"(#include "kit/validator.hpp"
int main() {
  return kit::run_validator([](kit::Validator& in) { in.integer("N", 1, 9); in.newline(); });
})");
  Engine engine({.root = dir.path(), .cache_folder = dir.path() / "cache"});
  Problem problem = engine.load(engine.catalogue().find("sum"));
  build_absent_tests(engine, problem);
  ASSERT_EQ(problem.tests.size(), 1U);
  EXPECT_EQ(problem.tests[0].answer.text(), "ok\n");
  EXPECT_FALSE(fs::exists(package / "data"));

  const Bound bound =
      ProblemPrograms(engine, problem, {}).validate(problem.tests[0], 0).value().bounds.at(0);
  EXPECT_EQ(std::tie(bound.name, bound.low, bound.high, bound.reached_low, bound.reached_high),
            std::tuple("N", 1, 9, false, true));
}

}  // namespace
}  // namespace judge

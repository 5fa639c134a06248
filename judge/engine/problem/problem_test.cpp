#include "engine/problem/problem.hpp"

#include <gmock/gmock.h>

#include "engine/problem/catalogue.hpp"
#include "engine/problem/formats/formats.hpp"
#include "engine/problem/formats/icpc.hpp"
#include "tests/support/problem_files.hpp"
#include "tests/support/temp_dir.hpp"

namespace judge {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using Texts = std::vector<std::string>;

template <class Items, class Member>
Texts column(const Items& items, Member member) {
  Texts texts;
  texts.reserve(items.size());
  for (const auto& item : items) texts.push_back(item.*member);
  return texts;
}

std::string refusal(const auto& action) {
  try {
    action();
  } catch (const UserError& error) {
    return error.what();
  }
  return "";
}

struct Package {
  Package() { testing::write_package(dir.path()); }
  fs::path write(const std::string& file, std::string_view text = "") const {
    return dir.write("sum/" + file, text);
  }
  void add_test(const std::string& name) const {
    write("data/" + name + ".in");
    write("data/" + name + ".ans");
  }
  Problem load() const { return load_problem(ProblemLocation::of_package(dir.path() / "sum")); }
  std::string why_not_judgeable() const {
    return refusal([&] { load().require_judgeable(); });
  }

  testing::TempDir dir;
};

constexpr const char* kStart = "problem_format_version: 2025-09\nname: Sum\nuuid: u\n";
constexpr const char* kLimits = "limits: {time_limit: 1}\n";

TEST(Problem, ReadsMetadataAsEditorsSaveIt) {
  const Package package;
  package.write("problem.yaml",
                "\xEF\xBB\xBFproblem_format_version: 2025-09\r\nname: {ko: 합, en: Sum}\r\n"
                "uuid: u\r\nlimits:\r\n  time_limit: 0.5\r\n  memory: 96\r\n");
  package.write("statement/problem.ko.tex");
  const fs::path korean = package.write("statement/problem.ko.md");
  const Problem problem = package.load();
  EXPECT_EQ(problem.name("ko"), "합");
  EXPECT_EQ(problem.name("de"), "Sum");
  EXPECT_EQ(problem.statement("ko"), korean);
  EXPECT_EQ(problem.limits.time, std::chrono::milliseconds(500));
  EXPECT_EQ(problem.limits.memory_mib, 96U);
  EXPECT_EQ(problem.limits.output_mib, 8U);
  EXPECT_TRUE(problem.faults.empty());
}

TEST(Problem, WarnsOfANameThatTheSettingDecoded) {
  const Package package;
  package.write(
      "problem.yaml",
      std::string("problem_format_version: 2025-09\nname: \xc7\xd5\nuuid: u\n") + kLimits);
  const Problem problem = package.load();
  EXPECT_EQ(problem.name(), "합");
  ASSERT_EQ(problem.faults.size(), 1U);
  EXPECT_TRUE(problem.faults[0].is_warning);
  EXPECT_THAT(problem.faults[0].error.what(), HasSubstr("JUDGE_ENCODING"));
}

TEST(Problem, PolygonsDescriptionDeclaresItsEncoding) {
  const testing::TempDir dir;
  dir.write("problem.xml",
            "<?xml version='1.0' encoding='windows-1251'?><problem><names>"
            "<name language='english' value='\xc4\xe0'/></names><judging><testset>"
            "<time-limit>1000</time-limit><memory-limit>1048576</memory-limit>"
            "<test-count>0</test-count></testset></judging></problem>");
  const Problem problem = load_problem(ProblemLocation::of_package(dir.path()));
  EXPECT_EQ(problem.name(), "Да");
  EXPECT_TRUE(problem.faults.empty());
}

TEST(Formats, AreKnownByTheirFiles) {
  const struct {
    Texts files;
    const char* reader;
    bool is_problem, is_found_by_search;
  } cases[] = {
      {{"problem.yaml", "problem.xml"}, "icpc", true, true},
      {{"domjudge-problem.ini"}, "icpc", true, true},
      {{"data/secret/1.in"}, "icpc", true, false},
      {{"problem.xml", "data/secret/1.in"}, "polygon", true, false},
      {{"problem.xml", "files/check.cpp", "1.in"}, "polygon", true, true},
      {{"1.in"}, "plain", true, false},
      {{"notes.txt"}, "plain", false, false},
  };
  for (const auto& c : cases) {
    const testing::TempDir dir;
    for (const std::string& file : c.files) dir.write(file, "");
    EXPECT_EQ(reader_for(dir.path()).name, c.reader) << c.files.front();
    EXPECT_EQ(is_problem_folder(dir.path()), c.is_problem) << c.files.front();
    EXPECT_EQ(is_surely_package(dir.path()), c.is_found_by_search) << c.files.front();
  }
}

TEST(Problem, RefusesWhatItWouldMisjudge) {
  const std::string start = kStart;
  const struct {
    std::string file, text, message;
  } cases[] = {
      {"problem.yaml", "problem_format_version: 2031-01\n", "2031-01"},
      {"problem.yaml", start + kLimits + "type: [pass-fail, interactive]\n", "holds no program"},
      {"problem.yaml", start + kLimits + "type: [scoring, pass-fail]\n", "cannot be both"},
      {"problem.yaml", "validaton: custom\n", "did you mean validation"},
      {"problem.yaml", "validation: custom\n", "holds no program"},
      {".timelimit", "3\n", "another file gives 2 s"},
      {".timelimit", "3 s\n", "is no time limit"},
      {"domjudge-problem.ini", "special_compare = x\n", "only its DOMjudge server"},
      {"problem.yaml", start + kLimits + "tpye: interactive\n", "did you mean type"},
      {"problem.yaml", start + kLimits + "validator_flags: case_sensitive\n", "validator_flags"},
      {"problem.yaml", start + "limits: {timelimit: 1}\n", "did you mean time_limit"},
      {"problem.yaml", start + "limits: {time_limit: 1, memroy: 9}\n", "did you mean memory"},
      {"data/secret/3.in", "", "3.in: has no answer"},
      {"data/secret/3.ans", "", "3.ans: is an answer without a test"},
      {"data/secret/test_group.yml", "", "test_group.yaml"},
      {"data/secret/test_group.yaml", "max_score: 5\n", "scoring problem"},
      {"data/secret/testdata.yaml", "grader_flags: mn\n", "did you mean min"},
      {"data/secret/1.yaml", "output_validator_arg: [x]\n", "did you mean output_validator_args"},
  };
  for (const auto& c : cases) {
    const Package package;
    package.write(c.file, c.text);
    EXPECT_THAT(package.why_not_judgeable(), HasSubstr(c.message)) << c.file << ": " << c.text;
  }
}

TEST(Problem, NeedsASecretTest) {
  const Package package;
  fs::remove_all(package.dir.path() / "sum/data/secret");
  EXPECT_THAT(package.why_not_judgeable(), HasSubstr("secret: holds no tests"));
}

TEST(Problem, TestsMayBeLinksOnlyWithinTheProblem) {
  const Package package;
  const fs::path secret = package.write("data/secret/3.ans").parent_path();
  fs::create_symlink("../sample/1.in", secret / "3.in");
  EXPECT_EQ(package.why_not_judgeable(), "");
  fs::remove(secret / "3.in");
  fs::create_symlink(package.dir.write("elsewhere", ""), secret / "3.in");
  EXPECT_THAT(package.why_not_judgeable(), HasSubstr("leaves the problem"));
}

TEST(Problem, HarmlessFaultsAreKeptButDoNotBlockJudging) {
  const Package package;
  package.write("problem.yaml", std::string(kStart) + kLimits + "difficulty: 3\n");
  package.write("submissions/submissions.yaml", "accepted/gone.cpp: {model_solution: true}\n");
  const Problem problem = package.load();
  ASSERT_EQ(problem.faults.size(), 2U);
  EXPECT_THAT(problem.faults[0].error.what(), HasSubstr("problem.yaml:5: unknown key"));
  EXPECT_THAT(problem.faults[1].error.what(), HasSubstr("matches no solution"));
  EXPECT_EQ(package.why_not_judgeable(), "");
}

TEST(Problem, TestsAreOrderedByNameWithoutExtensionAndFormGroups) {
  const Package package;
  for (const char* name : {"secret/1-b", "secret/10", "secret/1x/a", "secret/1x/b"}) {
    package.add_test(name);
  }
  package.write("data/invalid_input/empty.in");
  Problem problem = package.load();
  EXPECT_THAT(column(problem.tests, &TestCase::name),
              ElementsAre("sample/1", "secret/1", "secret/1-b", "secret/10", "secret/1x/a",
                          "secret/1x/b", "secret/2"));
  EXPECT_THAT(column(problem.invalid_inputs, &InvalidInput::name),
              ElementsAre("invalid_input/empty"));
  const TestGroup& inner = problem.secret_group().groups.at(0);
  EXPECT_EQ(std::pair(inner.first_test, inner.end_test), std::pair(4UL, 6UL));

  problem.add_tests({{.name = "secret/0"}, {.name = "sample/2"}, {.name = "secret/2"}});
  EXPECT_EQ(std::pair(inner.first_test, inner.end_test), std::pair(6UL, 8UL));
  EXPECT_EQ(problem.sample_group().end_test, 2U);
  EXPECT_EQ(problem.tests.size(), 9U);
  EXPECT_EQ(problem.tests.back().input.text(), "700 77\n");
}

TEST(Problem, NearestOutputValidatorArgumentsApply) {
  const Package package;
  package.add_test("secret/g/1");
  package.write("data/secret/test_group.yaml", "output_validator_args: [float_tolerance, 1e-6]");
  package.write("data/secret/2.yaml", "output_validator_args: [case_sensitive]");
  const std::vector<TestCase> tests = package.load().tests;
  EXPECT_THAT(tests.at(0).output_validator_args, IsEmpty());
  EXPECT_THAT(tests.at(1).output_validator_args, ElementsAre("float_tolerance", "1e-6"));
  EXPECT_THAT(tests.at(2).output_validator_args, ElementsAre("case_sensitive"));
  EXPECT_THAT(tests.at(3).output_validator_args, ElementsAre("float_tolerance", "1e-6"));
}

TEST(Problem, SolutionsFollowTheirFolderAndTheRules) {
  const Package package;
  EXPECT_EQ(package.load().main_reference(), nullptr);
  for (const char* name : {"accepted/a.c", "accepted/b.c", "rejected/c.c", "wrong_answer/d.c"}) {
    package.write(std::string("submissions/") + name);
  }
  EXPECT_EQ(package.load().main_reference()->name, "accepted/a.c");

  package.write("submissions/submissions.yaml",
                "accepted/b.c: {model_solution: true, use_for_time_limit: false}\n"
                "rejected/*: {permitted: [AC, RTE], required: [RTE]}\n"
                "wrong_answer: {permitted: [AC, WA, TLE]}\n");
  const Problem problem = package.load();
  EXPECT_EQ(problem.main_reference()->name, "accepted/b.c");
  EXPECT_FALSE(problem.main_reference()->must_be_fast);
  EXPECT_TRUE(problem.solutions.at(0).must_be_fast);
  EXPECT_THAT(problem.solutions.at(0).permitted, ElementsAre(Verdict::accepted));
  EXPECT_THAT(problem.solutions.at(2).permitted,
              ElementsAre(Verdict::accepted, Verdict::run_time_error));
  EXPECT_THAT(problem.solutions.at(2).required,
              ElementsAre(Verdicts{Verdict::run_time_error},
                          Verdicts{Verdict::wrong_answer, Verdict::time_limit_exceeded,
                                   Verdict::run_time_error}));
  EXPECT_THAT(problem.solutions.at(3).permitted,
              ElementsAre(Verdict::accepted, Verdict::wrong_answer, Verdict::time_limit_exceeded));
  EXPECT_THAT(problem.solutions.at(3).required, ElementsAre(Verdicts{Verdict::wrong_answer}));
}

TEST(Problem, Globs) {
  for (const char* yes : {"accepted", "accepted/", "*", "*/a.*", "{x,accepted}/{a,b}.{c,cpp}"}) {
    EXPECT_TRUE(icpc::glob_matches(yes, "accepted/a.cpp")) << yes;
  }
  for (const char* no : {"accept", "*.cpp", "accepted/{b,c}.cpp", "a.cpp"}) {
    EXPECT_FALSE(icpc::glob_matches(no, "accepted/a.cpp")) << no;
  }
}

class Catalogues : public ::testing::Test {
 protected:
  Catalogues() {
    for (const char* file :
         {"share/problems/b/problem.yaml", "share/problems/stock/problem.yaml",
          "work/problems/a/problem.yaml", "work/problems/b/problem.yaml",
          "work/reference/b/accepted/main.c", "work/problems/whole/problem.yaml",
          "work/problems/whole/data/secret/1.in", "events/contest/x/problem.yaml",
          "events/contest/y/problem.yaml", "empty/notes"}) {
      dir.write(file, "not: [even yaml");
    }
  }
  Catalogue from(const char* folder, const char* root = "") const {
    return {root, dir.path() / folder, dir.path() / "share"};
  }
  static Texts ids(const std::vector<ProblemLocation>& problems) {
    return column(problems, &ProblemLocation::id);
  }

  testing::TempDir dir;
};

TEST_F(Catalogues, WorkspaceIsTheNearestAndShadowsBuiltIns) {
  for (const char* folder : {"work", "work/problems", "work/problems/a", "work/reference/b"}) {
    const Catalogue catalogue = from(folder);
    EXPECT_EQ(catalogue.workspace(), dir.path() / "work") << folder;
    EXPECT_THAT(ids(catalogue.all()), ElementsAre("a", "b", "whole", "stock")) << folder;
    EXPECT_EQ(catalogue.find("b").tests, dir.path() / "work/testdata/b") << folder;
    EXPECT_TRUE(catalogue.find("stock").built_in) << folder;
  }
}

TEST_F(Catalogues, PathsNameProblemsInEitherLayout) {
  const Catalogue catalogue = from("empty");
  EXPECT_EQ(catalogue.find("../events/contest/x/").tests, dir.path() / "events/contest/x/data");
  EXPECT_EQ(catalogue.find("../work/problems/a/problem.yaml").tests,
            dir.path() / "work/testdata/a");
  EXPECT_EQ(catalogue.find("../work/problems/whole").generators,
            dir.path() / "work/problems/whole/generators");
  EXPECT_EQ(catalogue.containing("../work/reference/b/accepted/main.c").value().id, "b");
  EXPECT_FALSE(catalogue.containing("notes"));
  EXPECT_THAT(refusal([&] { catalogue.find("stok"); }), HasSubstr("did you mean stock?"));
  EXPECT_THAT(refusal([&] { catalogue.find("../events"); }), HasSubstr("no problem.yaml"));
}

TEST_F(Catalogues, SelectionNeverFallsBackOnBuiltIns) {
  EXPECT_THAT(ids(from("work").select({})), ElementsAre("a", "b", "whole"));
  EXPECT_THAT(ids(from("work/reference/b/accepted").select({})), ElementsAre("b"));
  EXPECT_THAT(ids(from("events/contest/y").select({})), ElementsAre("y"));
  EXPECT_THAT(ids(from("events/contest/y", "..").select({})), ElementsAre("x", "y"));
  EXPECT_THAT(ids(from("empty").select({"stock", "b", "stock"})), ElementsAre("stock", "b"));
  EXPECT_THAT(refusal([&] { from("empty").select({}); }), HasSubstr("no workspace"));
  EXPECT_THAT(refusal([&] { from("work", "../empty"); }), HasSubstr("holds no problems"));
}

}  // namespace
}  // namespace judge

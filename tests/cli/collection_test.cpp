#include "tests/cli/collection.hpp"

#include "tests/cli/assertions.hpp"
#include "tests/cli/programs.hpp"
#include "tests/support/files.hpp"

namespace judge::e2e {
namespace {

namespace fs = std::filesystem;

class Collections : public CollectionTest {
 protected:
  Phrases listed(Arguments words = {}) const {
    words.insert(words.begin(), "list");
    return call_json(words)["problems"].column("id");
  }

  void commit_shelf() const {
    testing::Command git = command({}, {.folder = "shelf"});
    git.arguments = {
        "/bin/sh", "-ec",
        "git init -q; git add -A; git -c user.name=t -c user.email=t@localhost commit -qm t"};
    ASSERT_TRUE(exits_with(testing::Process(git).wait(), 0));
  }
};

TEST_F(Collections, AFoldersProblemsAreKnownUntilItIsRemoved) {
  shelve("boj/1260");
  shelve("boj/13460");
  shelve("koi/2020/1", {{"metadata.yaml", "title: Other\ntimeLimitMs: 500\n"}});
  write("1260.c", list_program());
  EXPECT_TRUE(is_refused(call({"submit", "1260.c"}), {"judge collection add", "judge add 1260"}));

  add_shelf();
  add_shelf();
  EXPECT_EQ(call_json({"collection", "list"})["collections"].column("name"), Phrases{"shelf"});
  EXPECT_EQ(listed(), (Phrases{"13460", "1726", "1260", "koi-2020-1"}));
  EXPECT_EQ(listed({"SUM", "목록"}), Phrases{"1260"});
  EXPECT_EQ(listed({"koi"}), Phrases{"koi-2020-1"});
  EXPECT_TRUE(mentions(call({"show", "1260"}).out, {"목록의 합", "acmicpc.net", "1 2", "64 MiB"}));
  EXPECT_TRUE(omits(call({"show", "13460"}).out, {"목록의 합"}));
  EXPECT_TRUE(mentions(call({"explain", "-", "-p", "1260"}, {.input = "2\n40 2\n"}).out, {"42"}));
  EXPECT_TRUE(is_refused(call({"verify", "1260"}), {"collection's problem"}));

  EXPECT_TRUE(is_refused(call({"collection", "remove", "shelv"}), {"did you mean shelf"}));
  EXPECT_TRUE(exits_with(call({"collection", "remove", "shelf"}), 0));
  EXPECT_EQ(listed(), (Phrases{"13460", "1726"}));
  EXPECT_TRUE(has_verdict(call_json({"submit", "1260.c", "-p", "shelf/testcase/boj/1260"}), "AC"));
}

TEST_F(Collections, AGitAddressIsClonedAndUpdatedAndEditsAreNeverLost) {
  shelve("boj/1000");
  commit_shelf();
  const Report added =
      call_json({"collection", "add", "file://" + (home() / "shelf").native(), "--name", "mine"});
  ASSERT_TRUE(exits_with(added.outcome, 0));
  const fs::path clone = added["collections"].items().at(0)["folder"].text();
  shelve("boj/1001");
  commit_shelf();
  EXPECT_EQ(listed({"100"}), Phrases{"1000"});

  const fs::path edit = clone / "testcase/boj/1000/additional_1.in";
  testing::write_text(edit, "1\n5\n");
  EXPECT_TRUE(exits_with(call({"collection", "update"}), 0));
  EXPECT_EQ(listed({"100"}), (Phrases{"1000", "1001"}));
  EXPECT_TRUE(is_refused(call({"collection", "remove", "mine"}), {"edits of yours"}));
  ASSERT_TRUE(fs::remove(edit));
  EXPECT_TRUE(exits_with(call({"collection", "remove", "mine"}), 0));
  EXPECT_FALSE(fs::exists(clone));
}

TEST_F(Collections, WhatIsNoCollectionIsRefused) {
  EXPECT_TRUE(is_refused(call({"collection", "add", "shelf"}), {"testcase/SITE/ID"}));
  EXPECT_TRUE(is_refused(call({"collection", "add", "absent"}), {"no such folder"}));
  EXPECT_TRUE(is_refused(call({"collection", "add", "file://" + (home() / "absent").native()}),
                         {"cannot be cloned"}));
  EXPECT_TRUE(is_refused(call({"collection", "add", "ext::touch ran"}), {"cannot be cloned"}));
  EXPECT_FALSE(fs::exists(home() / "ran"));
  EXPECT_TRUE(is_refused(call({"collection", "add"}), {"PATH-OR-GIT-URL"}));
  EXPECT_TRUE(is_refused(call({"collection", "fetch"}), {"update"}));
  EXPECT_TRUE(call_json({"collection", "list"})["collections"].items().empty());
}

TEST_F(Collections, TheSuiteHasFixedGeneratedAndDerivedTestsAndIsUnofficial) {
  shelve("boj/1260", {{"validator.cpp", sum_validator()},
                      {"additional_1.in", "1\n777\n"},
                      {"singlegen.py", "print(1)\nprint(888)\n"}});
  add_shelf();
  const Report right = submit("1260.c", list_program());
  ASSERT_TRUE(has_verdict(right, "AC"));
  EXPECT_FALSE(right["official_tests"].boolean());
  EXPECT_TRUE(right["failure"].is_null());
  EXPECT_TRUE(right["notes"].items().empty());
  EXPECT_TRUE(mentions(call({"submit", "1260.c"}).out, {"not the official tests"}));

  for (const auto& [statement, test] :
       {std::pair("sum += x % 777;", "secret/additional_1"),
        std::pair("sum += x == 888 ? 0 : x;", "secret/singlegen.py"),
        std::pair("sum += i < 9 ? x : 0;", "secret/generator.c-")}) {
    const Report wrong = submit("1260.c", list_program(statement));
    ASSERT_TRUE(has_verdict(wrong, "WA"));
    EXPECT_TRUE(wrong["failed_test"].text().starts_with(test)) << wrong["failed_test"].text();
    EXPECT_FALSE(wrong["tests"].items().back()["derived"].boolean());
    EXPECT_NE(wrong["failure"]["expected"].text(), wrong["failure"]["got"].text());
  }
  const Report overflow = submit("1260.c", list_program("sum = (unsigned)(sum + x);"));
  ASSERT_TRUE(has_verdict(overflow, "WA"));
  EXPECT_TRUE(overflow["tests"].items().back()["derived"].boolean());
  EXPECT_TRUE(mentions(overflow.outcome.out, {"derived from the problem's validator"}));
  EXPECT_TRUE(has_verdict(
      submit("1260.c", list_program("sum += x; for (volatile int j = 0; j < i; ++j) {}")), "TLE"));
}

TEST_F(Collections, ADerivedTestMustSuitEveryReferenceAndTheSanitizers) {
  const std::string overflowing = list_program(
      "static int kept[100000]; volatile int* at = kept; if (i < 100002) at[i] = 1; sum += x;");
  shelve("boj/1001", {{"validator.cpp", sum_validator()}, {"correct.c", overflowing}});
  shelve("boj/1002", {{"validator.cpp", sum_validator()},
                      {"correct_2.c", list_program("sum += n > 100000 ? 1 : x;")}});
  add_shelf();
  for (const char* file : {"1001.c", "1002.c"}) {
    const Report report = submit(file, list_program("sum += n > 100000 ? 2 : x;"));
    EXPECT_TRUE(has_verdict(report, "AC"));
    EXPECT_TRUE(mentions(report.outcome.out, {"no derived test reaches the upper bound of n"}));
  }
}

TEST_F(Collections, ASlowReferenceGetsFewerCases) {
  shelve("boj/1260",
         {{"correct.c", "#include <time.h>\n" +
                            list_program("sum += x; while (clock() < CLOCKS_PER_SEC / 4) {}")}});
  add_shelf();
  const Report report = submit("1260.c", list_program());
  ASSERT_TRUE(has_verdict(report, "AC"));
  EXPECT_GT(report["tests"].items().size(), 10);
  EXPECT_LT(report["tests"].items().size(), 100);
}

TEST_F(Collections, ABrokenProblemIsNeverTheContestantsFault) {
  const std::pair<Files, Phrases> cases[] = {
      {{{"correct.c", "int main("}}, {"correct.c"}},
      {{{"generator.c", "int main(void) { return 7; }"}}, {"generator.c", "7"}},
      {{{"sample_1.out", "4\n"}}, {"correct.c", "sample_1", "broken"}},
      {{{"correct_2.c", list_program("sum += x % 50;")}}, {"correct_2.c", "broken"}},
      {{{"correct.c", ""}, {"sample_1.in", ""}, {"sample_1.out", ""}}, {"no reference"}},
      {{{"metadata.yaml", "timeLimitMs: 1000\nisSpecialJudge: true\n"}}, {"no checker.cpp"}},
      {{{"metadata.yaml", "timeLimitMs: soon\n"}}, {"metadata.yaml", "timeLimitMs"}}};
  write("right.c", list_program());
  for (int id = 1000; const auto& [files, phrases] : cases) {
    const std::string path = "boj/" + std::to_string(++id);
    shelve(path, files);
    EXPECT_TRUE(is_refused(call({"submit", "right.c", "-p", "shelf/testcase/" + path}), phrases));
  }
}

TEST_F(Collections, AFailingSampleDoesNotWaitForTheSuite) {
  shelve("boj/1260", {{"generator.c", "int main(void) { return 7; }"}});
  add_shelf();
  const Report report = submit("1260.c", list_program("sum += x + 1;"));
  EXPECT_TRUE(has_verdict(report, "WA"));
  EXPECT_EQ(report["failed_test"].text(), "sample/sample_1");
  EXPECT_TRUE(has_verdict(submit("1260.c", "int main("), "CE"));
}

TEST_F(Collections, LimitsAllowancesAndTheComparisonAreTheCollections) {
  shelve("boj/1260", {{"sample_1.out", "3\nok\n"}, {"correct.c", ""}, {"generator.c", ""}});
  add_shelf();
  const Report report = submit("1260.py", "print(3, 'ok')\n");
  EXPECT_TRUE(has_verdict(report, "AC"));
  EXPECT_TRUE(mentions(call({"submit", "1260.py"}).out, {"of 5 s"}));
  EXPECT_TRUE(has_verdict(submit("1260.py", "print(3, 'OK')\n"), "WA"));
  write("input", "1 2\n");
  EXPECT_TRUE(
      has_verdict(run("big.c", c_sum("hold(90);"), {"--input", "input", "-p", "1260"}), "MLE"));
}

TEST_F(Collections, ACheckerSeesNoBlanksAtTheEndsOfLines) {
  shelve("boj/1260",
         {{"sample_1.out", "3 \nok\n"}, {"correct.c", ""}, {"generator.c", ""}, {"checker.cpp", R"(
    #include "testlib.h"
    #include <fstream>
    int main(int, char** argv) {
      std::string output, answer;
      std::getline(std::ifstream(argv[2]), output, '\0');
      std::getline(std::ifstream(argv[3]), answer, '\0');
      return output == answer && answer == "3\nok\n" ? 0 : 1;
    })"}});
  add_shelf();
  EXPECT_TRUE(has_verdict(submit("1260.py", "print('3\\t\\r\\nok \\n')\n"), "AC"));
  EXPECT_TRUE(has_verdict(submit("1260.py", "print(' 3\\nok')\n"), "WA"));
}

TEST_F(Collections, AnAddedProblemContributesAndAWorkspacesWins) {
  shelve("boj/1260");
  add_shelf();
  ASSERT_TRUE(exits_with(call({"add", "1260"}, {.input = "Input\n1\n4242\nOutput\n4242\n"}), 0));
  EXPECT_EQ(submit("1260.c", list_program("sum += x % 4242;"))["failed_test"].text(),
            "sample/added-1");
  EXPECT_TRUE(has_verdict(submit("1260.c", list_program("sum += i < 9 ? x : 0;")), "WA"));
  add_problem({.id = "1260"});
  EXPECT_TRUE(submit("1260.c", c_sum())["official_tests"].boolean());
}

TEST_F(Collections, ANumberNamesAProblemOnlyWhereItIsLikelyTo) {
  for (const char* path : {"boj/1000", "boj/1260", "boj/2026"}) shelve(path, {{"generator.c", ""}});
  add_shelf();
  for (const auto& [file, comment, id] :
       {std::tuple("2026/boj_1260.c", "", "1260"),
        std::tuple("1260/main.c", "// n <= 1000", "1260"),
        std::tuple("2026/main.c", "// BOJ 1260\n// 1000 at most", "1260"),
        std::tuple("1260/2026.c", "", "2026")}) {
    EXPECT_EQ(submit(file, comment + ('\n' + list_program()))["problem"].text(), id) << file;
  }
}

TEST_F(Collections, ASolutionCannotReadTheCollection) {
  shelve("boj/1260");
  add_shelf();
  write("1260.c", "#include \"shelf/testcase/boj/1260/correct.c\"\n");
  EXPECT_TRUE(omits(call({"submit", "1260.c", "--include", "."}).out, {"Accepted"}));
}

}  // namespace
}  // namespace judge::e2e

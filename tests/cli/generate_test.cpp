#include <sched.h>
#include <sys/mount.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <map>
#include <string>

#include "tests/cli/assertions.hpp"
#include "tests/cli/harness.hpp"
#include "tests/cli/installation.hpp"
#include "tests/cli/programs.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process_tree.hpp"

namespace judge::e2e {
namespace {

namespace fs = std::filesystem;
using Files = std::map<std::string, std::string>;

// The programs are in C, which compiles in a moment.
constexpr const char* kGenerator = R"(
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <time.h>
#include <unistd.h>
int main(int argc, char** argv) {
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  if (!strcmp(argv[1], "fail")) return fputs("out of ideas\n", stderr), 3;
  if (!strcmp(argv[1], "hang")) prctl(PR_SET_NAME, "hanging"), sleep(100);
  if (!strcmp(argv[1], "clock")) return printf("1 %ld\n", now.tv_nsec), 0;
  printf("%s %d\n", argv[1], atoi(argv[argc - 1]) % 1000000);
})";

constexpr const char* kValidator = R"(
#include <stdio.h>
int main(void) {
  int a, b;
  if (scanf("%d %d", &a, &b) != 2 || a < 0) return fputs("a is no natural number\n", stderr), 43;
  return a == 13 ? 0 : 42;
})";

constexpr const char* kPlan = R"(
sample:
  - {name: 1, input: "1 2\n", answer: "3\n"}
invalid_input:
  - {name: empty, input: ""}
secret:
  - {name: small, run: pair 5, count: 2}
)";

class Generate : public JudgeTest {
 protected:
  Generate() {
    add_problem({.tests = {}});
    write("generators/sum/pair.c", kGenerator);
    write("problems/sum/input_validators/validate.c", kValidator);
    write("reference/sum/accepted/add.c", c_sum());
    plan_with("");
  }

  void plan_with(const std::string& more_secret_tests) const {
    write("generators/sum/plan.yaml", kPlan + more_secret_tests);
  }

  fs::path tests() const { return home() / "testdata/sum"; }

  // With whatever lies beside the suite.
  Files on_disk() const {
    Files files;
    for (const auto& entry : fs::recursive_directory_iterator(home() / "testdata")) {
      if (entry.is_directory()) continue;
      files[entry.path().lexically_relative(tests())] = testing::read_text(entry.path());
    }
    return files;
  }

  Files generated(Arguments options = {}) const {
    options.insert(options.begin(), "generate");
    EXPECT_TRUE(exits_with(call(options), 0));
    return on_disk();
  }
};

TEST_F(Generate, WritesTheSameSuiteForAnyJobsAndCache) {
  Files files = generated({"--jobs", "1"});
  fs::remove_all(tests());
  EXPECT_EQ(generated({"--jobs", "3", "--no-cache"}), files);

  EXPECT_EQ(files.size(), 8U);
  EXPECT_EQ(files.at("sample/1.ans"), "3\n");
  EXPECT_EQ(files.at("invalid_input/empty.in"), "");
  const int b = std::stoi(files.at("secret/002-small-2.in").substr(2));
  EXPECT_EQ(files.at("secret/002-small-2.ans"), std::to_string(5 + b) + "\n");
  EXPECT_NE(files.at("secret/001-small-1.in"), files.at("secret/002-small-2.in"));
  EXPECT_TRUE(mentions(files.at("manifest"), {"version: 1", "secret/001-small-1", "pair 5 "}));
  EXPECT_TRUE(omits(files.at("manifest"), {home()}));
  EXPECT_TRUE(has_verdict(submit("main.c", c_sum()), "AC"));
}

TEST_F(Generate, RerunsOnlyWhatChanged) {
  plan_with("  - {name: now, run: pair clock}\n");
  const std::string first = generated().at("secret/003-now.in");
  const auto stamps = [&] {
    return std::pair(fs::last_write_time(tests() / "manifest"),
                     fs::last_write_time(tests().parent_path()));
  };
  const auto before = stamps();
  const Report again = call_json({"generate"});
  EXPECT_EQ(again["problems"].items().at(0)["status"].text(), "unchanged");
  EXPECT_TRUE(stamps() == before);

  plan_with("  - {name: new, run: pair 7}\n  - {name: now, run: pair clock}\n");
  write("reference/sum/accepted/add.c", c_sum("if (a == 7) return puts(\"seven\"), 0;"));
  const Files edited = generated();
  EXPECT_EQ(edited.at("secret/004-now.in"), first);
  EXPECT_EQ(edited.at("secret/003-new.ans"), "seven\n");
  EXPECT_FALSE(edited.contains("secret/003-now.in"));

  write("generators/sum/pair.c", std::string(kGenerator) + "\nint edited;\n");
  EXPECT_NE(generated().at("secret/004-now.in"), first);
}

TEST_F(Generate, CheckNamesEachDifferenceAndWritesNothing) {
  EXPECT_TRUE(exits_with(call({"generate", "--check"}), 1));
  EXPECT_FALSE(fs::exists(home() / "testdata"));
  const Files whole = generated();
  EXPECT_TRUE(exits_with(call({"generate", "--check"}), 0));

  write("testdata/sum/secret/001-small-1.ans", "0\n");
  fs::remove(tests() / "sample/1.in");
  const Files damaged = on_disk();
  const Outcome outcome = call({"generate", "--check"});
  EXPECT_TRUE(exits_with(outcome, 1));
  EXPECT_TRUE(mentions(outcome.out, {"testdata/sum/secret/001-small-1.ans", "sample/1.in"}));
  const Report report = call_json({"generate", "--check"});
  EXPECT_FALSE(report["ok"].boolean());
  EXPECT_EQ(report["problems"].items().at(0)["files"].column("state"),
            (Phrases{"missing", "changed"}));
  EXPECT_EQ(on_disk(), damaged);
  EXPECT_EQ(generated(), whole);
}

TEST_F(Generate, KeepsAndReportsFilesThatItDidNotMake) {
  write("testdata/sum/.gitignore", "*.in\n");
  write("testdata/sum/secret/notes.txt", "mine");
  EXPECT_TRUE(mentions(call({"generate"}).out, {".gitignore", "secret/notes.txt"}));
  EXPECT_EQ(on_disk().at("secret/notes.txt"), "mine");
  EXPECT_TRUE(exits_with(call({"generate", "--check"}), 0));

  write("testdata/sum/secret/003-extra.in", "4 4\n");
  const Files before = generated();
  EXPECT_EQ(before.at("secret/003-extra.in"), "4 4\n");
  EXPECT_TRUE(exits_with(call({"generate", "--check"}), 1));

  plan_with("  - {name: extra, input: \"6 6\\n\"}\n");
  EXPECT_TRUE(is_refused(call({"generate"}), {"003-extra.in", "did not make"}));
  EXPECT_EQ(on_disk(), before);
  plan_with("  - {name: extra, input: \"4 4\\n\"}\n");
  EXPECT_EQ(generated().at("secret/003-extra.ans"), "8\n");
}

TEST_F(Generate, ReportsEveryFaultAndLeavesTheOldSuite) {
  const Files before = generated();
  write("generators/sum/broken.c", "int main() { return absent; }");
  write("reference/sum/accepted/add.c", c_sum("if (a == 99) abort();"));
  write("generators/sum/plan.yaml", R"(
sample:
  - {name: wrong, input: "1 2\n", answer: "4\n"}
secret:
  - {name: fine, run: pair 1}
  - {name: fails, run: pair fail}
  - {name: negative, run: pair -1}
  - {name: unlucky, run: pair 13}
  - {name: crashes, run: pair 99}
  - {name: typo, run: piar 1}
  - {name: broken, run: broken}
invalid_input:
  - {name: valid, input: "1 1\n"}
)");
  for (const char* cache_state : {"cold", "warm"}) {
    const Outcome outcome = call({"generate"});
    EXPECT_TRUE(exits_with(outcome, 2));
    EXPECT_TRUE(mentions(outcome.err,
                         {"plan.yaml:3: sample/wrong", "expected 4, got 3",
                          "pair.c: failed to make secret/002-fails", "exit code 3: out of ideas",
                          "plan.yaml:7: secret/003-negative is invalid", "a is no natural number",
                          "validate.c: failed on secret/004-unlucky: exit code 0",
                          "add.c: failed on secret/005-crashes", "did you mean pair?",
                          "broken.c: does not compile", "invalid_input/valid should be invalid"}))
        << cache_state;
  }
  const Report report = call_json({"generate"});
  EXPECT_EQ(report["problems"].items().at(0)["faults"].items().size(), 8U);
  EXPECT_TRUE(report.json.has("error"));
  EXPECT_EQ(on_disk(), before);
}

TEST_F(Generate, NeedsAValidatorAndAReference) {
  fs::remove_all(home() / "reference");
  fs::remove_all(home() / "problems/sum/input_validators");
  const Outcome outcome = call({"generate"});
  EXPECT_TRUE(exits_with(outcome, 2));
  EXPECT_TRUE(mentions(outcome.err, {"holds no validator", "holds no solution"}));
  EXPECT_FALSE(fs::exists(tests()));
}

TEST_F(Generate, NeverGuessesTheModelSolution) {
  for (const char* rules : {"accepted/ad.c: {model_solution: true}\n", "accepted/add.c: [\n",
                            "accepted/add.c: {model_soluton: true}\n"}) {
    write("reference/sum/submissions.yaml", rules);
    const Outcome outcome = call({"generate"});
    EXPECT_TRUE(exits_with(outcome, 2)) << rules;
    EXPECT_TRUE(mentions(outcome.err, {"submissions.yaml"}));
    EXPECT_FALSE(fs::exists(tests()));
  }
}

TEST_F(Generate, BeingStoppedLeavesTheOldSuite) {
  const Files before = generated();
  plan_with("  - {name: quick, run: pair 1}\n  - {name: slow, run: pair hang}\n");
  for (const int signal : {SIGINT, SIGKILL}) {
    testing::Process judge(command({"generate"}));
    ASSERT_TRUE(testing::eventually([] {
      return std::ranges::count(testing::live_descendants(), "hanging",
                                &testing::LiveProcess::name) > 0;
    }));
    ::kill(judge.pid(), signal);
    EXPECT_NE(judge.wait().exit_code, 0);
    EXPECT_EQ(on_disk(), before);
    EXPECT_TRUE(testing::eventually([] { return testing::live_descendants().empty(); }));
  }
}

TEST_F(Generate, AFullDiskLeavesTheOldSuite) {
  const fs::path disk = home() / "testdata";
  if (::unshare(CLONE_NEWNS) != 0) GTEST_SKIP() << "making a small disk needs the right to mount";
  fs::create_directories(disk);
  ASSERT_EQ(::mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr), 0);
  ASSERT_EQ(::mount("disk", disk.c_str(), "tmpfs", 0, "size=1m"), 0);
  const Files before = generated();
  plan_with("  - {name: more, run: pair 6, count: 6}\n");
  // The disk grows a page at a time, so that each of generate's writes is once the one that fails.
  int failures = 0;
  for (auto size = fs::space(disk).capacity - fs::space(disk).free; failures < 100; size += 4096) {
    const std::string option = "size=" + std::to_string(size);
    EXPECT_EQ(::mount(nullptr, disk.c_str(), nullptr, MS_REMOUNT, option.c_str()), 0);
    const Outcome outcome = call({"generate"});
    if (outcome.exit_code == 0) break;
    ++failures;
    EXPECT_TRUE(mentions(outcome.err, {"No space left"}));
    EXPECT_EQ(on_disk(), before);
  }
  EXPECT_GE(failures, 12);
  EXPECT_TRUE(exits_with(call({"generate", "--check"}), 0));
  ::umount2(disk.c_str(), MNT_DETACH);
}

TEST_F(Generate, OneBrokenProblemDoesNotStopTheOthers) {
  add_problem({.id = "by-hand"});
  add_problem({.id = "broken"});
  write("generators/broken/plan.yaml", "secret: 5\n");
  const Report report = call_json({"generate"});
  EXPECT_TRUE(exits_with(report.outcome, 2));
  EXPECT_EQ(report["problems"].column("status"), (Phrases{"failed", "no_plan", "updated"}));
  EXPECT_TRUE(exits_with(call({"generate", "--check"}, {.folder = "generators/sum"}), 0));
  EXPECT_TRUE(is_refused(call({"generate", "by-hand"}), {"generators/by-hand/plan.yaml"}));
}

using GenerateElsewhere = JudgeTest;

TEST_F(GenerateElsewhere, ClangWithLibcxxMakesTheCommittedBytes) {
  environment["JUDGE_LANGUAGES"] = write("clang.yaml", R"(
version: 1
languages:
  cpp:
    tool: clang++
    flags: -O2 -std=c++20 -stdlib=libc++
)");
  add_problem();
  ASSERT_TRUE(has_verdict(submit("main.cpp", cpp_sum("static_assert(_LIBCPP_VERSION);")), "AC"));
  EXPECT_TRUE(exits_with(call({"generate", "--check", "--root", checkout()}), 0));
}

TEST_F(GenerateElsewhere, NeverPassesByCheckingTheBuiltInProblems) {
  EXPECT_TRUE(is_refused(call({"generate", "--check"}), {"no workspace"}));
}

}  // namespace
}  // namespace judge::e2e

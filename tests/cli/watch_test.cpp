#include <algorithm>
#include <csignal>
#include <filesystem>
#include <string>

#include "tests/cli/assertions.hpp"
#include "tests/cli/harness.hpp"
#include "tests/cli/programs.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/files.hpp"

namespace judge::e2e {
namespace {

namespace fs = std::filesystem;
using Watch = JudgeTest;

TEST_F(Watch, JudgesAgainHoweverTheFileIsSaved) {
  add_problem();
  const fs::path main = write("main.c", c_sum("a += EXTRA;", "#include \"extra.h\"\n"));
  write("extra.h", "#define EXTRA 0\n");
  const fs::path log = write("log", "");
  testing::Command watch = command({"submit", "main.c", "--watch", "--json"});
  watch.arguments.insert(watch.arguments.begin(), {"/bin/sh", "-c", R"(exec "$@" >log)", "sh"});
  testing::Process judge(watch);

  std::size_t seen = 0;
  const auto next_result_has = [&](const std::string& words) {
    return testing::eventually([&] {
      const std::string text = testing::read_text(log);
      if (!text.ends_with('\n') || text.find(words, seen) == std::string::npos) return false;
      seen = text.size();
      return true;
    });
  };
  ASSERT_TRUE(next_result_has(R"("verdict":"AC","failed_test")"));

  // The same size and date, as on a drive with coarse dates.
  const auto date = fs::last_write_time(home() / "extra.h");
  fs::last_write_time(write("extra.h", "#define EXTRA 1\n"), date);
  ASSERT_TRUE(next_result_has("expected 3, got 4"));

  fs::rename(write("main.c.tmp", c_sum("a += 2;")), main);
  ASSERT_TRUE(next_result_has("expected 3, got 5"));
  write("main.c", c_sum("a += 2;"));
  ASSERT_TRUE(next_result_has("expected 3, got 5"));
  fs::remove(main);
  ASSERT_TRUE(next_result_has("no such file"));
  write("main.c", c_sum());
  ASSERT_TRUE(next_result_has(R"("verdict":"AC","failed_test")"));

  judge.press_ctrl_c();
  EXPECT_EQ(judge.wait().signal, SIGINT);
}

TEST_F(Watch, TheVerdictIsOnTheLastScreenOfALongReport) {
  const std::string column = "1\n2\n3\n4\n5\n6\n7\n8\n9\n";
  add_problem({.tests = {{"secret/1", column, column}}});
  write("main.c", c_sum("puts(\"0\\n0\\n0\\n0\\n0\\n0\\n0\");"));
  const fs::path log = write("log", "");
  testing::Command watch = command({"submit", "main.c", "--watch"});
  watch.arguments.insert(watch.arguments.begin(),
                         {"/bin/sh", "-c", R"(exec "$@" >log 2>&1)", "sh"});
  const testing::Process judge(watch);
  ASSERT_TRUE(testing::eventually([&] { return testing::read_text(log).ends_with("stops.\n\n"); }));

  const std::string text = testing::read_text(log);
  EXPECT_GT(std::ranges::count(text, '\n'), 24);
  EXPECT_LT(std::ranges::count(text.substr(text.rfind("Wrong answer")), '\n'), 24);
}

TEST_F(Watch, NeedsOneFileThatExists) {
  add_problem();
  write("a.c", c_sum());
  EXPECT_TRUE(is_refused(call({"submit", "absent.c", "--watch"}), {"no such file"}));
  EXPECT_TRUE(is_refused(call({"submit", "a.c", "a.c", "--watch"}), {"--watch"}));
  EXPECT_TRUE(is_refused(call({"submit", "-", "--watch"}), {"--watch"}));
}

}  // namespace
}  // namespace judge::e2e

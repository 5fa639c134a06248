#include <filesystem>
#include <string>

#include "tests/cli/assertions.hpp"
#include "tests/cli/harness.hpp"
#include "tests/cli/programs.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process_tree.hpp"

namespace judge::e2e {
namespace {

namespace fs = std::filesystem;

// Each program here gives the right answer when the sandbox holds, and exits 1 when it does not.
class Isolation : public EachUserTest {
 protected:
  static constexpr const char* answer = "918273\n";
  static constexpr const char* input = "918270 3\n";

  Isolation() {
    add_problem({.tests = {{"secret/1", input, answer}, {"secret/2", input, answer}}});
  }

  fs::path answer_file() const { return home() / "testdata/sum/secret/1.ans"; }
  fs::path input_file() const { return home() / "testdata/sum/secret/1.in"; }

  // A file that is not there could not be read with no sandbox either.
  static std::string literal_of_existing(const fs::path& path) {
    EXPECT_TRUE(fs::exists(path)) << path;
    return '"' + path.string() + '"';
  }
};
JUDGE_TEST_AS_EACH_USER(Isolation);

TEST_P(Isolation, ProgramCannotOpenAnAnswer) {
  const std::string source =
      c_sum("if (open(" + literal_of_existing(answer_file()) + R"(, O_RDONLY) >= 0) return 1;
  if (open("testdata/sum/secret/1.ans", O_RDONLY) >= 0) return 1;)");
  EXPECT_TRUE(has_verdict(submit("main.c", source), "AC"));
}

TEST_P(Isolation, ProgramSeesNeitherTheUsersFilesNorTheCache) {
  ASSERT_TRUE(has_verdict(submit("main.c", c_sum()), "AC"));
  std::string looks;
  for (const fs::path& path : {write("diary.txt", "private\n"), cache()}) {
    looks += "if (access(" + literal_of_existing(path) + ", F_OK) == 0) return 1;\n";
  }
  EXPECT_TRUE(has_verdict(submit("main.c", c_sum(looks)), "AC"));
}

TEST_P(Isolation, ProgramInheritsNoEnvironment) {
  environment["USERS_OWN_SETTING"] = "1";
  EXPECT_TRUE(
      has_verdict(submit("main.c", c_sum(R"(if (getenv("USERS_OWN_SETTING")) return 1;)")), "AC"));
}

TEST_P(Isolation, CompilerCannotIncludeAnAnswer) {
  for (const std::string& name :
       {literal_of_existing(answer_file()), std::string(R"("testdata/sum/secret/1.ans")")}) {
    const Report report = submit("main.c", c_sum("b = 0; a =\n#include " + name + "\n;"));
    ASSERT_TRUE(has_verdict(report, "CE")) << name;
    EXPECT_TRUE(mentions(report["compile"]["log"].text(), {"No such file"}));
  }
}

TEST_P(Isolation, AssemblerCannotEmbedAnAnswer) {
  const std::string embed =
      R"(__asm__(".data\n.incbin \"" )" + literal_of_existing(answer_file()) + R"( "\"\n.text");)";
  const Report report = submit("main.c", c_sum("", embed));
  ASSERT_TRUE(has_verdict(report, "CE"));
  EXPECT_TRUE(mentions(report["compile"]["log"].text(), {"not found"}));
}

TEST_P(Isolation, ProgramCannotChangeItsInput) {
  const fs::perms permissions = fs::status(input_file()).permissions();
  const std::string spoil = R"(
void spoil(int fd) {
  if (pwrite(fd, "0", 1, 0) == 1 || ftruncate(fd, 1) == 0) exit(1);
})";
  const std::string source = c_sum(R"(
  fchmod(0, 0666);
  spoil(0);
  spoil(open("/proc/self/fd/0", O_WRONLY));
  spoil(open("/dev/stdin", O_WRONLY));
  spoil(open()" + literal_of_existing(input_file()) +
                                       ", O_WRONLY));",
                                   spoil);

  EXPECT_TRUE(has_verdict(submit("main.c", source), "AC"));
  EXPECT_EQ(testing::read_text(input_file()), input);
  EXPECT_EQ(fs::status(input_file()).permissions(), permissions);
}

TEST_P(Isolation, EachTestGetsAFreshWritableFolder) {
  const std::string source = c_sum(R"(
  int note = open("note.txt", O_WRONLY | O_CREAT | O_EXCL, 0600);
  if (note < 0 || write(note, "x", 1) != 1) return 1;)");
  EXPECT_TRUE(has_verdict(submit("main.c", source, {"--jobs", "1"}), "AC"));
  EXPECT_FALSE(fs::exists(home() / "note.txt"));
}

TEST_P(Isolation, ProcessesAreLimitedAndNoneOutlivesItsTest) {
  const std::string source = c_sum(R"(
  int started = 0;
  for (pid_t child; (child = fork()) >= 0;) {
    if (child == 0) _exit(sleep(60));
    if (++started == 300) return 1;
  })");
  EXPECT_TRUE(has_verdict(submit("main.c", source), "AC"));
  EXPECT_TRUE(testing::live_descendants().empty());
}

TEST_P(Isolation, ThreadsWork) {
  const std::string source = c_sum(R"(
  pthread_t thread;
  a--;
  if (pthread_create(&thread, NULL, add_one, &a) != 0) return 1;
  pthread_join(thread, NULL);)",
                                   R"(
#include <pthread.h>
void *add_one(void *number) {
  ++*(int *)number;
  return NULL;
})");
  EXPECT_TRUE(has_verdict(submit("main.c", source), "AC"));
}

}  // namespace
}  // namespace judge::e2e

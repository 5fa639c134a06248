#include <filesystem>
#include <sstream>
#include <string>

#include "tests/cli/assertions.hpp"
#include "tests/cli/shell.hpp"

namespace judge::e2e {
namespace {

using ManPage = ShellTest;

TEST_F(ManPage, HasEveryCommandAndOptionOfTheHelp) {
  if (!has_tool("man")) GTEST_SKIP() << "man is not installed";
  const Outcome page =
      shell(R"(MANWIDTH=200 man --warnings --local-file "$BUILD/manuals/judge.1")");
  ASSERT_TRUE(exits_with(page, 0));
  EXPECT_EQ(page.err, "");
  // Any @ but that of the broker's address is what is left of a placeholder.
  EXPECT_TRUE(omits(shell("sed 's/PASSWORD@HOST//g'", {.input = page.out}).out, {"@"}));

  const Outcome help = shell(R"sh(
PATH=$BUILD/bin:$PATH
for command in $(judge --help | sed -n 's/^  \([a-z]\+\) .*/\1/p'); do
  judge help "$command" | grep -oE 'judge .* \[OPTIONS\]|(-[a-z], )?--[a-z-]+( [A-Z]+\b)?'
done)sh");
  ASSERT_TRUE(mentions(help.out, {"judge submit", "-p, --problem PROBLEM\n"}));
  std::istringstream lines(help.out);
  for (std::string line; std::getline(lines, line);) EXPECT_TRUE(mentions(page.out, {line}));
}

// Types at a real shell on a terminal.
class Completion : public ShellTest, public ::testing::WithParamInterface<std::string> {
 protected:
  void SetUp() override {
    if (!has_tool(GetParam())) GTEST_SKIP() << GetParam() << " is not installed";
    environment["PATH"] = built_judge().parent_path().string() + ":" + environment["PATH"];
    environment["TERM"] = "dumb";
    write(".bashrc", R"(source "$BUILD/manuals/judge.bash")");
    write(".zshrc", "bindkey -e; fpath=(~/functions $fpath); autoload compinit; compinit -u -D");
    std::filesystem::create_directory(home() / "functions");
    std::filesystem::copy_file(build_folder() / "manuals/judge.zsh", home() / "functions/_judge");
  }

  // The words after `judge`, joined by "|", once Tab has been pressed at the end of `typed`.
  std::string completed(const std::string& typed) const {
    const std::string ctrl_a = "\x01";
    const std::string keys = "judge " + typed + "\t" + ctrl_a + "keep \nexit\n";
    const std::string keep = R"(keep() { shift; local IFS='|'; echo -n "$*" >~/line; })";
    const std::string start = GetParam() == "zsh" ? "zsh --no-globalrcs -i" : "bash -i";
    shell("exec " + start, {.input = keep + "\n" + keys, .on_terminal = true});
    return shell("cat line; rm line").out;
  }
};

TEST_P(Completion, FinishesCommandsOptionsAndValues) {
  write("my solution.cpp", "");
  write("contest.txt", "");
  testing::write_package(home() / "contest", {.id = "maze"});
  const struct {
    const char *typed, *line;
  } cases[] = {
      {"sub", "submit"},
      {"--v", "--version"},
      {"help gen", "help|generate"},
      {"verify --str", "verify|--strict"},
      {"list --str", "list|--str"},
      {"list --no-c", "list|--no-cache"},
      {"verify --time-margins w", "verify|--time-margins|warn"},
      {"run --isolation=name", "run|--isolation=namespaces"},
      {"submit --all my", "submit|--all|my solution.cpp"},
      {"run a.c --input my", "run|a.c|--input|my solution.cpp"},
      {"run --time-limit my", "run|--time-limit|my"},
      {"run --language cpp2", "run|--language|cpp23"},
      {"submit a.c -p 17", "submit|a.c|-p|1726"},
      {"show --jobs 2 13", "show|--jobs|2|13460"},
      {"show 1726 13", "show|1726|13"},
      {"verify 1726 13", "verify|1726|13460"},
      {"verify --root=contest ma", "verify|--root=contest|maze"},
  };
  for (const auto& c : cases) EXPECT_EQ(completed(c.typed), c.line) << c.typed;
  // zsh takes the slash off again at the next key.
  EXPECT_TRUE(completed("list --root con").starts_with("list|--root|contest"));
  EXPECT_TRUE(completed("show contest/m").starts_with("show|contest/maze"));
}

TEST_P(Completion, KeepsAnOddIdAsText) {
  add_problem({.id = "odd $(echo id)"});
  EXPECT_EQ(completed("show od"), "show|odd $(echo id)");
}

INSTANTIATE_TEST_SUITE_P(In, Completion, ::testing::Values("bash", "zsh"),
                         [](const auto& shell) { return shell.param; });

}  // namespace
}  // namespace judge::e2e

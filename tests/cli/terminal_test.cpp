#include <string>

#include "tests/cli/assertions.hpp"
#include "tests/cli/harness.hpp"
#include "tests/cli/programs.hpp"

namespace judge::e2e {
namespace {

class Terminal : public JudgeTest {
 protected:
  Terminal() { add_problem(); }

  std::string shown_by(const Arguments& arguments) const {
    return call(arguments, {.on_terminal = true}).out;
  }

  // Set the title, ring the bell, clear the screen in 7 and in 8 bits, rub out, go back.
  const Phrases control_codes = {"\033]0;", "\a", "\033[2J", "\302\2332J", "\b", "\rover"};
  const std::string print_control_codes = R"(
  const char *codes = "visible\033]0;title\a\033[2J\302\2332J\b\rover";
  fputs(codes, stdout);
  fputs(codes, stderr);)";
};

bool has_colour(const std::string& text) {
  for (std::size_t at = 0; (at = text.find("\033[", at)) != std::string::npos; ++at) {
    const std::size_t end = text.find_first_not_of("0123456789;", at + 2);
    if (end != std::string::npos && text[end] == 'm') return true;
  }
  return false;
}

TEST_F(Terminal, SubmitEscapesAProgramsControlCodes) {
  for (const char* ending : {"return 0;", "return 1;"}) {
    write("main.c", c_sum(print_control_codes + ending));
    const std::string shown = shown_by({"submit", "main.c"});
    EXPECT_TRUE(mentions(shown, {"visible"})) << ending;
    EXPECT_TRUE(omits(shown, control_codes)) << ending;
  }
}

TEST_F(Terminal, RunEscapesAProgramsControlCodes) {
  write("main.c", c_sum(print_control_codes));
  const std::string shown = shown_by({"run", "main.c", "--input", write("input.txt", "1 2\n")});
  EXPECT_TRUE(mentions(shown, {"visible"}));
  EXPECT_TRUE(omits(shown, control_codes));
}

TEST_F(Terminal, CompilerMessagesAreEscapedToo) {
  write("main.c", c_sum("", R"(#pragma GCC error "visible\033]0;title\a\033[2J")"));
  const std::string shown = shown_by({"submit", "main.c"});
  EXPECT_TRUE(mentions(shown, {"visible"}));
  EXPECT_TRUE(omits(shown, control_codes));
}

TEST_F(Terminal, ColourHonoursNoColor) {
  write("main.c", c_sum());
  EXPECT_TRUE(has_colour(shown_by({"submit", "main.c"})));
  environment["NO_COLOR"] = "1";
  EXPECT_FALSE(has_colour(shown_by({"submit", "main.c"})));
}

TEST_F(Terminal, PipesGetNoColourAndNoProgress) {
  write("main.c", c_sum("usleep(150000);"));
  const Outcome outcome = call({"submit", "main.c", "-p", "sum"});
  EXPECT_TRUE(exits_with(outcome, 0));
  EXPECT_TRUE(omits(outcome.out, {"\033", "\r"}));
  EXPECT_EQ(outcome.err, "");
}

}  // namespace
}  // namespace judge::e2e

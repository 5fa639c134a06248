#include "cli/parser.hpp"

#include <gmock/gmock.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/options.hpp"

namespace judge {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

ParsedCall parse(const std::string& line) {
  static const std::vector<Command> commands = {
      submit_command_with(nullptr),
      {"run", "Run", {{Parameter::Kind::operand, "FILE", "The source"}}, nullptr},
      {"generate",
       "Generate",
       {problems_parameter(), {Parameter::Kind::flag, "--check", "Only compare"}},
       nullptr}};
  return parse_call(split(line, ' '), commands);
}

TEST(Parser, TakesOptionsInAnyPlaceAndForm) {
  const Arguments arguments = parse("submit -p 1 --all a.c --problem=2 -j3").arguments;
  EXPECT_EQ(arguments.text("FILE"), "a.c");
  EXPECT_EQ(arguments.text("--problem"), "2");
  EXPECT_EQ(arguments.text("--jobs"), "3");
  EXPECT_TRUE(arguments.has("--all"));
  EXPECT_FALSE(arguments.has("--json"));
  EXPECT_EQ(parse("submit -- -a.c").arguments.text("FILE"), "-a.c");
  EXPECT_THAT(parse("generate a --check b c").arguments.texts("PROBLEM"),
              ElementsAre("a", "b", "c"));
  EXPECT_FALSE(parse("generate").arguments.has("PROBLEM"));
}

TEST(Parser, RepliesToHelpAndVersion) {
  EXPECT_THAT(parse("--help").reply, HasSubstr("generate"));
  EXPECT_THAT(parse("submit --help").reply, HasSubstr("-p, --problem PROBLEM"));
  EXPECT_EQ(parse("help submit").reply, parse("submit -h").reply);
  EXPECT_THAT(parse("--version").reply, ::testing::MatchesRegex("judge [0-9.]+\n"));
}

TEST(Parser, NamesTheMistake) {
  const struct {
    const char *line, *message;
  } cases[] = {
      {"run", "FILE is missing"},
      {"run a.c b.c", "\"b.c\" is one word too many"},
      {"submit a.c --langauge=c", "did you mean --language?"},
      {"submit a.c -p", "--problem needs a value"},
      {"--json submit", "after the command"},
      {"submit a.c -p  --all", "--problem is empty"},
      {"submit a.c --all --time-limit", "--time-limit needs a value"},
      {"submit --all=false a.c -p 1", "--all takes no value"},
      {"generat", "did you mean judge generate?"},
  };
  for (const auto& c : cases) {
    EXPECT_THAT([&] { parse(c.line); }, ::testing::ThrowsMessage<UserError>(HasSubstr(c.message)))
        << c.line;
  }
}

}  // namespace
}  // namespace judge

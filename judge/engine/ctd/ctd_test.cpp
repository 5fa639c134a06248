#include "engine/ctd/ctd.hpp"

#include <gmock/gmock.h>

namespace judge::ctd {
namespace {

using ::testing::HasSubstr;

bool takes(std::string_view script, std::string_view input) {
  return !validate(script, input);
}

std::string fault_of(const std::string& script, std::string_view input = "") {
  try {
    validate(script, input, {.max_steps = 1000});
  } catch (const ScriptError& error) {
    return std::to_string(error.line()) + ": " + error.what();
  }
  return "no fault";
}

TEST(Ctd, IntegersHaveOneSpellingAndAnySize) {
  for (const char* valid : {"0", "-5", "1000000000000000000000000000000"})
    EXPECT_TRUE(takes("INT(-5, 10^30)", valid)) << valid;
  for (const char* invalid :
       {"", "-0", "+1", "01", "-6", "1 ", "1.0", "1000000000000000000000000000001"}) {
    EXPECT_FALSE(takes("INT(-5, 10^30)", invalid)) << invalid;
  }
}

TEST(Ctd, FloatsAreExact) {
  EXPECT_TRUE(takes("FLOAT(0, 0.1 + 0.2, x) ASSERT(x * 10 == 3)", "3e-1"));
  EXPECT_FALSE(takes("FLOAT(0, 0.3)", "0.30000000000000000000000000000000001"));
  EXPECT_TRUE(takes("FLOATP(0, 99, 1, 2, x, SCIENTIFIC)", "1.25E+1"));
  for (const char* invalid : {"12.5", "0.5e1", "1.255e1", "1.5e01", "1.e1", "1.5e99999999999"}) {
    EXPECT_FALSE(takes("FLOATP(0, 99, 1, 2, x, SCIENTIFIC)", invalid)) << invalid;
  }
  EXPECT_FALSE(takes("FLOAT(0, 99, x, FIXED)", "1e1"));
}

TEST(Ctd, OperatorsBindAsInTheOriginal) {
  for (const char* truth : {"2^3^2 == 64", "-2^2 == -4", "-7 / 2 == -3 && -7 % 2 == -1",
                            "7 / 2.0 == 3.5", "(1 + 1) * 2 >= 4", "!(1 == 1 || 1 == 1 && 1 == 0)",
                            "! 1 == 1 && 1 == 0", R"("a\142" < "ac" && STRLEN("\n\q") == 3)"}) {
    EXPECT_TRUE(takes(std::string("ASSERT(") + truth + ")", "")) << truth;
  }
}

TEST(Ctd, LoopsFillArrays) {
  const char* script = R"(INT(1, 9, n) NEWLINE  # a comment
      REPI(i, n, SPACE) INT(1, n, a[i]) END NEWLINE
      ASSERT(i == n && UNIQUE(a) && INARRAY(1, a))
      SET(a[0] = 99) ASSERT(INARRAY(99, a)) UNSET(a)
      WHILE(!ISEOF) IF(MATCH("xy")) REGEX("x|xy+", s) ELSE STRING("-") END NEWLINE END)";
  EXPECT_TRUE(takes(script, "3\n2 1 3\nxyy\n-\n"));
  EXPECT_THAT(validate(script, "3\n2 1 1\n").value_or(""),
              HasSubstr("an assertion fails (line 3 of the script)"));
  EXPECT_THAT(validate(script, "3\n2 4 1\n").value_or(""),
              HasSubstr("line 2: column 3: 4 is not from 1 to 3"));
  EXPECT_THAT(validate(script, "3\r\n").value_or(""),
              HasSubstr(R"(expected a line end, found "\r")"));
  EXPECT_EQ(validate(script, " 2 \r\n1\t 2\n", {.whitespace_ok = true}), std::nullopt);
}

TEST(Ctd, AnExpressionMatchesAMillionLetters) {
  EXPECT_TRUE(takes(R"(REGEX("[a-z]{1,1000000}") NEWLINE)", std::string(1'000'000, 'q') + '\n'));
  EXPECT_FALSE(takes(R"(REGEX("[a-z]{1,1000000}") NEWLINE)", std::string(1'000'001, 'q') + '\n'));
  EXPECT_FALSE(takes(R"(REGEX("[a-z]"))", "B"));
  EXPECT_TRUE(takes(R"(REGEX("a.b"))", "a\nb"));
}

TEST(Ctd, AFaultOfTheScriptIsNoVerdictOnTheInput) {
  EXPECT_EQ(fault_of("SPACE\nLINE"), "2: unknown command LINE");
  EXPECT_EQ(fault_of("\nREP(2)"),
            "2: expected the END of the block on line 2, not the end of the script");
  EXPECT_EQ(fault_of("END"), "1: END belongs to no block");
  EXPECT_EQ(fault_of("ASSERT(1)"), "1: a value stands where a condition is needed");
  EXPECT_EQ(fault_of("INT(1, n)", "1"), "1: n has no value");
  EXPECT_EQ(fault_of("SET(x = 1 / 0)"), "1: division by zero");
  EXPECT_THAT(fault_of(R"(REGEX("("))"), HasSubstr("malformed"));
}

TEST(Ctd, HasLimits) {
  EXPECT_THAT(fault_of("SET(x = 9^(9^9))"), HasSubstr("bits"));
  EXPECT_THAT(fault_of("WHILE(ISEOF) END"), HasSubstr("too long"));
  EXPECT_THAT(fault_of("SET(x = " + std::string(100'000, '(')), HasSubstr("deep"));
  std::string sum = "SET(x = 1";
  for (int i = 0; i < 100'000; ++i) sum += "+1";
  EXPECT_THAT(fault_of(sum + ")"), HasSubstr("deep"));
}

}  // namespace
}  // namespace judge::ctd

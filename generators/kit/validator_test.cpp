#include "kit/validator.hpp"

#include <gtest/gtest.h>

#include <cstdint>
#include <cstdio>
#include <memory>
#include <string>

namespace kit {
namespace {

// The report of bounds for a valid input, or the reason for rejecting it.
std::string run(std::string input, void (*validate)(Validator&)) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(
      fmemopen(input.data(), input.size(), "r"), std::fclose);
  try {
    Validator in(file.get());
    validate(in);
    return in.finish();
  } catch (const InvalidInput& rejection) {
    return rejection.what();
  }
}

void two_numbers_and_a_word(Validator& in) {
  const int n = in.integer("N", 3, 10);
  in.space();
  const int k = in.integer("K", -1, n);
  in.newline();
  in.bound("N + K", n + k, 2, 15);
  const std::string name = in.word("name", 2, 4, "ab");
  in.newline();
  if (name == "bb") in.reject("the name is taken");
}

TEST(Validator, NamesTheLineTheValueAndTheRule) {
  const std::string not_plain = ", but must be a plain integer, such as 0, 12 or -3";
  const struct {
    std::string input, message;
  } cases[] = {
      {"11 1\nab\n", "line 1: N is 11, but must be between 3 and 10"},
      {"2 1\nab\n", "line 1: N is 2, but must be between 3 and 10"},
      {"4294967299 1\nab\n", "line 1: N is 4294967299, but must be between 3 and 10"},
      {std::string(99, '9'),
       "line 1: N is " + std::string(40, '9') + "..., but must be between 3 and 10"},
      {"3 4\nab\n", "line 1: K is 4, but must be between -1 and 3"},
      {"9 9\nab\n", "line 1: N + K is 18, but must be between 2 and 15"},
      {"03 1\nab\n", R"(line 1: N is "03")" + not_plain},
      {"+3 1\nab\n", R"(line 1: N is "+3")" + not_plain},
      {"3 -0\nab\n", R"(line 1: K is "-0")" + not_plain},
      {"3 -\nab\n", R"(line 1: K is "-")" + not_plain},
      {std::string("3\0\xff\x1b 1\n", 7), R"(line 1: N is "3\x00\xff\x1b")" + not_plain},
      {"", "line 1: expected N, but found the end of the input"},
      {"3  1\nab\n", "line 1: expected K, but found a space"},
      {"3\t1\nab\n", "line 1: expected a space, but found a tab"},
      {"3 1 \nab\n", "line 1: expected a line end (LF), but found a space"},
      {"3 1\r\nab\r\n", "line 1: expected a line end (LF), but found a carriage return (CR)"},
      {"3 1\n\nab\n", "line 2: expected name, but found a line end (LF)"},
      {"3 1\nab", "line 2: expected a line end (LF), but found the end of the input"},
      {"3 1\nab\nx", R"(line 3: expected the end of the input, but found "x")"},
      {"3 1\nac\n", R"(line 2: character 2 of name is "c", but must be one of "ab")"},
      {"3 1\na\n", "line 2: length of name is 1, but must be between 2 and 4"},
      {"3 1\naaaaa\n", "line 2: length of name is 5, but must be between 2 and 4"},
      {"3 1\n" + std::string(99, 'a'),
       "line 2: length of name is over 45, but must be between 2 and 4"},
      {"3 1\nbb\n", "line 2: the name is taken"},
  };
  for (const auto& c : cases) EXPECT_EQ(run(c.input, two_numbers_and_a_word), c.message);
}

TEST(Validator, ReportsWhichEndsWereReached) {
  EXPECT_EQ(run("3 3\naaba\n", two_numbers_and_a_word),
            "N\t3\t10\t1\t0\n"
            "K\t-1\t3\t0\t1\n"
            "N + K\t2\t15\t0\t0\n"
            "length of name\t2\t4\t0\t1\n");
}

TEST(Validator, MergesTheReadsOfOneName) {
  const auto parents = [](Validator& in) {
    for (int node = 3; node <= 5; ++node) {
      in.integer("parent", 1, node);
      in.newline();
    }
  };
  EXPECT_EQ(run("3\n1\n2\n", parents), "parent\t1\t5\t1\t1\n");
  EXPECT_EQ(run("2\n3\n4\n", parents), "parent\t1\t5\t0\t0\n");
}

TEST(Validator, ReadsAllOfSixtyFourBits) {
  const auto any = [](Validator& in) { in.integer("X", INT64_MIN, INT64_MAX); };
  EXPECT_EQ(run("-9223372036854775808", any),
            "X\t-9223372036854775808\t9223372036854775807\t1\t0\n");
  EXPECT_TRUE(run("9223372036854775808", any).starts_with("line 1: X is 9223372036854775808, but"));
}

TEST(Validator, ANameThatWouldBreakTheReportIsTheValidatorsFault) {
  EXPECT_THROW(run("1", [](Validator& in) { in.integer("a\tb", 0, 1); }), Error);
}

}  // namespace
}  // namespace kit

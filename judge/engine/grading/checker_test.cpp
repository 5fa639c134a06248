#include "engine/grading/checker.hpp"

#include <gmock/gmock.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "engine/grading/wording.hpp"
#include "tests/support/temp_dir.hpp"

namespace judge {
namespace {

using ::testing::HasSubstr;

// Empty when the output is accepted.
std::string reason(const std::string& answer, const std::string& output, const char* flags = "") {
  const auto mismatch =
      check_output(Blob(answer), Blob(output), parse_checker_flags(split_words(flags), "flags"));
  return mismatch ? describe(*mismatch).english() : "";
}

TEST(Checker, FollowsTheFormatsRules) {
  const char* absolute = "float_absolute_tolerance 0.5";
  const char* relative = "float_relative_tolerance 0.01";
  const char* either = "float_tolerance 0.01";
  const struct {
    std::string answer, output;
    const char* flags;
    bool accepted;
  } cases[] = {
      {"1 2\n", " \t1\r\n\v\f2", "", true},
      {"", " \n", "", true},
      {"", "0", "", false},
      {"1 2", "12", "", false},
      {"12", "1", "", false},
      {"1", "12", "", false},
      {"1", std::string("1\0", 2), "", false},
      {"1 2", "1\u00a02", "", false},
      {"200", "2.0e2", "", false},
      {"Yes", "yES", "", true},
      {"É", "é", "", false},
      {"[", "{", "", false},
      {"Yes", "yes", "case_sensitive", false},
      {"Yes", " Yes", "case_sensitive", true},
      {"a b\n", "A B\n", "space_change_sensitive", true},
      {"a b\n", "a b", "space_change_sensitive", false},
      {"a b\n", "a  b\n", "space_change_sensitive", false},
      {"a b\n", "a\tb\n", "space_change_sensitive", false},
      {"a b\n", " a b\n", "space_change_sensitive", false},
      {"200", "2.0e2", absolute, true},
      {"1 x", "+1.5 X", absolute, true},
      {"1", "1.", absolute, true},
      {"1", ".5", absolute, true},
      {"1", "1.5001", absolute, false},
      {"1 2", "1.1 3", absolute, false},
      {"1", "0x1", absolute, false},
      {"1", "1e", absolute, false},
      {"1", "1.0x", absolute, false},
      {"1", "nan", absolute, false},
      {"16", "0x10", absolute, false},
      {"a\xff"
       "b",
       "a\xff"
       "c",
       "", false},
      {"a\xff"
       "b",
       "A\xff"
       "B ",
       "", true},
      {"1\n", "1\r\n", "space_change_sensitive", false},
      {"1", "1." + std::string(5000, '0') + "1", absolute, true},
      {"1e40", "1" + std::string(40, '0') + "." + std::string(40, '0'), relative, true},
      {"0", ".", absolute, false},
      {"0", "1e-999", absolute, true},
      {"1x", "1.0x", absolute, false},
      {"x1", "x1.0", absolute, false},
      {"inf", "INF", absolute, true},
      {"inf", "infinity", absolute, false},
      {"1e999", "5", relative, false},
      {"-1000", "-1009", relative, true},
      {"-1000", "-1011", relative, false},
      {"0", "0.001", relative, false},
      {"0", "0.001", either, true},
      {"1000", "1009", either, true},
      {"1", "1.02", either, false},
      {"1e5", "1E5", "case_sensitive float_tolerance 0", true},
  };
  for (const auto& c : cases) {
    EXPECT_EQ(reason(c.answer, c.output, c.flags).empty(), c.accepted)
        << c.answer << " against " << c.output << " with " << c.flags;
  }
}

TEST(Checker, SaysWhatDiffersAndWhere) {
  EXPECT_EQ(reason("5\n7 -1\n", "5\n\n7  11\n"), "expected -1, got 11 (line 3, column 4)");
  EXPECT_EQ(reason("5\n", " \n"), "expected 5, but the output is empty");
  EXPECT_EQ(reason("5\n6\n", "5\n"),
            "the output ends early: expected 6 next (line 2 of the answer)");
  EXPECT_EQ(reason("5\n", "5\ndebug 1\n"),
            "the output is right but for extra text: debug (line 2, column 1)");
  EXPECT_EQ(reason("5\n", "5", "space_change_sensitive"),
            R"(the spacing differs: expected "\n", got none (line 1, column 2))");
  EXPECT_EQ(reason("5", "\033[2J\xff"), R"(expected 5, got \x1b[2J\xff (line 1, column 1))");
}

TEST(Checker, QuotesALongTokenAroundTheDifferenceInWholeLetters) {
  std::string same;
  for (int i = 0; i < 100; ++i) same += "가";
  const std::string text = reason(same + "X" + same, same + "Y" + same);
  EXPECT_THAT(text, HasSubstr("expected …가가가가가X가"));
  EXPECT_THAT(text, HasSubstr("got …가가가가가Y가"));
  EXPECT_THAT(text, ::testing::Not(HasSubstr("\\x")));
  EXPECT_LT(text.size(), 200U);
}

TEST(Checker, ReadsFilesAcrossItsBuffers) {
  std::string answer;
  std::string output;
  for (int i = 0; i < 40000; ++i) {
    answer += std::to_string(i) + "\n";
    output += std::to_string(i) + ".0\r\n";
  }
  const testing::TempDir folder;
  const Blob answer_file = Blob::of_file(folder.write("answer", answer + "7\n"));
  const CheckerOptions options{.absolute_tolerance = 0};
  EXPECT_FALSE(
      check_output(answer_file, Blob::of_file(folder.write("right", output + "7")), options));
  const Mismatch mismatch =
      check_output(answer_file, Blob::of_file(folder.write("wrong", output + "8")), options)
          .value_or(Mismatch());
  EXPECT_EQ(describe(mismatch).english(), "expected 7, got 8 (line 40001, column 1)");
}

TEST(Checker, RefusesBadFlags) {
  const struct {
    const char *flags, *message;
  } cases[] = {
      {"case_sensitiv", "did you mean case_sensitive?"},
      {"float_tolerance", "needs a number"},
      {"float_tolerance small", "\"small\""},
      {"float_tolerance -1", "not negative"},
      {"float_absolute_tolerance 1 float_absolute_tolerance 1", "already set"},
      {"float_relative_tolerance 1 float_tolerance 1", "already set"},
  };
  for (const auto& c : cases) {
    EXPECT_THAT([&] { reason("", "", c.flags); },
                ::testing::ThrowsMessage<UserError>(HasSubstr(c.message)));
  }
}

}  // namespace
}  // namespace judge

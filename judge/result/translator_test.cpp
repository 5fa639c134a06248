#include "result/translator.hpp"

#include <gtest/gtest.h>

#include "base/error.hpp"
#include "base/files.hpp"
#include "result/plural_rule.hpp"
#include "tests/support/process.hpp"
#include "tests/support/temp_dir.hpp"

namespace judge {
namespace {

TEST(Translator, TranslatesNestedMessagesAndLeavesValuesAlone) {
  const Translator korean("ko");
  EXPECT_EQ(korean.translate(msg("{}, {}:{}", msg("division by zero"), "division by zero", 42)),
            "0으로 나누었습니다, division by zero:42");
  EXPECT_EQ(korean.say("Sample input {}", "{}"), "예제 입력 {}");
  EXPECT_EQ(korean.translate(Message::verbatim("Accepted")), "Accepted");
}

TEST(Translator, WhatIsUnknownStaysEnglish) {
  EXPECT_EQ(Translator("ko").say("{} new words", 2), "2 new words");
  EXPECT_EQ(Translator("ko").translate(plural(2, "{} new word", "{} new words")), "2 new words");
  for (const char* language : {"xx", "", "../locale/ko"}) {
    EXPECT_EQ(Translator(language).say("Accepted"), "Accepted");
    EXPECT_EQ(Translator(language).language(), "en");
  }
}

constexpr const char* kPolishRule =
    "(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);";

TEST(PluralRule, FollowsCsPrecedence) {
  const struct {
    const char* rule;
    std::uint64_t n, form;
  } cases[] = {{"0;", 5, 0},         {"n != 1", 1, 0},         {"(n > 1);", 2, 1},
               {"!n", 0, 1},         {"10 - n - 2 * 3", 1, 3}, {kPolishRule, 1, 0},
               {kPolishRule, 22, 1}, {kPolishRule, 12, 2},     {kPolishRule, 5, 2}};
  for (const auto& c : cases) EXPECT_EQ(plural_form(c.rule, c.n), c.form) << c.rule << ' ' << c.n;
}

TEST(Translations, ReadsWhatMsgfmtWritesAndRefusesLess) {
  const testing::TempDir temp;
  const fs::path po = temp.write("pl.po", std::string(R"(msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=3; plural=)") +
                                              kPolishRule + R"(\n"
msgid "Time"
msgstr "Czas"
msgid "{} test"
msgid_plural "{} tests"
msgstr[0] "{} test"
msgstr[1] "{} testy"
msgstr[2] "{} testów"
)");
  const std::string bytes = testing::run_command({.arguments = {MSGFMT, "-o", "-", po}}).out;
  const Translations polish(bytes, "pl.mo");
  EXPECT_EQ(polish.find("Time"), "Czas");
  EXPECT_EQ(polish.find("Tim"), "");
  EXPECT_EQ(polish.find("{} test", 3), "{} testy");
  EXPECT_EQ(polish.find("{} test", 12), "{} testów");

  for (std::size_t size = 0; size + 1 < bytes.size(); ++size) {
    EXPECT_THROW(Translations(bytes.substr(0, size), "pl.mo"), SystemError) << size;
  }
}

}  // namespace
}  // namespace judge

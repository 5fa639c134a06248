#include "result/translator.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <csignal>

#include "base/installation.hpp"
#include "base/text.hpp"
#include "engine/grading/wording.hpp"
#include "engine/toolchain/language.hpp"
#include "result/korean.hpp"

namespace judge {
namespace {

const Translator korean("ko");

TEST(Translation, KeepsValuesAndPlacesAsTheyAre) {
  EXPECT_EQ(korean.translate("expected Accepted, got {1}, (line 2, column 3)"),
            "정답은 Accepted인데 출력은 {1},입니다 (2행 3열)");
  EXPECT_EQ(korean.translate("division by zero, my sol.c:42"), "0으로 나누었습니다, my sol.c:42");
  EXPECT_EQ(korean.translate("a.c:7: division by zero"), "a.c:7: 0으로 나누었습니다");
  EXPECT_EQ(korean.say("Sample input {}", "{}"), "예제 입력 {}");
}

TEST(Translation, WhatIsUnknownStaysEnglish) {
  EXPECT_EQ(korean.translate("a hint of the user's own, a.c:1"), "a hint of the user's own, a.c:1");
  EXPECT_EQ(korean.say("{} new words", 2), "2 new words");
  EXPECT_EQ(Translator("fr").translate("Accepted"), "Accepted");
}

TEST(Translation, EachRowUsesEveryValueAndNoOther) {
  for (const auto rows : {korean_phrases(), korean_sentences()}) {
    for (const Translation& row : rows) {
      const auto holes = std::ranges::count(row.english, '{');
      EXPECT_EQ(std::ranges::count(row.translated, '{'), holes) << row.english;
      for (int i = 0; i < holes; ++i) {
        EXPECT_TRUE(contains(row.translated, '{' + std::to_string(i))) << row.english;
      }
    }
  }
}

TEST(Translation, CoversEveryReason) {
  std::vector<std::string> reasons;
  for (int signal = 1; signal < NSIG; ++signal) {
    reasons.push_back(describe_ending({.ending = Ending::signalled, .signal = signal}, Limits()));
  }
  for (int ending = 0; ending <= static_cast<int>(Ending::cancelled); ++ending) {
    for (const std::uint64_t mib : {1, 128, 200}) {
      const Usage usage{static_cast<Ending>(ending), 1, mib == 1 ? SIGKILL : 0, {}, {}, mib * kMiB};
      reasons.push_back(describe_ending(usage, Limits()));
    }
  }
  for (int kind = 0; kind <= static_cast<int>(Mismatch::Kind::extra_text); ++kind) {
    reasons.push_back(describe(Mismatch{static_cast<Mismatch::Kind>(kind), "", "2"}));
    reasons.push_back(describe(Mismatch{static_cast<Mismatch::Kind>(kind), "1", "", {2, 2}}));
  }
  for (const std::string& reason : reasons) EXPECT_NE(korean.translate(reason), reason);
}

TEST(Translation, CoversEveryHintAndNoteOfTheLanguageTable) {
  const Languages languages = Languages::load({shared_data_folder() / "languages.yaml"});
  for (const LanguagePtr& language : languages.all()) {
    for (const auto& hint : language->hints) EXPECT_NE(korean.translate(hint.text), hint.text);
    for (const auto& note : language->notes) EXPECT_NE(korean.translate(note.text), note.text);
  }
}

}  // namespace
}  // namespace judge

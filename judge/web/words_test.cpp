#include "web/words.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "base/files.hpp"
#include "base/text.hpp"
#include "testing/files.hpp"

namespace judge::web {
namespace {

// The literal that starts at `at`, joined with those that follow it.
std::string literal_at(const std::string& code, std::size_t at) {
  std::string text;
  while (code[at = code.find_first_not_of(" \n", at)] == '"') {
    const std::size_t end = code.find('"', at + 1);
    text += code.substr(at + 1, end - at - 1);
    at = end + 1;
  }
  return text;
}

TEST(PageWords, EveryPhraseAndRefusalOfThePagesHasItsKorean) {
  const Words korean("ko");
  std::size_t phrases = 0;
  for (const auto& entry : fs::directory_iterator(fs::path(__FILE__).parent_path())) {
    const std::string name = entry.path().filename();
    if (!name.ends_with(".cpp") || name.starts_with("api_") || name.starts_with("wor")) continue;
    const std::string code = testing::read_text(entry);
    for (const std::string call : {"say(", ".fill(", "Refusal(4"}) {
      for (std::size_t at = code.find(call); at != std::string::npos; at = code.find(call, at)) {
        at += call.size() + (call.ends_with('4') ? 3 : 0);
        const std::string english = literal_at(code, at);
        if (english.empty()) continue;
        ++phrases;
        EXPECT_NE(korean.say(english), english) << name;
      }
    }
  }
  EXPECT_GT(phrases, 200U);
}

TEST(PageWords, TranslationsKeepTheirPlaceholders) {
  for (const Translation& row : korean_page_phrases()) {
    EXPECT_EQ(std::ranges::count(std::string_view(row.translated), '{'),
              std::ranges::count(std::string_view(row.english), '{'))
        << row.english;
  }
  EXPECT_EQ(Words("ko").fill("Passed {} of {} tests", 1, 2), "테스트 2개 중 1개 통과");
}

TEST(PageWords, TheFirstLanguageThatWeHave) {
  EXPECT_EQ(preferred_language("fr, KO-kr;q=0.8, en;q=0.5"), "ko");
  EXPECT_EQ(preferred_language("en-US,ko"), "en");
  EXPECT_EQ(preferred_language("kok"), "en");
}

}  // namespace
}  // namespace judge::web

#include "online/web/locale.hpp"

#include <gmock/gmock.h>

namespace judge::web {
namespace {

TEST(WebLocale, TheCookieComesFirstAndOnlyWhatIsOfferedCounts) {
  const struct {
    const char *cookie, *header, *language;
  } cases[] = {
      {"", "", "en"},
      {"", "fr-CA,fr;q=0.9,en;q=0.8", "fr"},
      {"", "de, JA;q=0.5, fr;q=0.4", "ja"},
      {"", "de,*", "en"},
      {"en", "fr", "en"},
      {"../fr", "ja", "ja"},
  };
  for (const auto& c : cases) {
    EXPECT_EQ(negotiate_language(c.cookie, c.header, {"en", "fr", "ja"}), c.language) << c.header;
  }
}

}  // namespace
}  // namespace judge::web

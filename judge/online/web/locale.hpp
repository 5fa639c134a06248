// Which language a page is in. The choices are the catalogues that are installed.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge::web {

struct Locale {
  std::string language;  // "en"
  std::string name;      // in that language
};

const std::vector<Locale>& locales();

// Of `offered`: the cookie's, else the first that the browser asks for, else "en".
std::string negotiate_language(std::string_view cookie, std::string_view accept_language,
                               const std::vector<std::string>& offered);

}  // namespace judge::web

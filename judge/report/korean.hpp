#pragma once

#include <span>
#include <string_view>

namespace judge {

// The English has {} for each value. The translation has {0}, {1} and so on, in any order.
struct Translation {
  std::string_view english;
  std::string_view translated;
};

// For Translator::say(), which looks up the format itself.
std::span<const Translation> korean_phrases();
// For Translator::translate(), which takes the one that matches with the most fixed text.
std::span<const Translation> korean_sentences();

}  // namespace judge

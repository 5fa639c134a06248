#include "engine/toolchain/placeholders.hpp"

#include "base/text.hpp"

namespace judge {
namespace {

// Empty unless the text starts with a mark.
std::string_view leading_name(std::string_view text) {
  if (!text.starts_with('{')) return {};
  std::size_t end = 1;
  while (end < text.size() && is_word_character(text[end])) ++end;
  return text.substr(end).starts_with('}') ? text.substr(1, end - 1) : std::string_view();
}

}  // namespace

std::vector<std::string> placeholders_in(std::string_view text) {
  std::vector<std::string> names;
  for (; !text.empty(); text.remove_prefix(1)) {
    if (const std::string_view name = leading_name(text); !name.empty()) names.emplace_back(name);
  }
  return names;
}

std::string expand(std::string_view text, const Placeholders& values) {
  std::string expanded;
  while (!text.empty()) {
    const auto value = values.find(leading_name(text));
    if (value == values.end()) {
      expanded += text.front();
      text.remove_prefix(1);
    } else {
      expanded += join(value->second, " ");
      text.remove_prefix(value->first.size() + 2);
    }
  }
  return expanded;
}

std::vector<std::string> expand_words(const std::vector<std::string>& words,
                                      const Placeholders& values) {
  std::vector<std::string> expanded;
  for (const std::string& word : words) {
    const auto value = values.find(leading_name(word));
    if (value != values.end() && word.size() == value->first.size() + 2) {
      expanded.insert(expanded.end(), value->second.begin(), value->second.end());
    } else {
      expanded.push_back(expand(word, values));
    }
  }
  return expanded;
}

}  // namespace judge

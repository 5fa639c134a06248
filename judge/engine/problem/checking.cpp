#include "engine/problem/checking.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

constexpr std::size_t kMaxNameLength = 256;

}  // namespace

std::string with_constants(std::string_view text, const Constants& constants,
                           const std::string& file) {
  const std::size_t max_size = text.size() + 8 * kMiB;
  std::string result;
  for (std::size_t open = 0; (open = text.find("{{")) != std::string_view::npos;) {
    const std::string_view rest = text.substr(open + 2, kMaxNameLength);
    const std::size_t close = rest.find("}}");
    const auto found = close == std::string_view::npos
                           ? constants.end()
                           : constants.find(std::string(rest.substr(0, close)));
    if (found == constants.end()) {
      result += text.substr(0, open + 1);
      text.remove_prefix(open + 1);
    } else {
      result.append(text.substr(0, open)).append(found->second);
      text.remove_prefix(open + close + 4);
      if (result.size() + text.size() <= max_size) continue;
      throw UserError(file, msg("the problem's constants add more than 8 MiB to a file"),
                      msg("use long constants less often"));
    }
  }
  return result.append(text);
}

std::vector<std::string> constant_names_in(std::string_view text) {
  std::vector<std::string> names;
  for (std::size_t open = 0; (open = text.find("{{")) != std::string_view::npos;) {
    text.remove_prefix(open + 1);
    const std::string_view rest = text.substr(1, kMaxNameLength);
    const std::string_view name = rest.substr(0, rest.find("}}"));
    const std::string_view bare = trim(name);
    const auto is_allowed = [](char c) { return is_word_character(c) || c == '.'; };
    if (name.size() < rest.size() && !bare.empty() && !is_digit(bare.front()) &&
        std::ranges::all_of(bare, is_allowed)) {
      names.emplace_back(name);
    }
  }
  return names;
}

Message fix_for_constant(const std::string& name, const Constants& constants) {
  std::vector<std::string> names;
  for (const auto& [known, value] : constants) names.push_back(known);
  if (constants.contains(std::string(trim(name))))
    return msg("leave out the spaces between its braces");
  const std::optional<std::string> meant = closest(trim(name), names);
  return meant ? msg("add it under constants in problem.yaml, unless you mean {}", *meant)
               : msg("add it under constants in problem.yaml");
}

}  // namespace judge

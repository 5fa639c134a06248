#include "pattern.hpp"

#include <algorithm>
#include <cstdlib>

namespace judge::derive {
namespace {

constexpr Int kMaxInnerRepeats = 12;

bool take(std::string_view& rest, char wanted) {
  if (!rest.starts_with(wanted)) return false;
  rest.remove_prefix(1);
  return true;
}

char take_letter(std::string_view& rest) {
  if (rest.size() > 1) take(rest, '\\');
  const char letter = rest.front();
  rest.remove_prefix(1);
  return letter;
}

// To testlib, a space counts only after a backslash.
std::string without_spaces(std::string_view source) {
  std::string text;
  for (std::size_t at = 0; at < source.size(); ++at) {
    if (source[at] == ' ') continue;
    text += source[at];
    if (source[at] == '\\' && at + 1 < source.size()) text += source[++at];
  }
  return text;
}

Pattern::Letters take_class(std::string_view& rest) {
  Pattern::Letters letters{.is_negated = take(rest, '^')};
  std::string listed;
  while (!rest.empty() && !take(rest, ']')) {
    const int first = static_cast<unsigned char>(take_letter(rest));
    const bool is_span = rest.size() > 1 && rest[1] != ']' && take(rest, '-');
    const int last = is_span ? static_cast<unsigned char>(take_letter(rest)) : first;
    for (int letter = first; letter <= last; ++letter) listed += static_cast<char>(letter);
  }
  if (!letters.is_negated) return {listed};
  for (char letter = 'a'; letter <= 'z'; ++letter) {
    if (listed.find(letter) == std::string::npos) letters.allowed += letter;
  }
  if (letters.allowed.empty()) letters.allowed = "0";
  return letters;
}

Range take_repeats(std::string_view& rest) {
  if (take(rest, '?')) return {0, 1};
  if (take(rest, '*')) return {0, kOpenLength};
  if (take(rest, '+')) return {1, kOpenLength};
  if (!take(rest, '{')) return {1, 1};
  const std::string inside(rest.substr(0, rest.find('}')));
  rest.remove_prefix(std::min(rest.size(), inside.size() + 1));
  const Int low = std::atoll(inside.c_str());
  const std::size_t comma = inside.find(',');
  if (comma == std::string::npos) return {low, low};
  if (comma + 1 == inside.size()) return {low, std::max(low, kOpenLength)};
  return {low, std::max<Int>(low, std::atoll(inside.c_str() + comma + 1))};
}

Range inner_repeats(Range repeats) {
  return {repeats.low, std::min(repeats.high, repeats.low + kMaxInnerRepeats)};
}

}  // namespace

Pattern::Pattern(std::string_view source) : source_(source) {
  const std::string text = without_spaces(source);
  std::string_view rest = text;
  std::vector<std::vector<Part>> choices = parse_choices(rest);
  // In 0|[1-9][0-9]{0,999}, the long form is the one to grow.
  const auto longest = [](const std::vector<Part>& parts) {
    Int most = 0;
    for (const Part& part : parts) most = std::max(most, part.repeats.high);
    return most;
  };
  const auto best = std::ranges::max_element(choices, {}, longest);
  if (choices.size() == 1 || longest(*best) > kMaxInnerRepeats) {
    parts_ = std::move(*best);
  } else {
    parts_.push_back({.choices = std::move(choices)});
  }
  for (std::size_t i = 0; i < parts_.size(); ++i) {
    if (parts_[i].letters.allowed.empty()) continue;
    if (widest_ == SIZE_MAX || parts_[i].repeats.high > parts_[widest_].repeats.high) widest_ = i;
  }
}

std::vector<std::vector<Pattern::Part>> Pattern::parse_choices(std::string_view& rest) {
  std::vector<std::vector<Part>> choices(1);
  while (!rest.empty() && !take(rest, ')')) {
    if (take(rest, '|')) {
      choices.emplace_back();
      continue;
    }
    Part part;
    if (take(rest, '(')) {
      part.choices = parse_choices(rest);
    } else {
      part.letters = take(rest, '[') ? take_class(rest) : Letters{{take_letter(rest)}};
    }
    part.repeats = take_repeats(rest);
    choices.back().push_back(std::move(part));
  }
  return choices;
}

Range Pattern::lengths() const {
  if (widest_ == SIZE_MAX) return {};
  Range lengths = parts_[widest_].repeats;
  for (std::size_t i = 0; i < parts_.size(); ++i) {
    if (i == widest_ || !parts_[i].choices.empty()) continue;
    lengths.low += parts_[i].repeats.low;
    if (lengths.high < kOpenLength) lengths.high += parts_[i].repeats.low;
  }
  return lengths;
}

const Pattern::Letters& Pattern::letters() const {
  static const Letters none;
  return widest_ == SIZE_MAX ? none : parts_[widest_].letters;
}

void Pattern::append(const Part& part, std::uint64_t key, std::string& text) {
  const Int count = inner_repeats(part.repeats).at(key);
  for (Int i = 0; i < count; ++i) {
    key = mix(key, i);
    if (!part.choices.empty()) {
      for (const Part& inner : part.choices[key % part.choices.size()]) {
        key = mix(key, 0);
        append(inner, key, text);
      }
    } else if (!part.letters.allowed.empty()) {
      text += part.letters.allowed[key % part.letters.allowed.size()];
    }
  }
}

std::string Pattern::text(Int length, std::uint64_t key, const Chooser& choose) const {
  std::string text;
  std::string tail;
  for (std::size_t i = 0; i < parts_.size(); ++i) {
    if (i != widest_) append(parts_[i], mix(key, i), i < widest_ ? text : tail);
  }
  if (widest_ == SIZE_MAX) return text;
  const Part& run = parts_[widest_];
  const Int count = run.repeats.clamp(length - static_cast<Int>(text.size() + tail.size()));
  for (Int i = 0; i < count; ++i) text += choose(run.letters, i, count);
  return text + tail;
}

}  // namespace judge::derive

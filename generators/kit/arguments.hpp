// A generator's command line, KEY=VALUE... SEED, and a validator's, which has no seed.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "error.hpp"
#include "text.hpp"

namespace kit::detail {

template <class Int>
struct Range {
  Int low;
  Int high;
};

class Arguments {
 public:
  explicit Arguments(const std::vector<std::string>& words) {
    const std::string rule =
        "the last argument must be a seed between 0 and " + std::to_string(INT32_MAX);
    if (words.empty()) throw Error(rule);
    const auto seed = parse_integer<std::int32_t>(words.back());
    if (!seed || *seed < 0) throw Error(rule + ", not " + quote(words.back()));
    seed_ = *seed;
    for (std::size_t i = 0; i + 1 < words.size(); ++i) add(words[i]);
  }

  Arguments() = default;

  static Arguments without_seed(const std::vector<std::string>& words) {
    Arguments arguments;
    for (const std::string& word : words) arguments.add(word);
    return arguments;
  }

  std::int32_t seed() const { return seed_; }

  // The range given as KEY=LOW..HIGH or KEY=VALUE, if any. It must lie within `allowed`.
  template <class Int>
  std::optional<Range<Int>> range(std::string_view key, Range<Int> allowed) {
    const Argument* argument = ask_for(key);
    if (argument == nullptr) return std::nullopt;

    const std::string_view value = argument->value;
    const std::size_t dots = value.find("..");
    const std::string_view first = value.substr(0, dots);
    const std::string_view last = dots == std::string_view::npos ? value : value.substr(dots + 2);
    if (!is_plain_integer(first) || !is_plain_integer(last)) {
      refuse(*argument, "must be an integer or a range LOW..HIGH");
    }
    const auto low = parse_integer<Int>(first);
    const auto high = parse_integer<Int>(last);
    if (low && high && *low > *high) refuse(*argument, "must have its lower end first");
    if (!low || !high || *low < allowed.low || *high > allowed.high) {
      refuse(*argument, range_rule(allowed.low, allowed.high));
    }
    return Range<Int>{*low, *high};
  }

  // The word given as KEY=WORD, if any. It must be among `allowed`.
  std::optional<std::string> word(std::string_view key, const std::vector<std::string>& allowed) {
    const Argument* argument = ask_for(key);
    if (argument == nullptr) return std::nullopt;
    if (!contains(allowed, argument->value)) {
      refuse(*argument, "must be one of " + comma_separated(allowed));
    }
    return argument->value;
  }

  // The integer given as KEY=VALUE, else `fallback`.
  std::int64_t integer(std::string_view key, std::int64_t fallback) {
    const Argument* argument = ask_for(key);
    if (argument == nullptr) return fallback;
    const auto value = parse_integer<std::int64_t>(argument->value);
    if (!value) refuse(*argument, "must be an integer");
    return *value;
  }

  // An argument is unknown when the program has not asked for it.
  void refuse_unknown(const char* program = "generator",
                      const char* if_none = "only a seed") const {
    for (const Argument& argument : given_) {
      if (contains(known_keys_, argument.key)) continue;
      throw Error("unknown argument " + quote(argument.key) + "; this " + program + " takes " +
                  (known_keys_.empty() ? if_none : comma_separated(known_keys_)));
    }
  }

 private:
  struct Argument {
    std::string key;
    std::string value;
  };

  static bool contains(const std::vector<std::string>& words, std::string_view wanted) {
    for (const std::string& word : words) {
      if (word == wanted) return true;
    }
    return false;
  }

  [[noreturn]] static void refuse(const Argument& argument, const std::string& rule) {
    throw Error(argument.key + " is " + quote(argument.value) + ", but " + rule);
  }

  void add(const std::string& word) {
    const std::size_t equals = word.find('=');
    if (equals == 0 || equals == std::string::npos) {
      throw Error("argument " + quote(word) + " must be KEY=VALUE or KEY=LOW..HIGH");
    }
    const std::string key = word.substr(0, equals);
    if (find(key) != nullptr) throw Error("argument " + quote(key) + " is given twice");
    given_.push_back({key, word.substr(equals + 1)});
  }

  const Argument* find(std::string_view key) const {
    for (const Argument& argument : given_) {
      if (argument.key == key) return &argument;
    }
    return nullptr;
  }

  const Argument* ask_for(std::string_view key) {
    if (!contains(known_keys_, key)) known_keys_.emplace_back(key);
    return find(key);
  }

  std::int32_t seed_ = 0;
  std::vector<Argument> given_;
  std::vector<std::string> known_keys_;
};

}  // namespace kit::detail

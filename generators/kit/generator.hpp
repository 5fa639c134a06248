// All that a generator includes. docs/kit.md has an example and the rules for repeatable output.
#pragma once

#include <concepts>
#include <cstdio>
#include <exception>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "arguments.hpp"
#include "draw_files.hpp"
#include "error.hpp"
#include "random.hpp"
#include "side_file.hpp"

namespace kit {

class Generator {
 public:
  // `words` is the command line without the program's name.
  Generator(const std::vector<std::string>& words, std::FILE* output)
      : arguments_(words), random_(arguments_.seed()), output_(output) {}

  Random& random() { return random_; }

  // The argument KEY=VALUE, or a draw from KEY=LOW..HIGH; either must lie within low..high.
  // When the argument is absent, a draw from all of low..high.
  template <std::integral Int>
  Int integer(std::string_view key, Int low, Int high) {
    const detail::Range<Int> allowed{low, high};
    const auto range = arguments_.range(key, allowed).value_or(allowed);
    return random_.between(range.low, range.high);
  }

  // The same, but an absent argument means `fallback`.
  template <std::integral Int>
  Int integer(std::string_view key, Int low, Int high, Int fallback) {
    const auto range =
        arguments_.range<Int>(key, {low, high}).value_or(detail::Range<Int>{fallback, fallback});
    return random_.between(range.low, range.high);
  }

  template <detail::Deduced..., std::integral Low, std::integral High, std::integral... Fallback>
  requires(!(std::same_as<Low, High> && ... &&
             std::same_as<Low, Fallback>)) auto integer(std::string_view key, Low low, High high,
                                                        Fallback... fallback) {
    const auto [first, last] = detail::widened(low, high);
    return integer(key, first, last, static_cast<detail::Wider<Low, High>>(fallback)...);
  }

  // The argument KEY=WORD, or a pick from the choices when it is absent.
  std::string word(std::string_view key, const std::vector<std::string>& choices) {
    const auto given = arguments_.word(key, choices);
    return given ? *given : random_.pick(choices);
  }

  // Prints numbers, characters, strings and containers of them, with one space between each two.
  // Ask for every argument before the first line.
  template <class... Values>
  void line(const Values&... values) {
    // Checked this early so that a mistyped call prints nothing.
    arguments_.refuse_unknown();
    std::string text;
    (append_with_space(text, values), ...);
    if (!text.empty()) text.pop_back();
    text += '\n';
    std::fwrite(text.data(), 1, text.size(), output_);
  }

  // A line for each item, such as each edge of a graph.
  template <class Items>
  void lines(const Items& items) {
    for (const auto& item : items) line(item);
  }

  // Called by run_generator().
  void finish() {
    arguments_.refuse_unknown();
    if (std::fflush(output_) != 0 || std::ferror(output_) != 0) {
      throw Error("cannot write the generated input");
    }
  }

 private:
  template <class Value>
  static void append_with_space(std::string& text, const Value& value) {
    static_assert(!std::floating_point<Value>, "print a kit::Decimal, as from Random::real()");
    if constexpr (std::same_as<Value, char> || std::is_convertible_v<Value, std::string_view>) {
      (text += value) += ' ';
    } else if constexpr (std::same_as<Value, Decimal>) {
      (text += value.text()) += ' ';
    } else if constexpr (std::integral<Value>) {
      (text += std::to_string(value)) += ' ';
    } else {
      // The type is named so that the proxy elements of vector<bool> are converted.
      for (const auto& item : value) append_with_space<typename Value::value_type>(text, item);
    }
  }

  detail::Arguments arguments_;
  Random random_;
  std::FILE* output_;
};

// The whole of a generator's main(): calls generate(Generator&) and returns the exit code.
template <class Generate>
int run_generator(int argc, const char* const* argv, Generate generate) {
  try {
    Generator generator(std::vector<std::string>(argv + 1, argv + argc), stdout);
    // Read first, since the record may overwrite the same file.
    detail::replay_if_asked(generator.random());
    detail::SideFile record(detail::kRecordVariable, "w");
    if (record) generator.random().start_recording();

    generate(generator);
    generator.finish();

    if (record) detail::write_draws(generator.random().recorded(), record);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}

}  // namespace kit

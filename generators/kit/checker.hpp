// All that a checker or an interactor includes. Unlike a validator it reads tokens, so any spacing
// will do. docs/kit.md has an example.
#pragma once

#include <concepts>
#include <csignal>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include "error.hpp"
#include "numbers.hpp"
#include "text.hpp"

namespace kit {

class WrongAnswer : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// A fault in the solution's output is a wrong answer, and one in a test's file is an Error. So one
// function can read both the output and the answer.
class Tokens {
 public:
  Tokens() = default;
  explicit Tokens(std::string path)
      : path_(std::move(path)), file_(std::fopen(path_.c_str(), "r")) {
    if (file_ == nullptr) throw Error("cannot open " + path_);
  }
  Tokens(const Tokens&) = delete;
  ~Tokens() {
    if (file_ != stdin) std::fclose(file_);
  }

  template <std::integral Int>
  Int integer(std::string_view name, Int low, Int high) {
    const std::string text = word(name, detail::kLongestShownText);
    const auto value = detail::parse_integer<Int>(text);
    if (value && *value >= low && *value <= high) return *value;
    reject(std::string(name) + " is " + detail::quote(text) + ", but " +
           detail::range_rule(low, high));
  }

  template <detail::Deduced..., std::integral Low, std::integral High>
  requires(!std::same_as<Low, High>) auto integer(std::string_view name, Low low, High high) {
    const auto [first, last] = detail::widened(low, high);
    return integer(name, first, last);
  }

  // A finite number in decimal or scientific notation.
  double real(std::string_view name) {
    const std::string text = word(name, 1000);
    char* end = nullptr;
    const double value = std::strtod(text.c_str(), &end);
    if (*end != 0 || text.find_first_not_of("0123456789+-.eE") != std::string::npos ||
        !(value > -1e308 && value < 1e308)) {
      reject(std::string(name) + " is " + detail::quote(text) + ", but must be a number");
    }
    return value;
  }

  std::string word(std::string_view name, std::size_t longest) {
    if (at_end()) reject("expected " + std::string(name) + ", but found the end");
    std::string text;
    for (int byte = std::getc(file_); byte != EOF && !is_blank(byte); byte = std::getc(file_)) {
      text += static_cast<char>(byte);
      if (text.size() > longest) {
        reject(std::string(name) + " has over " + std::to_string(longest) + " characters");
      }
    }
    return text;
  }

  // Whether only blanks are left. In a dialogue it waits for the solution's next token.
  bool at_end() {
    int byte = std::getc(file_);
    while (is_blank(byte)) byte = std::getc(file_);
    return std::ungetc(byte, file_) == EOF;
  }

  [[noreturn]] void reject(const std::string& reason) const {
    if (path_.empty()) throw WrongAnswer(reason);
    throw Error(path_ + ": " + reason);
  }

 private:
  static bool is_blank(int byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

  std::string path_;
  std::FILE* file_ = stdin;
};

// Whether `got` is off by at most `tolerance`, absolutely or relative to `expected`.
inline bool is_close(double got, double expected, double tolerance) {
  const double size = expected < 0 ? -expected : expected;
  // The spare part keeps an error of exactly the tolerance from failing by rounding.
  const double allowed = tolerance * (size > 1 ? size : 1) * (1 + 1e-9);
  return got - expected <= allowed && expected - got <= allowed;
}

struct Checker {
  Tokens input;
  Tokens answer;
  Tokens output;

  // Reads a number from the answer and one from the output, which must be close. Returns the
  // latter.
  double expect_real(std::string_view name, double tolerance) {
    const double expected = answer.real(name);
    const double got = output.real(name);
    if (is_close(got, expected, tolerance)) return got;
    std::string numbers(100, ' ');
    numbers.resize(std::snprintf(numbers.data(), numbers.size(), " is %.12g, but must be %.12g",
                                 got, expected));
    output.reject(std::string(name) + numbers);
  }
};

// Sends an interactor's line to the solution at once.
inline void say(const std::string& line) {
  std::puts(line.c_str());
  std::fflush(stdout);
}

// The whole of a checker's or an interactor's main(): calls check(Checker&), requires the output to
// end there, and returns the exit code of the ICPC package format.
template <class Check>
int run_checker(int argc, char** argv, Check check) {
  constexpr int kAccepted = 42;
  constexpr int kRejected = 43;
  // A solution that has stopped reading must not end its interactor.
  std::signal(SIGPIPE, SIG_IGN);
  try {
    if (argc < 4) throw Error("usage: checker INPUT ANSWER FEEDBACK_FOLDER < OUTPUT");
    Checker checker{Tokens(argv[1]), Tokens(argv[2]), Tokens()};
    check(checker);
    if (!checker.output.at_end()) checker.output.reject("there is more output than expected");
    return kAccepted;
  } catch (const WrongAnswer& rejection) {
    std::FILE* file = std::fopen((std::string(argv[3]) + "/judgemessage.txt").c_str(), "w");
    std::fprintf(file != nullptr ? file : stderr, "%s\n", rejection.what());
    if (file != nullptr) std::fclose(file);
    return kRejected;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}

}  // namespace kit

// The input that a script consumes.
#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

namespace judge::ctd {

// The input is not as the script says.
class Invalid : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

enum class FloatForm : std::uint8_t { any, fixed, scientific };

// Each take_ consumes what it names, or throws Invalid and stays where that should have begun.
class Input {
 public:
  struct Float {
    std::string_view text;
    std::size_t decimals = 0;
    bool is_normalized = true;  // with an exponent, one digit other than 0 precedes the point
  };

  Input(std::string_view text, bool whitespace_ok);
  Input(const Input&) = delete;
  ~Input();

  bool at_end() const { return rest_.empty(); }
  bool next_is_one_of(std::string_view letters) const;
  // "line 3: column 7", of what was last begun.
  std::string place() const;

  void take_space();
  void take_newline();
  void take_end();
  void take_string(const std::string& wanted);
  std::string_view take_integer();
  Float take_float(FloatForm form);
  // The longest match of a POSIX extended expression. Throws BadOperation for a broken one.
  std::string_view take_match(const std::string& pattern);

 private:
  struct Patterns;

  [[noreturn]] void fail_for_want_of(const std::string& wanted) const;
  void begin() { start_ = text_.size() - rest_.size(); }
  std::string_view taken() const {
    return text_.substr(start_, text_.size() - rest_.size() - start_);
  }
  bool skip_one_of(std::string_view letters);
  std::size_t skip_all_of(std::string_view letters);
  void skip_blanks();
  // Without a leading zero.
  std::size_t take_digits(const char* wanted);

  std::string_view text_, rest_;
  std::size_t start_ = 0;
  bool whitespace_ok_;
  std::unique_ptr<Patterns> patterns_;
};

}  // namespace judge::ctd

// Stands in for testlib.h, so that a validator writes an input where it would read one. It has the
// part of testlib's interface that validators use, and the standard headers that they get from it.
#ifndef _TESTLIB_H_
#define _TESTLIB_H_

#include <algorithm>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <functional>
#include <iostream>
#include <iterator>
#include <limits>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "judge_derive.h"

#define LF '\n'
#define CR '\r'
#define TAB '\t'
#define SPACE ' '
#define I64 "%lld"
#define U64 "%llu"

// The messages are never made: only the place of a failure matters.
#define ensure(...) \
  ((__VA_ARGS__) ? judge_derive::passed(__LINE__) : judge_derive::failed(__LINE__))
#define ensure_ext(...) ensure(__VA_ARGS__)
// A macro parameter would end at the comma in count({a, b}).
#define ensuref(...) judge_derive::check(judge_derive::Line(__LINE__), __VA_ARGS__)
#define quitif(condition, ...) ensure(!(condition))
#define quitf(...) judge_derive::failed(__LINE__)

enum TResult { _ok, _wa, _pe, _fail };

namespace judge_derive {

struct Line {
  explicit Line(int its_number) : number(its_number) {}
  int number;
};

template <class Condition, class... Message>
void check(Line line, const Condition& holds, const Message&... /*message*/) {
  holds ? passed(line.number) : failed(line.number);
}

struct Text {
  Text(const char* text = "") : characters(text) {}
  Text(const std::string& text) : characters(text.c_str()) {}
  const char* characters;
};

}  // namespace judge_derive

class pattern {
 public:
  explicit pattern(std::string source) : source_(std::move(source)) {}
  const std::string& src() const { return source_; }

 private:
  std::string source_;
};

#define JUDGE_LINE judge_derive::Line line = judge_derive::Line(__builtin_LINE())

struct InStream {
  using Text = judge_derive::Text;

  int readInt(int low = INT_MIN, int high = INT_MAX, Text name = {}, JUDGE_LINE) {
    return static_cast<int>(readLong(low, high, name, line));
  }
  int readInteger(int low = INT_MIN, int high = INT_MAX, Text name = {}, JUDGE_LINE) {
    return readInt(low, high, name, line);
  }
  long long readLong(long long low = -LLONG_MAX, long long high = LLONG_MAX, Text name = {},
                     JUDGE_LINE) {
    return judge_derive::integer(line.number, name.characters, low, high, 0);
  }
  unsigned long long readUnsignedLong(unsigned long long low = 0,
                                      unsigned long long high = ULLONG_MAX, Text name = {},
                                      JUDGE_LINE) {
    return readLong(low, std::min<unsigned long long>(high, LLONG_MAX), name, line);
  }
  double readStrictDouble(double low, double high, int fewest_decimals, int most_decimals,
                          Text name = {}, JUDGE_LINE) {
    const int decimals = std::max(fewest_decimals, std::min(most_decimals, 2));
    const double unit = std::pow(10, decimals);
    const double most = 1e18;
    return judge_derive::integer(line.number, name.characters,
                                 std::ceil(std::max(low * unit, -most)),
                                 std::floor(std::min(high * unit, most)), decimals) /
           unit;
  }
  double readDouble(double low = -1e9, double high = 1e9, Text name = {}, JUDGE_LINE) {
    return readStrictDouble(low, high, 2, 2, name, line);
  }
  double readReal(double low = -1e9, double high = 1e9, Text name = {}, JUDGE_LINE) {
    return readDouble(low, high, name, line);
  }

  std::string readToken(Text form = "[^]+", Text name = {}, JUDGE_LINE) {
    return judge_derive::token(line.number, name.characters, form.characters, false);
  }
  std::string readLine(Text form = "[^]*", Text name = {}, JUDGE_LINE) {
    std::string text = judge_derive::token(line.number, name.characters, form.characters, true);
    readEoln();
    return text;
  }
  std::string readToken(const pattern& form, Text name = {}, JUDGE_LINE) {
    return readToken(form.src(), name, line);
  }
  std::string readLine(const pattern& form, Text name = {}, JUDGE_LINE) {
    return readLine(form.src(), name, line);
  }
  std::string readWord(Text form = "[^]+", Text name = {}, JUDGE_LINE) {
    return readToken(form, name, line);
  }
  std::string readString(Text form = "[^]*", Text name = {}, JUDGE_LINE) {
    return readLine(form, name, line);
  }

  // Inlined, so that a size that is a constant shows as one.
  [[gnu::always_inline]] std::vector<int> readInts(int size, int low = INT_MIN, int high = INT_MAX,
                                                   Text name = {}, int /*first_index*/ = 1,
                                                   JUDGE_LINE) {
    return read_integers<int>(size, __builtin_constant_p(size), low, high, name, line);
  }
  [[gnu::always_inline]] std::vector<long long> readLongs(int size, long long low = -LLONG_MAX,
                                                          long long high = LLONG_MAX,
                                                          Text name = {}, int /*first_index*/ = 1,
                                                          JUDGE_LINE) {
    return read_integers<long long>(size, __builtin_constant_p(size), low, high, name, line);
  }
  std::vector<double> readDoubles(int size, double low, double high, Text name = {},
                                  int /*first_index*/ = 1, JUDGE_LINE) {
    return read_many<double>(size, [&] { return readDouble(low, high, name, line); });
  }
  std::vector<std::string> readTokens(int size, Text form = "[^]+", Text name = {},
                                      int /*first_index*/ = 1, JUDGE_LINE) {
    return read_many<std::string>(size, [&] { return readToken(form, name, line); });
  }

  char readChar(JUDGE_LINE) {
    return *judge_derive::token(line.number, "", judge_derive::kOneCharacter, true);
  }
  char readChar(char character) {
    judge_derive::separator(character);
    return character;
  }
  char readSpace() { return readChar(' '); }
  void readEoln() { readChar('\n'); }
  void skipBlanks() {}
  void readEof() { judge_derive::finish(); }
  bool eof(JUDGE_LINE) { return judge_derive::at_end(line.number); }
  bool seekEof(JUDGE_LINE) { return eof(line); }
  void setTestCase(int /*number*/) {}

 private:
  // A few numbers of a fixed count are a record, such as an edge, whose parts are read apart.
  template <class T>
  std::vector<T> read_integers(int size, bool is_fixed, long long low, long long high, Text name,
                               judge_derive::Line line) {
    const int spacing = is_fixed && size <= 4 ? 1 << 20 : 0;
    int place = 0;
    return read_many<T>(size, [&] {
      return readLong(low, high, name, judge_derive::Line(line.number + spacing * place++));
    });
  }

  template <class T, class Read>
  std::vector<T> read_many(int size, Read read) {
    std::vector<T> values;
    for (int i = 0; i < size; ++i) {
      if (i > 0) readSpace();
      values.push_back(read());
    }
    return values;
  }
};

#undef JUDGE_LINE

static InStream inf;

inline void registerValidation() {}
inline void registerValidation(int /*count*/, char** /*arguments*/) {}
inline void setTestCase(int /*number*/) {}
inline void unsetTestCase() {}

inline std::string format(const char* form, ...) {
  char text[4096];
  va_list values;
  va_start(values, form);
  std::vsnprintf(text, sizeof text, form, values);
  va_end(values);
  return text;
}

template <class T>
std::string toString(const T& value) {
  std::ostringstream text;
  text << value;
  return text.str();
}

template <class T>
std::string vtos(const T& value) {
  return toString(value);
}

#endif

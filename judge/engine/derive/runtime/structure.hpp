// What can be learnt of a validator's sites before any input is searched for.
#pragma once

#include <map>
#include <optional>

#include "attempt.hpp"

namespace judge::derive {

// A value that decides how often a site reads: that many times to the power of `degree`. Degree 0
// is for one that is only added to others.
struct Factor {
  SiteId size = 0;
  int degree = 1;
  bool is_innermost = false;  // rather than, say, the number of test cases
};

// What a site read in the example inputs. A symbol is a letter, or a number of a small range.
struct Examples {
  std::vector<Int> values;
  std::vector<std::string> tokens;
  Int first_count = 0;            // how many of these the first example gave
  std::vector<Int> symbols;       // the commonest first
  std::map<Int, Int> counted;     // symbols that every grid or list has equally often
  std::optional<Int> border;      // the symbol around every grid
  std::optional<Int> last_value;  // these two end an input
  std::string last_token;
};

struct Shape {
  bool is_size = false;
  bool is_outer = false;  // a size that counts other sizes
  bool is_read_once = false;
  bool ends_loop = false;  // it starts each case of a list that only a special case ends
  Int probed_count = 1;
  std::vector<Factor> factors;
  Examples examples;
};

class Structure {
 public:
  // Finds the sizes by experiment: it raises one value at a time, and sees what is read more often.
  explicit Structure(const std::vector<std::string>& examples);

  const Shape& operator[](SiteId id) const;
  const std::map<SiteId, Shape>& shapes() const { return shapes_; }
  bool has_open_loop() const { return has_open_loop_; }

 private:
  Outcome probe(SiteId raised, Int by) const;
  void find_sizes(const Outcome& base);
  void add_examples(const std::string& input, const std::vector<Read>& trace);
  void study_symbols(SiteId id, const std::vector<std::string>& inputs,
                     const std::vector<std::vector<Read>>& traces);

  std::map<SiteId, Shape> shapes_;
  bool has_open_loop_ = false;
};

}  // namespace judge::derive

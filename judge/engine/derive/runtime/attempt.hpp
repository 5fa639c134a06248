// One run of the validator, in a process of its own, with a Reader to answer its reads.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "pattern.hpp"
#include "random.hpp"

namespace judge::derive {

// A site is a place in the validator's source that reads. Its id is the same in every attempt, and
// never 0.
using SiteId = std::uint64_t;

enum class Kind : std::uint8_t { integer, token, end_query, line_end };

// What a site has read so far. The value of a token is its length.
struct Site {
  SiteId id = 0;
  std::string name;
  Kind kind = Kind::integer;
  std::size_t number = 0;  // in the order of first reads
  Int count = 0;
  Int time = 0;       // of its last read, among all reads
  SiteId before = 0;  // the site that came before it on that line
  Range range;
  Int value = 0;
  Int sum = 0;
  Int scope_sum = 0;  // since its size was last read; kept by the Reader
  bool reached_bound = false;
  std::string letters;  // that a token's pattern lists

  void fields(auto& visit) {
    visit(id, name, kind, number, count, time, before, range, value, sum, scope_sum, reached_bound,
          letters);
  }
};

// One read of a given input.
struct Read {
  SiteId site = 0;
  Kind kind = Kind::integer;
  Range range;
  Int value = 0;
  std::size_t offset = 0;  // of a token
};

struct Comparison {
  Int left = 0, right = 0;
};

struct Outcome {
  enum class Status : std::uint8_t { valid, rejected, too_large };

  Status status = Status::rejected;
  std::string text;  // if valid
  std::vector<Site> sites;
  std::vector<Read> trace;  // if the Reader keeps one

  int line = 0;    // of the check that failed
  Int passes = 0;  // how often it had held before
  // The last that the validator made before it failed, the latest first.
  std::vector<Comparison> comparisons;
  Int coverage = 0;  // sites and checks that were reached
  // In steps of a few nanoseconds. Budgets count these, so that every machine finds the same.
  Int cost = 0;

  bool is_valid() const { return status == Status::valid; }
  const Site* find(SiteId id) const;
  void fields(auto& visit) {
    visit(status, text, sites, trace, line, passes, comparisons, coverage, cost);
  }
};

// In each call, `site` has the new range, and all else as before this read.
class Reader {
 public:
  virtual ~Reader() = default;

  virtual Int integer(Site& site, int decimals) = 0;
  virtual std::string token(Site& site, const Pattern& pattern, bool is_line) = 0;
  virtual bool at_end(const Site& site) = 0;
  virtual void separator(char /*character*/) {}

  bool ignores_checks = false;
  Int max_bytes = 40 << 20;
  Int max_cost = 600'000'000;
  std::vector<Read> trace;
};

// Changes that the validator's reads make to `reader` stay in the other process.
Outcome attempt(Reader& reader);

// For a Reader: null for a site that has read nothing yet.
const Site* site_so_far(SiteId id);

// Call it once, before any attempt.
void set_validator(int (*main)(int, char**), int count, char** arguments);

}  // namespace judge::derive

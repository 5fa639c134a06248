#include "attempt.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <csignal>
#include <cstdlib>
#include <deque>

#include "../stand_ins/judge_derive.h"
#include "base/wire.hpp"

namespace judge::derive {
namespace {

using Status = Outcome::Status;

constexpr Int kCostOfAProcess = 150'000;
constexpr Int kCostOfARead = 20;
constexpr Int kCostOfAByte = 2;
constexpr std::size_t kComparisonsKept = 8;

// The validator's static initialisers compare too, so these need no constructor.
std::array<Comparison, kComparisonsKept> recent_comparisons;
Int steps_taken = 0;
Int max_steps = INT64_MAX;

struct {
  int (*main)(int, char**);
  int count;
  char** arguments;
} validator;

// The state of the process that runs the validator.
class Run {
 public:
  Run(Reader& its_reader, int pipe) : reader(its_reader), pipe_(pipe) {}

  // Digits are left out of the name, since a[1] and a[2] are one site.
  Site& site_at(int line, const char* name, Kind kind) {
    SiteId id = mix(line, static_cast<int>(kind));
    for (const char* at = name; *at != 0; ++at) {
      if (*at < '0' || *at > '9') id = id * 31 + *at;
    }
    if (Site* known = find(id)) return *known;
    patterns_.emplace_back();
    return sites_.emplace_back(Site{id, name, kind, sites_.size()});
  }

  Site* find(SiteId id) {
    const auto found = std::ranges::find(sites_, id, &Site::id);
    return found == sites_.end() ? nullptr : &*found;
  }

  const Pattern& pattern_of(Site& site, const char* source) {
    Pattern& pattern = patterns_[site.number];
    if (pattern.source() != source) {
      pattern = Pattern(source);
      site.letters = pattern.letters().is_negated ? "" : pattern.letters().allowed;
    }
    return pattern;
  }

  void note_read(Site& site, Int value, std::string_view bytes) {
    site.value = value;
    site.sum = plus(site.sum, value);
    site.scope_sum = plus(site.scope_sum, value);
    site.reached_bound |= value >= site.range.high - std::abs(site.range.high / 100);
    ++site.count;
    site.time = ++reads_;
    if (site.kind != Kind::end_query) {
      if (last_on_line_ != site.id) site.before = last_on_line_;
      last_on_line_ = site.id;
    }
    write(bytes);
    forget_comparisons();
  }

  void write(std::string_view bytes) {
    text_ += bytes;
    if (bytes == "\n") last_on_line_ = 0;
    if (static_cast<Int>(text_.size()) > reader.max_bytes) end(Status::too_large);
  }

  void note_pass(int line) {
    if (static_cast<std::size_t>(line) >= passes_.size()) passes_.resize(line + 1);
    ++passes_[line];
    forget_comparisons();
  }

  [[noreturn]] void end(Status status, int line = 0) {
    max_steps = INT64_MAX;
    Outcome outcome{.status = status,
                    .sites = {sites_.begin(), sites_.end()},
                    .trace = std::move(reader.trace),
                    .line = line};
    if (static_cast<std::size_t>(line) < passes_.size()) outcome.passes = passes_[line];
    for (Int step = steps_taken; step > fresh_from_ && steps_taken - step < Int{kComparisonsKept};
         --step) {
      outcome.comparisons.push_back(recent_comparisons[(step - 1) % kComparisonsKept]);
    }
    outcome.coverage = std::ssize(sites_) + std::ssize(passes_) - std::ranges::count(passes_, 0) +
                       (is_finished ? 1 : 0);
    outcome.cost = steps_taken + kCostOfARead * reads_ + kCostOfAByte * std::ssize(text_);
    if (status == Status::valid) outcome.text = std::move(text_);
    const std::string bytes = wire::encode(std::move(outcome));
    for (std::string_view rest = bytes; !rest.empty();) {
      const ssize_t written = ::write(pipe_, rest.data(), rest.size());
      if (written <= 0) break;
      rest.remove_prefix(written);
    }
    ::_exit(0);
  }

  Reader& reader;
  std::string token;
  bool is_finished = false;

 private:
  void forget_comparisons() { fresh_from_ = steps_taken; }

  int pipe_;
  std::deque<Site> sites_;
  std::deque<Pattern> patterns_;  // by site
  std::vector<Int> passes_;       // by line
  std::string text_;
  SiteId last_on_line_ = 0;
  Int reads_ = 0;
  Int fresh_from_ = 0;
};

Run* run = nullptr;

void note_comparison(Int left, Int right) {
  recent_comparisons[steps_taken % kComparisonsKept] = {left, right};
  if (++steps_taken > max_steps) run->end(Status::too_large);
}

// A failed assertion is a rejection too. The handler is not safe, but its process ends either way.
void report_crashes() {
  static std::array<char, 1 << 16> stack;
  const stack_t spare{.ss_sp = stack.data(), .ss_size = stack.size()};
  ::sigaltstack(&spare, nullptr);
  struct sigaction action {};
  action.sa_handler = [](int) { run->end(Status::rejected); };
  action.sa_flags = SA_ONSTACK | SA_RESETHAND;
  for (const int signal : {SIGSEGV, SIGABRT, SIGFPE}) ::sigaction(signal, &action, nullptr);
}

[[noreturn]] void run_validator(Reader& reader, int pipe) {
  Run state(reader, pipe);
  run = &state;
  steps_taken = 0;
  max_steps = reader.max_cost;
  report_crashes();
  std::atexit([] { run->end(run->is_finished ? Status::valid : Status::rejected); });
  std::exit(validator.main(validator.count, validator.arguments));
}

std::string with_point(Int value, int decimals) {
  std::string digits = std::to_string(std::abs(value));
  digits.insert(0, std::max<Int>(decimals + 1 - std::ssize(digits), 0), '0');
  digits.insert(digits.size() - decimals, ".");
  return value < 0 ? '-' + digits : digits;
}

}  // namespace

const Site* Outcome::find(SiteId id) const {
  const auto found = std::ranges::find(sites, id, &Site::id);
  return found == sites.end() ? nullptr : &*found;
}

const Site* site_so_far(SiteId id) {
  const Site* site = run->find(id);
  return site != nullptr && site->count > 0 ? site : nullptr;
}

void set_validator(int (*main)(int, char**), int count, char** arguments) {
  validator = {main, count, arguments};
}

Outcome attempt(Reader& reader) {
  std::array<int, 2> ends{};
  const pid_t child = ::pipe(ends.data()) == 0 ? ::fork() : -1;
  if (child < 0) std::abort();
  if (child == 0) run_validator(reader, ends[1]);
  ::close(ends[1]);
  std::string bytes;
  static std::array<char, 1 << 16> buffer;
  for (ssize_t size = 0; (size = ::read(ends[0], buffer.data(), buffer.size())) > 0;) {
    bytes.append(buffer.data(), size);
  }
  ::close(ends[0]);
  ::waitpid(child, nullptr, 0);
  Outcome outcome{.status = Status::too_large, .cost = reader.max_cost};
  try {
    outcome = wire::decode<Outcome>(bytes);
  } catch (const wire::Malformed&) {
    outcome.sites.clear();  // it was killed before it could report
  }
  outcome.cost += kCostOfAProcess;
  return outcome;
}

}  // namespace judge::derive

namespace judge_derive {

using namespace judge::derive;

long long integer(int line, const char* name, long long low, long long high, int decimals) {
  Site& site = run->site_at(line, name, Kind::integer);
  if (low > high) failed(line);
  site.range = {low, std::max(low, high)};
  const Int value = site.range.clamp(run->reader.integer(site, decimals));
  std::array<char, 24> digits{};
  const char* end = std::to_chars(digits.begin(), digits.end(), value).ptr;
  run->note_read(site, value,
                 decimals > 0 ? with_point(value, decimals) : std::string_view(digits.data(), end));
  return value;
}

const char* token(int line, const char* name, const char* pattern, bool is_line) {
  Site& site = run->site_at(line, name, Kind::token);
  const Pattern& form = run->pattern_of(site, pattern);
  site.range = form.lengths();
  if (!is_line && site.range.high > 0) site.range.low = std::max<Int>(site.range.low, 1);
  run->token = run->reader.token(site, form, is_line);
  run->note_read(site, std::ssize(run->token), run->token);
  return run->token.c_str();
}

void separator(char character) {
  run->reader.separator(character);
  run->write({&character, 1});
}

bool at_end(int line) {
  Site& site = run->site_at(line, "", Kind::end_query);
  const bool ends = run->reader.at_end(site);
  run->note_read(site, ends ? 1 : 0, "");
  return ends;
}

void finish() {
  run->is_finished = true;
}

void passed(int line) {
  if (run != nullptr) run->note_pass(line);
}

void failed(int line) {
  if (!run->reader.ignores_checks) run->end(Status::rejected, line);
}

}  // namespace judge_derive

// The validator is compiled with -fsanitize-coverage=trace-cmp, and so calls these.
#define JUDGE_TRACE(bytes, Type)                                           \
  extern "C" void __sanitizer_cov_trace_cmp##bytes(Type a, Type b) {       \
    judge::derive::note_comparison(a, b);                                  \
  }                                                                        \
  extern "C" void __sanitizer_cov_trace_const_cmp##bytes(Type a, Type b) { \
    judge::derive::note_comparison(b, a);                                  \
  }
JUDGE_TRACE(1, std::int8_t)
JUDGE_TRACE(2, std::int16_t)
JUDGE_TRACE(4, std::int32_t)
JUDGE_TRACE(8, std::int64_t)
extern "C" void __sanitizer_cov_trace_cmpf(float /*a*/, float /*b*/) {}
extern "C" void __sanitizer_cov_trace_cmpd(double /*a*/, double /*b*/) {}
extern "C" void __sanitizer_cov_trace_switch(std::uint64_t /*value*/, void* /*cases*/) {}

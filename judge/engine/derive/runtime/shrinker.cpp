#include "shrinker.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "trace.hpp"

namespace judge::derive {
namespace {

constexpr std::size_t kMostAxes = 60;
constexpr std::size_t kMostReadsOfASize = 6;
constexpr Int kMostPiecesOfAnAxis = 32;
constexpr Int kShrinkBudget = 300'000'000;

using Places = std::vector<std::size_t>;  // in the trace

// A run of like things that can be made shorter.
struct Axis {
  std::optional<std::size_t> size;  // the read that counts them
  Int length = 0;
  std::vector<Places> rows;     // for each list, where its items start
  std::vector<Places> columns;  // for each line of a grid, its cells
  Places tokens;                // that have a letter for each
  Places labels;                // that name one of them
};

struct Cut {
  const Axis* axis = nullptr;
  Int start = 0, count = 0;
  SiteId renumbered = 0;  // in place of an axis: this site's values become their ranks

  double share() const { return axis == nullptr ? 0.4 : static_cast<double>(count) / axis->length; }
};

// Answers each read with the next that the same site has in the trace. So what a lowered size no
// longer counts is passed over.
class Replayer : public Reader {
 public:
  Replayer(const std::string& input, const std::vector<Read>& reads, const Cut& cut)
      : input_(input), original_(reads), cut_(cut) {
    max_bytes = std::ssize(input);
  }

  Int integer(Site& site, int /*decimals*/) override {
    const Read* read = next(site);
    return read == nullptr ? 0 : read->value;
  }

  std::string token(Site& site, const Pattern& /*pattern*/, bool /*is_line*/) override {
    const Read* read = next(site);
    if (read == nullptr) return {};
    std::string text = input_.substr(read->offset, read->value);
    if (cut_.axis != nullptr && std::ranges::binary_search(cut_.axis->tokens, at_ - 1)) {
      text.erase(cut_.start, cut_.count);
    }
    return text;
  }

  bool at_end(const Site& site) override {
    const Read* read = next(site);
    return read == nullptr || read->value != 0;
  }

  void separator(char character) override {
    while (character == '\n' && at_ < reads_.size() && reads_[at_++].kind != Kind::line_end) {
    }
  }

 private:
  // The edit is made here, in the validator's process, so that the trace need not be restored.
  const Read* next(const Site& site) {
    if (reads_.empty()) edit();
    const auto found = std::find_if(reads_.begin() + static_cast<std::ptrdiff_t>(at_), reads_.end(),
                                    [&](const Read& read) { return read.site == site.id; });
    at_ = found - reads_.begin();
    return found == reads_.end() ? nullptr : &reads_[at_++];
  }

  void edit() {
    reads_ = original_;
    if (cut_.axis == nullptr) return renumber();
    const Axis& axis = *cut_.axis;
    const Int end = cut_.start + cut_.count;
    if (axis.size) reads_[*axis.size].value -= cut_.count;
    for (const std::size_t place : axis.labels) {
      Read& read = reads_[place];
      const Int first = read.range.high - axis.length + 1;
      read.value -= std::clamp<Int>(read.value - first - cut_.start + 1, 0, cut_.count);
    }
    for (const Places& starts : axis.rows) {
      // A tree has an edge for each vertex but the first.
      const Int lacking = axis.length - std::ssize(starts);
      const Int from = std::max<Int>(cut_.start - lacking, 0);
      if (from + cut_.count < std::ssize(starts)) drop(starts[from], starts[from + cut_.count]);
    }
    for (const Places& cells : axis.columns) {
      for (Int cell = cut_.start; cell < end; ++cell) drop(cells[cell], cells[cell] + 1);
    }
  }

  void drop(std::size_t first, std::size_t end) {
    for (Read& read : std::span(reads_).subspan(first, end - first)) read = {};
  }

  void renumber() {
    std::map<Int, Int> ranks;
    for (const Read& read : reads_) {
      if (read.site == cut_.renumbered) ranks[read.value] = 0;
    }
    for (Int rank = 0; auto& entry : ranks) entry.second = rank++;
    for (Read& read : reads_) {
      if (read.site == cut_.renumbered) read.value = plus(read.range.clamp(0), ranks[read.value]);
    }
  }

  const std::string& input_;
  const std::vector<Read>& original_;
  const Cut& cut_;
  std::vector<Read> reads_;
  std::size_t at_ = 0;
};

// Where one site reads within the scope of a size.
struct Reads {
  Places all;
  std::vector<Places> by_line;
};

std::vector<Reads> reads_in_scope(const std::vector<Read>& trace, std::size_t size) {
  std::vector<Reads> sites;
  std::map<SiteId, std::pair<std::size_t, Int>> seen;  // its place in `sites`, and its last line
  Int line = 0;
  for (std::size_t at = size + 1; at < trace.size() && trace[at].site != trace[size].site; ++at) {
    if (trace[at].kind == Kind::line_end) {
      ++line;
      continue;
    }
    const auto [entry, is_new] = seen.try_emplace(trace[at].site, sites.size(), -1);
    Reads& reads = is_new ? sites.emplace_back() : sites[entry->second.first];
    if (std::exchange(entry->second.second, line) != line) reads.by_line.emplace_back();
    reads.all.push_back(at);
    reads.by_line.back().push_back(at);
  }
  return sites;
}

// When a grid is square, its first size may count the rows, the columns, or both.
void add_axes(const std::vector<Read>& trace, std::size_t size, std::vector<Axis>& axes) {
  const Int length = trace[size].value;
  Axis axis{.size = size, .length = length};
  std::size_t end_of_last_list = 0;
  for (const Reads& reads : reads_in_scope(trace, size)) {
    Places starts = reads.all;
    const auto counts = [&] {
      return length - std::ssize(starts) == 0 || length - std::ssize(starts) == 1;
    };
    if (!counts()) {
      starts.clear();
      for (const Places& line : reads.by_line) starts.push_back(line.front());
    }
    if (counts() && starts.front() > end_of_last_list) {
      end_of_last_list = starts.back();
      axis.rows.push_back(starts);
    }
    for (const Places& line : reads.by_line) {
      if (reads.by_line.size() > 1 && std::ssize(line) == length) axis.columns.push_back(line);
    }
    for (const std::size_t place : reads.all) {
      const Read& read = trace[place];
      if (read.kind == Kind::token && read.value == length) axis.tokens.push_back(place);
      const Int spare = length - read.range.high;
      if (read.kind == Kind::integer && (spare == 0 || spare == 1)) axis.labels.push_back(place);
    }
  }
  std::ranges::sort(axis.tokens);
  const bool has_columns = !axis.columns.empty() || !axis.tokens.empty();
  if (has_columns || !axis.rows.empty() || !axis.labels.empty()) axes.push_back(axis);
  if (axis.rows.empty() || (!has_columns && axis.labels.empty())) return;
  axes.push_back({size, length, axis.rows});
  axis.rows.clear();
  axes.push_back(std::move(axis));
}

std::vector<Axis> axes_of(const std::vector<Read>& trace) {
  std::vector<Axis> axes;
  std::map<SiteId, std::size_t> looked_at;
  Places cases;  // of a list that no number counts
  for (std::size_t at = 0; at < trace.size(); ++at) {
    const Read& read = trace[at];
    if (read.site == trace.front().site) cases.push_back(at);
    if (axes.size() >= kMostAxes || ++looked_at[read.site] > kMostReadsOfASize) continue;
    if (read.value <= std::max<Int>(read.range.low, 0)) continue;
    if (read.kind == Kind::integer) add_axes(trace, at, axes);
    if (read.kind == Kind::token) axes.push_back({.length = read.value, .tokens = {at}});
  }
  if (cases.size() > 1) axes.push_back({.length = std::ssize(cases), .rows = {cases}});
  return axes;
}

std::vector<Cut> cuts_of(const std::vector<Axis>& axes, const Outcome& traced) {
  std::vector<Cut> cuts;
  for (const Axis& axis : axes) {
    const Int length = axis.length;
    for (const Int kept : {Int{1}, length / 64, length / 8}) {
      if (kept > 0 && kept < length / 2) cuts.push_back({&axis, kept, length - kept});
    }
    for (Int count = (length + 1) / 2; count > 0; count = count == 1 ? 0 : (count + 1) / 2) {
      const Int stride = std::max(count, length / kMostPiecesOfAnAxis);
      for (Int start = length - count; start >= 0; start -= stride) {
        cuts.push_back({&axis, start, count});
      }
    }
  }
  for (const Site& site : traced.sites) {
    if (site.kind == Kind::integer) cuts.push_back({.renumbered = site.id});
  }
  std::ranges::stable_sort(cuts, std::greater(), &Cut::share);
  return cuts;
}

}  // namespace

void make_cuts(const std::string& input, std::size_t first,
               const std::function<bool(std::size_t, const std::string&)>& sink) {
  const Outcome traced = trace_of(input);
  if (!traced.is_valid() || traced.trace.empty()) return;
  const std::vector<Axis> axes = axes_of(traced.trace);
  const std::vector<Cut> cuts = cuts_of(axes, traced);
  std::set<std::size_t> seen;
  Int spent = 0;
  for (std::size_t number = first; number < cuts.size() && spent < kShrinkBudget; ++number) {
    Replayer replayer(input, traced.trace, cuts[number]);
    const Outcome outcome = attempt(replayer);
    spent += outcome.cost + 10 * std::ssize(traced.trace);
    if (outcome.is_valid() && outcome.text.size() < input.size() &&
        seen.insert(std::hash<std::string>()(outcome.text)).second && !sink(number, outcome.text)) {
      return;
    }
  }
}

}  // namespace judge::derive

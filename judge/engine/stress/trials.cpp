#include "engine/stress/trials.hpp"

#include <algorithm>

#include "base/parallel.hpp"

namespace judge {
namespace {

std::size_t fingerprint(const std::string& text) {
  return std::hash<std::string>()(text);
}

}  // namespace

bool is_simpler(std::string_view text, std::string_view other) {
  if (text.size() != other.size()) return text.size() < other.size();
  const auto rank = [](char c) { return c == '.' ? -1 : static_cast<unsigned char>(c); };
  return std::ranges::lexicographical_compare(text, other, {}, rank, rank);
}

Trials::Trials(CaseMaker& maker, Grader& grader, const Limits& limits, Counterexample start)
    : maker_(maker),
      grader_(grader),
      limits_(limits),
      timeouts_count_(start.is_timeout()),
      best_(std::move(start)),
      best_text_(best_.input().text()) {}

std::optional<std::size_t> Trials::first_failing(std::span<const TestCase> tests) {
  for (std::size_t done = 0; done < tests.size() && !is_late();) {
    Attempt attempt = first_failure(grader_, tests.subspan(done), limits_, deadline);
    const bool fails = attempt.found && (timeouts_count_ || !attempt.found->is_timeout());
    for (const TestCase& test : tests.subspan(done, attempt.ran - (fails ? 1 : 0))) {
      useless_.insert(fingerprint(test.input.text()));
    }
    done += attempt.ran;
    if (!fails) continue;
    if (std::string text = attempt.found->input().text(); is_simpler(text, best_text_)) {
      best_text_ = std::move(text);
      best_ = std::move(*attempt.found);
    }
    return done - 1;
  }
  return std::nullopt;
}

std::optional<std::size_t> Trials::try_batch(std::size_t first, std::size_t count,
                                             const Candidates& candidates) {
  struct Slot {
    std::optional<std::string> text;
    std::optional<TestCase> test;
  };
  std::vector<Slot> slots(count);
  parallel_for(count, maker_.engine().jobs(), [&](std::size_t item, std::size_t lane) {
    if (is_late()) return;
    Slot& slot = slots[item];
    slot.text = candidates(first + item, lane);
    if (!slot.text || useless_.contains(fingerprint(*slot.text))) return;
    try {
      slot.test = maker_.answered("a shrunk input", Blob(*slot.text), lane);
    } catch (const UserError&) {
      return;  // most edits break some rule
    }
  });

  std::vector<TestCase> tests;
  std::vector<std::size_t> items;
  for (std::size_t item = 0; item < count; ++item) {
    if (slots[item].test) {
      tests.push_back(std::move(*slots[item].test));
      items.push_back(first + item);
    } else if (slots[item].text) {
      useless_.insert(fingerprint(*slots[item].text));
    }
  }
  const std::optional<std::size_t> failing = first_failing(tests);
  on_progress();
  return failing ? std::optional(items[*failing]) : std::nullopt;
}

std::optional<std::size_t> Trials::first_failing(std::size_t count, const Candidates& candidates) {
  // Work beyond the first failure is wasted, so batches start small.
  const std::size_t lanes = maker_.engine().jobs();
  std::size_t size = lanes;
  for (std::size_t first = 0; first < count && !is_late();) {
    const std::size_t batch = std::min(size, count - first);
    if (const auto failing = try_batch(first, batch, candidates)) return failing;
    first += batch;
    size = std::min(2 * size, 4 * lanes);
  }
  return std::nullopt;
}

}  // namespace judge

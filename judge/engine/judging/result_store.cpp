#include "engine/judging/result_store.hpp"

#include <fmt/format.h>

#include <fstream>
#include <set>

#include "base/hash.hpp"
#include "base/wire.hpp"

namespace judge {
namespace {

constexpr const char* kResultsFile = "results";
constexpr std::size_t kMaxOldResults = 1000;

// A cache may be restored on another machine, where the times would not hold.
const std::string& processor_name() {
  static const std::string name = [] {
    std::ifstream processors("/proc/cpuinfo");
    std::string line;
    while (std::getline(processors, line) && !line.starts_with("model name") &&
           !line.starts_with("CPU part")) {
    }
    return line;
  }();
  return name;
}

}  // namespace

std::string key_of_test(const TestCase& test, const std::string& checking_key) {
  const TestScoring& scoring = test.scoring;
  return Hasher()
      .add(hash_of(test.input))
      .add(hash_of(test.answer))
      .add(test.output_validator_args)
      .add(checking_key)
      .add(test.answer_had_mark ? 1U : 0U)
      .add(test.arguments)
      .add(test.files)
      .add(fmt::format("{} {} {} {}", static_cast<int>(scoring.given), scoring.accepted,
                       scoring.max_score.value_or(-1), scoring.is_strict))
      .finish();
}

ResultStore::ResultStore(Engine& engine, const std::string& program_key, const Limits& limits)
    : cache_(engine.cache()),
      key_(Hasher()
               .add("results 4")
               .add(processor_name())
               .add(program_key)
               .add(name_of(engine.sandbox().level()))
               .add(limits.memory_bytes)
               .add(limits.output_bytes)
               .add(limits.scratch_bytes)
               .add(limits.files_are_output ? 1U : 0U)
               .finish()) {
  std::optional<FileSet> stored = cache_.load(key_);
  if (!stored) return;
  try {
    for (const Entry& entry : wire::decode<std::vector<Entry>>((*stored)[kResultsFile].text())) {
      entries_[entry.test_key] = entry;
    }
  } catch (const wire::Malformed&) {
    entries_.clear();  // written by another release
  }
}

std::optional<TestResult> ResultStore::find(const std::string& test_key,
                                            Duration time_limit) const {
  const auto found = entries_.find(test_key);
  if (found == entries_.end()) return std::nullopt;
  const Entry& entry = found->second;
  const bool limit_rose = time_limit > entry.time_limit;
  if (entry.verdict == Verdict::time_limit_exceeded && limit_rose) return std::nullopt;
  // A program that mostly waits may not outlast a lower limit's wall-clock guard.
  const bool limit_fell = time_limit < entry.time_limit;
  const bool finished_in_time =
      entry.verdict != Verdict::time_limit_exceeded && entry.usage.cpu_time <= time_limit;
  if (limit_fell && finished_in_time && entry.usage.wall_time > 2 * time_limit) return std::nullopt;
  return TestResult{.verdict = entry.verdict,
                    .reason = entry.reason,
                    .usage = entry.usage,
                    .score = entry.score,
                    .judge_message = entry.judge_message};
}

void ResultStore::add(const std::string& test_key, const TestResult& result, Duration time_limit) {
  entries_[test_key] = {test_key,   result.verdict, result.reason,       result.usage,
                        time_limit, result.score,   result.judge_message};
  changed_ = true;
}

void ResultStore::forget(const std::string& test_key) {
  if (entries_.erase(test_key) > 0) changed_ = true;
}

void ResultStore::save(const std::vector<std::string>& current_test_keys) {
  if (!std::exchange(changed_, false)) return;
  if (entries_.size() > current_test_keys.size() + kMaxOldResults) {
    const std::set<std::string> current(current_test_keys.begin(), current_test_keys.end());
    std::erase_if(entries_, [&](const auto& entry) { return !current.contains(entry.first); });
  }
  std::vector<Entry> entries;
  entries.reserve(entries_.size());
  for (const auto& [test_key, entry] : entries_) {
    if (!may_be_due_to_load(entry.usage)) entries.push_back(entry);
  }
  cache_.store(key_, {{kResultsFile, Blob(wire::encode(std::move(entries)))}});
}

}  // namespace judge

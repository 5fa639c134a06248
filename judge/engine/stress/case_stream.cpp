#include "engine/stress/case_stream.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/hash.hpp"
#include "base/parallel.hpp"
#include "base/spool.hpp"
#include "base/wire.hpp"

namespace judge {
namespace {

constexpr std::size_t kCasesInAPage = 256;
// A larger case is made again each time, rather than push builds out of the cache.
constexpr std::uint64_t kMaxStoredCaseBytes = 64 * kKiB;
constexpr const char* kCasesFile = "cases";

}  // namespace

CaseStream::CaseStream(CaseMaker& maker, std::uint32_t seed)
    : maker_(maker), seed_(seed), key_(maker.key()) {}

CaseStream::~CaseStream() {
  save();
}

std::string CaseStream::name_of(std::size_t index) const {
  return fmt::format("case {} ({})", index + 1, recipe_of(index).command());
}

std::string CaseStream::page_key() const {
  return Hasher().add("cases 1").add(key_).add(seed_).add(page_).finish();
}

void CaseStream::turn_to(std::size_t page) {
  if (page == page_) return;
  save();
  page_ = page;
  stored_.clear();
  std::optional<FileSet> entry = maker_.engine().cache().load(page_key());
  if (!entry) return;
  try {
    for (const Stored& one : wire::decode<std::vector<Stored>>((*entry)[kCasesFile].text())) {
      stored_[one.index] = one;
    }
  } catch (const wire::Malformed&) {
    stored_.clear();  // written by another release
  }
}

void CaseStream::save() {
  if (!std::exchange(changed_, false)) return;
  std::vector<Stored> cases;
  cases.reserve(stored_.size());
  for (const auto& [index, one] : stored_) cases.push_back(one);
  maker_.engine().cache().store(page_key(), {{kCasesFile, Blob(wire::encode(std::move(cases)))}});
}

std::vector<TestCase> CaseStream::take(std::size_t first, std::size_t count,
                                       Clock::time_point deadline) {
  turn_to(first / kCasesInAPage);
  count = std::min(count, kCasesInAPage - first % kCasesInAPage);
  std::vector<std::optional<TestCase>> made(count);
  std::atomic<std::size_t> end = count;
  Spool spool;
  parallel_for(count, maker_.engine().jobs(), [&](std::size_t item, std::size_t lane) {
    const std::size_t index = first + item;
    if (const auto found = stored_.find(index); found != stored_.end()) {
      made[item] =
          maker_.test_of(name_of(index), Blob(found->second.input), Blob(found->second.answer));
      return;
    }
    if (item > 0 && (item > end || Clock::now() >= deadline)) return;
    try {
      const Blob input = spool.keep(maker_.generate(recipe_of(index), lane));
      made[item] = maker_.answered(name_of(index), input, lane);
      made[item]->answer = spool.keep(made[item]->answer);
    } catch (const UserError&) {
      if (item == 0) throw;
      end = item;
    }
  });

  std::vector<TestCase> tests;
  for (std::size_t item = 0; item < count && made[item]; ++item) {
    const TestCase& test = tests.emplace_back(std::move(*made[item]));
    const std::size_t index = first + item;
    if (stored_.contains(index) || test.input.size() + test.answer.size() > kMaxStoredCaseBytes) {
      continue;
    }
    stored_[index] = {index, test.input.text(), test.answer.text()};
    changed_ = true;
  }
  return tests;
}

}  // namespace judge

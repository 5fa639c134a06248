#include "setter/mutate/mutant.hpp"

namespace judge {
namespace {

constexpr std::size_t kMaxDoubts = 3;

}  // namespace

Source Mutant::source() const {
  Source source = original->source;
  source.files[source.main_file] = Blob(mutation.applied_to(source.main_text()));
  return source;
}

Attempt catch_mutant(Grader& grader, const Original& original, std::span<const TestCase> tests,
                     Clock::time_point deadline) {
  const Limits quick = hurried(original.limits, original.slowest);
  std::vector<TestCase> doubtful;
  std::size_t done = 0;
  while (done < tests.size() && doubtful.size() < kMaxDoubts) {
    Attempt attempt = first_failure(grader, tests.subspan(done), quick, deadline);
    done += attempt.ran;
    if (!attempt.found) break;
    if (!attempt.found->is_timeout()) return {done, std::move(attempt.found)};
    doubtful.push_back(attempt.found->failure.test);
  }
  if (doubtful.empty()) return {done};
  if (auto found = first_failure(grader, doubtful, original.limits).found) {
    return {done, std::move(found)};
  }
  // It is only slow.
  Attempt rest = first_failure(grader, tests.subspan(done), original.limits, deadline);
  return {done + rest.ran, std::move(rest.found)};
}

}  // namespace judge

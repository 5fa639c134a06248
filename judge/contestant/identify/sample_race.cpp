#include "contestant/identify/sample_race.hpp"

#include <algorithm>

namespace judge {
namespace {

struct Standing {
  std::size_t samples = 0;
  std::size_t tried = 0;
  std::size_t failed = 0;

  // The share if every sample not yet tried passes. Equal fractions give equal doubles.
  double best_share() const {
    return samples == 0 ? 0 : static_cast<double>(samples - failed) / static_cast<double>(samples);
  }
};

std::vector<std::size_t> leaders_of(const std::vector<Standing>& standings) {
  double best = 0;
  for (const Standing& standing : standings) best = std::max(best, standing.best_share());
  std::vector<std::size_t> leaders;
  for (std::size_t i = 0; i < standings.size(); ++i) {
    if (standings[i].best_share() == best) leaders.push_back(i);
  }
  return leaders;
}

}  // namespace

std::vector<std::size_t> best_by_samples(const std::vector<std::size_t>& sample_counts,
                                         std::size_t batch, const SampleTrial& trial) {
  std::vector<Standing> standings;
  standings.reserve(sample_counts.size());
  for (const std::size_t count : sample_counts) standings.push_back({.samples = count});
  while (true) {
    std::vector<std::size_t> leaders = leaders_of(standings);
    const auto open = std::ranges::find_if(
        leaders, [&](std::size_t i) { return standings[i].tried < standings[i].samples; });
    if (open == leaders.end()) return leaders;
    Standing& standing = standings[*open];
    const std::size_t count = std::min(batch, standing.samples - standing.tried);
    standing.failed += count - trial(*open, standing.tried, count);
    standing.tried += count;
  }
}

}  // namespace judge

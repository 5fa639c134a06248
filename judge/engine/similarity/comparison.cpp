#include "engine/similarity/comparison.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <unordered_map>

#include "base/unicode.hpp"
#include "engine/similarity/fingerprints.hpp"
#include "engine/toolchain/source.hpp"

namespace judge {
namespace {

constexpr std::size_t kMaxPairs = 50;
constexpr double kLeastReported = 0.1;
// Of a longer source, the lowest hashes are a fair sample.
constexpr std::size_t kMaxFingerprints = 3000;
// More owners than this make a fingerprint common in any class, which keeps the work linear.
constexpr std::size_t kMaxOwners = 100;
// With less code of its own than this, a source is too short to be much like any other.
constexpr double kLeastFingerprints = 25;

using Posting = std::pair<std::uint32_t, std::uint32_t>;  // a fingerprint, and who has it

template <class T>
void sort_and_thin(std::vector<T>& values) {
  std::ranges::sort(values);
  values.erase(std::unique(values.begin(), values.end()), values.end());
}

class Ranker {
 public:
  Ranker(const std::vector<SourceComparison::Entry>& entries, SimilarityRanking& ranking)
      : entries_(entries), ranking_(ranking) {
    for (std::uint32_t owner = 0; owner < entries.size(); ++owner) {
      for (const std::uint32_t hash : entries[owner].fingerprints) index_.emplace_back(hash, owner);
      for (const std::size_t output : entries[owner].wrong_outputs) ++output_counts_[output];
    }
    std::ranges::sort(index_);
    const std::size_t most = std::clamp<std::size_t>(entries.size() / 2, 4, kMaxOwners);
    for (const SourceComparison::Entry& entry : entries) {
      double total = 0;
      for (const std::uint32_t hash : entry.fingerprints) {
        const std::size_t owners = owners_of(hash).size();
        if (owners > most) ranking.ignored.insert(hash);
        if (!ranking.ignored.contains(hash)) total += weight_of(owners);
      }
      totals_.push_back(std::max(total, kLeastFingerprints * weight_of(2)));
    }
  }

  void run() {
    std::vector<double> closest(entries_.size());
    std::vector<SimilarPair>& pairs = ranking_.pairs;
    for (std::size_t first = 0; first < entries_.size(); ++first) {
      for (const auto& [second, shared] : shared_with_later_ones(first)) {
        const double similarity = std::min(1.0, 2 * shared / (totals_[first] + totals_[second]));
        for (const std::size_t one : {first, second})
          closest[one] = std::max(closest[one], similarity);
        if (similarity < kLeastReported) continue;
        pairs.push_back({first, second, std::round(similarity * 1000) / 1000});
      }
      if (pairs.size() > 100 * kMaxPairs) keep_the_best();
    }
    keep_the_best();
    std::ranges::sort(closest);
    if (!closest.empty()) ranking_.typical = closest[closest.size() / 2];
  }

 private:
  std::span<const Posting> owners_of(std::uint32_t hash) const {
    return {std::lower_bound(index_.begin(), index_.end(), Posting(hash, 0)),
            std::upper_bound(index_.begin(), index_.end(), Posting(hash, UINT32_MAX))};
  }

  // What few have says more.
  double weight_of(std::size_t owners) const {
    return std::log(static_cast<double>(entries_.size() + 1) / std::max<std::size_t>(owners, 2));
  }

  std::unordered_map<std::size_t, double> shared_with_later_ones(std::size_t first) const {
    std::unordered_map<std::size_t, double> shared;
    for (const std::uint32_t hash : entries_[first].fingerprints) {
      if (ranking_.ignored.contains(hash)) continue;
      const std::span<const Posting> owners = owners_of(hash);
      const double weight = weight_of(owners.size());
      for (const Posting& other : owners) {
        if (other.second > first) shared[other.second] += weight;
      }
    }
    return shared;
  }

  // A mistake that many make is the problem's, and no sign of anything.
  std::size_t equal_wrong_outputs(const SimilarPair& pair) const {
    const std::size_t few = std::max<std::size_t>(3, entries_.size() / 10);
    return std::ranges::count_if(entries_[pair.first].wrong_outputs, [&](std::size_t output) {
      return output_counts_.at(output) <= few &&
             std::ranges::binary_search(entries_[pair.second].wrong_outputs, output);
    });
  }

  void keep_the_best() {
    std::vector<SimilarPair>& pairs = ranking_.pairs;
    for (SimilarPair& pair : pairs) pair.equal_wrong_outputs = equal_wrong_outputs(pair);
    std::ranges::sort(pairs, {}, [](const SimilarPair& pair) {
      return std::tuple(-pair.similarity, ~pair.equal_wrong_outputs, pair.first, pair.second);
    });
    pairs.resize(std::min(pairs.size(), kMaxPairs));
  }

  const std::vector<SourceComparison::Entry>& entries_;
  SimilarityRanking& ranking_;
  std::vector<Posting> index_;
  std::vector<double> totals_;
  std::unordered_map<std::size_t, std::size_t> output_counts_;
};

}  // namespace

void SourceComparison::add(const ComparedSource& source) {
  std::string text;
  for (const auto& [name, content] : source.files) {
    if (source.files.size() > 1)
      text += (source.syntax == Syntax::python ? "# " : "// ") + printable_line(name) + '\n';
    text += decode_text(content.text()).text + '\n';
  }
  Entry entry{source.name, spool_.keep(Blob(text)), source.syntax};
  for (const Fingerprint& one : fingerprints_of(text, source.syntax))
    entry.fingerprints.push_back(one.hash);
  sort_and_thin(entry.fingerprints);
  entry.fingerprints.resize(std::min(entry.fingerprints.size(), kMaxFingerprints));
  entry.fingerprints.shrink_to_fit();
  for (const std::string& output : source.wrong_outputs)
    entry.wrong_outputs.push_back(std::hash<std::string>()(output));
  sort_and_thin(entry.wrong_outputs);
  entries_.push_back(std::move(entry));
}

std::size_t SourceComparison::ignore(const fs::path& handout, const Languages& languages) {
  std::vector<fs::path> files = {handout};
  for (const fs::path& name : list_files_below(handout)) files.push_back(handout / name);
  std::size_t count = 0;
  for (const fs::path& file : files) {
    const LanguagePtr language = languages.by_extension(file);
    const bool is_header = file.extension() == ".h" || file.extension() == ".hpp";
    if (!is_file(file) || (!language && !is_header)) continue;
    const std::string text = decode_text(read_file(file, kMaxReadSourceBytes)).text;
    for (const Fingerprint& one : fingerprints_of(text, language ? language->syntax : Syntax::c))
      handed_out_.insert(one.hash);
    ++count;
  }
  return count;
}

SimilarityRanking SourceComparison::rank() const {
  SimilarityRanking ranking{.ignored = handed_out_};
  Ranker(entries_, ranking).run();
  return ranking;
}

}  // namespace judge

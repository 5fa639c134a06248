#pragma once

#include "contestant/class/batch_report.hpp"
#include "engine/similarity/comparison.hpp"

namespace judge {

// Which of a class's sources are alike.
class SimilarWork {
 public:
  // Throws UserError for a handout that holds no source.
  SimilarWork(const Languages& languages, const std::vector<std::string>& handouts);

  // The problems' attachments count as handed out too.
  void compare(const std::vector<BatchEntry>& entries, const BatchReport& report);

  std::string page(const Translator& words) const;
  std::string summary(const std::string& page_name, const Translator& words) const;
  Json json() const;

 private:
  const Languages& languages_;
  SourceComparison comparison_;
  SimilarityRanking ranking_;
  std::string subject_;
};

}  // namespace judge

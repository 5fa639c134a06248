#include "contestant/class/similar_work.hpp"

#include "base/interrupt.hpp"
#include "base/unicode.hpp"
#include "engine/similarity/similarity_page.hpp"
#include "result/translator.hpp"

namespace judge {

SimilarWork::SimilarWork(const Languages& languages, const std::vector<std::string>& handouts)
    : languages_(languages) {
  for (const std::string& handout : handouts) {
    if (comparison_.ignore(handout, languages) > 0) continue;
    throw UserError(handout, msg("holds no source in a known language"),
                    msg("give --handout the source file, or the folder, that the class got"));
  }
}

void SimilarWork::compare(const std::vector<BatchEntry>& entries, const BatchReport& report) {
  for (const auto& [id, ready] : report.problems()) {
    subject_ += (subject_.empty() ? "" : ", ") + ready->problem().name(user_language());
    comparison_.ignore(ready->problem().location.description / "attachments", languages_);
  }
  for (std::size_t i = 0; i < entries.size(); ++i) {
    throw_if_interrupted();
    try {
      const Source source = entries[i].read();
      comparison_.add(
          {entries[i].name, source.files, source.language->syntax, report.rows()[i].wrong_outputs});
    } catch (const UserError&) {
      continue;  // its row says why
    }
  }
  ranking_ = comparison_.rank();
}

std::string SimilarWork::page(const Translator& words) const {
  return similarity_page(comparison_, ranking_, subject_, words);
}

std::string SimilarWork::summary(const std::string& page_name, const Translator& words) const {
  return '\n' + words.say("The sources that are most alike are in {}", printable(page_name)) + '\n';
}

Json SimilarWork::json() const {
  Json::Array pairs;
  for (const SimilarPair& pair : ranking_.pairs) {
    const auto& entries = comparison_.entries();
    pairs.push_back(
        Json::object({{"names", Json::Array{entries[pair.first].name, entries[pair.second].name}},
                      {"similarity", pair.similarity},
                      {"equal_wrong_outputs", pair.equal_wrong_outputs}}));
  }
  return pairs;
}

}  // namespace judge

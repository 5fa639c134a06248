#pragma once

#include "engine/similarity/comparison.hpp"
#include "result/translator.hpp"

namespace judge {

// One HTML file that needs no other, and has no script.
std::string similarity_page(const SourceComparison& comparison, const SimilarityRanking& ranking,
                            const std::string& subject, const Translator& words);

}  // namespace judge

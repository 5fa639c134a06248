#include "report/korean.hpp"

namespace judge {

std::span<const Translation> korean_phrases() {
  return {};
}

std::span<const Translation> korean_sentences() {
  return {};
}

}  // namespace judge

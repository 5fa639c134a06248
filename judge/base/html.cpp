#include "base/html.hpp"

#include <algorithm>

#include "base/pattern.hpp"

namespace judge {

// Not by fmt::vformat, which took half the time of a page with 100 rows.
void Html::add_filled(std::string_view pattern, std::initializer_list<std::string_view> texts) {
  std::size_t size = markup_.size() + pattern.size();
  for (const std::string_view text : texts) size += text.size();
  if (size > markup_.capacity()) markup_.reserve(std::max(size, 2 * markup_.capacity()));
  append_filled(markup_, pattern, std::span(texts));
}

}  // namespace judge

#include "online/web/pages/html.hpp"

#include <algorithm>
#include <stdexcept>

namespace judge::web {

// Not by fmt::vformat, which took half the time of a page with 100 rows.
void Html::add_filled(std::string_view pattern, std::initializer_list<std::string_view> texts) {
  std::size_t size = markup_.size() + pattern.size();
  for (const std::string_view text : texts) size += text.size();
  if (size > markup_.capacity()) markup_.reserve(std::max(size, 2 * markup_.capacity()));

  std::size_t next = 0;
  for (const char* at = pattern.begin();; ++at) {
    const char* brace = std::find(at, pattern.end(), '{');
    markup_.append(at, brace - at);
    if (brace == pattern.end()) return;
    at = brace + 1;
    const std::size_t place = *at == '}' ? next++ : *at++ - '0';
    if (*at != '}' || place >= texts.size()) throw std::logic_error("html() takes {} and {0}-{9}");
    markup_ += texts.begin()[place];
  }
}

}  // namespace judge::web

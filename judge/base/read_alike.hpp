#pragma once

#include <algorithm>
#include <string_view>

namespace judge {

// Whether two readers give the same bytes, however each cuts them into pieces. A reader's next()
// is as that of BlobReader.
template <class Reader>
bool read_alike(Reader left, Reader right) {
  std::string_view a;
  std::string_view b;
  for (;;) {
    if (a.empty()) a = left.next();
    if (b.empty()) b = right.next();
    const std::size_t common = std::min(a.size(), b.size());
    if (common == 0) return a.size() == b.size();
    if (a.substr(0, common) != b.substr(0, common)) return false;
    a.remove_prefix(common);
    b.remove_prefix(common);
  }
}

}  // namespace judge

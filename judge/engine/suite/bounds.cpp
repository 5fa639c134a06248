#include "engine/suite/bounds.hpp"

#include "base/text.hpp"

namespace judge {

std::vector<Bound> parse_bounds(std::string_view report, const std::string& validator) {
  std::vector<Bound> bounds;
  for (const std::string& line : split_lines(report)) {
    const std::vector<std::string> fields = split(line, '\t');
    if (fields.size() != 5) continue;
    const std::optional<std::int64_t> low = parse_integer(fields[1]);
    const std::optional<std::int64_t> high = parse_integer(fields[2]);
    if (!low || !high) continue;
    bounds.push_back({validator, fields[0], *low, *high, fields[3] == "1", fields[4] == "1"});
  }
  return bounds;
}

}  // namespace judge

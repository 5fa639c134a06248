// Statements as the TeX body that the ICPC formats want, without its \problemname.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"

namespace judge {

struct Tex {
  std::string body;
  std::vector<Message> losses;  // the markup that did not survive, as in "lacks HTML"
};

std::string tex_escaped(std::string_view text);
Tex tex_from_markdown(std::string_view markdown);
// Without the examples, which the judging system adds.
Tex tex_from_polygon(std::string_view olymp_tex);

}  // namespace judge

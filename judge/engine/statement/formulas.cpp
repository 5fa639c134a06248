#include "engine/statement/formulas.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include "base/files.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

// Commands with their backslash, and other characters one by one. Blanks and comments are left out.
std::vector<std::string_view> tex_tokens(std::string_view tex) {
  std::vector<std::string_view> tokens;
  while (!tex.empty()) {
    std::size_t length = tex[0] == '%' ? tex.find('\n') : 1;
    if (tex[0] == '\\')
      length = std::max<std::size_t>(
          2, std::find_if_not(tex.begin() + 1, tex.end(), is_letter) - tex.begin());
    const std::string_view token = tex.substr(0, length);
    if (!is_space(tex[0]) && tex[0] != '%') tokens.push_back(token);
    tex.remove_prefix(token.size());
  }
  return tokens;
}

// KaTeX's script spells out each command that it defines.
const std::set<std::string, std::less<>>& katex_commands() {
  static const auto commands = [] {
    std::set<std::string, std::less<>> found;
    const std::string script = try_read_file(fs::path(kKatexFolder) / "katex.min.js").value_or("");
    for (std::size_t at = 0; (at = script.find("\\\\", at)) != std::string::npos;) {
      const std::size_t start = at + 1;
      for (at += 2; at < script.size() && is_letter(script[at]);) ++at;
      found.insert(script.substr(start, at - start));
    }
    return found;
  }();
  return commands;
}

}  // namespace

bool has_katex() {
  return is_file(fs::path(kKatexFolder) / "katex.min.js");
}

Message fault_of_formula(std::string_view formula) {
  const std::vector<std::string_view> tokens = tex_tokens(formula);
  std::vector<std::string_view> open;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const std::string_view token = tokens[i];
    const auto ahead = [&](std::size_t by) {
      return i + by < tokens.size() ? tokens[i + by] : "}";
    };
    if (token == "{" || token == "\\left" || token == "\\begin") open.push_back(token);
    const std::string_view partner = token == "}"         ? "{"
                                     : token == "\\right" ? "\\left"
                                     : token == "\\end"   ? "\\begin"
                                                          : "";
    if (!partner.empty()) {
      if (open.empty() || open.back() != partner)
        return msg("{} has no {} before it", token, partner);
      open.pop_back();
    }
    if (token != "^" && token != "_") continue;
    if (ahead(1) == "}" || ahead(1) == "^" || ahead(1) == "_")
      return msg("nothing follows {}", token);
    if (ahead(1).size() == 1 && ahead(1) != "{" && ahead(2) == token)
      return msg("{} stands twice in a row, without braces", token);
  }
  return open.empty() ? Message() : msg("{} is never closed", open.back());
}

std::string unknown_command_in(std::string_view formula) {
  for (const std::string_view token : tex_tokens(formula)) {
    if (token == "\\def" || token == "\\newcommand") break;
    if (token.size() < 2 || !is_letter(token[1]) || katex_commands().empty()) continue;
    if (!katex_commands().contains(token)) return std::string(token);
  }
  return {};
}

}  // namespace judge

#include "engine/statement/tex_macros.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "base/error.hpp"
#include "base/text.hpp"
#include "engine/statement/render.hpp"

namespace judge {
namespace {

constexpr int kMaxMacroDepth = 20;
constexpr std::size_t kMaxExpansions = 100'000;
// Bounds the search for a closing brace, so that many open ones cannot take quadratic time.
constexpr std::size_t kLongestGroup = 4000;

// A command with its backslash, a group without its braces, or one character.
std::optional<std::string_view> take_tex_item(std::string_view& rest) {
  rest.remove_prefix(std::min(rest.find_first_not_of(" \n"), rest.size()));
  if (rest.empty()) return std::nullopt;
  std::size_t end = 1;
  if (rest[0] == '\\')
    end = std::max<std::size_t>(
        2, std::find_if_not(rest.begin() + 1, rest.end(), is_letter) - rest.begin());
  const bool is_group = rest[0] == '{';
  for (int depth = is_group ? 1 : 0; depth > 0; ++end) {
    if (end >= std::min(rest.size(), kLongestGroup)) return std::nullopt;
    if (rest[end] == '{') ++depth;
    if (rest[end] == '}') --depth;
    if (rest[end] == '\\') ++end;
  }
  const std::string_view item = is_group ? rest.substr(1, end - 2) : rest.substr(0, end);
  rest.remove_prefix(std::min(end, rest.size()));
  return item;
}

class MacroExpander {
 public:
  std::string run(std::string_view tex) {
    expand(tex, 0);
    return std::move(text_);
  }

 private:
  struct Macro {
    int arguments = 0;
    std::string body;
  };

  void expand(std::string_view rest, int depth) {
    while (!rest.empty()) {
      require_bearable_size(text_);
      if (rest[0] != '\\') {
        const std::string_view plain =
            rest.substr(0, rest[0] == '%' ? rest.find('\n') : rest.find_first_of("\\%"));
        text_ += plain;
        rest.remove_prefix(plain.size());
        continue;
      }
      const std::string_view command = take_tex_item(rest).value_or("");
      if ((command == "\\newcommand" || command == "\\renewcommand") && define(rest)) continue;
      if (const auto macro = macros_.find(command); macro != macros_.end()) {
        use(macro->second, rest, depth);
      } else {
        text_ += command;
      }
    }
  }

  bool define(std::string_view& text) {
    std::string_view rest = text;
    const std::optional<std::string_view> name = take_tex_item(rest);
    Macro macro;
    if (rest.size() > 3 && rest[0] == '[' && is_digit(rest[1]) && rest[2] == ']') {
      macro.arguments = rest[1] - '0';
      rest.remove_prefix(3);
    }
    const std::optional<std::string_view> body = take_tex_item(rest);
    if (!name || !body || *body == "[") return false;
    macro.body = *body;
    macros_[std::string(*name)] = std::move(macro);
    text = rest;
    return true;
  }

  void use(const Macro& macro, std::string_view& rest, int depth) {
    if (depth == kMaxMacroDepth || ++expansions_ > kMaxExpansions) {
      throw UserError("", msg("its macros expand without end"));
    }
    std::vector<std::string_view> arguments(macro.arguments);
    for (std::string_view& argument : arguments) argument = take_tex_item(rest).value_or("");
    std::string body;
    for (std::size_t i = 0; i < macro.body.size(); ++i) {
      const auto number = static_cast<std::size_t>(macro.body[i + 1] - '1');
      const bool is_argument = macro.body[i] == '#' && number < arguments.size();
      body += is_argument ? arguments[number] : std::string_view(&macro.body[i], 1);
      if (is_argument) ++i;
      require_bearable_size(body);
    }
    // The braces keep it from running into a command before it, and make it one exponent.
    text_ += '{';
    expand(body, depth + 1);
    text_ += '}';
  }

  std::map<std::string, Macro, std::less<>> macros_;
  std::string text_;
  std::size_t expansions_ = 0;
};

}  // namespace

std::string with_macros_expanded(std::string_view tex) {
  return contains(tex, "newcommand") ? MacroExpander().run(tex) : std::string(tex);
}

}  // namespace judge

#include "engine/toolchain/kotlin_source.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "engine/toolchain/code.hpp"

namespace judge {
namespace {

struct KotlinOutline {
  std::string package;  // empty, or with a final dot
  bool has_top_level_main = false;
  std::vector<std::string> main_classes;  // those with a @JvmStatic main
};

KotlinOutline kotlin_outline_of(std::string_view text) {
  const std::string code = code_of(text, Syntax::slashes, Strings::blank);
  KotlinOutline outline;
  std::vector<std::string> scopes;  // for each open brace, the class that has its static members
  std::string declared;
  bool is_static = false;
  for (const std::string& line : split_lines(code)) {
    std::vector<std::string> tokens = tokens_of(line);
    const std::size_t count = tokens.size();
    tokens.resize(count + 2);
    for (std::size_t i = 0; i < count; ++i) {
      const std::string& token = tokens[i];
      const std::string outer = scopes.empty() ? "" : scopes.back();
      if (token == "package" && i == 0) {
        while (++i < count && tokens[i] != ";") outline.package += tokens[i];
        outline.package = replace_all(outline.package, "`", "") + '.';
      } else if (token == "companion") {
        declared = outer;
        ++i;
      } else if ((token == "class" || token == "object") && (i == 0 || tokens[i - 1] != ":")) {
        declared = (outer.empty() ? "" : outer + '$') + tokens[i + 1];
      } else if (token == "JvmStatic") {
        is_static = true;
      } else if (token == "{") {
        scopes.push_back(std::exchange(declared, ""));
      } else if (token == "}" && !scopes.empty()) {
        scopes.pop_back();
      } else if (token == "fun") {
        const bool is_main = tokens[i + 1] == "main" && tokens[i + 2] == "(";
        if (is_main && scopes.empty()) outline.has_top_level_main = true;
        if (std::exchange(is_static, false) && is_main) outline.main_classes.push_back(outer);
      }
    }
  }
  return outline;
}

// The class that holds a file's top-level functions: "A_bKt" for a-b.kt.
std::string class_of_file(std::string stem) {
  const auto is_symbol = [](char c) { return c > 0 && !is_word_character(c); };
  std::ranges::replace_if(stem, is_symbol, '_');
  if (is_digit(stem[0])) stem.insert(0, "_");
  if (is_letter(stem[0])) stem[0] = static_cast<char>(to_lower(stem[0]) - 'a' + 'A');
  return stem + "Kt";
}

}  // namespace

void arrange_kotlin(Source& source) {
  const KotlinOutline main = kotlin_outline_of(source.main_text());
  const std::string stem = fs::path(source.main_file).stem();
  if (main.has_top_level_main) {
    const auto starts_too = [&](const auto& file) {
      return file.first != source.main_file &&
             kotlin_outline_of(file.second.text()).has_top_level_main;
    };
    if (std::ranges::any_of(source.files, starts_too)) {
      source.entry = main.package + class_of_file(stem);
    }
  } else if (const std::vector<std::string>& classes = main.main_classes; !classes.empty()) {
    source.entry = main.package + (is_one_of(stem, classes)     ? stem
                                   : is_one_of("Main", classes) ? "Main"
                                                                : classes.front());
  }
}

}  // namespace judge

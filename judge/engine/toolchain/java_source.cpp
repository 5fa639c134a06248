#include "engine/toolchain/java_source.hpp"

#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/toolchain/code.hpp"

namespace judge {
namespace {

constexpr std::size_t kMaxClassNameLength = 200;  // that still makes a file's name

struct Outline {
  std::string package;       // empty, or with a final dot
  std::string public_class;  // at the top level
  std::string main_class;    // "Outer$Inner" for a nested one
};

Outline outline_of(std::string_view text) {
  std::vector<std::string> tokens = tokens_of(code_of(text, Syntax::java, Strings::blank));
  const std::size_t count = tokens.size();
  tokens.resize(count + 2);

  Outline outline;
  std::vector<std::string> scopes;  // for each open brace, its class; empty for any other block
  std::string declared;
  bool is_public = false;
  for (std::size_t i = 0; i < count; ++i) {
    const std::string& token = tokens[i];
    const bool in_class = !scopes.empty() && !scopes.back().empty();
    if (token == "package" && scopes.empty()) {
      while (++i < count && tokens[i] != ";") outline.package += tokens[i];
      outline.package += '.';
    } else if (token == "public" && scopes.empty()) {
      is_public = true;
    } else if ((token == "class" && (i == 0 || tokens[i - 1] != ".")) || token == "interface" ||
               token == "enum" || (token == "record" && is_one_of(tokens[i + 2], {"(", "<"}))) {
      if (scopes.empty() || in_class) {
        declared =
            (in_class ? scopes.back() + '$' : "") + tokens[i + 1].substr(0, kMaxClassNameLength);
      }
      if (std::exchange(is_public, false) && outline.public_class.empty()) {
        outline.public_class = declared;
      }
    } else if (token == "{") {
      scopes.push_back(std::exchange(declared, ""));
    } else if (token == "}" && !scopes.empty()) {
      scopes.pop_back();
    } else if (token == "void" && tokens[i + 1] == "main" && tokens[i + 2] == "(" && in_class) {
      if (outline.main_class.empty() || scopes.back() == "Main") outline.main_class = scopes.back();
    }
  }
  return outline;
}

void name_for_class(Source& source, const std::string& file, const std::string& public_class) {
  const std::string wanted = fs::path(file).replace_filename(public_class + ".java");
  if (public_class.empty() || contains(public_class, "/") || source.files.contains(wanted)) return;
  auto entry = source.files.extract(file);
  entry.key() = wanted;
  source.files.insert(std::move(entry));
  if (source.main_file == file) source.main_file = wanted;
}

}  // namespace

void arrange_java(Source& source) {
  const Outline main = outline_of(source.main_text());
  for (const auto& [file, content] : FileSet(source.files)) {
    name_for_class(source, file, outline_of(content.text()).public_class);
  }
  source.entry = main.package + (main.main_class.empty() ? "Main" : main.main_class);

  if (!main.package.empty()) {
    source.notes.push_back(
        {msg("Baekjoon would refuse the package line; remove it there"), Note::Kind::other_site});
  }
  for (const std::string& name : {main.main_class, main.public_class}) {
    if (name.empty() || name == "Main") continue;
    source.notes.push_back(
        {msg("Baekjoon would refuse the class {}; there, only Main may be public or hold main",
             printable_line(name)),
         Note::Kind::other_site});
    break;
  }
}

}  // namespace judge

#include "engine/toolchain/java_source.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/toolchain/code.hpp"

namespace judge {
namespace {

constexpr std::size_t kMaxClassNameLength = 200;  // that still makes a file's name
constexpr std::size_t kMaxMainMethods = 100;

struct MainMethod {
  std::string owner;  // "Outer$Inner" for a nested class; empty outside any class
  bool is_static = false;
  bool takes_strings = false;
  bool is_hidden = false;  // not public
};

struct Outline {
  std::string package;       // empty, or with a final dot
  std::string public_class;  // at the top level
  std::vector<MainMethod> mains;
};

// tokens[at] is the "void" of "void main(".
MainMethod main_method_at(const std::vector<std::string>& tokens, std::size_t at) {
  MainMethod method{.is_hidden = true};
  for (std::size_t i = at; i > 0 && !is_one_of(tokens[i - 1], {";", "{", "}"}); --i) {
    method.is_static |= tokens[i - 1] == "static";
    method.is_hidden &= tokens[i - 1] != "public";
  }
  bool is_array = false;
  for (std::size_t i = at + 3; i < tokens.size() && !is_one_of(tokens[i], {")", "{", "("}); ++i) {
    if (tokens[i] == ",") return {};
    method.takes_strings |= tokens[i] == "String";
    is_array |= tokens[i] == "[" || tokens[i] == ".";
  }
  method.takes_strings &= is_array;
  return method;
}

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
    } else if (token == "void" && tokens[i + 1] == "main" && tokens[i + 2] == "(" &&
               (in_class || scopes.empty()) && outline.mains.size() < kMaxMainMethods) {
      outline.mains.push_back(main_method_at(tokens, i));
      if (in_class) outline.mains.back().owner = scopes.back();
    }
  }
  return outline;
}

// Empty when there is no main.
std::string main_class_of(const Outline& outline, const std::string& stem) {
  const auto rank = [&](const MainMethod& method) {
    const std::string& owner = method.owner;
    const std::string outermost = owner.substr(0, owner.find('$'));
    return std::tuple(method.is_static && method.takes_strings, !method.is_hidden, owner == stem,
                      owner == "Main", owner == outline.public_class, owner == outermost,
                      outermost == stem);
  };
  const auto best = std::ranges::max_element(outline.mains, {}, rank);
  if (best == outline.mains.end()) return "";
  return best->owner.empty() ? stem : best->owner;  // Java 25 makes a class of such a file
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

bool has_java_main(std::string_view text) {
  return std::ranges::any_of(outline_of(text).mains, [](const MainMethod& method) {
    return method.is_static && method.takes_strings;
  });
}

void arrange_java(Source& source) {
  const Outline main = outline_of(source.main_text());
  const std::string main_class = main_class_of(main, fs::path(source.main_file).stem());
  for (const auto& [file, content] : FileSet(source.files)) {
    name_for_class(source, file, outline_of(content.text()).public_class);
  }
  source.entry = main.package + (main_class.empty() ? "Main" : main_class);

  if (!main.package.empty()) {
    source.notes.push_back(
        {msg("Baekjoon would refuse the package line; remove it there"), Note::Kind::other_site});
  }
  for (const std::string& name : {main_class, main.public_class}) {
    if (name.empty() || name == "Main") continue;
    source.notes.push_back(
        {msg("Baekjoon would refuse the class {}; there, only Main may be public or hold main",
             printable_line(name)),
         Note::Kind::other_site});
    break;
  }
}

}  // namespace judge

#include "engine/similarity/fingerprints.hpp"

#include <set>
#include <span>

#include "base/text.hpp"
#include "engine/toolchain/lexer.hpp"

namespace judge {
namespace {

// About one short statement, so that moving statements around leaves most runs whole.
constexpr std::size_t kRunLength = 7;

// Keywords and the commonest library names. Nobody can rename these.
bool is_fixed_name(std::string_view name) {
  static const std::set<std::string, std::less<>> names = [] {
    const std::vector<std::string> words = split_words(
        "if else elif for while do switch case match when default break continue return goto try "
        "catch except throw raise def fn func fun function lambda class struct enum new delete in "
        "is not and or loop range yield with void int long short char bool boolean float double "
        "unsigned auto let var val mut true false True False None null nullptr sizeof cin cout "
        "endl scanf printf puts getchar print println input split stdin readline len map set list "
        "dict tuple str string String vector queue deque stack pair array priority_queue sort "
        "sorted reverse min max sum abs swap push pop push_back pop_back emplace_back append "
        "popleft front back top size length empty begin end first second insert erase find count "
        "add get put memset enumerate zip join Scanner nextInt System Math");
    return std::set<std::string, std::less<>>(words.begin(), words.end());
  }();
  return names.contains(name);
}

// What can be added or left out with no change of meaning.
bool is_filler(const Token& token) {
  static const std::vector<std::string> words =
      split_words("{ } ; :: std const static inline final public private");
  return token.kind == Token::Kind::comment || is_one_of(token.text, words);
}

std::vector<Token> telling_tokens(std::string_view text, Syntax syntax) {
  static const std::vector<std::string> imports = split_words("import from using use package");
  std::vector<Token> tokens;
  Lexer lexer(text, syntax);
  for (std::vector<Token> line; !(line = lexer.next_line()).empty();) {
    std::erase_if(line, [](const Token& token) { return token.kind == Token::Kind::comment; });
    if (line.empty() || (line.size() > 1 && line[0].text == "#" && line[1].text == "include"))
      continue;
    bool is_import = is_one_of(line[0].text, imports);
    for (const Token& token : line) {
      if (!is_import && !is_filler(token)) tokens.push_back(token);
      if (token.text == ";") is_import = false;
    }
  }
  return tokens;
}

// A name counts as the distance to its last use in the run, which renaming keeps.
std::uint32_t hash_of_run(std::span<const Token> run) {
  std::uint64_t hash = 0xcbf29ce484222325;
  const auto mix = [&](std::uint64_t value) { hash = (hash ^ value) * 0x100000001b3; };
  for (std::size_t i = 0; i < run.size(); ++i) {
    const Token& token = run[i];
    mix(static_cast<std::uint64_t>(token.kind) + 256);
    if (token.kind == Token::Kind::name && !is_fixed_name(token.text)) {
      std::size_t distance = 0;
      for (std::size_t earlier = 0; earlier < i; ++earlier) {
        if (run[earlier].text == token.text) distance = i - earlier;
      }
      mix(distance);
    } else if (token.kind != Token::Kind::literal) {
      for (const char c : token.text) mix(static_cast<unsigned char>(c));
    }
  }
  return static_cast<std::uint32_t>(hash ^ (hash >> 32));
}

}  // namespace

std::vector<Fingerprint> fingerprints_of(std::string_view text, Syntax syntax) {
  const std::vector<Token> tokens = telling_tokens(text, syntax);
  std::vector<Fingerprint> fingerprints;
  for (std::size_t first = 0; first + kRunLength <= tokens.size(); ++first) {
    const auto run = std::span(tokens).subspan(first, kRunLength);
    fingerprints.push_back({hash_of_run(run), static_cast<std::uint32_t>(run.front().offset),
                            static_cast<std::uint32_t>(run.back().end())});
  }
  return fingerprints;
}

}  // namespace judge

#include "engine/toolchain/lexer.hpp"

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "engine/toolchain/code.hpp"
#include "engine/toolchain/directives.hpp"

namespace judge {
namespace {

// Each token after the first letter of its kind, with | between lines.
std::string lexed(std::string_view text, Syntax syntax) {
  std::vector<std::string> lines;
  Lexer lexer(text, syntax);
  for (std::vector<Token> line; !(line = lexer.next_line()).empty();) {
    std::vector<std::string> words;
    for (const Token& token : line) {
      EXPECT_EQ(text.substr(token.offset, token.text.size()), token.text);
      EXPECT_EQ(token.line, split(text.substr(0, token.offset), '\n').size());
      words.push_back("wnlsc"[static_cast<int>(token.kind)] + std::string(token.text));
    }
    lines.push_back(join(words, " "));
  }
  return join(lines, "|");
}

TEST(Lexer, TellsCodeFromCommentsAndLiterals) {
  const struct {
    Syntax syntax;
    const char *text, *tokens;
  } cases[] = {
      {Syntax::c, "a<<=1'000.5f;'\"'", "wa s<<= n1'000.5f s; l'\"'"},
      {Syntax::c, R"("//\"" // it's)", R"(l"//\"" c// it's)"},
      {Syntax::c, "a /*/ x\ny */ b\n\n c /* open", "wa c/*/ x\ny */ wb|wc c/* open"},
      {Syntax::c, "u8R\"x()\"\n/*)x\" BAR\"(\"", "lu8R\"x()\"\n/*)x\" wBAR l\"(\""},
      {Syntax::c, "// a \\\nb\n#define X \\\r\n 1\ny", "c// a \\\nb|s# wdefine wX n1|wy"},
      {Syntax::c, "#error don't\nint 합$;", "s# werror wdon s' wt|wint w합$ s;"},
      {Syntax::java, "\"\"\"\n\"a\"\n\"\"\" // \\\nb", "l\"\"\"\n\"a\"\n\"\"\" c// \\|wb"},
      {Syntax::slashes, "&'a x // y", "s& s' wa wx c// y"},
      {Syntax::python, "a//2 '#' # b", "wa s/ s/ n2 l'#' c# b"},
      {Syntax::plain, "'a' // b", "s' wa s' s/ s/ wb"},
      {Syntax::c, "\"\\", "s\" s\\"},
  };
  for (const auto& c : cases) EXPECT_EQ(lexed(c.text, c.syntax), c.tokens);
}

TEST(Lexer, TakesAFileOfUnclosedQuotesInOnePass) {
  std::string text;
  for (int i = 0; i < 200'000; ++i) text += "\\'";
  EXPECT_EQ(Lexer(text, Syntax::c).next_line().size(), text.size());
}

TEST(Directives, OnlyRealIncludesCount) {
  EXPECT_THAT(quoted_includes("#include \"a.h\"\n// #include \"b.h\"\n/**/ # include\"c.h\"\n"
                              "R\"(\n#include \"d.h\"\n)\";\n#include <e.h> // \"f.h\"\n#include"),
              ::testing::ElementsAre("a.h", "c.h"));
}

TEST(Directives, CodeLeavesOutWhatMayNotBeCompiled) {
  const std::string code = code_of(
      "#define A\n#ifdef A\none\n#if X\ntwo\n#else\nthree\n#endif\n#else\nfour\n#endif\n"
      "#ifndef ONLINE_JUDGE\nfive\n#else\nsix // seven\n#endif\n#endif\n",
      Syntax::c);
  EXPECT_EQ(line_with(code, "one"), 3U);
  EXPECT_EQ(line_with(code, "six"), 15U);
  for (const char* word : {"two", "three", "four", "five", "seven"}) {
    EXPECT_EQ(line_with(code, word), 0U) << word;
  }
}

}  // namespace
}  // namespace judge

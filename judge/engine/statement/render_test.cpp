#include "engine/statement/render.hpp"

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "engine/statement/formulas.hpp"
#include "engine/statement/layout.hpp"

namespace judge {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

TEST(Statement, Markdown) {
  EXPECT_EQ(markdown_as_html("# T\n$a_1<b$ ![](a%20b.png) [w](https://a.example)", "/f/").text(),
            "<h2>T</h2>\n<p><x-equation>a_1&lt;b</x-equation> <img src=\"/f/a%20b.png\" alt=\"\"> "
            "<a href=\"https://a.example\">w</a></p>\n");
}

TEST(Statement, CommentsStayOutButCodeKeepsThem) {
  EXPECT_EQ(
      markdown_as_html(
          "- a <!-- x -->\n<!--\nsecret\n\n-->\n- `<!-- b -->`\n```\n<!-- c -->\n```\n<!-- open",
          "")
          .text(),
      "<ul>\n<li>a</li>\n<li><code>&lt;!-- b --&gt;</code></li>\n</ul>\n<pre><code>&lt;!-- c "
      "--&gt;\n</code></pre>\n");
}

TEST(Statement, FootnotesAreNumberedAsTheyAreCited) {
  EXPECT_EQ(markdown_as_html("[^b]: *two*\n[^a]: one\n  more\n\nx[^a] y[^b] [^a-z]", "").text(),
            "<p>x<sup>1</sup> y<sup>2</sup> [^a-z]</p>\n<hr>\n<ol>\n<li>one "
            "more</li>\n<li><em>two</em></li>\n</ol>\n");
}

TEST(Statement, ADisplayedFormulaMaySpanLinesThatLookLikeAList) {
  EXPECT_EQ(markdown_as_html("$$\na\n+ b\n\n- c\n$$", "").text(),
            "<p><x-equation type=\"display\"> a + b  - c </x-equation></p>\n");
}

TEST(Statement, KoreanRangesAndParticles) {
  EXPECT_EQ(
      markdown_as_html("1~N, 1~M ~~x~~ **경로(지름)**의 **$N$**은 *가* <https://a.example/~b>", "")
          .text(),
      "<p>1~N, 1~M <del>x</del> <strong>경로(지름)</strong>의 "
      "<strong><x-equation>N</x-equation></strong>은 <em>가</em> "
      "<a href=\"https://a.example/~b\">https://a.example/~b</a></p>\n");
}

TEST(Statement, ATableKeepsItsAlignmentAndItsAbsoluteValues) {
  EXPECT_THAT(markdown_as_html("|a|b|\n|-|-:|\n|$|E|$|c|\n", "").text(),
              HasSubstr("<td><x-equation>|E|</x-equation></td>\n<td align=\"right\">c</td>"));
}

TEST(Statement, SamplesGoWhereTheyAreAskedFor) {
  const std::vector samples = {html("[1]"), html("[2]"), html("[3]")};
  const auto laid_out = [&](const Html& statement) {
    return with_samples(statement, samples, Translator()).text();
  };
  EXPECT_EQ(laid_out(markdown_as_html("a {{nextsample}} b", "")),
            "<p>a</p>\n[1]\n<p>b</p>\n<h2>Samples</h2>[2][3]");
  EXPECT_EQ(laid_out(tex_as_html("\\nextsample a\\remainingsamples b\\nextsample", "")),
            "<p>[1] a[2][3] b");
}

TEST(Statement, TexThatIsLostIsNamed) {
  StatementParts parts;
  EXPECT_EQ(
      tex_as_html("\\noindent{\\bf Erd\\\"os} $\\$1$\\begin{tikzpicture}\\draw", "", &parts).text(),
      "<p><strong> Erdo\u0308s</strong> <x-equation type='inline'>\\$1</x-equation>");
  ASSERT_EQ(parts.flaws.size(), 2);
  EXPECT_EQ(parts.flaws[0].text, "\\begin{tikzpicture}");
  EXPECT_EQ(parts.flaws[1].text, "\\draw");
}

TEST(Statement, TexMacrosAreExpandedWithinBounds) {
  EXPECT_EQ(tex_as_html(
                "\\newcommand{\\n}{10^5}\\newcommand\\up[1]{$#1\\le\\n$}%\\newcommand\n\\up{a}", "")
                .text(),
            "<p><x-equation type='inline'>a\\le{10^5}</x-equation>");
  EXPECT_THROW(tex_as_html("\\newcommand{\\a}{\\a\\a}\\a", ""), UserError);
}

TEST(Statement, BrokenFormulas) {
  for (const char* right :
       {"a_1^2", "\\left\\{x^{y^z}\\right.", "\\begin{cases}1\\\\2\\end{cases}", "a\\_b\\_c"}) {
    EXPECT_TRUE(fault_of_formula(right).empty()) << right;
  }
  for (const char* broken : {"\\frac{1}{2", "a}", "x^", "a_b_c", "\\left(x", "{\\left(}\\right)"}) {
    EXPECT_FALSE(fault_of_formula(broken).empty()) << broken;
  }
}

TEST(Statement, NothingBeyondTheTextIsRead) {
  EXPECT_EQ(markdown_as_html(std::string_view("[a](b) secret").substr(0, 5), "").text(),
            "<p>[a](b</p>\n");
}

TEST(Statement, Tex) {
  EXPECT_EQ(
      tex_as_html("\\problemname{X}50\\% \\emph{of $n$} % secret\n\\unknown{kept}", "").text(),
      "<p>50% <em>of <x-equation type='inline'>n</x-equation></em> kept");
}

TEST(Statement, NoConstructLetsMarkupOrAnotherHostThrough) {
  for (const char* pattern :
       {"@", "`@`", "```@\n@\n```", "$@$", "[@](x \"@\")", "![@](@)", "|@|\n|-|\n|@|", "\\emph{@",
        "\\verb|@|", "\\includegraphics{@}", "\\begin{@}", "\\begin{verbatim}@", "\\[@", "\\@"}) {
    const std::string text = replace_all(pattern, "@", "'\"><script onload=x>");
    EXPECT_THAT(markdown_as_html(text, "/f/").text(), Not(HasSubstr("<script"))) << text;
    EXPECT_THAT(tex_as_html(text, "/f/").text(), Not(HasSubstr("<script"))) << text;
  }
  for (const char* text : {"[a](javascript:x)", "<javascript:x>", "![a](//a.example/x)",
                           "![a](https://a.example/x)", "[a](&#106;avascript:x)"}) {
    EXPECT_THAT(markdown_as_html(text, "/f/").text(), HasSubstr("=\"/f/")) << text;
  }
}

}  // namespace
}  // namespace judge

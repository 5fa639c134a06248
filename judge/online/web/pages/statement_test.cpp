#include "online/web/pages/statement.hpp"

#include <gmock/gmock.h>

#include "base/text.hpp"

namespace judge::web {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

TEST(WebStatement, Markdown) {
  EXPECT_EQ(markdown_as_html("# T\n$a_1<b$ ![](a%20b.png) [w](https://a.example)", "/f/").text(),
            "<h2>T</h2>\n<p><x-equation>a_1&lt;b</x-equation> <img src=\"/f/a%20b.png\" alt=\"\"> "
            "<a href=\"https://a.example\">w</a></p>\n");
}

TEST(WebStatement, NothingBeyondTheTextIsRead) {
  EXPECT_EQ(markdown_as_html(std::string_view("[a](b) secret").substr(0, 5), "").text(),
            "<p>[a](b</p>\n");
}

TEST(WebStatement, Tex) {
  EXPECT_EQ(
      tex_as_html("\\problemname{X}50\\% \\emph{of $n$} % secret\n\\unknown{kept}", "").text(),
      "<p>50% <em>of <x-equation type='inline'>n</x-equation></em> kept");
}

TEST(WebStatement, NoConstructLetsMarkupOrAnotherHostThrough) {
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
}  // namespace judge::web

#include <gtest/gtest.h>

#include "base/json.hpp"
#include "result/excerpt.hpp"
#include "result/terminal.hpp"

namespace judge {
namespace {

TEST(Json, KeepsOrderAndTypes) {
  Json json = Json::object({{"z", 1}, {"a", 0.5}, {"list", std::vector<std::string>{"x"}}});
  json.add("none", std::optional<int>()).add("flag", true).add("empty", Json::Array());
  EXPECT_EQ(json.dump(), R"({"z":1,"a":0.5,"list":["x"],"none":null,"flag":true,"empty":[]})"
                         "\n");
}

TEST(Json, EscapesControlCodesAndReplacesStrayBytes) {
  EXPECT_EQ(Json("\033\302\233\377").dump(), "\"\\u001b\\u009b\\ufffd\"\n");
}

TEST(Excerpt, ShowsPartOfATextAndCountsTheRest) {
  const struct {
    const char* text;
    ExcerptOptions options;
    const char* shown;
  } cases[] = {
      {"", {}, "  │ (empty)\n"},
      {"a\r\n\n\033b", {}, "  │ a\n  │\n  │ \\x1bb\n"},
      {"가나다라마바사\n", {.max_line_bytes = 4}, "  │ 가나…\n"},
      {"1\n2\n3\n", {.max_lines = 2}, "  │ 1\n  │ 2\n  ┆ 1 more line\n"},
      {"1\n2\n3\n4\n5\n6\n",
       {.max_lines = 2, .focus_line = 4},
       "  ┆ 2 earlier lines\n  │ 3\n  ▶ 4\n  ┆ 2 more lines\n"},
  };
  for (const auto& c : cases) EXPECT_EQ(format_excerpt(Blob(c.text), Style(), c.options), c.shown);
}

TEST(Table, AlignsWideLetters) {
  EXPECT_EQ(format_table({{"Name", "N"}, {"구슬탈출", "10"}}, "lr", Style()),
            "Name       N\n구슬탈출  10\n");
}

}  // namespace
}  // namespace judge

#include "base/json.hpp"

#include <gmock/gmock.h>

#include <cmath>

namespace judge {
namespace {

using ::testing::StrEq;
using ::testing::ThrowsMessage;

TEST(JsonValue, WritesEachKind) {
  const std::pair<Json, std::string> cases[] = {
      {nullptr, "null"},
      {std::optional<int>(), "null"},
      {true, "true"},
      {INT64_MIN, "-9223372036854775808"},
      {2.0, "2.0"},
      {0.125, "0.125"},
      {1e-5, "1e-05"},
      {std::nan(""), "null"},
      {msg("{} or {}", 1, 2), R"("1 or 2")"},
      {std::vector<int>{1, 2}, "[1,2]"},
      {Json::object({{"b", Json::Array()}, {"a", Json::object()}}), R"({"b":[],"a":{}})"},
  };
  for (const auto& [json, text] : cases) EXPECT_EQ(json.dump(), text + '\n');
}

TEST(JsonValue, WritesOnlyPrintableAscii) {
  const std::pair<std::string, std::string> cases[] = {
      {"\"\\/\b\f\n\r\t", R"(\"\\/\b\f\n\r\t)"},
      {std::string("\0\x1b\x7f", 3), R"(\u0000\u001b\u007f)"},
      {"한😀", R"(\ud55c\ud83d\ude00)"},
      {"\xed\x95", R"(\ufffd)"},
      {"\xf0\x9f\x98x", R"(\ufffdx)"},
      {"\xc7\xd5\xff", R"(\ufffd\ufffd\ufffd)"},
      {"\xed\xa0\x80", R"(\ufffd\ufffd\ufffd)"},
  };
  for (const auto& [bytes, text] : cases) EXPECT_EQ(Json(bytes).dump(), '"' + text + "\"\n");
}

TEST(JsonValue, AddReplacesInPlaceAndLeavesCopiesAlone) {
  const Json original = Json::object({{"a", 1}, {"b", 2}});
  EXPECT_EQ(Json(original).add("a", 3).add("c", 4).dump(), "{\"a\":3,\"b\":2,\"c\":4}\n");
  EXPECT_EQ(original.dump(), "{\"a\":1,\"b\":2}\n");
}

TEST(JsonValue, ReadsWhatItWrites) {
  const std::string text = R"({"a":[1,-2.5,"\ud55c",null,true,[],{}],"b":{"c":[[1]]}})";
  const Json json = Json::parse(text);
  EXPECT_EQ(json.dump(), text + '\n');
  EXPECT_EQ(json["a"].items().at(0).number(), 1);
  EXPECT_EQ(json["a"].items().at(2).text(), "한");
  EXPECT_FALSE(json["absent"]);
  EXPECT_TRUE(json["absent"].items().empty());
  EXPECT_EQ(Json::parse(R"({"a":1,"a":2})")["a"].integer(), 2);
}

TEST(JsonValue, ErrorsNameTheField) {
  const Json json = Json::parse(R"({"n": 1.5, "list": [1], "huge": 18446744073709551615})");
  const auto says = [](const char* text) { return ThrowsMessage<JsonError>(StrEq(text)); };
  EXPECT_THAT([&] { json["id"].text(); }, says("id is missing; give a string."));
  EXPECT_THAT([&] { json["n"].integer(); }, says("n must be a whole number."));
  EXPECT_THAT([&] { json["huge"].integer(); }, says("huge must be a whole number."));
  EXPECT_THAT([&] { json["list"].texts(); }, says("An item of list must be a string."));
  EXPECT_THAT([&] { json.items(); }, says("The body must be an array."));
}

TEST(JsonValue, ParsingIsStrictAndBounded) {
  for (const std::string& text : std::vector<std::string>{
           "", "{", "{} x", "\"\xff\"", std::string(100'000, '[') + std::string(100'000, ']')}) {
    EXPECT_THROW(Json::parse(text), JsonError) << text.substr(0, 20);
  }
  EXPECT_EQ(Json::parse("[1,2]", 3).items().size(), 2U);
  EXPECT_THROW(Json::parse("[1,2,3]", 3), JsonTooLarge);
}

}  // namespace
}  // namespace judge

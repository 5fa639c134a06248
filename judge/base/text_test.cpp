// Text, its encodings, units and YAML.

#include "base/text.hpp"

#include <gmock/gmock.h>

#include <cerrno>
#include <cstdlib>
#include <system_error>

#include "base/scope_exit.hpp"
#include "base/unicode.hpp"
#include "base/units.hpp"
#include "base/yaml.hpp"
#include "base/yaml_lookahead.hpp"

namespace judge {
namespace {

using namespace std::chrono_literals;
using namespace std::string_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::ThrowsMessage;

TEST(Text, SplitsAndJoins) {
  EXPECT_THAT(split(":a::", ':'), ElementsAre("", "a", "", ""));
  EXPECT_THAT(split_lines("a\n\nb\n"), ElementsAre("a", "", "b"));
  EXPECT_THAT(split_lines(""), IsEmpty());
  EXPECT_THAT(split_words(" a\t\r\nbc "), ElementsAre("a", "bc"));
  EXPECT_EQ(join(std::vector<std::string>{"", "a", "b"}, ", "), ", a, b");
  EXPECT_EQ(replace_all("aaa", "aa", "aaa"), "aaaa");
  EXPECT_EQ(replace_all("a", "", "x"), "a");
  EXPECT_EQ(between("a) (b) (c)", "(", ")"), "b");
  EXPECT_EQ(between("(open", "(", ")"), "");
}

TEST(Text, ANumberIsTheWholeText) {
  EXPECT_EQ(parse_integer("+12"), 12);
  EXPECT_EQ(parse_integer("-9223372036854775808"), INT64_MIN);
  EXPECT_EQ(parse_number("2.5e1"), 25.0);
  EXPECT_FALSE(parse_integer("9223372036854775808"));
  for (const char* text : {"", "+", "+-1", "++1", " 1", "1s", "0x10", "inf", "nan", "1e999"}) {
    EXPECT_FALSE(parse_integer(text)) << text;
    EXPECT_FALSE(parse_number(text)) << text;
  }
}

TEST(Text, SuggestsOnlyWhatIsClose) {
  const std::vector<std::string> choices = {"run", "show", "submit"};
  EXPECT_EQ(closest("SUMBIT", choices), "submit");
  EXPECT_EQ(closest("rn", choices), "run");
  EXPECT_EQ(suggest("compile", choices).english(), "use one of: run, show, submit");
}

TEST(Units, ReadAsPeopleWriteThem) {
  EXPECT_EQ(format_duration(900us), "0.9 ms");
  EXPECT_EQ(format_duration(412ms), "412 ms");
  EXPECT_EQ(format_duration(999600us), "1 s");
  EXPECT_EQ(format_duration(2500ms), "2.5 s");
  EXPECT_EQ(format_bytes(1), "1 byte");
  EXPECT_EQ(format_bytes(512 * kKiB), "512 KiB");
  EXPECT_EQ(format_bytes(1434 * kKiB), "1.4 MiB");
}

TEST(Unicode, DecodesByWhatIsStated) {
  using enum DecodedText::Basis;
  const struct {
    std::string bytes, declared, text;
    DecodedText::Basis basis;
    const char* encoding;
  } cases[] = {
      {"", "", "", utf8, "UTF-8"},
      {"a\r\nb\r\r\nc\rd", "", "a\nb\nc\nd", utf8, "UTF-8"},
      {"\xef\xbb\xbf\xef\xbb\xbf가", "latin-1", "가", byte_order_mark, "UTF-8"},
      {"\xff\xfex\0\x00\xac"s, "", "x가", byte_order_mark, "UTF-16LE"},
      {"\xfe\xff\0x\xac\x00"s, "", "x가", byte_order_mark, "UTF-16BE"},
      {"x\0y\0"s, "", "x\0y\0"s, utf8, "UTF-8"},
      {"\xf6\xdf", "latin_1", "öß", declaration, "LATIN1"},
      {"\\\x82\xa0", "Shift_JIS", "\\あ", declaration, "CP932"},
      {"\xe0", "cp1255", "\u05d0", declaration, "CP1255"},
      {"x가", "utf-16", "x가", utf8, "UTF-8"},
      {"x\xb0\xa1", "", "x가", setting, "CP949"},
      {"x\xb0\xa1", "utf-8", "x가", setting, "CP949"},
      {"x\xb0\xa1", "unheard-of", "x가", setting, "CP949"},
      {"\xef\xbb\xbf\xb0\xa1", "", "\xb0\xa1", none, ""},
      {"x\xff", "", "x\xff", none, ""},
  };
  for (const auto& c : cases) {
    const DecodedText decoded = decode_text(c.bytes, c.declared);
    EXPECT_EQ(decoded.text, c.text);
    EXPECT_EQ(decoded.basis, c.basis) << c.text;
    EXPECT_EQ(decoded.encoding, c.encoding) << c.text;
  }
}

TEST(Unicode, TheSettingIsForBytesThatAreNotUtf8) {
  const ScopeExit restore([] { ::unsetenv("JUDGE_ENCODING"); });
  ::setenv("JUDGE_ENCODING", "windows-1252", 1);
  EXPECT_EQ(decode_text("\xf6\xdf").text, "öß");
  EXPECT_EQ(decode_text("가").text, "가");
  for (const char* name : {"klingon", "UTF-16", "CP949//IGNORE", "-"}) {
    ::setenv("JUDGE_ENCODING", name, 1);
    EXPECT_THAT([] { decode_text("\xf6\xdf"); },
                ThrowsMessage<UserError>(HasSubstr("JUDGE_ENCODING: \""s + name + "\" is not")));
  }
}

TEST(Unicode, ComposesAndMeasures) {
  const std::string decomposed = "\u1112\u1161\u11ab e\u0301";
  EXPECT_EQ(to_nfc(decomposed), "\ud55c \u00e9");
  EXPECT_EQ(to_nfc("\xb0\xa1"), "\xb0\xa1");
  EXPECT_EQ(display_width(decomposed), 4U);
  EXPECT_EQ(display_width("✓…\xff"), 3U);
}

TEST(Errno, MessagesReadAsTheSystemsOwn) {
  for (int number = 1; number < 140; ++number) {
    EXPECT_EQ(errno_message(number).english(), std::generic_category().message(number));
  }
  EXPECT_EQ(errno_message(ENOSPC).kind(), Message::Kind::singular);
}

TEST(Unicode, PrintableTextCannotSteerATerminal) {
  const struct {
    const char *bytes, *shown;
  } cases[] = {
      {"가\t\n", "가\t\n"},        {"\x1b[2J\r\x7f", R"(\x1b[2J\x0d\x7f)"},
      {"\xc2\x9b", R"(\u009b)"},   {"\xe2\x80\xa8", R"(\u2028)"},
      {"\xc0\x9b", R"(\xc0\x9b)"}, {"\xed\xa0\x80", R"(\xed\xa0\x80)"},
      {"\xea\xb0", R"(\xea\xb0)"},
  };
  for (const auto& c : cases) EXPECT_EQ(printable(c.bytes), c.shown);
  EXPECT_EQ(printable_line("a\n가나다", 4), "a\\n가…");
  EXPECT_EQ(display_width("a가é"), 4U);
}

TEST(Yaml, ReadsValuesHoweverTheFileWasSaved) {
  const Yaml file = Yaml::parse(
      "\xef\xbb\xbflimits:\r\n\ttime:\xc2\xa0 1.5\r\n\tmemory: 64\r\nopen: Yes\r\nargs: a  "
      "b\r\nnil:",
      "f.yaml");
  EXPECT_EQ(file["limits"]["time"].number(0, 10), 1.5);
  EXPECT_EQ(file["limits"]["memory"].integer(1, 64), 64);
  EXPECT_EQ(file["limits"]["memory"].where(), "f.yaml:3");
  EXPECT_TRUE(file["open"].boolean());
  EXPECT_THAT(file["args"].words(), ElementsAre("a", "b"));
  EXPECT_THAT(file["args"].texts(), ElementsAre("a  b"));
  EXPECT_FALSE(file["nil"]);
  EXPECT_EQ(file["absent"]["deeper"].text_or("fallback"), "fallback");
}

TEST(Yaml, WarnsWhereTheSettingDecidesAValue) {
  EXPECT_FALSE(Yaml::parse("name: 가", "f.yaml").encoding_warning());
  EXPECT_FALSE(Yaml::parse("name: a # \xb0\xa1", "f.yaml").encoding_warning());
  const auto warning = Yaml::parse("a: 1\nname: [\xb0\xa1]", "f.yaml").encoding_warning();
  ASSERT_TRUE(warning);
  EXPECT_THAT(warning->what(), HasSubstr("f.yaml:2: is not UTF-8, so it was read as CP949"));
  EXPECT_THAT(warning->what(), HasSubstr("JUDGE_ENCODING"));
  EXPECT_THAT([] { Yaml::parse("a\0:\0"s, "f.yaml"); },
              ThrowsMessage<UserError>(HasSubstr("UTF-16 without a byte order mark")));
}

TEST(Yaml, ErrorsNameTheLineAndTheCause) {
  const struct {
    const char *text, *message;
  } cases[] = {
      {"\nsize: 2 sec", "f.yaml:2: size \"2 sec\" is not a number"},
      {"size: 11", "f.yaml:1: size 11 is out of range"},
      {"size: 1.5", "is not a whole number"},
      {"size: [1]", "size must be a single value"},
      {"size:", "size is missing"},
      {"sise: 1", "did you mean size?"},
      {"size: 1\nsize: 2", "f.yaml:2: the key \"size\" is given twice"},
      {"\nsize: 1: 2", "f.yaml:2: not valid YAML"},
      {"size:1", "space after the colon"},
      {"version: 2", "newer than this judge"},
      {"size: &self [*self]", "nests too deeply"},
      {"size: 1\n---\nversion: 1", "f.yaml:3: a second document"},
      {" size: 1\nversion: 1", "f.yaml:2: a second document"},
  };
  for (const auto& c : cases) {
    const auto read = [&] {
      const Yaml file = Yaml::parse(c.text, "f.yaml");
      file.check_version(1);
      file.allow_only({"size", "version"});
      file.required("size", "1").integer(0, 10);
    };
    EXPECT_THAT(read, ThrowsMessage<UserError>(HasSubstr(c.message))) << c.text;
  }
}

TEST(Yaml, AnAliasHasItsOwnKeyAndLine) {
  const Yaml file = Yaml::parse("---\na: &both [x, y]\nb: *both\n---\n", "f.yaml");
  EXPECT_EQ(file["b"].texts(), file["a"].texts());
  EXPECT_EQ(file["b"].where(), "f.yaml:3");
}

TEST(Yaml, AliasesCountForAllThatTheyStandFor) {
  std::string text = "a: &a [x, x, x, x, x, x, x, x]\n";
  for (char name = 'b'; name <= 'z'; ++name) {
    const std::string alias = {'*', static_cast<char>(name - 1)};
    text += std::string{name, ':', ' ', '&', name} + " [" + alias + ", " + alias + "]\n";
  }
  EXPECT_THAT([&] { Yaml::parse(text, "f.yaml"); },
              ThrowsMessage<UserError>(HasSubstr("aliases expand too far")));
}

TEST(Yaml, OnlyPunctuationOutsideTextsCountsAsLookahead) {
  const struct {
    const char* text;
    std::size_t line;
  } cases[] = {
      {"a: 1\nb: [1, 2, 3, 4, 5, 6, 7, 8, 9]", 2},
      {"- [1, 2, 3, 4,\n   5, 6, 7, 8, 9]", 2},
      {"- [it's, 2, 3, 4, 5, 6, 7, 8, 9]", 1},
      {"- [[[[[[[[[[", 1},
      {"a: |\n  'x\nb: [1, 2, 3, 4, 5, 6, 7, 8, 9]", 3},
      {"- [1, 2, 3, 4]\n- [5, 6, 7, 8]\n- [1, 2, 3, 4]", 0},
      {"a: 1, 2, [3, 4, 5, 6, 7, 8, 9, 10]", 0},
      {"a: b # [1, 2, 3, 4, 5, 6, 7, 8, 9]", 0},
      {"- {a: \"\\\"[1, 2, 3, 4, 5, 6, 7, 8, 9]\"}", 0},
      {"- {a: 'it''s [1, 2, 3, 4, 5, 6, 7, 8, 9]'}", 0},
      {"- a: |\n    1\n\n    [1, 2, 3, 4, 5, 6, 7, 8, 9]\n  b: c", 0},
  };
  for (const auto& c : cases) EXPECT_EQ(line_with_long_lookahead(c.text, 8), c.line) << c.text;
}

}  // namespace
}  // namespace judge

// All that happens before a compiler runs: the language table, reading a source, and its includes.

#include "engine/toolchain/source.hpp"

#include <gmock/gmock.h>

#include "base/error.hpp"
#include "base/installation.hpp"
#include "base/text.hpp"
#include "engine/toolchain/directives.hpp"
#include "engine/toolchain/placeholders.hpp"
#include "tests/support/temp_dir.hpp"

namespace judge {
namespace {

using namespace std::string_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Key;
using ::testing::ThrowsMessage;

class Reading : public ::testing::Test {
 protected:
  Languages with_table(const std::string& text) const {
    return Languages::load({built_in, temp.write("mine.yaml", text)});
  }

  testing::TempDir temp;
  fs::path built_in = shared_data_folder() / "languages.yaml";
  Languages languages = Languages::load({built_in});
};

TEST_F(Reading, FindsLanguagesWhateverTheCase) {
  for (const char* file : {"a.cpp", "A.CPP", "a.cc", "a.b.cxx", "a.C"}) {
    EXPECT_EQ(languages.by_extension(file)->id, "cpp") << file;
  }
  EXPECT_EQ(languages.by_extension("a.c")->id, "c");
  EXPECT_EQ(languages.by_extension("cpp"), nullptr);
  EXPECT_EQ(languages.by_id("CPP17")->id, "cpp17");
  EXPECT_EQ(languages.by_id("c++14")->id, "cpp14");
  EXPECT_THAT([&] { languages.by_id("cpp71"); }, ThrowsMessage<UserError>(HasSubstr("mean cpp17")));
}

TEST_F(Reading, AUsersTableAddsAndOverrides) {
  const Languages mine = with_table(
      "languages:\n"
      "  cpp: {tool: clang++}\n"
      "  shell: {extensions: SH, tool: sh, run: '{tool} {files}/{main}'}\n");
  EXPECT_EQ(mine.by_id("cpp17")->tool, "clang++");
  EXPECT_EQ(mine.by_id("cpp17")->flags, languages.by_id("cpp17")->flags);
  EXPECT_EQ(mine.by_id("c")->tool, "gcc");
  EXPECT_EQ(mine.by_extension("a.sh")->id, "shell");
}

TEST_F(Reading, ABrokenTableNamesTheLine) {
  const struct {
    const char *text, *message;
  } cases[] = {
      {"version: 2", "mine.yaml:1: format version 2"},
      {"languages:\n  c:\n    flag: -O3", "mine.yaml:3: unknown key \"flag\""},
      {"languages:\n  c:\n    run: '{file}/Main'", "mine.yaml:3: run has no placeholder {file}"},
      {"languages:\n  c:\n    like: cpp", "mine.yaml:3: no language \"cpp\" comes before"},
      {"languages:\n  d: {extensions: .d, tool: gdc}", "mine.yaml:2: the language d has no run"},
  };
  for (const auto& c : cases) {
    EXPECT_THAT([&] { with_table(c.text); }, ThrowsMessage<UserError>(HasSubstr(c.message)));
  }
}

TEST_F(Reading, RefusesWhatIsNoSource) {
  const struct {
    std::string name, bytes, message;
  } cases[] = {
      {"a.c", "", "a.c: is empty"},
      {"a.c", "\xef\xbb\xbf \r\n", "a.c: is empty"},
      {"a.c", "\177ELF\2\1\1\0\0\0"s, "a.c: is a binary"},
      {"a.c", "i\0n\0t\0"s, "or UTF-16 without a byte order mark\n  fix: save it as UTF-8"},
      {"a.c", std::string(kMaxReadSourceBytes + 1, 'x'), "512 KiB"},
      {"a.txt", "int x;", "--language"},
      {"a", "int x;", "--language"},
  };
  for (const auto& c : cases) {
    EXPECT_THAT([&] { read_source(temp.write(c.name, c.bytes), languages); },
                ThrowsMessage<UserError>(HasSubstr(c.message)));
  }
}

TEST_F(Reading, EveryEncodingGivesTheSameText) {
  for (const std::string& bytes :
       {"//가\n"s, "\xef\xbb\xbf//가\r\n"s, "//\xb0\xa1\r"s, "\xff\xfe/\0/\0\x00\xac\r\0\n\0"s}) {
    EXPECT_EQ(read_source(temp.write("a.c", bytes), languages).main_text(), "//가\n");
  }
}

std::string notes_of(const Source& source) {
  std::string notes;
  for (const Note& note : source.notes) notes += note.text.english() + '\n';
  return notes;
}

TEST_F(Reading, NamesTheSettingOnlyWhereItCanMatter) {
  const LanguagePtr c = languages.by_id("c");
  EXPECT_EQ(notes_of(make_source("a.c", "int x; // \xb0\xa1", c)), "");
  EXPECT_EQ(notes_of(make_source("a.c", "char* x = \"가\";", c)), "");
  EXPECT_THAT(notes_of(make_source("a.c", "char* x = \"\xb0\xa1\";", c)),
              HasSubstr("a.c is not UTF-8, so it was read as CP949; if that is wrong, set JUDGE_"));
}

TEST_F(Reading, PythonsCodingLineDecides) {
  const struct {
    const char *bytes, *text;
    bool uses_setting;
  } cases[] = {
      {"# coding: latin-1\n'\xf6\xdf'", "# coding: utf-8\n'öß'", false},
      {"#!/bin/python\r\n# vim: fileencoding=euc_kr\r\n'\xb0\xa1'",
       "#!/bin/python\n# vim: fileencoding=utf-8\n'가'", false},
      {"# coding: latin-1\n'a'", "# coding: latin-1\n'a'", false},
      {"# coding: utf-8\n'\xb0\xa1'", "# coding: utf-8\n'가'", true},
      {"# coding: mbcs\n'\xb0\xa1'", "# coding: utf-8\n'가'", true},
      {"x\n# coding: latin-1\n'\xb0\xa1'", "x\n# coding: latin-1\n'가'", true},
  };
  for (const auto& c : cases) {
    const Source source = make_source("a.py", c.bytes, languages.by_id("python"));
    EXPECT_EQ(source.main_text(), c.text);
    EXPECT_EQ(contains(notes_of(source), "JUDGE_ENCODING"), c.uses_setting) << c.text;
  }
}

TEST_F(Reading, AsSavedGivesBackWhatTheCompilerTakes) {
  const std::string bytes = "#include \"b.h\"\r\nchar* x = \"\xb0\xa1\";";
  temp.write("b.h", "char* y = \"\xb3\xaa\";");
  Source source = read_source(temp.write("a.c", bytes), languages);
  const Source saved = as_saved(source);
  EXPECT_EQ(saved.main_text(), bytes);
  EXPECT_EQ(saved.files.at("b.h").text(), "char* y = \"\xb3\xaa\";");
  EXPECT_FALSE(contains(notes_of(saved), "JUDGE_ENCODING"));

  source.files["a.c"] = Blob("char* edited = \"가\";");
  EXPECT_EQ(as_saved(source).main_text(), "char* edited = \"\xb0\xa1\";");

  EXPECT_EQ(as_saved(make_source("a.c", "\xff\xfe\x00\xac"s, source.language)).main_text(), "가");
  EXPECT_EQ(as_saved(make_source("a.py", "'\xb0\xa1'", languages.by_id("py"))).main_text(), "'가'");
}

TEST_F(Reading, KeepsTheFilesNameUnlessItCouldMislead) {
  const struct {
    const char *given, *kept;
  } cases[] = {{"dir/내 풀이.CPP", "내 풀이.CPP"},
               {"-o.cpp", "_o.cpp"},
               {"@list.cpp", "_list.cpp"},
               {"a\nb.cpp", "a_b.cpp"},
               {"-", "main.cpp"},
               {"Main", "Main.cpp"}};
  for (const auto& c : cases) {
    EXPECT_EQ(make_source(c.given, "int x;", languages.by_id("cpp")).main_file, c.kept);
  }
}

TEST_F(Reading, BringsOnlyTheNamedHeadersAtOrBelowItsFolder) {
  const fs::path outside = temp.write("outside.h", "");
  temp.write("work/unnamed.h", "");
  temp.write("work/1.ans", "42");
  temp.write("work/lib/util.h", "#include \"deep.HPP\"\n#include \"../top.h\"\n");
  temp.write("work/lib/deep.HPP", "#include \"util.h\"\n");
  temp.write("work/top.h", "");
  fs::create_symlink(outside, temp.path() / "work/link.h");
  fs::create_symlink("1.ans", temp.path() / "work/answer.h");
  fs::create_symlink("..", temp.path() / "work/up");
  std::string text;
  for (const char* name : {"./lib/util.h", "../outside.h", outside.c_str(), "link.h", "answer.h",
                           "up/outside.h", "1.ans", "absent.h"}) {
    text += " # include \""s + name + "\"\r\n";
  }
  EXPECT_THAT(read_source(temp.write("work/a.cpp", text), languages).files,
              ElementsAre(Key("a.cpp"), Key("lib/deep.HPP"), Key("lib/util.h"), Key("top.h")));
}

TEST(Placeholders, ListsBecomeWordsAndValuesAreLeftAlone) {
  const Placeholders values = {{"flags", {"-a", "-b"}}, {"none", {}}, {"main", {"my {flags}.c"}}};
  EXPECT_THAT(expand_words({"{flags}", "{none}", "{main}", "{main}.o", "{}", "{"}, values),
              ElementsAre("-a", "-b", "my {flags}.c", "my {flags}.c.o", "{}", "{"));
}

TEST(LeadingIncludes, EndWhereThereIsDoubt) {
  const struct {
    const char *text, *block;
  } cases[] = {
      {"#include <map>\n#include <set>\nint x;\n#include <list>", "map:1 set:2"},
      {"// it's \"me\"\r\n\r\n # include<set> // why\r\n#include <map>", "set:3 map:4"},
      {"/* a\n#include <set>\n*/ #include <map> /* b\n*/\n#include <list>", "map:4 list:5"},
      {"/*/\n#include <set>\n*/\n#include <map>", "map:4"},
      {"// /*\n#include <set>\n// */", "set:2"},
      {"#define _CRT_SECURE_NO_WARNINGS\n#pragma warning(disable:4996)\n#include <set>", "set:3"},
      {"#include <map>\n#define NDEBUG\n#include <set>", "map:1"},
      {"#include <map>\n#include <unknown>\n#include <set>", "map:1"},
      {"#include <map>\n#include \"set\"", "map:1"},
      {"#include <map>\n#include \"testlib.h\"\n#include <set>", "map:1 testlib.h:2"},
      {"#include <map>\n// spliced \\\n#include <set>", "map:1"},
      {"// spliced \\ \t\r\n#include <set>", ""},
      {"// trigraph ?\?/\n#include <set>", ""},
      {"/* *\\\n/\n#define X /* */\n#include <set>", ""},
      {"// old Mac\r#define X\n#include <set>", ""},
      {"#pragma warning \"/*\"\n#define X /* */\n#include <set>", ""},
      {"#pragma warning /*\n*/ #include <set>", ""},
      {"#pragma GCC optimize(3)\n#include <set>", ""},
      {"#if 0\n#include <set>\n#endif", ""},
      {"#include <se/**/t>", ""},
      {"#include_next <set>", ""},
      {"#include <set> extra", ""},
      {"/* open\n#include <set>", ""},
  };
  for (const auto& c : cases) {
    std::vector<std::string> found;
    for (const Include& include : leading_includes(c.text, {"list", "map", "set", "testlib.h"})) {
      found.push_back(include.header + ':' + std::to_string(include.line));
    }
    EXPECT_EQ(join(found, " "), c.block) << c.text;
  }
}

}  // namespace
}  // namespace judge

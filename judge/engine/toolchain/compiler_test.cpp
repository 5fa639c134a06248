#include "engine/toolchain/compiler.hpp"

#include <gmock/gmock.h>

#include <cstdlib>
#include <set>

#include "base/error.hpp"
#include "base/installation.hpp"
#include "base/text.hpp"
#include "engine/toolchain/precompiled_header.hpp"
#include "tests/support/temp_dir.hpp"

namespace judge {
namespace {

using namespace std::chrono_literals;
using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::ThrowsMessage;

constexpr const char* kEmptyMain = "int main() { return 0; }\n";

class Compiling : public ::testing::Test {
 protected:
  Compiling() { ::unsetenv("JUDGE_PRECOMPILE"); }
  ~Compiling() override { ::setenv("PATH", path_.c_str(), 1); }

  void extend_table(const std::string& rows) {
    languages = Languages::load({built_in_, temp.write("mine.yaml", "languages:\n  " + rows)});
  }

  Source source(const std::string& text, const char* language = "cpp") const {
    return make_source("my file.txt", text, languages.by_id(language));
  }

  RunResult run(const Build& build, const RunRequest& request = {}) {
    if (!build.program) throw std::runtime_error("does not compile: " + build.log);
    return Runner(sandbox, *build.program).run(request);
  }

  // Returns the file of the header for `includes`.
  fs::path warm_up(const std::string& includes) {
    const Source first = source(includes + kEmptyMain);
    compiler.prepare_headers(std::vector(4, first));
    const auto header =
        PrecompiledHeader::for_source(first, find_toolchain(*first.language, sandbox));
    const auto found = header ? header->find(cache) : std::nullopt;
    return found ? found->file : "";
  }

  void put_first_on_path(const fs::path& folder) const {
    ::setenv("PATH", (folder.string() + ':' + path_).c_str(), 1);
  }

 private:
  std::string path_ = environment("PATH");
  fs::path built_in_ = shared_data_folder() / "languages.yaml";

 protected:
  testing::TempDir temp;
  Languages languages = Languages::load({built_in_});
  Sandbox sandbox;
  Cache cache{temp.path() / "cache"};
  Compiler compiler{sandbox, cache};
};

TEST_F(Compiling, BuildsAllUnitsOnceAndRunsWithArguments) {
  Source two_units =
      source("#include \"kit/say.h\"\nint main(int, char** v) { int unused; say(v[1]); }");
  two_units.files["kit/say.h"] = Blob("void say(const char*);");
  two_units.files["-say.cc"] = Blob("#include <cstdio>\nvoid say(const char* s) { puts(s); }");
  for (const bool cached : {false, true}) {
    const Build build = compiler.build(two_units);
    EXPECT_EQ(build.cached, cached);
    EXPECT_THAT(build.log, AllOf(HasSubstr("my file.txt:2:"), HasSubstr("unused")));
    EXPECT_EQ(run(build, {.arguments = {"two words"}}).output.text(), "two words\n");
    EXPECT_EQ(build.program.value_or(Program()).key, compiler.key_of(two_units));
  }
}

TEST_F(Compiling, KeyCoversContentAndFlagsButNotPaths) {
  const auto key_in = [&](const fs::path& folder, const char* header, const char* language) {
    temp.write(folder / "a.h", header);
    return compiler.key_of(
        read_source(temp.write(folder / "a.cpp", "#include \"a.h\""), languages, language));
  };
  const std::string key = key_in("here", "int x;", "cpp");
  EXPECT_EQ(key_in("there", "int x;", "cpp"), key);
  EXPECT_NE(key_in("here", "int y;", "cpp"), key);
  EXPECT_NE(key_in("here", "int x;", "cpp17"), key);
}

TEST_F(Compiling, UsesAToolOutsideTheSystemAndSeesItChange) {
  const std::string gcc = resolved("/usr/bin/gcc");
  put_first_on_path(temp.path() / "tools/bin");
  fs::permissions(temp.path(), fs::perms{0755});
  for (const int code : {7, 42}) {
    const std::string script =
        "#!/bin/sh\nexec " + gcc + " -DCODE=" + std::to_string(code) + " \"$@\"\n";
    fs::permissions(temp.write("tools/bin/gcc", script), fs::perms{0755});
    EXPECT_EQ(run(compiler.build(source("int main() { return CODE; }", "c"))).exit_code, code);
  }
}

TEST_F(Compiling, ALanguageWithoutACompilerIsOneRow) {
  extend_table("shell: {extensions: .sh, tool: sh, run: '{tool} {files}/{main} {memory_mib}'}");
  const Build build = compiler.build(source("echo $1 $2", "shell"));
  EXPECT_EQ(run(build, {.arguments = {"more"}}).output.text(), "128 more\n");
}

TEST_F(Compiling, AMissingOrBrokenToolchainIsNoCompileError) {
  const auto build = [&] { compiler.build(source(kEmptyMain, "c")); };
  extend_table("c: {tool: no-such-compiler}");
  EXPECT_THAT(build, ThrowsMessage<SystemError>(HasSubstr("apt-get install gcc")));
  extend_table("c: {flags: -lno-such-library}");
  EXPECT_THAT(build, ThrowsMessage<SystemError>(HasSubstr("no-such-library")));
}

TEST_F(Compiling, ASourceCannotPoseAsABrokenToolchain) {
  for (const char* text : {"#error cannot execute cc1", "#include <absent.h>", "int no_main;"}) {
    EXPECT_FALSE(compiler.build(source(text, "c")).program) << text;
    const Build again = compiler.build(source(text, "c"));
    EXPECT_FALSE(again.program) << text;
    EXPECT_THAT(again.log, HasSubstr("error")) << text;
  }
}

TEST_F(Compiling, EachLimitIsACompileErrorThatIsNotCached) {
  // A(x) stands for 8^7 copies of x.
  const std::string many =
      "#define D(x) x x x x x x x x\n#define C(x) D(D(x))\n#define A(x) C(C(C(D(x))))\n";
  const struct {
    CompileLimits limits;
    std::string text, message;
  } cases[] = {
      {{.cpu_time = 100ms}, many + "void f(volatile int x) { A(x++;) }", "time limit of 100 ms"},
      {{.memory_bytes = 48 * kMiB}, many + "int x = A(1+) 1;", "memory limit of 48 MiB"},
      {{.program_bytes = 4 * kMiB, .data_bytes = 2 * kMiB},
       "char a[5 << 20] = {1};",
       "size limit of 4 MiB"},
      {{.program_bytes = 4 * kMiB, .data_bytes = 2 * kMiB},
       "char a[40 << 20] = {1};",
       "size limit of 4 MiB"},
      {{.log_bytes = 4 * kKiB}, many + "C(int = ;)", "messages passed their limit of 4 KiB"},
  };
  for (const auto& c : cases) {
    const Build build = Compiler(sandbox, cache, c.limits).build(source(c.text + kEmptyMain, "c"));
    EXPECT_FALSE(build.program) << c.message;
    EXPECT_THAT(build.log, HasSubstr(c.message));
  }
  EXPECT_FALSE(is_folder(cache.folder()));
}

TEST_F(Compiling, AProgramHasRoomForAsMuchDataAsItsRunsMayUse) {
  const Source table = source("char a[20 << 20] = {7};\nint main() { return a[0]; }", "c");
  const auto build = [&](std::uint64_t data_mib) {
    return compiler.build(table, {.program_bytes = 8 * kMiB, .data_bytes = data_mib * kMiB});
  };
  EXPECT_EQ(run(build(21)).exit_code, 7);
  EXPECT_THAT(build(16).log, HasSubstr("size limit of 17 MiB"));
  EXPECT_TRUE(build(32).cached);
}

TEST_F(Compiling, WarningsAloneNeverPassTheLimitOnMessages) {
  std::string text = kEmptyMain;
  for (int i = 0; i < 100; ++i) text += "char c" + std::to_string(i) + " = 1000;\n";
  EXPECT_TRUE(compiler.build(source(text, "c"), {.log_bytes = 4 * kKiB}).program);
}

TEST_F(Compiling, AStalledCompilerIsNoCompileError) {
  extend_table("idle: {extensions: .x, tool: sleep, check: '{tool} 600', run: '{tool}'}");
  EXPECT_THAT([&] { compiler.build(source("x", "idle"), {.cpu_time = 100ms}); },
              ThrowsMessage<SystemError>(HasSubstr("stalled")));
}

// Each is a warning with GCC 12, and an error with GCC 14.
TEST_F(Compiling, OldCStillCompiles) {
  const Build build = compiler.build(source(R"(int twice(x);
nothing() { return; }
main() { char s[9]; long* p = s; int n = p; gets(s); return strlen(s); })",
                                            "c"));
  EXPECT_EQ(run(build, {.input = Blob("abc\n")}).exit_code, 3);
}

TEST_F(Compiling, CppThatGcc12TakesStillCompiles) {
  for (const char* text :
       {"#include <string>\nstd::uint8_t a; uint64_t b = UINT64_MAX;\nint main() {}",
        "#include <functional>\nint main() { int a[2] = {}; std::sort(a, a + 2); }",
        "#pragma GCC target(\"avx2\")\n#include <vector>\nint main() { std::vector<int> v(1); }"}) {
#ifndef __x86_64__
    if (contains(text, "avx2")) continue;
#endif
    const Build build = compiler.build(source(text));
    EXPECT_TRUE(build.program) << build.log;
  }
  EXPECT_FALSE(compiler.build(source("#include <cstdio>\nuint64_t b;\nint main() {}")).program);
}

TEST_F(Compiling, ARetryAddsItsFlagsOnlyForItsError) {
  extend_table("c: {retries: [{when: undeclared, names: x, source_has: int, flags: -Dx=5 -Dy=6}]}");
  EXPECT_EQ(run(compiler.build(source("int main() { return x; }", "c"))).exit_code, 5);
  EXPECT_FALSE(compiler.build(source("int main() { return y; }", "c")).program);
  EXPECT_FALSE(compiler.build(source("main() { return x; }  // int", "c")).program);
}

// A prefix of its own, whose include/ stands for the system's headers.
class SystemHeaders : public Compiling {
 protected:
  SystemHeaders() {
    fs::permissions(temp.path(), fs::perms{0755});
    const std::string include = temp.path() / "my tools/include";
    const std::string script = "#!/bin/sh\nexec " + resolved("/usr/bin/g++").native() +
                               " -isystem '" + include + "' -isystem '" + include +
                               "/later' \"$@\"\n";
    fs::permissions(temp.write("my tools/bin/g++", script), fs::perms{0755});
    put_first_on_path(temp.path() / "my tools/bin");
  }

  // With the same size and date each time.
  void define_code(const std::string& header, int code) const {
    const fs::path file =
        temp.write("my tools/include/" + header, "#define CODE " + std::to_string(code));
    fs::last_write_time(file, {});
  }
};

TEST_F(SystemHeaders, TheKeyFollowsEveryOneThatWasRead) {
  const Source program = source("#include <code.h>\nint main() { return CODE; }");
  temp.write("my tools/include/later/other.h", "");
  EXPECT_FALSE(compiler.build(program).program);
  std::set<std::string> keys;
  for (const auto& [header, code] :
       {std::pair("later/code.h", 1), std::pair("later/code.h", 2), std::pair("code.h", 3)}) {
    define_code(header, code);
    const std::string key = compiler.key_of(program);
    EXPECT_TRUE(keys.insert(key).second);
    EXPECT_EQ(run(compiler.build(program)).exit_code, code);
    EXPECT_TRUE(compiler.build(program).cached);
    EXPECT_EQ(compiler.key_of(program), key);
  }
}

TEST_F(SystemHeaders, SoDoesThatOfAPrecompiledHeader) {
  const std::string includes = "#include <cstdio>\n";
  const Source program = source(includes + "int main() { return CODE; }");
  for (const int code : {1, 2}) {
    define_code("cstdio", code);
    ASSERT_FALSE(warm_up(includes).empty());
    const Build build = compiler.build(program);
    EXPECT_TRUE(build.precompiled_header);
    EXPECT_EQ(run(build).exit_code, code);
  }
}

TEST_F(Compiling, TheKeyFollowsWhatTheUsersTableShowsInAnyLanguage) {
  fs::permissions(temp.path(), fs::perms{0755});
  const std::string file = temp.path() / "library/deep/words";
  extend_table("copy: {extensions: .x, tool: cp, needs: " + (temp.path() / "library").native() +
               ", compile: '{tool} " + file + " out', artifacts: out, run: '{tool}'}");
  for (const char* text : {"first", "second"}) {
    temp.write("library/deep/words", text);
    for (const bool cached : {false, true}) {
      const Build build = compiler.build(source("x", "copy"));
      EXPECT_EQ(build.cached, cached);
      EXPECT_EQ(build.program.value_or(Program()).files.at("out").text(), text);
    }
  }
}

TEST_F(Compiling, AFailureThatMayBeTheMachinesIsNeverRemembered) {
  extend_table("shell: {extensions: .sh, tool: sh, check: '{tool} {main}', run: '{tool}'}");
  const auto is_remembered = [&](const std::string& error) {
    const Source failing = source("echo " + error + "; exit 1", "shell");
    EXPECT_FALSE(compiler.build_shared(failing).program);
    return compiler.build_shared(failing).cached;
  };
  EXPECT_TRUE(is_remembered("syntax error"));
  for (const char* error : {"write: no space left on device", "Disk quota exceeded",
                            "java.lang.OutOfMemoryError", "compile: signal: killed"}) {
    EXPECT_FALSE(is_remembered(error)) << error;
  }
}

TEST_F(Compiling, ARefusedAllocationIsAMemoryLimitUnlessItIsHandled) {
  const Build build = compiler.build(source(R"(
char* volatile escape;
int main(int count, char**) {
  if (count == 1) escape = new char[1ULL << 60];
  if (count == 2) throw 1;
  try { escape = new char[1ULL << 60]; } catch (...) {}
})"));
  EXPECT_EQ(run(build).ending, Ending::memory_limit);
  EXPECT_EQ(run(build, {.arguments = {"a"}}).ending, Ending::signalled);
  EXPECT_TRUE(run(build, {.arguments = {"a", "b"}}).succeeded());
}

TEST_F(Compiling, HintsNameWhatIsMissingAndNoMore) {
  const auto hints = [&](const std::string& text, const char* language = "cpp") {
    std::vector<std::string> texts;
    for (const Message& hint : compiler.build(source(text, language)).hints) {
      texts.push_back(hint.english());
    }
    return texts;
  };
  EXPECT_THAT(hints("queue<int> q;\nint main() { cout << 1; memset(0, 0, 0); }"),
              ElementsAre(HasSubstr("#include <queue>, #include <iostream> "),
                          HasSubstr("#include <cstring>"), HasSubstr("using namespace std;")));
  EXPECT_THAT(hints("#include<utility>\npair<int, int> p;"),
              ElementsAre(HasSubstr("std:: before pair")));
  EXPECT_THAT(hints("// #include <vector>\nstd::vector<int> v;"),
              ElementsAre(HasSubstr("#include <vector>")));
  EXPECT_THAT(hints("bool seen;", "c"), ElementsAre(HasSubstr("#include <stdbool.h>")));
  EXPECT_THAT(hints("int main() { return mistyped; }"), IsEmpty());
}

TEST_F(Compiling, AHeaderChangesNeitherTheProgramNorTheLog) {
  const std::string includes = "// mine\n#include <cstdio>\n#include <utility>\n";
  ASSERT_FALSE(warm_up(includes).empty());
  const struct {
    const char* text;
    bool with_header;
  } cases[] = {
      {"int main() { printf(\"%d %d %s\", __LINE__, __COUNTER__, __FILE__); }", true},
      {"int main() { return strlen(\"\"); }", true},
      {"int printf;", false},  // the message shows who included the earlier declaration
      {"#pragma GCC optimize(3)\nint main() { return x; }", false},
  };
  Compiler plain(sandbox, Cache::disabled());
  for (const auto& c : cases) {
    const Build fast = compiler.build(source(includes + c.text));
    const Build slow = plain.build(source(includes + c.text));
    EXPECT_EQ(fast.precompiled_header, c.with_header) << c.text;
    EXPECT_EQ(fast.log, slow.log);
    ASSERT_EQ(fast.program.has_value(), slow.program.has_value()) << c.text;
    if (fast.program) {
      EXPECT_EQ(run(fast).output.text(), run(slow).output.text());
    }
  }
}

TEST_F(Compiling, AWarningFromAHeaderPointsToTheUsersInclude) {
  const std::string includes = "\n\n#include <cstring>\n";
  ASSERT_FALSE(warm_up(includes).empty());
  const Build build = compiler.build(source(includes + "int main() { memcpy(0, 0, 4); }"));
  EXPECT_TRUE(build.precompiled_header);
  EXPECT_THAT(build.log, AllOf(HasSubstr("from my file.txt:3"), Not(HasSubstr("precompiled"))));
}

TEST_F(Compiling, AHeaderThatIsDamagedUnseenIsDoneWithout) {
  const std::string includes = "#include <cstdio>\n";
  const fs::path file = warm_up(includes);
  const auto date = fs::last_write_time(file);
  write_file(file, std::string(fs::file_size(file), 'x'));
  fs::last_write_time(file, date);
  const Build build = compiler.build(source(includes + kEmptyMain));
  EXPECT_TRUE(run(build).succeeded());
  EXPECT_FALSE(build.precompiled_header);
}

TEST_F(Compiling, NoHeaderIsMadeWhereItCouldMisleadOrWouldNotPay) {
  const Source plain = source("#include <cstdio>\n");
  Source two_units = plain;
  two_units.files["other.cpp"] = Blob("int printf;");
  Source shadowed = plain;
  shadowed.files["cstdio"] = Blob("");
  extend_table("cpp: {flags: -I.}");
  for (const Source& each : {two_units, shadowed, source("#include <cstdio>\n")}) {
    compiler.prepare_headers(std::vector(4, each));
  }
  compiler.prepare_headers({plain, plain, plain, source("#include <cmath>\n")});
  EXPECT_FALSE(is_folder(cache.folder()));
}

TEST_F(Compiling, TheBuilderTakesStandardHeadersOnly) {
  const std::string level = name_of(Sandbox().level());
  EXPECT_EQ(run_header_builder({cache.folder(), level, "cpp", "cstdio", "../notes.h"}), 2);
  EXPECT_EQ(run_header_builder({}), 2);
  EXPECT_FALSE(is_folder(cache.folder()));
}

}  // namespace
}  // namespace judge

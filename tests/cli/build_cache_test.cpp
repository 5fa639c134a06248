#include <filesystem>
#include <string>

#include "tests/cli/assertions.hpp"
#include "tests/cli/harness.hpp"
#include "tests/cli/programs.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/process_tree.hpp"

namespace judge::e2e {
namespace {

namespace fs = std::filesystem;

bool was_cached(const Report& report) {
  return report["compile"]["cached"].boolean();
}

bool used_header(const Report& report) {
  return report["compile"]["precompiled_header"].boolean();
}

class BuildCache : public JudgeTest {
 protected:
  BuildCache() { add_problem(); }
};

TEST_F(BuildCache, IsKeyedByContentNotByDate) {
  const std::string right = c_sum("a += 0;");
  EXPECT_FALSE(was_cached(submit("main.c", right)));
  const Report rewritten = submit("main.c", right);
  EXPECT_TRUE(has_verdict(rewritten, "AC"));
  EXPECT_TRUE(was_cached(rewritten));

  const auto date = fs::last_write_time(home() / "main.c");
  fs::last_write_time(write("main.c", c_sum("a += 1;")), date);
  const Report edited = call_json({"submit", "main.c"});
  EXPECT_TRUE(has_verdict(edited, "WA"));
  EXPECT_FALSE(was_cached(edited));
}

TEST_F(BuildCache, IsKeyedByLanguage) {
  const std::string source = cpp_sum("a += __cplusplus != 202002;");
  EXPECT_TRUE(has_verdict(submit("main.cpp", source), "AC"));
  EXPECT_TRUE(has_verdict(submit("main.cpp", source, {"--language", "cpp17"}), "WA"));
}

TEST_F(BuildCache, NeverHoldsAVerdict) {
  ASSERT_TRUE(has_verdict(submit("main.c", c_sum()), "AC"));
  write("testdata/sum/secret/1.ans", "43\n");
  const Report report = submit("main.c", c_sum());
  EXPECT_TRUE(has_verdict(report, "WA"));
  EXPECT_TRUE(was_cached(report));
}

TEST_F(BuildCache, NoCacheNeitherWritesNorReads) {
  ASSERT_TRUE(has_verdict(submit("main.c", c_sum(), {"--no-cache"}), "AC"));
  EXPECT_FALSE(was_cached(submit("main.c", c_sum())));
  const Report report = submit("main.c", c_sum(), {"--no-cache"});
  EXPECT_TRUE(has_verdict(report, "AC"));
  EXPECT_FALSE(was_cached(report));
}

TEST_F(BuildCache, LivesWhereTheEnvironmentSays) {
  const auto expect_cache_made_in = [&](const fs::path& folder) {
    EXPECT_FALSE(fs::exists(folder)) << folder;
    EXPECT_FALSE(was_cached(submit("main.c", c_sum()))) << folder;
    EXPECT_TRUE(fs::exists(folder)) << folder;
  };
  environment["XDG_CACHE_HOME"] = home() / "xdg";
  expect_cache_made_in(cache());
  environment.erase("JUDGE_CACHE");
  expect_cache_made_in(home() / "xdg/judge");
  environment.erase("XDG_CACHE_HOME");
  expect_cache_made_in(home() / ".cache/judge");
}

class PrecompiledHeader : public EachUserTest {
 protected:
  PrecompiledHeader() {
    add_problem();
    environment.erase("JUDGE_PRECOMPILE");
  }

  // Killing a builder would leave its cgroups behind.
  void TearDown() override { EXPECT_TRUE(builders_finish()); }

  static bool builders_finish() {
    return testing::eventually([] { return testing::live_descendants().empty(); });
  }

  // Leaves the header for the includes that `source` starts with in the cache.
  void warm_up(const std::string& source) {
    const Report first = submit("main.cpp", source);
    ASSERT_TRUE(has_verdict(first, "AC"));
    ASSERT_FALSE(used_header(first)) << "a first submission must not wait for its header";
    ASSERT_TRUE(builders_finish());
    const Report edited = submit("main.cpp", source + "int edited;\n");
    ASSERT_TRUE(has_verdict(edited, "AC"));
    ASSERT_TRUE(used_header(edited));
  }
};
JUDGE_TEST_AS_EACH_USER(PrecompiledHeader);

TEST_P(PrecompiledHeader, NeverHidesAMissingInclude) {
  const std::string needs_cstring = R"(a += std::strlen("");)";
  ASSERT_NO_FATAL_FAILURE(warm_up(cpp_sum(needs_cstring, "#include <cstring>")));
  for (const char* instead :
       {"", "// #include <cstring>", "/*\n#include <cstring>\n*/",
        "#if 0\n#include <cstring>\n#endif", "// continued \\\n#include <cstring>"}) {
    EXPECT_TRUE(has_verdict(submit("main.cpp", cpp_sum(needs_cstring, instead)), "CE")) << instead;
  }
}

TEST_P(PrecompiledHeader, NeverChangesWhatAProgramMeans) {
  ASSERT_NO_FATAL_FAILURE(warm_up(cpp_sum()));
  // The library reads this macro once, so it has an effect only above the first include.
  const std::string source = "#define _GLIBCXX_DEBUG\n" + cpp_sum("", R"(
#ifndef _GLIBCXX_ASSERTIONS
#error the library was included before the macro was defined
#endif)");
  EXPECT_TRUE(has_verdict(submit("main.cpp", source), "AC"));
}

TEST_P(PrecompiledHeader, KeepsLineNumbersAndTheChosenStandard) {
  ASSERT_NO_FATAL_FAILURE(warm_up(cpp_sum()));
  const Report report = submit("main.cpp", cpp_sum("", "\nint on_line_three = undeclared;"));
  ASSERT_TRUE(has_verdict(report, "CE"));
  EXPECT_TRUE(mentions(report["compile"]["log"].text(), {"main.cpp:3:"}));

  const std::string is_cpp17 = cpp_sum("static_assert(__cplusplus == 201703);");
  EXPECT_TRUE(has_verdict(submit("main.cpp", is_cpp17, {"--language", "cpp17"}), "AC"));
}

TEST_P(PrecompiledHeader, CanBeSwitchedOff) {
  environment["JUDGE_PRECOMPILE"] = "0";
  ASSERT_TRUE(has_verdict(submit("main.cpp", cpp_sum()), "AC"));
  EXPECT_TRUE(testing::live_descendants().empty());
  EXPECT_FALSE(used_header(submit("main.cpp", cpp_sum("a += 0;"))));
}

}  // namespace
}  // namespace judge::e2e

#include <string>

#include "tests/cli/assertions.hpp"
#include "tests/cli/shell.hpp"

namespace judge::e2e {
namespace {

// Compiling judge a second time would take minutes. So once the clone's code is shown to be the
// same as this build's, a compiler launcher hands it this build's object files. Everything else is
// real: git, the script, configuring, linking, and the clone's own problems.
class Clone : public ShellTest {
 protected:
  void SetUp() override {
    if (!has_tool("git")) GTEST_SKIP() << "cloning needs git";
    replace_tool("dpkg-query", R"(for name; do echo "<$name installed>"; done)");
    replace_tool("reuse-object", R"(
for word; do
  if [ "$previous" = -o ]; then object=$word; fi
  if [ "$previous" = -MF ]; then : >"$word"; fi
  previous=$word
done
built=$BUILD/${PWD#"$HOME/judge/build"}/$object
if [ -f "$built" ]; then ln -s "$built" "$object"; else exec "$@"; fi)");
    environment["CMAKE_CXX_COMPILER_LAUNCHER"] = home() / "tools/reuse-object";
  }
};

TEST_F(Clone, RunsTheCommandInTheReadme) {
  // A commit of the files as they are now, so that the test also holds before one is made.
  ASSERT_TRUE(exits_with(shell(R"(
git init --quiet --bare origin.git
git=(git --git-dir "$HOME/origin.git" --work-tree "$CHECKOUT" -C "$CHECKOUT")
"${git[@]}" add --all
"${git[@]}" -c user.name=test -c user.email=test@judge.invalid commit --quiet --message all
git clone --quiet "file://$HOME/origin.git" judge
diff -r "$CHECKOUT/judge" judge/judge
cp judge/reference/13460/accepted/bfs.cpp judge/solution.cpp)"),
                         0));

  // The objects need the compiler and flags that they were built with, such as a sanitizer's.
  const Outcome outcome = shell(R"sh(
setting() { sed -n "s/^$1:[A-Z]*=//p" "$BUILD/CMakeCache.txt"; }
export CXX=$(setting CMAKE_CXX_COMPILER) CXXFLAGS=$(setting CMAKE_CXX_FLAGS)
export LDFLAGS=$(setting CMAKE_EXE_LINKER_FLAGS)
eval "$(grep -m 1 '^scripts/judge ' README.md)")sh",
                                {.folder = "judge"});
  EXPECT_TRUE(exits_with(outcome, 0));
  EXPECT_TRUE(mentions(outcome.out, {"13460", "Accepted"}));
  EXPECT_EQ(shell("git -C judge status --porcelain").out, "?? solution.cpp\n");
}

}  // namespace
}  // namespace judge::e2e

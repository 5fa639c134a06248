#include <unistd.h>

#include <filesystem>
#include <string>

#include "tests/cli/assertions.hpp"
#include "tests/cli/shell.hpp"
#include "tests/support/files.hpp"

namespace judge::e2e {
namespace {

namespace fs = std::filesystem;

// $PREFIX is outside the home folder, so it stays the installer's when root is dropped.
class Installed : public ShellTest {
 protected:
  Installed() {
    fs::permissions(outside.path(), fs::perms{0755});
    environment["PREFIX"] = prefix;
    write("solution.cpp", testing::read_text(checkout() / "reference/1726/accepted/bfs.cpp"));
  }

  void expect_accepted_for_an_ordinary_user(const std::string& judge) {
    drop_root();
    const Outcome outcome = shell(judge + " submit solution.cpp");
    EXPECT_TRUE(exits_with(outcome, 0));
    EXPECT_TRUE(mentions(outcome.out, {"1726 Robot", "Accepted"}));
  }

  testing::TempDir outside;
  const fs::path prefix = outside.path() / "any prefix";
};

class Install : public Installed {
 protected:
  void SetUp() override { ASSERT_TRUE(exits_with(install(), 0)); }

  Outcome install() const {
    return shell(R"(umask 077; cmake --install "$BUILD" --prefix "$PREFIX")");
  }
};

TEST_F(Install, GivesRealFilesThatAllCanReadAndNoTestCode) {
  const Outcome odd = shell(R"(
find "$PREFIX" -type l -o ! -perm -444 -o -perm /6022 -o -perm -100 ! -perm -111 \
  -o -name CMakeLists.txt -o -name '*_test' -o -name '*_test.cpp' -o -name 'comparison.*')");
  EXPECT_TRUE(exits_with(odd, 0));
  EXPECT_EQ(odd.out, "");
  for (const char* file : {"judge/apparmor.in", "man/man1/judge.1", "doc/judge/docs/install.md",
                           "bash-completion/completions/judge", "zsh/site-functions/_judge"}) {
    EXPECT_TRUE(fs::is_regular_file(prefix / "share" / file)) << file;
  }
}

TEST_F(Install, LeavesOutNoFileOfAProblem) {
  EXPECT_TRUE(exits_with(shell(R"(
cd "$CHECKOUT"
for problem in problems/*/; do
  for part in {problems,reference,generators,testdata}/"${problem#*/}"; do
    diff -r "$part" "$PREFIX/share/judge/$part"
  done
done)"),
                         0));
}

TEST_F(Install, JudgesAfterThePrefixMovesAndThroughALink) {
  ASSERT_TRUE(
      exits_with(shell(R"(mv "$PREFIX" "$PREFIX 2"; ln -s "$PREFIX 2/bin/judge" link)"), 0));
  expect_accepted_for_an_ordinary_user("./link");
}

TEST_F(Install, NeedsNeitherTheCheckoutNorTheBuildFolder) {
  if (::geteuid() != 0 || shell("unshare --mount true").exit_code != 0) {
    GTEST_SKIP() << "covering those folders needs root, and a mount namespace";
  }
  // A validator of the user's own needs the kit. This one, from another problem, rejects the tests.
  add_problem();
  write("problems/sum/input_validators/validate.cpp",
        testing::read_text(checkout() / "problems/1726/input_validators/validate.cpp"));
  write("as-user.sh", R"(
"$PREFIX/bin/judge" submit solution.cpp -p 1726
"$PREFIX/bin/judge" verify sum || :)");
  const Outcome outcome = shell(R"(
chown -R 65534:65534 ..
unshare --mount sh -ec '
  mount -t tmpfs empty "$BUILD"
  mount -t tmpfs empty "$CHECKOUT"
  test ! -e "$CHECKOUT/problems"
  setpriv --reuid 65534 --regid 65534 --clear-groups sh -e as-user.sh')");
  EXPECT_TRUE(exits_with(outcome, 0));
  EXPECT_TRUE(mentions(outcome.out, {"Accepted", "validate.cpp rejects it: line 1: M is 700"}));
}

TEST_F(Install, AgainRemovesOldTestsButNotOtherProblems) {
  const fs::path old_test = prefix / "share/judge/testdata/1726/secret/old.in";
  const fs::path added = prefix / "share/judge/testdata/added/secret/1.in";
  for (const fs::path& file : {old_test, added}) testing::write_text(file, "1\n");
  ASSERT_TRUE(exits_with(install(), 0));
  EXPECT_FALSE(fs::exists(old_test));
  EXPECT_TRUE(fs::exists(added));
}

TEST_F(Install, RemovesNothingThroughALink) {
  const fs::path kept = write("tests/1726/1.in", "1\n");
  fs::remove_all(prefix / "share/judge/testdata");
  fs::create_symlink(home() / "tests", prefix / "share/judge/testdata");
  EXPECT_TRUE(mentions(install().err, {"--prefix"}));
  EXPECT_TRUE(fs::exists(kept));
}

class DebianPackage : public Installed {
 protected:
  void SetUp() override {
    if (!has_tool("dpkg-shlibdeps")) GTEST_SKIP() << "making the package needs dpkg-dev";
  }
};

TEST_F(DebianPackage, HasItsDependenciesAndManualsAndJudgesWhenUnpacked) {
  const Outcome package = shell(R"(
(umask 077; cpack --config "$BUILD/CPackConfig.cmake" -D CPACK_DEBIAN_COMPRESSION_TYPE=gzip >&2)
dpkg-deb --raw-extract judge_*.deb "$PREFIX"
dpkg-deb --field judge_*.deb Depends
cd "$PREFIX"
find . -type f -perm -444 ! -path '*/share/judge/*/*')");
  ASSERT_TRUE(exits_with(package, 0));
  EXPECT_TRUE(
      mentions(package.out,
               {"g++, gcc", "libyaml-cpp", "libsodium", "/usr/share/man/man1/judge.1.gz\n",
                "/usr/share/bash-completion/completions/judge\n",
                "/usr/share/zsh/vendor-completions/_judge\n", "/usr/share/doc/judge/copyright\n",
                "/usr/share/judge/apparmor.in\n", "/usr/libexec/judge/judge-server\n",
                "/systemd/system/judge-server.service\n", "/systemd/system/judge-worker.service\n",
                "/DEBIAN/postinst\n", "/DEBIAN/postrm\n"}));
  EXPECT_TRUE(omits(package.out, {"./etc/"}));
  expect_accepted_for_an_ordinary_user(R"("$PREFIX/usr/bin/judge")");
}

// The package's scripts, on a root folder of the test's and with a stand-in for the parser.
class AppArmorProfile : public ShellTest {
 protected:
  AppArmorProfile() {
    environment["DPKG_ROOT"] = home();
    write("usr/share/judge/apparmor.in",
          testing::read_text(build_folder() / "share/judge/apparmor.in"));
    replace_tool("apparmor_parser", "grep -q userns,");
  }

  bool exists_after(const std::string& script) const {
    EXPECT_TRUE(exits_with(shell("sh \"$CHECKOUT\"/packaging/debian/" + script), 0));
    return fs::exists(profile);
  }

  const fs::path profile = home() / "etc/apparmor.d/usr.libexec.judge.judge-sandbox";
};

TEST_F(AppArmorProfile, ComesWithAppArmorFourAndGoesOnPurge) {
  EXPECT_FALSE(exists_after("postinst configure"));
  write("etc/apparmor.d/abi/4.0", "");
  ASSERT_TRUE(exists_after("postinst triggered /etc/apparmor.d/abi"));
  EXPECT_TRUE(mentions(testing::read_text(profile), {"\"/usr/libexec/judge/judge-sandbox\""}));
  EXPECT_TRUE(exists_after("postrm upgrade"));
  EXPECT_FALSE(exists_after("postrm purge"));
}

TEST_F(AppArmorProfile, IsWithdrawnWhenTheParserRefusesIt) {
  write("etc/apparmor.d/abi/4.0", "");
  ASSERT_TRUE(exists_after("postinst configure"));
  replace_tool("apparmor_parser", "exit 1");
  EXPECT_FALSE(exists_after("postinst configure"));
}

}  // namespace
}  // namespace judge::e2e

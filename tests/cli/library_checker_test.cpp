#include <filesystem>

#include "tests/cli/assertions.hpp"
#include "tests/cli/shell.hpp"
#include "tests/support/files.hpp"

namespace judge::e2e {
namespace {

class LibraryChecker : public ShellTest {
 protected:
  void SetUp() override {
    write("lc/common/testlib.h", "");
    write("lc/common/step.h", "const int kStep = 10;\n");
    for (const auto& [name, text] : std::map<std::string, std::string>{
             {"info.toml", R"(title = 'Twice $N$'
timelimit = 5.0
[[tests]]
name = "example.in"
number = 1
[[tests]]
name = "random.cpp"
number = 2
[params]
N_MIN = 5
)"},
             {"task.md", "@{lang.en}\nAt least $@{param.N_MIN}$.\n@{lang.ja}\n二倍\n@{lang.end}\n"},
             {"gen/example_00.in", "1\n"},
             {"gen/random.cpp", R"(#include <cstdio>
#include "../params.h"
#include "step.h"
int main(int, char** argv) { printf("%lld\n", N_MIN + kStep * (argv[1][0] - '0')); })"},
             {"sol/correct.cpp", R"(#include <cstdio>
int main() { int n; return scanf("%d", &n) != 1 || printf("%d\n", 2 * n) < 0; })"},
             {"verifier.cpp", "#include \"testlib.h\"\nint main() {}\n"},
             {"checker.cpp", R"(#include <cstdio>
#include "testlib.h"
int number(const char* file) { int n; return fscanf(fopen(file, "r"), "%d", &n) == 1 ? n : -1; }
int main(int, char** argv) { return number(argv[2]) != number(argv[3]); })"}}) {
      write("lc/math/twice/" + name, text);
    }
    write("hashes.py", R"(import hashlib, json
tests = {"example_00": 1, "random_00": 5, "random_01": 15}
json.dump({name + end: hashlib.sha256(b"%d\n" % (n * times)).hexdigest()
           for name, n in tests.items() for end, times in ((".in", 1), (".out", 2))},
          open("lc/math/twice/hash.json", "w")))");
    ASSERT_TRUE(exits_with(shell("python3 hashes.py"), 0));
  }
};

TEST_F(LibraryChecker, GenerateIsHeldToTheHashes) {
  EXPECT_TRUE(exits_with(call({"generate", "lc/math/twice"}), 0));
  EXPECT_EQ(testing::read_text(home() / "lc/math/twice/out/random_01.out"), "30\n");
  ASSERT_TRUE(exits_with(shell("sed -i 's/N_MIN = 5/N_MIN = 6/' lc/math/twice/info.toml"), 0));
  const Outcome changed = call({"generate", "lc/math/twice"});
  EXPECT_NE(changed.exit_code, 0);
  EXPECT_TRUE(mentions(changed.out + changed.err, {"hash.json", "random_00.in"}));
}

TEST_F(LibraryChecker, IsACollection) {
  ASSERT_TRUE(exits_with(call({"collection", "add", "lc"}), 0));
  const std::string shown = call({"show", "twice"}).out;
  EXPECT_TRUE(mentions(shown, {"Twice N", "5 s", "1024 MiB", "At least"}));
  EXPECT_TRUE(omits(shown, {"@{", "二倍"}));
  EXPECT_TRUE(has_verdict(submit("twice.py", "print(2 * int(input()))\n"), "AC"));
  EXPECT_TRUE(has_verdict(submit("twice.py", "print(2)\n"), "WA"));
}

}  // namespace
}  // namespace judge::e2e

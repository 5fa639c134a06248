#include "tests/cli/collection.hpp"

#include "tests/cli/assertions.hpp"

namespace judge::e2e {
namespace {

constexpr const char* kSmallTestlib = R"(
#include <cstdio>
#include <cstdlib>
#include <string>
#define ensuref(holds, ...) if (!(holds)) std::exit(3)
#define ensure(holds) ensuref(holds)
struct InStream {
  std::string readToken(const char* = "", const char* = "") {
    std::string text;
    int c;
    while ((c = std::getchar()) > ' ') text += char(c);
    std::ungetc(c, stdin);
    ensure(!text.empty());
    return text;
  }
  int readInt(int low, int high, const char* = "") {
    const long long value = std::atoll(readToken().c_str());
    ensure(low <= value && value <= high);
    return value;
  }
  void readSpace() { ensure(std::getchar() == ' '); }
  void readEoln() { ensure(std::getchar() == '\n'); }
  void readEof() { ensure(std::getchar() == EOF); }
} inf;
void registerValidation(int, char**) {}
)";

}  // namespace

std::string testlib_validator(const std::string& body) {
  return "#include \"testlib.h\"\n#include <set>\n#include <vector>\n"
         "int main(int argc, char** argv) {\nregisterValidation(argc, argv);\n" +
         body + "\ninf.readEof();\n}\n";
}

CollectionTest::CollectionTest() {
  write("shelf/third_party/testlib/testlib.h", kSmallTestlib);
}

std::string CollectionTest::list_program(const std::string& statement) {
  return "#include <stdio.h>\nint main(void) {\nlong long n, x, sum = 0;\n"
         "if (scanf(\"%lld\", &n) != 1) return 1;\n"
         "for (int i = 0; i < n && scanf(\"%lld\", &x) == 1; ++i) { " +
         statement + " }\nprintf(\"%lld\\n\", sum);\n}\n";
}

std::string CollectionTest::sum_validator() {
  return testlib_validator(R"(
    int n = inf.readInt(1, 200000, "n");
    inf.readEoln();
    for (int i = 0; i < n; ++i) {
      inf.readInt(0, 1000000, "x");
      if (i + 1 < n) inf.readSpace(); else inf.readEoln();
    })");
}

void CollectionTest::shelve(const std::string& path, const Files& changes) const {
  Files files = {{"metadata.yaml",
                  "title: 목록의 합 Sum\nexternalLink: https://www.acmicpc.net/problem/1\n"
                  "timeLimitMs: 1000\nmemoryLimitMb: 64\ncodes: {correct.c: c99}\n"},
                 {"sample_1.in", "2\n1 2\n"},
                 {"sample_1.out", "3\n"},
                 {"correct.c", list_program()},
                 {"generator.c", R"(
                    #include <stdio.h>
                    #include <stdlib.h>
                    int main(int argc, char** argv) {
                      srand(atoi(argv[argc - 1]));
                      int n = 3 + rand() % 9;
                      printf("%d\n", n);
                      while (n--) printf("%d%c", rand() % 100, n ? ' ' : '\n');
                    })"}};
  for (const auto& [name, text] : changes) files[name] = text;
  for (const auto& [name, text] : files) {
    if (!text.empty()) write(std::filesystem::path("shelf/testcase") / path / name, text);
  }
}

void CollectionTest::add_shelf() const {
  ASSERT_TRUE(exits_with(call({"collection", "add", "shelf"}), 0));
}

}  // namespace judge::e2e

#include "tests/cli/assertions.hpp"
#include "tests/cli/collection.hpp"

namespace judge::e2e {
namespace {

// Each validator's n goes up to 50,000, and no input at random would pass its checks.
struct Constraint {
  const char* name;
  const char* after_n;
};

constexpr Constraint kConstraints[] = {
    {"distinct", R"(
      std::set<int> seen;
      for (int i = 0; i < n; ++i) {
        ensure(seen.insert(inf.readInt(1, 60000, "x")).second);
        inf.readEoln();
      })"},
    {"sorted", R"(
      for (int i = 0, last = 0; i < n; ++i) {
        int x = inf.readInt(1, 1000000, "x");
        ensuref(x > last, "not ascending");
        last = x;
        inf.readEoln();
      })"},
    {"permutation", R"(
      std::vector<int> counts(n + 1);
      for (int i = 0; i < n; ++i) ++counts[inf.readInt(1, n, "x")], inf.readEoln();
      for (int i = 1; i <= n; ++i) ensure(counts[i] == 1);)"},
    {"connected_graph", R"(
      int m = inf.readInt(n - 1, std::min(100000LL, 1LL * n * (n - 1) / 2), "m"), pieces = n;
      inf.readEoln();
      std::vector<int> up(n + 1);
      std::set<std::pair<int, int>> edges;
      auto root = [&](int v) { int r = v; while (up[r]) r = up[r]; if (r != v) up[v] = r; return r; };
      while (m--) {
        int a = inf.readInt(1, n, "a");
        inf.readSpace();
        int b = inf.readInt(1, n, "b");
        inf.readEoln();
        ensure(a != b);
        ensure(edges.emplace(std::min(a, b), std::max(a, b)).second);
        if (root(a) != root(b)) up[root(b)] = root(a), --pieces;
      }
      ensure(pieces == 1);)"},
    {"counted_characters", R"(
      std::string row = inf.readToken("[.SE]{1,50000}", "row");
      inf.readEoln();
      ensure(int(row.size()) == n + 2 || int(row.size()) == n);
      int starts = 0;
      for (char c : row) starts += c == 'S';
      ensure(starts == 1);)"},
    {"counted_kinds", R"(
      int queries = inf.readInt(1, 777, "q"), updates = 0;
      inf.readEoln();
      for (int i = 0; i < n + queries; ++i) updates += inf.readInt(1, 2, "kind") == 1, inf.readEoln();
      ensure(updates == n);)"},
    {"shared_sum", R"(
      int sum = 0;
      for (int i = 0; i < n; ++i) {
        int k = inf.readInt(1, 100000, "k");
        inf.readEoln();
        ensure((sum += k) <= 100000);
        while (k--) inf.readInt(0, 9, "x"), inf.readEoln();
      })"},
};

class Deriving : public CollectionTest, public ::testing::WithParamInterface<Constraint> {};
INSTANTIATE_TEST_SUITE_P(With, Deriving, ::testing::ValuesIn(kConstraints),
                         [](const auto& one) { return std::string(one.param.name); });

TEST_P(Deriving, ReachesTheUpperBound) {
  shelve("boj/1000",
         {{"validator.cpp",
           testlib_validator("int n = inf.readInt(2, 50000, \"n\");\ninf.readEoln();\n" +
                             std::string(GetParam().after_n))},
          {"correct.c", list_program("")},
          {"generator.c", ""},
          {"sample_1.in", ""},
          {"sample_1.out", ""}});
  std::string wrong_at_the_bound = list_program("");
  wrong_at_the_bound.insert(wrong_at_the_bound.find("printf"), "sum = n == 50000;");
  const Report report = submit("main.c", wrong_at_the_bound, {"-p", "shelf/testcase/boj/1000"});
  EXPECT_TRUE(has_verdict(report, "WA", {"expected 0, got 1"}));
}

using DerivedStress = CollectionTest;

TEST_F(DerivedStress, AValidatorAloneFindsAndShrinksACounterexample) {
  write("right.c", list_program());
  write("wrong.c", list_program("sum += i == 2 && x > 500 ? 0 : x;"));
  write("shelf/third_party/testlib/validator.cpp", sum_validator());
  const Report report = call_json({"stress", "wrong.c", "--against", "right.c", "--validator",
                                   "shelf/third_party/testlib/validator.cpp"});
  ASSERT_TRUE(exits_with(report.outcome, 1));
  EXPECT_TRUE(report["counterexample"]["derived"].boolean());
  EXPECT_EQ(report["counterexample"]["input"].text(), "3\n0 0 501\n");
}

TEST_F(DerivedStress, AValidatorThatCannotRunBackwardsIsNamed) {
  write("right.c", list_program());
  write("validator.c", "int main(void) { return 42; }");
  EXPECT_TRUE(
      is_refused(call({"stress", "right.c", "--against", "right.c", "--validator", "validator.c"}),
                 {"no validator uses testlib", "--gen"}));
}

TEST_F(DerivedStress, TheKitsValidatorsRunBackwardsToo) {
  write("right.c", list_program());
  write("wrong.c", list_program("sum += n == 9000 ? 0 : x;"));
  write("validator.cpp", R"(
    #include "kit/validator.hpp"
    int main() {
      return kit::run_validator([](kit::Validator& in) {
        const int n = in.integer("n", 1, 9000);
        in.newline();
        for (int i = 0; i < n; ++i) in.integer("x", 1, 9), in.newline();
      });
    })");
  const Report report = call_json({"stress", "wrong.c", "--against", "right.c", "--validator",
                                   "validator.cpp", "--shrink-seconds", "0", "--seconds", "60"});
  ASSERT_TRUE(exits_with(report.outcome, 1));
  EXPECT_TRUE(report["counterexample"]["input"].text().starts_with("9000\n"));
}

TEST_F(DerivedStress, APythonGeneratorShrinksThroughItsDraws) {
  write("right.c", list_program());
  write("wrong.c", list_program("sum += x >= 500 ? 0 : x;"));
  write("gen.py",
        "import random, sys\nrandom.seed(int(sys.argv[1]))\n"
        "n = random.choice([1] + [30] * 200)\nprint(n)\nprint(*[random.randint(0, 999) for _ in "
        "range(n)])\n");
  const Report report = call_json(
      {"stress", "wrong.c", "--against", "right.c", "--gen", "gen.py", "--shrink-seconds", "120"});
  ASSERT_TRUE(exits_with(report.outcome, 1));
  EXPECT_EQ(report["counterexample"]["input"].text(), "1\n500\n");
}

}  // namespace
}  // namespace judge::e2e

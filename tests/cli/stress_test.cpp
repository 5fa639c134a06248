#include <string>

#include "tests/cli/assertions.hpp"
#include "tests/cli/harness.hpp"

namespace judge::e2e {
namespace {

// The programs are in C, which compiles in a tenth of the time that C++ takes.
std::string c_program(const std::string& body) {
  return "#include <stdio.h>\n#include <stdlib.h>\nint main(int argc, char** argv) {\n" + body +
         "\n}\n";
}

// The problem: how many pieces a graph falls into.
std::string count_pieces(const std::string& on_edge) {
  return c_program(R"(
    int n, m, up[100] = {0};
    scanf("%d %d", &n, &m);
    while (m--) {
      int a, b;
      scanf("%d %d", &a, &b);
      while (up[a]) a = up[a];
      while (up[b]) b = up[b];
      )" + on_edge +
                   R"(
    }
    printf("%d\n", n);)");
}

const std::string kRight = count_pieces("if (a != b) up[a] = b, --n;");
// Wrong on any cycle, so the smallest counterexample is a triangle.
const std::string kWrong = count_pieces("if (a != b) up[a] = b; --n;");

const std::string kValidator = c_program(R"(
    int n, m, a, b;
    static char seen[100][100];
    if (scanf("%d %d", &n, &m) != 2 || n < 1 || n > 99 || m < 0) return 43;
    while (m--) {
      if (scanf("%d %d", &a, &b) != 2 || a < 1 || b < 1 || a > n || b > n) return 43;
      if (a == b || seen[a][b]++ || seen[b][a]++) return 43;
    }
    return scanf("%d", &a) == EOF ? 42 : 43;)");

// Takes only a seed. Its graphs have from 8 to 27 vertices, and about as many edges.
const std::string kGenerator = c_program(R"(
    srand(atoi(argv[argc - 1]));
    int n = 8 + rand() % 20, m = 0, a[999], b[999];
    for (int i = 1; i <= n; ++i)
      for (int j = 1; j < i; ++j)
        if (rand() % n < 2) a[m] = i, b[m++] = j;
    printf("%d %d\n", n, m);
    while (m--) printf("%d %d\n", a[m], b[m]);)");

class Stress : public JudgeTest {
 protected:
  void add_graph_problem(const std::string& plan = "stress: [random]\n") {
    add_problem({.id = "pieces",
                 .time_limit_seconds = 0.5,
                 .tests = {{"sample/1", "3 1\n1 2\n", "2\n"}, {"secret/1", "1 0\n", "1\n"}}});
    write("problems/pieces/input_validators/validate.c", kValidator);
    write("reference/pieces/accepted/right.c", kRight);
    write("generators/pieces/random.c", kGenerator);
    write("generators/pieces/plan.yaml", plan);
  }

  // Time enough for any load: each of these searches ends by itself.
  Report stress(const std::string& source, Arguments extra = {}) {
    write("main.c", source);
    extra.insert(extra.begin(),
                 {"stress", "main.c", "--seconds", "300", "--shrink-seconds", "300"});
    return call_json(extra);
  }
};

TEST_F(Stress, ShrinksAGraphToATriangleAndRepeats) {
  add_graph_problem();
  const Report report = stress(kWrong, {"--save", "case.txt", "--jobs", "1"});
  ASSERT_TRUE(exits_with(report.outcome, 1));
  const Json found = report["counterexample"];
  EXPECT_TRUE(found["input"].text().starts_with("3 3\n")) << found["input"].text();
  EXPECT_EQ(found["expected"].text(), "1\n");
  EXPECT_EQ(found["got"].text(), "0\n");
  EXPECT_EQ(found["verdict"].text(), "WA");
  EXPECT_EQ(report["problem"].text(), "pieces");
  EXPECT_EQ(report["suite_tests"].number(), 2);
  EXPECT_TRUE(has_verdict(call_json({"submit", "main.c", "--input", "case.txt"}), "WA"));

  const Report again = stress(kWrong, {"--jobs", "3"});
  EXPECT_EQ(again["cases"].number(), report["cases"].number());
  EXPECT_EQ(again["counterexample"]["input"].text(), found["input"].text());
  EXPECT_NE(stress(kWrong, {"--seed", "2"})["counterexample"]["found_on"].text(),
            found["found_on"].text());
}

TEST_F(Stress, ShrinksASuiteTestWithNoGenerator) {
  add_graph_problem("secret: [{name: one, input: \"1 0\\n\"}]\n");
  write("testdata/pieces/secret/2.in", "9 5\n1 9\n2 4\n4 7\n7 8\n8 2\n");
  write("testdata/pieces/secret/2.ans", "5\n");
  const Outcome outcome = call({"stress", write("my file.c", kWrong), "--shrink-seconds", "300"});
  EXPECT_TRUE(exits_with(outcome, 1));
  EXPECT_TRUE(mentions(outcome.out, {"Wrong answer", "│ 3 3\n", "Found on secret/2", "Shrunk from",
                                     "my file.c' -p pieces --seed 1"}));
  EXPECT_TRUE(is_refused(call({"stress", "my file.c", "--no-suite"}), {"no generator", "--gen"}));
}

TEST_F(Stress, SaysOnlyWhatItTriedAndFallsBackOnTheSecretCalls) {
  add_graph_problem("secret: [{name: any, run: random, count: 2}]\n");
  write("main.c", kRight);
  const Report report = call_json({"stress", "main.c", "--seconds", "0.2", "--no-suite"});
  EXPECT_TRUE(exits_with(report.outcome, 0));
  EXPECT_TRUE(report["counterexample"].is_null());
  EXPECT_GE(report["cases"].number(), 1);
  EXPECT_TRUE(mentions(call({"stress", "main.c", "--seconds", "0"}).out,
                       {"No counterexample in", "no proof"}));

  // The cached answers must not outlive the reference that gave them.
  write("reference/pieces/accepted/right.c", kWrong);
  EXPECT_TRUE(exits_with(call({"stress", "main.c", "--no-suite", "--shrink-seconds", "0"}), 1));
}

TEST_F(Stress, AnEndlessLoopIsShrunkAndConfirmed) {
  add_graph_problem();
  const Report report = stress(count_pieces("for (volatile int x = n > 1; x;) {}"));
  EXPECT_EQ(report["counterexample"]["verdict"].text(), "TLE");
  EXPECT_TRUE(report["counterexample"]["input"].text().starts_with("2 1\n"));
  EXPECT_TRUE(mentions(report["counterexample"]["reason"].text(), {"500 ms"}));
}

TEST_F(Stress, WithNoProblemGivesTheSmallestInputItSawUnedited) {
  write("brute.py", "print(sum(map(int, input().split())))\n");
  // The inputs get shorter up to seed 9, the shortest on which the solution is wrong.
  write("gen.c", c_program(R"(int seed = atoi(argv[1]);
    for (int i = seed; i < 10; ++i) printf("1 ");
    puts(seed < 10 ? "5" : "1 1 1 1 1 1 1 1 1 1 1 5");)"));
  write("1260.c", c_program("puts(\"5\");"));
  write("plan.yaml", "secret: [{name: other, run: missing}]\n");  // of no problem
  const Report report = call_json(
      {"stress", "1260.c", "--against", "brute.py", "--gen", "gen.c", "--shrink-seconds", "300"});
  EXPECT_TRUE(exits_with(report.outcome, 1));
  EXPECT_TRUE(report["problem"].is_null());
  EXPECT_EQ(report["cases"].number(), 1);
  EXPECT_EQ(report["counterexample"]["input"].text(), "1 5\n");
}

TEST_F(Stress, ShrinksAKitGeneratorsDrawsWithNoValidator) {
  write("gen.cpp", R"(#include "kit/generator.hpp"
    void generate(kit::Generator& gen) {
      std::vector<int> values(gen.random().between(1, 50));
      for (int& value : values) value = gen.random().between(0, 9999);
      gen.line(values);
    }
    int main(int argc, char** argv) { return kit::run_generator(argc, argv, generate); })");
  const auto sum = [](const std::string& term) {
    return c_program("int sum = 0, x; while (scanf(\"%d\", &x) == 1) sum += " + term +
                     "; printf(\"%d\", sum);");
  };
  write("sum.c", sum("x"));
  const Report report = stress(sum("x % 9000"), {"--against", "sum.c", "--gen", "gen.cpp"});
  EXPECT_EQ(report["counterexample"]["input"].text(), "9000\n");
}

TEST_F(Stress, AFaultOfAnotherProgramIsNoCounterexample) {
  add_graph_problem();
  write("broken.c", c_program("fputs(\"oops\", stderr); return 3;"));
  write("loop.c", c_program("puts(\"2 1\\n1 1\");"));
  write("main.c", kRight);
  const auto with = [&](const char* option, const char* file) {
    return call({"stress", "main.c", option, file});
  };
  EXPECT_TRUE(is_refused(with("--gen", "broken.c"), {"broken.c", "oops"}));
  EXPECT_TRUE(is_refused(with("--against", "broken.c"), {"broken.c", "case 1", "oops"}));
  EXPECT_TRUE(is_refused(with("--gen", "loop.c"), {"loop.c 1", "invalid"}));
  EXPECT_TRUE(is_refused(with("--gen", "absent.c"), {"absent.c"}));
  EXPECT_TRUE(is_refused(with("--save", "./main.c"), {"overwrite"}));

  const Report report = stress("int main(");
  EXPECT_TRUE(exits_with(report.outcome, 1));
  EXPECT_EQ(report["verdict"].text(), "CE");
}

}  // namespace
}  // namespace judge::e2e

#include <gmock/gmock.h>

#include <string>

#include "tests/cli/assertions.hpp"
#include "tests/cli/harness.hpp"
#include "tests/support/files.hpp"

namespace judge::e2e {
namespace {

using ::testing::Contains;
using ::testing::IsEmpty;
using ::testing::Not;

// The problem: a number from 0 to 30, but no more than 20. Nothing here can be reordered.
constexpr const char* kSolution = R"(#include <stdio.h>
int main(void) {
  int n;
  int read = scanf("%d", &n);
  if (n > 20) n = 20;
  int shown = n * read;
  printf("%d\n", shown);
}
)";

constexpr const char* kPlan = R"(version: 1
# A comment to keep.
sample:
  - {name: 1, input: "5\n"}

stress:  # and another
  - number
)";

class Mutate : public JudgeTest {
 protected:
  void add_capped(const std::string& solution, double seconds = 2) {
    add_problem({.id = "cap", .time_limit_seconds = seconds, .tests = {}});
    write("reference/cap/accepted/cap.c", solution);
    write("problems/cap/input_validators/validate.c",
          "#include <stdio.h>\nint main(void) { unsigned n; "
          "return scanf(\"%u\", &n) == 1 && n <= 30 ? 42 : 43; }\n");
    write("generators/cap/number.c",
          "#include <stdio.h>\n#include <stdlib.h>\n"
          "int main(int argc, char** argv) { printf(\"%d\\n\", 30 - atoi(argv[1]) % 2 * 9); }\n");
    write("generators/cap/plan.yaml", kPlan);
    ASSERT_TRUE(exits_with(call({"generate"}), 0));
  }
};

TEST_F(Mutate, FindsTheGapsOfTheSamplesAndClosesThem) {
  add_capped(kSolution);
  const Report weak = call_json({"mutate", "--seconds", "2"});
  ASSERT_TRUE(exits_with(weak.outcome, 1));
  EXPECT_THAT(weak["gaps"].column("change"), Contains("if (n > 20) to if (false)"));
  for (const Json& gap : weak["gaps"].items()) {
    EXPECT_EQ(gap["file"].text(), "reference/cap/accepted/cap.c");
    EXPECT_EQ(gap["line"].number(), 5);
    EXPECT_EQ(gap["input"].text(), "21\n");
  }
  EXPECT_GE(weak["killed"].number(), 2);
  EXPECT_EQ(weak["mutants"].number(), weak["killed"].number() + weak["gaps"].items().size() +
                                          weak["undecided"].items().size());
  EXPECT_EQ(testing::read_text(home() / "generators/cap/plan.yaml"), kPlan);

  EXPECT_TRUE(mentions(call({"mutate", "cap", "--seconds", "2", "--add"}).out,
                       {"gap reference/cap/accepted/cap.c:5", "│ 21\n", "Added 1 input"}));
  EXPECT_TRUE(testing::read_text(home() / "generators/cap/plan.yaml").starts_with(kPlan));
  EXPECT_TRUE(exits_with(call({"generate", "--check"}), 0));

  const Report strong = call_json({"mutate", "--seconds", "0"});
  EXPECT_TRUE(exits_with(strong.outcome, 0));
  EXPECT_THAT(strong["gaps"].items(), IsEmpty());
  EXPECT_EQ(strong["killed"].number(), weak["killed"].number() + weak["gaps"].items().size());

  // A kill lasts only as long as its test.
  write("generators/cap/plan.yaml", kPlan);
  ASSERT_TRUE(exits_with(call({"generate"}), 0));
  EXPECT_EQ(call_json({"mutate", "--seconds", "0"})["killed"].number(), weak["killed"].number());
}

TEST_F(Mutate, OnlyTheRealLimitKillsASlowMutant) {
  add_capped(R"(#include <stdio.h>
#include <time.h>
volatile int slow, endless;
int main(void) {
  if (slow) while (clock() / (CLOCKS_PER_SEC / 0x5) == 0x0) {}
  if (endless) for (;;) {}
  puts("5");
}
)",
             0.5);
  write("generators/cap/plan.yaml", "sample: [{name: 1, input: \"5\\n\"}]\n");
  const Report report = call_json({"mutate"});
  EXPECT_TRUE(exits_with(report.outcome, 0));
  EXPECT_THAT(report["undecided"].column("change"), Contains("if (slow) to if (true)"));
  EXPECT_THAT(report["undecided"].column("change"), Not(Contains("if (endless) to if (true)")));
}

// The problem: whether 3, 4 or 7 divides n. The tests catch a loop that misses its last divisor,
// but only while that is not the 3. Hexadecimal numbers make no mutants.
TEST_F(Mutate, FindsAMistakeThatPassesInAnotherOrder) {
  add_capped(R"(#include <stdio.h>
int divisors[] = {0x3, 0x4, 0x7}, n, divides;
int main(void) {
  int read = scanf("%d", &n);
  for (int i = 0x0; i <= 0x2; ++i) divides |= n % divisors[i] == 0x0;
  return printf("%d\n", divides * read), 0x0;
}
)");
  write("generators/cap/plan.yaml", R"(
sample: [{name: 1, input: "5\n"}]
secret: [{name: four, input: "8\n"}, {name: seven, input: "14\n"}]
stress: [number]
)");
  const Report report = call_json({"mutate", "--seconds", "1"});
  ASSERT_TRUE(exits_with(report.outcome, 1));
  EXPECT_THAT(report["gaps"].column("change"),
              Contains("<= to <; line 2: reorder divisors as 3 2 1"));
  EXPECT_THAT(report["gaps"].column("change"), Not(Contains("<= to <")));
  EXPECT_GT(report["combinations"].number(), 0);

  const Report few = call_json({"mutate", "--seconds", "0", "--mutants", "8"});
  EXPECT_EQ(few["mutants"].number() + few["not_compiled"].number() + few["duplicates"].number(), 8);
  EXPECT_GT(few["combinations"].number(), 0);
}

TEST_F(Mutate, NeedsASolutionThatPasses) {
  add_capped(kSolution);
  write("reference/cap/accepted/wrong.c", "int main(void) {}\n");
  EXPECT_TRUE(is_refused(call({"mutate"}), {"wrong.c", "WA on sample/1"}));
  add_problem();
  EXPECT_TRUE(is_refused(call({"mutate"}), {"one problem", "cap, sum"}));
  EXPECT_TRUE(is_refused(call({"mutate", "1726", "--add"}), {"built in"}));
}

}  // namespace
}  // namespace judge::e2e

#include "setter/mutate/plan_edit.hpp"

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "engine/suite/plan.hpp"

namespace judge {
namespace {

std::string add(const std::string& plan, const std::string& input = "1 2\n") {
  return with_secret_tests(plan, "plan.yaml", {{"new", "why", input}});
}

TEST(PlanEdit, ChangesNothingButTheEndOfTheSecretTests) {
  const std::string head = "# top\nsecret:  # why\n  - name: a\n    input: |\n      ###\n";
  const std::string entry = "  # why\n  - name: new\n    input: |\n      1 2\n";
  const std::string tail = "\n# about stress\nstress:\n  - random\n";
  EXPECT_EQ(add(head + tail), head + entry + tail);

  const auto from_windows = [](const std::string& text) {
    return "\xef\xbb\xbf" + replace_all(text, "\n", "\r\n");
  };
  EXPECT_EQ(add(from_windows(head + tail)), from_windows(head + entry + tail));
}

TEST(PlanEdit, AnyInputIsReadBackFromAnyLayout) {
  for (const char* plan : {"stress: [random]", "secret:\nstress: [random]\n", "secret: [] # none\n",
                           "secret:\n- {name: NEW, run: random}\nsample: []\n",
                           "# \xc7\xd1\nsecret:\n    -   name: a\n        run: random\n"}) {
    for (const char* input : {"#.#\n", " 1\n", "1 \n", "1", "", "a\n\n", "\"\\\t\r\n"}) {
      const Plan read = read_plan(Yaml::parse(add(plan, input), "plan.yaml"));
      EXPECT_EQ(read.tests.back().input, input) << plan;
    }
  }
}

TEST(PlanEdit, RefusesWhatItCannotExtend) {
  EXPECT_THROW(add("secret: [{name: a, run: random}]\n"), UserError);
}

}  // namespace
}  // namespace judge

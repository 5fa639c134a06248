#include <map>
#include <string>

#include "tests/cli/assertions.hpp"
#include "tests/cli/harness.hpp"
#include "tests/cli/programs.hpp"

namespace judge::e2e {
namespace {

class Korean : public JudgeTest {
 protected:
  Korean() { environment["LANG"] = "ko_KR.UTF-8"; }

  std::string report_on(const std::string& source, Arguments options = {}) const {
    write("main.c", source);
    options.insert(options.begin(), {"submit", "main.c"});
    return call(options).out;
  }
};

TEST_F(Korean, FollowsTheLocaleWhetherOrNotItIsInstalled) {
  const struct {
    std::map<std::string, std::string> variables;
    bool korean;
  } cases[] = {
      {{{"LANG", "ko_KR.UTF-8"}}, true},
      {{{"LANG", "ko"}}, true},
      {{{"LANG", "kok_IN"}}, false},
      {{{"LANG", "en_US.UTF-8"}, {"LC_MESSAGES", "ko_KR.utf8"}}, true},
      {{{"LANG", "ko_KR.UTF-8"}, {"LC_ALL", "en_US.UTF-8"}}, false},
      {{{"LANG", "ko_KR.UTF-8"}, {"LC_ALL", ""}}, true},
      {{{"LANG", "en_US.UTF-8"}, {"LANGUAGE", "fr:ko_KR:en"}}, true},
      {{{"LANG", "ko_KR.UTF-8"}, {"LANGUAGE", "en:ko"}}, false},
      {{{"LC_ALL", "C"}, {"LANGUAGE", "ko"}}, false},
  };
  const auto others = environment;
  for (const auto& c : cases) {
    environment = c.variables;
    environment.insert(others.begin(), others.end());
    EXPECT_TRUE(
        mentions(call({"show", "1726"}).out, c.korean ? Phrases{"로봇", "예제 입력 1", "시간 제한"}
                                                      : Phrases{"Robot", "Sample input 1"}))
        << ::testing::PrintToString(c.variables);
  }
}

TEST_F(Korean, VerdictsAreInBaekjoonsWords) {
  add_problem({.time_limit_seconds = 0.1, .memory_limit_mib = 16});
  const struct {
    std::string statements;
    Phrases phrases;
  } cases[] = {
      {"", {"맞았습니다!! (AC)", "통과"}},
      {"a += 100;", {"틀렸습니다 (WA)", "정답은 3인데 출력은 103입니다", "내 출력"}},
      {"spin(9);", {"시간 초과 (TLE)", "계산"}},
      {"hold(20);", {"메모리 초과 (MLE)", "제한은 16 MiB"}},
      {"pad(stdout, 9 << 20);", {"출력 초과 (OLE)"}},
      {"volatile int g[9]; g[a << 28] = 1;",
       {"런타임 에러 (RTE)", "원인:", "`g[9]`의 범위", "main.c:"}},
  };
  for (const auto& c : cases) {
    const std::string text = report_on(c_sum(c.statements), {"--all"});
    EXPECT_TRUE(mentions(text, c.phrases));
    EXPECT_TRUE(omits(text, {"passed", "limit", "Input", "expected", "memory"}));
  }
  EXPECT_TRUE(mentions(report_on("int main() { return INT_MAX; }"),
                       {"컴파일 에러 (CE)", "힌트: 파일 맨 위에", "#include <limits.h>"}));
}

TEST_F(Korean, RunReportsInKoreanAndLeavesTheOutputAlone) {
  write("main.c", c_sum(R"(puts("Wrong answer"); return 7;)"));
  const Outcome outcome = call({"run", "main.c"}, {.input = "1 2"});
  EXPECT_EQ(outcome.out, "Wrong answer\n");
  EXPECT_TRUE(mentions(outcome.err, {"런타임 에러", "종료 코드 7"}));
}

TEST_F(Korean, JsonStaysEnglish) {
  add_problem();
  EXPECT_TRUE(has_verdict(submit("main.c", c_sum("a += 100;")), "WA", {"expected 3, got 103"}));
  const Report crash = submit("main.c", c_sum("a /= zero;", "volatile int zero;"), {"--sanitize"});
  EXPECT_EQ(crash["diagnosis"]["message"].text(), "division by zero");
  EXPECT_EQ(call_json({"show", "1726"})["name"].text(), "Robot");
}

}  // namespace
}  // namespace judge::e2e

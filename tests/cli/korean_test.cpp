#include <fstream>
#include <map>
#include <sstream>
#include <string>

#include "tests/cli/assertions.hpp"
#include "tests/cli/harness.hpp"
#include "tests/cli/programs.hpp"

namespace judge::e2e {
namespace {

// Its syllables start with these bytes in UTF-8.
bool has_hangul(const std::string& text) {
  return text.find_first_of("\xea\xeb\xec\xed") != std::string::npos;
}

::testing::AssertionResult has_hangul_on_every_line(const std::string& text) {
  if (text.empty()) return ::testing::AssertionFailure() << "there is no text";
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    if (!line.empty() && !has_hangul(line)) return ::testing::AssertionFailure() << line;
  }
  return ::testing::AssertionSuccess();
}

std::string text_of_file(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return text.str();
}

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

TEST_F(Korean, EveryLineOfHelpIsTranslated) {
  const std::string help = call({"--help"}).out;
  EXPECT_TRUE(has_hangul_on_every_line(help));
  EXPECT_TRUE(mentions(help, {"사용법: judge COMMAND [OPTIONS]", "\n  list       문제 목록"}));
  std::istringstream lines(help);
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with("  ")) continue;
    const std::string name = line.substr(2, line.find(' ', 2) - 2);
    const Outcome outcome = call({name, "--help"});
    EXPECT_TRUE(mentions(outcome.out, {"사용법: judge " + name, "--json"}));
    EXPECT_TRUE(has_hangul_on_every_line(outcome.out)) << name;
  }
}

TEST_F(Korean, ErrorsAreTranslatedButNotInJson) {
  write("main.c", c_sum());
  write("broken/problem.yaml", "name: [");
  const struct {
    Arguments arguments;
    std::string korean, english;
  } cases[] = {
      {{"sumbit"}, "혹시 judge submit 아닌가요?", "did you mean judge submit?"},
      {{"list", "--all"}, "judge list에는 --all 옵션이 없습니다", "has no option --all"},
      {{"list", "--jobs", "0"}, "1 이상 1024 이하의 정수", "give a whole number, from 1 to 1024"},
      {{"submit", "absent.c"}, "absent.c: 그런 파일이 없습니다", "absent.c: no such file"},
      {{"submit", "main.c", "-p", "maze"}, "없는 문제입니다: \"maze\"", "unknown problem"},
      {{"show", "./broken"}, "올바른 YAML이 아닙니다", "not valid YAML"},
  };
  for (const auto& c : cases) {
    const Outcome outcome = call(c.arguments);
    EXPECT_TRUE(exits_with(outcome, 2));
    EXPECT_TRUE(mentions(outcome.err, {c.korean, "\n  해결: "}));
    const std::string error = call_json(c.arguments)["error"].text();
    EXPECT_TRUE(mentions(error, {c.english, "\n  fix: "}));
    EXPECT_FALSE(has_hangul(error)) << error;
  }
}

TEST_F(Korean, VerifyIsTranslatedForPeopleAndEnglishForPrograms) {
  write("sum/problem.yaml", "name: Sum\n");
  write("sum/data/sample/1.in", "1 2\n");
  write("sum/data/sample/1.ans", "3\n");
  const Outcome outcome = call({"verify", "./sum", "--html", "sum.html", "--junit", "sum.xml"});
  EXPECT_TRUE(exits_with(outcome, 1));
  EXPECT_TRUE(has_hangul_on_every_line(outcome.out));
  EXPECT_TRUE(mentions(outcome.out, {"오류: ", "테스트가 없습니다", "sum 실패 (오류 "}));
  EXPECT_TRUE(
      mentions(text_of_file(home() / "sum.html"), {"lang=\"ko\"", "심각도", "테스트가 없습니다"}));
  for (const std::string& text :
       {text_of_file(home() / "sum.xml"), call({"verify", "./sum", "--json"}).out}) {
    EXPECT_TRUE(mentions(text, {"holds no tests"}));
    EXPECT_FALSE(has_hangul(text)) << text;
  }
}

TEST_F(Korean, DoctorIsTranslatedButNotInJson) {
  EXPECT_TRUE(mentions(call({"doctor"}).out, {"샌드박스", "사용 가능", "커널", "언어"}));
  const std::string json = call({"doctor", "--json"}).out;
  EXPECT_TRUE(mentions(json, {"shares the kernel"}));
  EXPECT_FALSE(has_hangul(json)) << json;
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

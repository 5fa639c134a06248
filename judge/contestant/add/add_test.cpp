#include <gmock/gmock.h>

#include "contestant/add/copied_problem.hpp"
#include "contestant/add/listener.hpp"
#include "contestant/add/problem_id.hpp"

namespace judge {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

// Each sample as "INPUT>ANSWER|".
std::string samples_in(const std::string& text) {
  std::string all;
  for (const Sample& s : parse_pasted_text(text).samples) all += s.input + '>' + s.answer + '|';
  return all;
}

TEST(PastedText, FindsTheSamplesOfAPage) {
  const std::pair<const char*, const char*> cases[] = {
      {"입력\n두 수\n출력\n합\n예제 입력 1 복사\n1 2\n예제 출력 1 복사\n3\n출처\n대회\n",
       "1 2\n>3\n|"},
      {"예제 입력 1 \n예제 출력 1 \nHi\n", ">Hi\n|"},
      {"\xef\xbb\xbfSAMPLE INPUT #1:\r\n\r\n2\r\n\r\nSample Output 1Copy\r\n\u00a0*\r\n\r\n**",
       "2\n> *\n\n**\n|"},
      {"Input\nn\nOutput\nm\nExamples\nInput\nCopy\n1\nOutput\nCopy\n2\nNote\nSo.\n", "1\n>2\n|"},
      {"input\n1\noutput\nNote\ninput\n2\noutput\n3\n", "1\n>Note\n|2\n>3\n|"},
      {"Sample Input\ninput\nSample Output\noutput\n", "input\n>output\n|"},
      {"\xbf\xb9\xc1\xa6 \xc0\xd4\xb7\xc2 1\n1\n\xbf\xb9\xc1\xa6 \xc3\xe2\xb7\xc2 1\n2\n",
       "1\n>2\n|"},
      {"1 2\n3\n", ""},
  };
  for (const auto& [text, samples] : cases) EXPECT_EQ(samples_in(text), samples) << text;
}

TEST(PastedText, NamesTheLineOfHalfASample) {
  for (const char* text : {"input\n1\noutput\n2\ninput\n3\n", "input\n1\noutput\n2\noutput\n3\n"}) {
    EXPECT_THAT([&] { samples_in(text); }, ThrowsMessage<UserError>(HasSubstr("line 5")));
  }
}

TEST(PastedText, ReadsTheLimitsAboveTheSamples) {
  const JudgeSettings settings =
      parse_pasted_text(
          "시간 제한\t메모리 제한\t제출\n0.5 초 (추가 시간 없음)\t64 MB\t9\n"
          "예제 입력 1\n1\n예제 출력 1\n1\n")
          .settings;
  EXPECT_EQ(settings.time, from_seconds(0.5));
  EXPECT_EQ(settings.memory_mib, 64U);
  EXPECT_EQ(settings.allowances, Allowances::none);
}

TEST(PastedText, ReadsDecomposedHangulAndKeepsItInASample) {
  const std::string limit = " \u110c\u1166\u1112\u1161\u11ab";
  const std::string sample = "\u110b\u1168\u110c\u1166 ";
  const std::string ga = "\u1100\u1161\n";
  const CopiedProblem problem = parse_pasted_text(
      "\u1109\u1175\u1100\u1161\u11ab" + limit + "\t\u1106\u1166\u1106\u1169\u1105\u1175" + limit +
      "\n3 \u110e\u1169\t64 MB\n" + sample + "\u110b\u1175\u11b8\u1105\u1167\u11a8 1\n" + ga +
      sample + "\u110e\u116e\u11af\u1105\u1167\u11a8 1\n1\n\u110e\u116e\u11af\u110e\u1165\nx\n");
  EXPECT_EQ(problem.settings.time, from_seconds(3));
  EXPECT_EQ(problem.settings.memory_mib, 64U);
  ASSERT_EQ(problem.samples.size(), 1U);
  EXPECT_EQ(problem.samples[0].input, ga);
  EXPECT_EQ(problem.samples[0].answer, "1\n");
}

TEST(ProblemId, ComesFromTheAddressAndIsAlwaysSafe) {
  const struct {
    const char *url, *title, *id;
  } cases[] = {
      {"https://www.acmicpc.net/problem/1260?x=1", "", "1260"},
      {"https://www.acmicpc.net/contest/problem/666/1", "", "666-1"},
      {"https://codeforces.com/contest/1850/problem/A", "A. X", "1850A"},
      {"https://atcoder.jp/contests/abc300/tasks/abc300_a", "", "abc300_a"},
      {"https://cses.fi/problemset/task/1068/", "", "cses-1068"},
      {"https://example.org/index.php?id=3", "Two Words!", "two-words"},
      {"https://example.org/a/..", "../../x", "x"},
      {"", "2048", "problem-2048"},
      {"https://", "로봇", "problem"},
  };
  for (const auto& c : cases) EXPECT_EQ(id_for(c.url, c.title), c.id) << c.url;
}

TEST(CompanionMessage, RefusesWhatIsNoProblem) {
  for (const std::string& json :
       std::vector<std::string>{"", "[]", "{}", R"({"name": 1, "tests": []})", R"({"tests": [1]})",
                                R"({"tests": [{"input": "1"}]})", std::string(100'000, '[')}) {
    EXPECT_THROW(parse_companion_message(json), UserError) << json.substr(0, 40);
  }
  EXPECT_THAT(parse_companion_message(R"({"tests": []})").obstacle.english(),
              HasSubstr("without samples"));
}

TEST(CompanionRequest, OnlyAPostOfJsonFromNoWebPagePasses) {
  const struct {
    const char *method, *host, *origin, *type;
    int status;
  } cases[] = {
      {"POST", "localhost:1", "", "application/json; charset=utf-8", 200},
      {"POST", "127.0.0.1", "moz-extension://a", "application/json", 200},
      {"POST", "localhost", "null", "application/json", 403},
      {"POST", "localhost", "https://my-extension", "application/json", 403},
      {"POST", "localhost.example.org", "", "application/json", 403},
      {"OPTIONS", "localhost", "", "application/json", 405},
      {"POST", "localhost", "", "text/plain", 415},
  };
  for (const auto& c : cases) {
    const auto refusal = companion_refusal(
        {.method = c.method,
         .headers = {{"host", c.host}, {"origin", c.origin}, {"content-type", c.type}}});
    EXPECT_EQ(refusal ? refusal->status() : 200, c.status) << c.host << ' ' << c.origin;
  }
}

}  // namespace
}  // namespace judge

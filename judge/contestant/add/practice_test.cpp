#include <gmock/gmock.h>

#include "contestant/add/copied_problem.hpp"
#include "contestant/add/http_request.hpp"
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
  EXPECT_THAT(parse_companion_message(R"({"tests": []})").obstacle, HasSubstr("without samples"));
}

TEST(CompanionRequest, WaitsForAllOfItAndKeepsToItsBounds) {
  const std::string head =
      "POST / HTTP/1.1\r\nHost: localhost:1\r\nContent-Type: application/json\r\n";
  for (const std::string& whole :
       {head + "Content-Length: 2\r\n\r\n{}",
        head + "Transfer-Encoding: chunked\r\n\r\n2\r\n{}\r\n0\r\n\r\n"}) {
    for (std::size_t size = 0; size < whole.size(); ++size) {
      EXPECT_FALSE(parse_companion_request(whole.substr(0, size))) << size;
    }
    EXPECT_EQ(parse_companion_request(whole).value_or(HttpRequest()).body, "{}");
  }
  const std::pair<std::string, int> cases[] = {
      {head + "Content-Length: 99999999999\r\n\r\n{", 413},
      {head + "X: " + std::string(20'000, 'x'), 413},
      {head + "Origin: null\r\n\r\n", 403},
      {head + "Origin: https://my-extension\r\n\r\n", 403},
      {head + "Origin: moz-extension://a\r\n\r\n", 200},
      {"POST / HTTP/1.1\r\nHost: localhost.example.org\r\n\r\n", 403},
      {"OPTIONS / HTTP/1.1\r\nHost: localhost\r\n\r\n", 405},
      {"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Type: text/plain\r\n\r\n", 415},
      {"json\n{}\r\n\r\n", 400},
  };
  for (const auto& [bytes, status] : cases) {
    EXPECT_EQ(parse_companion_request(bytes).value_or(HttpRequest{0}).status, status)
        << bytes.substr(0, 120);
  }
}

}  // namespace
}  // namespace judge

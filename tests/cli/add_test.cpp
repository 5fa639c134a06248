#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <chrono>
#include <stdexcept>
#include <string>
#include <thread>

#include "tests/cli/assertions.hpp"
#include "tests/cli/harness.hpp"
#include "tests/cli/programs.hpp"

namespace judge::e2e {
namespace {

namespace fs = std::filesystem;

constexpr const char* kSum = "Input\n1 2\nOutput\n3\n";

// Its output is its input, with ~ for a space at which an editor might trim.
constexpr const char* kEcho =
    "#include <stdio.h>\n"
    "int main(void) { for (int c; (c = getchar()) >= 0;) putchar(c == '~' ? ' ' : c); }\n";

class Socket {
 public:
  Socket() = default;
  Socket(const Socket&) = delete;
  ~Socket() { ::close(fd_); }

  int take_free_port() {
    socklen_t size = sizeof address_;
    if (::bind(fd_, address(), size) != 0 || ::getsockname(fd_, address(), &size) != 0) {
      throw std::runtime_error("no port is free");
    }
    return ntohs(address_.sin_port);
  }

  // Waits for judge to listen.
  void send(int port, const std::string& bytes) {
    address_.sin_port = htons(port);
    for (int tries = 0; ::connect(fd_, address(), sizeof address_) != 0; ++tries) {
      if (tries == 3000) throw std::runtime_error("judge does not listen");
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    ::send(fd_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
  }

  std::string status() const {
    std::string start(12, ' ');
    ::recv(fd_, start.data(), start.size(), MSG_WAITALL);
    return start.substr(9);
  }

 private:
  sockaddr* address() { return reinterpret_cast<sockaddr*>(&address_); }

  int fd_ = ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  sockaddr_in address_{AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
};

class Add : public JudgeTest {
 protected:
  fs::path store() const { return home() / ".local/share/judge/added"; }

  Outcome add(Arguments arguments, const std::string& text) const {
    arguments.insert(arguments.begin(), "add");
    return call(arguments, {.input = text});
  }

  // The verdict on `output`, where the answer is `answer`.
  Report compare(const std::string& answer, const std::string& output, Arguments extra) const {
    write("tests/1.in", output);
    write("tests/1.ans", answer);
    extra.insert(extra.begin(), {"-p", "tests"});
    return submit("echo.c", kEcho, extra);
  }

  std::string post(const std::string& body,
                   const std::string& origin = "chrome-extension://a") const {
    Socket socket;
    socket.send(port_,
                "POST / HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nOrigin: " +
                    origin + "\r\nContent-Length: " + std::to_string(body.size()) + "\r\n\r\n" +
                    body);
    return socket.status();
  }

  static std::string message(const std::string& members) {
    return R"({"tests": [{"input": "1 2\n", "output": "3\n"}], )" + members + "}";
  }

  int port_ = Socket().take_free_port();
  std::string port_text_ = std::to_string(port_);
};

TEST_F(Add, APastedPageIsThenFoundFromAnyFolder) {
  write("week/1260.c", c_sum());
  EXPECT_TRUE(is_refused(call({"submit", "week/1260.c"}), {"judge add 1260"}));
  EXPECT_TRUE(is_refused(call({"show", "1260"}), {"judge add 1260"}));
  EXPECT_TRUE(exits_with(
      add({"1260", "--name", "It's: #1"},
          "시간 제한\t메모리 제한\r\n1 초\t128 MB\r\n예제 입력 1 \r\n1 2\r\n예제 출력 1 \r\n3\r\n"
          "예제 입력 2 \r\n5 6\r\n예제 출력 2 \r\n11\r\n출처\r\n"),
      0));

  const Report report = call_json({"submit", "1260.c"}, {.folder = "week"});
  EXPECT_TRUE(has_verdict(report, "AC"));
  EXPECT_TRUE(report["samples_only"].boolean());
  EXPECT_EQ(report["tests"].column("name"), (Phrases{"sample/1", "sample/2"}));
  EXPECT_TRUE(
      mentions(call({"submit", "week/1260.c"}).out, {"Only the samples", "of 1 s", "of 128 MiB"}));
  EXPECT_TRUE(mentions(call({"list"}).out, {"1260", "It's: #1", "1726"}));
  EXPECT_TRUE(mentions(call({"show", "1260"}).out, {"5 6"}));
  EXPECT_TRUE(is_refused(call({"verify"}), {"no workspace"}));
  environment["LANG"] = "ko_KR.UTF-8";
  EXPECT_TRUE(mentions(call({"submit", "week/1260.c"}).out, {"예제만 채점했습니다"}));
}

TEST_F(Add, ATestOfOnesOwnDoesNotMakeTheTestsOfficial) {
  add({"2178"}, "Input\n1\nOutput\n1\n");
  const std::filesystem::path folder = ".local/share/judge/added/2178";
  for (const char* name : {"mine.in", "mine.ans"}) write(folder / name, "2\n");
  const Report added = submit("2178.c", kEcho);
  EXPECT_TRUE(has_verdict(added, "AC"));
  EXPECT_EQ(added["tests"].items().size(), 2U);
  EXPECT_FALSE(added["official_tests"].boolean());
  EXPECT_TRUE(mentions(call({"submit", "2178.c"}).out, {"not the official tests"}));

  add_problem();
  EXPECT_TRUE(submit("a.c", kEcho, {"-p", "sum"})["official_tests"].boolean());
}

TEST_F(Add, OnlyBaekjoonGetsBaekjoonsRules) {
  const std::string samples = "Input\nyes\nOutput\nYES\n";
  add({"https://www.acmicpc.net/problem/9012"}, samples);
  add({"https://codeforces.com/contest/1850/problem/A"}, samples);
  EXPECT_TRUE(has_verdict(submit("9012.c", kEcho), "WA", {"expected YES, got yes"}));
  EXPECT_TRUE(has_verdict(submit("1850a.c", kEcho), "AC"));

  if (const auto why = missing_language("python")) GTEST_SKIP() << *why;
  write("9012.py", "print('YES')\n");
  const Outcome python = call({"submit", "9012.py"});
  EXPECT_TRUE(exits_with(python, 0));
  EXPECT_TRUE(mentions(python.out, {"of 8 s"}));
}

TEST_F(Add, ABoundInACommentNamesNoAddedProblem) {
  add_problem();
  add({"1000"}, kSum);
  const Report own = submit("main.c", "// a <= 1000\n" + c_sum());
  EXPECT_EQ(own["problem"].text(), "sum");
  EXPECT_FALSE(own["samples_only"].boolean());
  EXPECT_EQ(submit("main.c", "// BOJ 1000\n" + c_sum())["problem"].text(), "1000");
}

TEST_F(Add, AsksForEachSampleOnATerminal) {
  const Outcome outcome = call({"add", "1000", "--port", port_text_}, {.input = "1 2\n\4"
                                                                                "3\n\4"
                                                                                "4 5\n\4"
                                                                                "9\n\4\4",
                                                                       .on_terminal = true});
  EXPECT_TRUE(mentions(outcome.out, {"Paste sample output 2", "samples: 2"}));
  EXPECT_EQ(call_json({"show", "1000"})["samples"].column("answer"), (Phrases{"3\n", "9\n"}));
}

TEST_F(Add, RefusesBadInputAndOverwritesOnlyWhenTold) {
  EXPECT_TRUE(is_refused(add({"../out"}, kSum), {"cannot be a problem's id"}));
  EXPECT_TRUE(is_refused(add({"1726"}, kSum), {"already problem 1726"}));
  EXPECT_TRUE(is_refused(add({"1000"}, "1 2\n3\n"), {"no samples"}));
  EXPECT_TRUE(is_refused(add({"1000"}, "Input\n1 2\n"), {"line 1", "no output"}));
  EXPECT_FALSE(fs::exists(store()));

  environment["XDG_DATA_HOME"] = home() / "data";
  add({"1000"}, std::string(kSum) + kSum);
  EXPECT_TRUE(is_refused(add({"1000"}, kSum), {"--replace"}));
  EXPECT_TRUE(exits_with(add({"1000", "--replace"}, kSum), 0));
  EXPECT_TRUE(fs::exists(home() / "data/judge/added/1000/sample/1.ans"));
  EXPECT_FALSE(fs::exists(home() / "data/judge/added/1000/sample/2.ans"));
}

TEST_F(Add, ASolutionCannotReadTheAnswers) {
  add({"1000"}, kSum);
  const fs::path answer = store() / "1000/sample/1.ans";
  ASSERT_TRUE(fs::exists(answer));
  EXPECT_TRUE(has_verdict(
      submit("1000.c", c_sum("if (fopen(\"" + answer.string() + "\", \"r\")) return 1;")), "AC"));
}

TEST_F(Add, TakesAContestFromTheExtensionAndNothingFromAPage) {
  testing::Process judge(command({"add", "--port", port_text_, "--json"}));
  Socket stalled;
  stalled.send(port_, "POST / HT");
  EXPECT_EQ(post(message(R"("name": "page")"), "https://example.org"), "403");
  EXPECT_EQ(post("{"), "200");
  const std::string batch = R"("batch": {"id": "b", "size": 2}, )";
  EXPECT_EQ(post(message(batch + R"("name": "Sum", "url": "https://www.acmicpc.net/problem/1000",
                                    "timeLimit": 1500, "memoryLimit": 64)")),
            "200");
  EXPECT_EQ(
      post(message(batch + R"("name": "../../up\n\u001b[2J'", "url": "https://example.org/..")")),
      "200");

  const Outcome outcome = judge.wait();
  EXPECT_TRUE(exits_with(outcome, 0));
  const Json added = Json::parse(outcome.out)["problems"];
  EXPECT_EQ(added.column("id"), (Phrases{"1000", "up-2j"}));
  EXPECT_EQ(added.items().at(0)["time_limit"].number(), 1.5);
  EXPECT_EQ(added.items().at(0)["memory_limit"].number(), 64);
  EXPECT_EQ(std::distance(fs::directory_iterator(store()), {}), 2);
  EXPECT_TRUE(mentions(call({"list"}).out, {R"(../../up\n\x1b[2J')"}));
  EXPECT_TRUE(has_verdict(submit("1000.c", c_sum()), "AC"));
}

TEST_F(Add, WaitsOnAfterARequestThatIsTooLargeOrNotHttp) {
  testing::Process judge(command({"add", "--port", port_text_}));
  const std::string head = "POST / HTTP/1.1\r\nHost: localhost\r\n";
  const std::pair<std::string, std::string> cases[] = {
      {head + "Content-Length: 4194305\r\n\r\n", "413"},
      {head + "X: " + std::string(20'000, 'x'), "413"},
      {"json\n{}\r\n\r\n", "400"}};
  for (const auto& [bytes, status] : cases) {
    Socket socket;
    socket.send(port_, bytes);
    EXPECT_EQ(socket.status(), status);
  }
  EXPECT_TRUE(
      mentions(call({"add", "--listen", "--port", port_text_}).err, {"cannot listen on port"}));
  EXPECT_EQ(post(message(R"("name": "Sum")")), "200");
  const Outcome outcome = judge.wait();
  EXPECT_TRUE(exits_with(outcome, 0));
  EXPECT_TRUE(mentions(outcome.err, {"it is over 4 MiB", "it is not HTTP"}));
}

TEST_F(Add, TheExtensionOverwritesNothingAndBringsNoInteractiveProblem) {
  add({"sum"}, "Input\n0 0\nOutput\n0\n");
  testing::Process judge(command({"add", "--port", port_text_}));
  post(message(R"("batch": {"size": 3}, "name": "Sum")"));
  post(message(R"("name": "Guess", "interactive": true)"));
  post(message(R"("name": "Other")"));
  const Outcome outcome = judge.wait();
  EXPECT_TRUE(exits_with(outcome, 2));
  EXPECT_TRUE(mentions(outcome.err, {"--replace", "interactive"}));
  EXPECT_TRUE(mentions(outcome.out, {"Added other"}));
  EXPECT_EQ(call_json({"show", "sum"})["samples"].column("answer"), Phrases{"0\n"});
}

TEST_F(Add, CompareAndToleranceOverrideTheProblem) {
  const Arguments lines = {"--compare", "lines"};
  EXPECT_TRUE(has_verdict(compare(" *\n**\n", "*\n**\n", {}), "AC"));
  EXPECT_TRUE(has_verdict(compare(" *\n**\n", "*\n**\n", lines), "WA", {"only the spacing"}));
  EXPECT_TRUE(has_verdict(compare("1 2\n3\n", "1\n2 3\n", lines), "WA", {"only the spacing"}));
  EXPECT_TRUE(has_verdict(compare("1\n2\n", "1\n\n2\n", lines), "WA", {"only the spacing"}));
  EXPECT_TRUE(has_verdict(compare("1 2\n3\n", "1  2\n4\n", lines), "WA", {"expected 3, got 4"}));
  EXPECT_TRUE(has_verdict(compare(" *\n**\n", " *~\n**~\n\n", lines), "AC"));
  EXPECT_TRUE(has_verdict(compare("1~\n", "1", lines), "WA"));
  EXPECT_TRUE(has_verdict(compare("1 \n", "1", lines), "AC"));
  EXPECT_TRUE(has_verdict(compare("1\n", "1", {"--compare", "exact"}), "WA", {"spacing"}));
  EXPECT_TRUE(has_verdict(compare("0.5\n", "0.5004\n", {"--tolerance", "1e-3"}), "AC"));
  EXPECT_TRUE(has_verdict(compare("0.5\n", "0.5004\n", {"--tolerance", "1e-4"}), "WA"));
}

TEST_F(Add, APlainFoldersCrlfCountsAsLf) {
  std::string clean;
  std::string crlf;
  for (int i = 0; i < 70'000; ++i) {  // so that some CR ends a piece of the file
    clean += "a\n";
    crlf += "a\r\n";
  }
  EXPECT_TRUE(has_verdict(compare(clean, crlf, {"--compare", "exact"}), "AC"));
  EXPECT_TRUE(has_verdict(compare(crlf, clean, {"--compare", "exact"}), "AC"));
}

TEST_F(Add, SettingsAreSavedWithAPlainFolder) {
  write("tests/judge.yaml", "# mine\r\ntime_limit: 9\r\n");
  compare("a 1\n", "a 1.01\n",
          {"--compare", "lines", "--tolerance", "0.1", "--time-limit", "3", "--memory-limit", "99",
           "--save-settings"});
  EXPECT_TRUE(has_verdict(compare("a 1\n", "a 1.01\n", {}), "AC"));
  EXPECT_TRUE(has_verdict(compare("a 1\n", "A 1.01\n", {}), "WA"));
  EXPECT_TRUE(has_verdict(compare("a 1\n", "A 1.01\n", {"--compare", "tokens"}), "AC"));
  EXPECT_TRUE(mentions(call({"show", "tests"}).out, {"3 s", "99 MiB"}));

  write("tests/judge.yaml", "compare: line\n");
  EXPECT_TRUE(is_refused(call({"submit", "echo.c", "-p", "tests"}),
                         {"judge.yaml:1", "did you mean lines"}));
}

TEST_F(Add, APackageKeepsItsCheckerAndItsFiles) {
  add_problem();
  write("main.c", c_sum());
  EXPECT_TRUE(
      is_refused(call({"submit", "main.c", "-p", "sum", "--time-limit", "1", "--save-settings"}),
                 {"is a package"}));
  write("problems/sum/output_validator/check.c", "int main(void) { return 42; }\n");
  EXPECT_TRUE(is_refused(call({"submit", "main.c", "--compare", "lines"}), {"checker of its own"}));
}

}  // namespace
}  // namespace judge::e2e

#include "base/http/server.hpp"

#include <arpa/inet.h>
#include <gmock/gmock.h>
#include <sys/socket.h>
#include <unistd.h>

#include <string>
#include <thread>

namespace judge::http {
namespace {

using namespace std::chrono_literals;
using ::testing::EndsWith;
using ::testing::StartsWith;

class HttpServer : public ::testing::Test {
 protected:
  HttpServer() {
    server.start({[](const Request& request) {
                    return Response{.body = request.address + request.path + request.body};
                  },
                  [](const Request&, const Refusal& refusal) {
                    return Response{.status = refusal.status()};
                  }});
  }

  // All that comes back before the server closes. With `drips`, a letter follows every 20 ms.
  std::string exchange(const std::string& bytes, bool drips = false) const {
    const int fd = ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const std::string url = server.url();
    const sockaddr_in address{
        AF_INET, htons(std::stoi(url.substr(url.rfind(':') + 1))), {htonl(INADDR_LOOPBACK)}};
    EXPECT_EQ(::connect(fd, reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
    ::send(fd, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    char byte = 0;
    while (drips && ::recv(fd, &byte, 1, MSG_PEEK | MSG_DONTWAIT) < 0) {
      ::send(fd, "a", 1, MSG_NOSIGNAL);
      std::this_thread::sleep_for(20ms);
    }
    std::string reply;
    while (::read(fd, &byte, 1) == 1) reply += byte;
    ::close(fd);
    return reply;
  }

  Server server{"127.0.0.1:0",
                {.header_bytes = 4000, .body_bytes = 4000, .header_time = 1s, .body_time = 1s}};
  const std::string post = "POST /p HTTP/1.1\r\nConnection: close\r\n";
};

TEST_F(HttpServer, AnswersRequestsThatArriveTogetherInTurn) {
  EXPECT_THAT(exchange("GET /a HTTP/1.1\r\n\r\n" + post +
                       "Transfer-Encoding: chunked\r\n\r\n1\r\nx\r\n2\r\nyz\r\n0\r\n\r\n"),
              ::testing::ContainsRegex("1/aHTTP/1.1 200.*1/pxyz$"));
}

TEST_F(HttpServer, BelievesOnlyWhatTheProxyAdded) {
  EXPECT_THAT(exchange(post + "X-Forwarded-For: 192.0.2.1, 192.0.2.2\r\n\r\n"),
              EndsWith("\n192.0.2.2/p"));
}

TEST_F(HttpServer, EachLimitHasItsStatus) {
  const std::string large(5000, 'a');
  EXPECT_THAT(exchange(post + "Cookie: " + large + "\r\n\r\n"), StartsWith("HTTP/1.1 431"));
  EXPECT_THAT(exchange("GET /" + large), StartsWith("HTTP/1.1 431"));
  EXPECT_THAT(exchange(post + "Content-Length: 4001\r\n\r\n"), StartsWith("HTTP/1.1 413"));
  EXPECT_THAT(exchange(post + "Transfer-Encoding: chunked\r\n\r\n1388\r\n" + large),
              StartsWith("HTTP/1.1 413"));
  EXPECT_THAT(exchange("\x16\x03\x01 hello\r\n\r\n"), StartsWith("HTTP/1.1 400"));
  EXPECT_THAT(exchange(post + "Content-Length: 1\r\nTransfer-Encoding: chunked\r\n\r\n"),
              StartsWith("HTTP/1.1 400"));
}

TEST_F(HttpServer, ASlowClientCannotHoldItsConnectionByDripping) {
  EXPECT_THAT(exchange(post + "Cookie: ", true), StartsWith("HTTP/1.1 408"));
  EXPECT_THAT(exchange(post + "Content-Length: 4000\r\n\r\n", true), StartsWith("HTTP/1.1 408"));
  EXPECT_EQ(exchange(""), "");
}

}  // namespace
}  // namespace judge::http

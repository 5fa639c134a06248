#include "contestant/add/listener.hpp"

#include <poll.h>
#include <sys/eventfd.h>

#include <array>
#include <cerrno>
#include <vector>

#include "base/error.hpp"
#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "contestant/add/copied_problem.hpp"

namespace judge {
namespace {

constexpr http::ServerLimits kListenerLimits{.body_bytes = kMaxCopiedBytes,
                                             .all_bodies_bytes = 32 * kMaxCopiedBytes,
                                             .body_time = std::chrono::seconds(10),
                                             .connections = 256,
                                             .handler_threads = 1};
constexpr std::size_t kMaxUnread = 1000;
constexpr int kTickMs = 500;

}  // namespace

// A page's browser names the page in Origin, and asks before it sends JSON to another site. Host
// gives away a site that has pointed its own name at this machine.
std::optional<http::Refusal> companion_refusal(const http::Request& request) {
  const std::string origin = to_lower(request.header("origin"));
  const std::string host = to_lower(request.header("host"));
  const bool is_from_extension = origin.substr(0, origin.find("://")).ends_with("-extension");
  if ((!origin.empty() && !is_from_extension) ||
      !is_one_of(host.substr(0, host.find(':')), {"localhost", "127.0.0.1"})) {
    return http::Refusal(403, msg("it comes from a web page, not from the extension"));
  }
  if (request.method != "POST") return http::Refusal(405, msg("it is not a POST"));
  const std::string type = to_lower(request.header("content-type"));
  if (trim(type.substr(0, type.find(';'))) != "application/json") {
    return http::Refusal(415, msg("its Content-Type is not application/json"));
  }
  return std::nullopt;
}

Listener::Listener(std::optional<std::uint16_t> port)
    : arrival_(::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {
  if (!arrival_) throw_errno(msg("cannot wait for a request"));
  const auto answer = [this](const http::Request& request) {
    const std::optional<http::Refusal> refusal = companion_refusal(request);
    return refusal ? receive(refusal->status(), {.refusal = refusal->message()})
                   : receive(200, {.body = request.body});
  };
  const auto refuse = [this](const http::Request&, const http::Refusal& refusal) {
    const int status = refusal.status();
    if (status == 413 || status == 431)
      return receive(413, {.refusal = msg("it is over 4 MiB, or its headers are over 16 KiB")});
    if (status == 400) return receive(400, {.refusal = msg("it is not HTTP")});
    return http::Response{.status = status};
  };
  bind(port).start({answer, refuse});
}

http::Server& Listener::bind(std::optional<std::uint16_t> port) {
  // 27121 comes last, to leave it to the editor plug-in that can use no other.
  std::vector<std::uint16_t> choices = {10043, 10045, 10042, 6174, 4244, 1327, 27121};
  if (port) choices = {*port};
  int error_number = 0;
  for (const std::uint16_t choice : choices) {
    try {
      port_ = choice;
      return server_.emplace("127.0.0.1:" + std::to_string(choice), kListenerLimits);
    } catch (const http::BindError& error) {
      error_number = error.error_number();
    }
  }
  throw UserError("", msg("cannot listen on port {}: {}", port_, errno_message(error_number)),
                  msg("give a free one with --port, and add it to the extension's custom ports"));
}

http::Response Listener::receive(int status, Received received) {
  const std::lock_guard lock(mutex_);
  if (received_.size() == kMaxUnread) return {.status = 503};
  received_.push_back(std::move(received));
  ::eventfd_write(arrival_.get(), 1);
  return {.status = status};
}

std::optional<Listener::Received> Listener::take() {
  const std::lock_guard lock(mutex_);
  eventfd_t count = 0;
  ::eventfd_read(arrival_.get(), &count);
  if (received_.empty()) return std::nullopt;
  Received first = std::move(received_.front());
  received_.pop_front();
  return first;
}

std::optional<Listener::Received> Listener::next(Clock::time_point deadline, int other_fd) {
  std::array<pollfd, 3> watched = {
      {{other_fd, POLLIN}, {arrival_.get(), POLLIN}, {interrupt_fd(), POLLIN}}};
  while (true) {
    throw_if_interrupted();
    if (std::optional<Received> received = take()) return received;
    if (watched[0].revents != 0 || Clock::now() >= deadline) return std::nullopt;
    if (::poll(watched.data(), watched.size(), kTickMs) < 0 && errno != EINTR)
      throw_errno(msg("cannot wait for a request"));
  }
}

}  // namespace judge

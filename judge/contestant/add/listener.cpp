#include "contestant/add/listener.hpp"

#include <fmt/format.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>

#include <array>
#include <cerrno>
#include <vector>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/interrupt.hpp"

namespace judge {
namespace {

constexpr std::size_t kMaxClients = 32;
constexpr std::chrono::seconds kTimeForARequest{10};
constexpr int kTickMs = 500;

// None, with errno set, when the port cannot be had.
UniqueFd listen_on(std::uint16_t port) {
  UniqueFd socket{::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0)};
  const int on = 1;
  if (!socket || ::setsockopt(socket.get(), SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) != 0) {
    throw_errno(msg("cannot open a socket"));
  }
  const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
  if (::bind(socket.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0 ||
      ::listen(socket.get(), kMaxClients) != 0) {
    return {};
  }
  return socket;
}

}  // namespace

Listener::Listener(std::optional<std::uint16_t> port) {
  // 27121 comes last, to leave it to the editor plug-in that can use no other.
  std::vector<std::uint16_t> choices = {10043, 10045, 10042, 6174, 4244, 1327, 27121};
  if (port) choices = {*port};
  for (const std::uint16_t choice : choices) {
    port_ = choice;
    socket_ = listen_on(choice);
    if (socket_) return;
  }
  throw UserError("", msg("cannot listen on port {}: {}", port_, errno_text(errno)),
                  msg("give a free one with --port, and add it to the extension's custom ports"));
}

void Listener::accept_client() {
  UniqueFd socket{::accept4(socket_.get(), nullptr, nullptr, SOCK_CLOEXEC | SOCK_NONBLOCK)};
  if (!socket) return;
  if (clients_.size() == kMaxClients) clients_.pop_front();
  clients_.push_back({std::move(socket), Clock::now() + kTimeForARequest});
}

std::optional<HttpRequest> Listener::receive(Client& client) {
  std::array<char, 64 * kKiB> buffer;
  const ssize_t count = ::recv(client.socket.get(), buffer.data(), buffer.size(), 0);
  if (count <= 0) {
    if (count == 0 || (errno != EAGAIN && errno != EINTR)) client.socket.reset();
    return {};
  }
  client.received.append(buffer.data(), count);
  std::optional<HttpRequest> request = parse_companion_request(client.received);
  if (!request) return {};
  const std::string reply =
      fmt::format("HTTP/1.1 {} {}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n",
                  request->status, request->status == 200 ? "OK" : "Refused");
  ::send(client.socket.get(), reply.data(), reply.size(), MSG_NOSIGNAL);  // it may have left
  client.socket.reset();
  return request;
}

std::optional<HttpRequest> Listener::next(Clock::time_point deadline, int other_fd) {
  while (Clock::now() < deadline) {
    clients_.remove_if([](const Client& c) { return !c.socket || c.deadline < Clock::now(); });
    std::vector<pollfd> watched = {
        {socket_.get(), POLLIN}, {other_fd, POLLIN}, {interrupt_fd(), POLLIN}};
    std::size_t index = watched.size();
    for (const Client& client : clients_) watched.push_back({client.socket.get(), POLLIN});
    if (::poll(watched.data(), watched.size(), kTickMs) < 0 && errno != EINTR) {
      throw_errno(msg("cannot wait for a request"));
    }
    throw_if_interrupted();
    for (Client& client : clients_) {
      if (watched[index++].revents == 0) continue;
      if (auto request = receive(client)) return request;
    }
    if (watched[0].revents != 0) accept_client();
    if (watched[1].revents != 0) break;
  }
  return {};
}

}  // namespace judge

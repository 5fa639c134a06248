#include "base/http/server.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

// Boost 1.74 uses std::exchange without including this.
#include <utility>

#include <algorithm>
#include <atomic>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/host_name.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>
#include <thread>
#include <unordered_map>

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"

namespace judge::http {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast::http;
using asio::ip::tcp;
using boost::system::error_code;
using Parser = beast::request_parser<beast::string_body>;
using namespace std::chrono_literals;

// For the database, the sandboxes and the files that are served.
constexpr std::size_t kSpareDescriptors = 512;
constexpr Duration kStreamPause = 200ms;
// Closing at once could reset the connection before the client has read its response.
constexpr Duration kLingerTime = 2s;
constexpr Duration kStopTime = 3s;

std::size_t max_connections(const ServerLimits& limits) {
  rlimit files{};
  ::getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur =
      std::clamp<rlim_t>(limits.connections + kSpareDescriptors, files.rlim_cur, files.rlim_max);
  if (::setrlimit(RLIMIT_NOFILE, &files) != 0) ::getrlimit(RLIMIT_NOFILE, &files);
  return std::min<std::size_t>(
      limits.connections,
      std::max<rlim_t>(files.rlim_cur, 2 * kSpareDescriptors) - kSpareDescriptors);
}

tcp::endpoint endpoint_of(asio::io_context& context, const std::string& address) {
  const std::size_t colon = address.rfind(':');
  const std::string port = address.substr(colon + 1);
  const std::int64_t number = parse_integer(port).value_or(-1);
  std::string host = colon == std::string::npos ? "127.0.0.1" : address.substr(0, colon);
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  const Message fix =
      msg("give HOST:PORT, such as 127.0.0.1:8080, or 0.0.0.0:8080 for the whole network");
  if (number < 0 || number > UINT16_MAX || host.empty()) {
    throw UserError("--listen", msg("\"{}\" is not a host and a port", address), fix);
  }
  error_code error;
  const auto found = tcp::resolver(context).resolve(host, port, error);
  if (error) throw UserError("--listen", msg("{}: {}", host, error.message()), fix);
  return *found.begin();
}

std::string text_of(boost::beast::string_view view) {
  return {view.data(), view.size()};
}

std::string as_chunk(const std::string& bytes) {
  return fmt::format("{:x}\r\n{}\r\n", bytes.size(), bytes);
}

}  // namespace

struct Server::State {
  explicit State(const ServerLimits& its_limits) : limits(its_limits) {
    limits.connections = max_connections(limits);
  }
  void accept();

  ServerLimits limits;
  Handlers handlers;
  std::atomic<bool> is_stopping = false;
  std::atomic<std::size_t> active_requests = 0;
  // These three belong to the one thread, and outlive the connections that `context` holds.
  std::size_t connections = 0;
  std::unordered_map<std::string, std::size_t> connections_by_address;
  std::uint64_t body_bytes = 0;

  asio::io_context context{1};
  tcp::acceptor acceptor{context};
  tcp::endpoint endpoint;
  asio::steady_timer accept_pause{context};
  asio::thread_pool pool{limits.handler_threads};
  asio::thread_pool cpu_pool{std::min(available_cores(), limits.handler_threads)};
  // However many clients replay a feed, most cores are left for the pages.
  asio::thread_pool bulk_pool{std::max<std::size_t>(1, available_cores() / 4)};
  std::thread thread;
};

// Each step hands over to the next, and the connection ends when no step holds it.
class Server::Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(State& server, tcp::socket socket) : server_(server), socket_(std::move(socket)) {
    error_code ignored;
    socket_.set_option(tcp::no_delay(true), ignored);
    socket_.non_blocking(true, ignored);
    asio::ip::address peer = socket_.remote_endpoint(ignored).address();
    // On [::], an IPv4 client comes as ::ffff:127.0.0.1.
    if (peer.is_v6() && peer.to_v6().is_v4_mapped())
      peer = asio::ip::make_address_v4(asio::ip::v4_mapped, peer.to_v6());
    address_ = peer.to_string();
    is_local_ = peer.is_loopback();
    ++server_.connections;
    ++server_.connections_by_address[address_];
  }
  Connection(const Connection&) = delete;

  ~Connection() {
    finish_request();
    --server_.connections;
    const auto own = server_.connections_by_address.find(address_);
    if (--own->second == 0) server_.connections_by_address.erase(own);
  }

  void begin() {
    if (!is_local_ &&
        server_.connections_by_address[address_] > server_.limits.connections_per_address) {
      return refuse(429, msg("Too many connections are open from your address. Close some."));
    }
    await_request();
  }

 private:
  using Step = void (Connection::*)();

  // When the time is up, the socket's pending operation ends as aborted.
  void allow(Duration time) {
    timer_.expires_after(time);
    timer_.async_wait([weak = weak_from_this()](error_code error) {
      const auto self = weak.lock();
      if (!error && self && self->is_late()) self->socket_.cancel(error);
    });
  }
  bool is_late() const { return timer_.expiry() <= Clock::now(); }

  void await_request() {
    request_ = {};
    parser_ = std::make_unique<Parser>();
    parser_->header_limit(server_.limits.header_bytes);
    parser_->body_limit(server_.limits.body_bytes);
    allow(server_.limits.header_time);
    parse();
  }

  // `next` finds what came at the end of `unread_`.
  void receive(Step next) {
    socket_.async_wait(tcp::socket::wait_read, [self = shared_from_this(), next](error_code error) {
      std::array<char, 64 * kKiB> buffer;
      const std::size_t count = error ? 0 : self->socket_.read_some(asio::buffer(buffer), error);
      self->unread_.append(buffer.data(), count);
      if (self->is_late()) return self->give_up();
      if (!error || error == asio::error::would_block) (*self.*next)();
    });
  }

  void give_up() {
    if (!is_closing_ && (parser_->got_some() || !unread_.empty())) {
      refuse(408, msg("The request took too long to arrive. Send it again."));
    }
  }

  void parse() {
    while (!parser_->is_done()) {
      if (unread_.empty()) return receive(&Connection::parse);
      const bool had_header = parser_->is_header_done();
      error_code error;
      const std::size_t used = parser_->put(asio::buffer(unread_), error);
      unread_.erase(0, used);
      if (!had_header && request_.path.empty() && !parser_->get().target().empty()) take_target();
      if (error == beast::error::need_more && unread_.size() > server_.limits.header_bytes) {
        error = beast::error::header_limit;
      }
      if (error == beast::error::need_more) return receive(&Connection::parse);
      if (error) return refuse_malformed(error);
      if (had_header) {
        held_bytes_ += used;
        server_.body_bytes += used;
        if (server_.body_bytes > server_.limits.all_bodies_bytes) {
          return refuse(429, msg("Too many uploads are under way. Try again shortly."));
        }
      } else if (parser_->is_header_done() && !take_header()) {
        return;
      }
    }
    request_.body = std::move(parser_->get().body());
    keep_alive_ = parser_->get().keep_alive();
    dispatch();
  }

  void refuse_malformed(error_code error) {
    if (error == beast::error::header_limit)
      return refuse(431, msg("The request's header is too large."));
    if (error == beast::error::body_limit) {
      if (request_.headers.empty()) take_fields();  // they say in which language to refuse
      return refuse_large_body();
    }
    refuse(400, msg("The request is not valid HTTP."));
  }

  void refuse_large_body() { refuse(413, msg("The request is too large.")); }

  void take_target() {
    const std::string target = text_of(parser_->get().target());
    const std::size_t mark = std::min(target.find('?'), target.size());
    request_.path = target.substr(0, mark);
    request_.query = target.substr(std::min(mark + 1, target.size()));
  }

  void take_fields() {
    for (const auto& field : parser_->get()) {
      std::string& value = request_.headers[to_lower(text_of(field.name_string()))];
      if (!value.empty()) value += field.name() == beast::field::cookie ? "; " : ", ";
      value += text_of(field.value());
    }
  }

  // False when parsing must not go on at once.
  bool take_header() {
    const auto& message = parser_->get();
    is_head_ = message.method() == beast::verb::head;
    takes_chunks_ = message.version() >= 11;
    request_.method = is_head_ ? "GET" : text_of(message.method_string());
    take_fields();
    // A proxy appends the address that it saw; whatever stands before that is the client's word.
    const std::string_view chain = is_local_ ? request_.header("x-forwarded-for") : "";
    request_.address = chain.empty() ? address_ : trim(chain.substr(chain.rfind(',') + 1));
    request_.is_https = is_local_ && request_.header("x-forwarded-proto") == "https";

    if (parser_->content_length().value_or(0) > server_.limits.body_bytes) {
      refuse_large_body();
      return false;
    }
    if (parser_->is_done()) return true;
    allow(server_.limits.body_time);
    if (to_lower(request_.header("expect")) != "100-continue") return true;
    send("HTTP/1.1 100 Continue\r\n\r\n", &Connection::parse);
    return false;
  }

  // Runs `work` on `pool`, and then `next` here.
  void off_thread(asio::thread_pool& pool, Step work, Step next) {
    asio::post(pool, [self = shared_from_this(), work, next]() mutable {
      (*self.*work)();
      asio::io_context& context = self->server_.context;
      asio::post(context, [self = std::move(self), next] { (*self.*next)(); });
    });
  }

  void dispatch() {
    if (server_.is_stopping) return refuse(503, msg("The server is stopping. Try again shortly."));
    is_active_ = true;
    ++server_.active_requests;
    off_thread(server_.handlers.is_cpu_bound(request_) ? server_.cpu_pool : server_.pool,
               &Connection::answer, &Connection::respond);
  }

  void answer() {
    try {
      response_ = server_.handlers.answer(request_);
    } catch (...) {
      response_ = server_.handlers.refuse(request_,
                                          {503, msg("The server is stopping. Try again shortly.")});
    }
  }

  void refuse(int status, const Message& message) {
    keep_alive_ = false;
    response_ = server_.handlers.refuse(request_, {status, message});
    respond();
  }

  void respond() {
    if (is_head_) response_.stream = nullptr;
    const bool is_stream = static_cast<bool>(response_.stream);
    if (server_.is_stopping || (is_stream && !takes_chunks_)) keep_alive_ = false;
    std::string text =
        fmt::format("HTTP/1.1 {} {}\r\nConnection: {}\r\n", response_.status,
                    text_of(beast::obsolete_reason(beast::int_to_status(response_.status))),
                    keep_alive_ ? "keep-alive" : "close");
    if (!response_.content_type.empty()) text += "Content-Type: " + response_.content_type + "\r\n";
    for (const auto& [name, value] : response_.headers) {
      if (value.find_first_of("\r\n") == std::string::npos) text += name + ": " + value + "\r\n";
    }
    if (is_stream && takes_chunks_) text += "Transfer-Encoding: chunked\r\n";
    if (!is_stream && response_.status != 204 && response_.status != 304) {
      text += fmt::format("Content-Length: {}\r\n", response_.body.size());
    }
    text += "\r\n";
    if (!is_head_) text += is_stream ? framed(response_.body) : response_.body;
    allow(server_.limits.write_time);
    send(std::move(text), is_stream ? &Connection::pull : &Connection::conclude);
  }

  std::string framed(const std::string& piece) const {
    return takes_chunks_ && !piece.empty() ? as_chunk(piece) : piece;
  }

  void send(std::string bytes, Step next) {
    sending_ = std::move(bytes);
    asio::async_write(socket_, asio::buffer(sending_),
                      [self = shared_from_this(), next](error_code error, std::size_t) {
                        self->sending_ = std::string();
                        if (!error) (*self.*next)();
                      });
  }

  void pull() {
    finish_request();
    if (!server_.is_stopping && !has_client_left())
      off_thread(response_.is_bulk ? server_.bulk_pool : server_.pool, &Connection::make_piece,
                 &Connection::send_piece);
  }

  bool has_client_left() {
    char byte = 0;
    error_code error;
    socket_.receive(asio::buffer(&byte, 1), tcp::socket::message_peek, error);
    return error && error != asio::error::would_block;
  }

  void make_piece() {
    try {
      piece_ = response_.stream();
    } catch (...) {
      has_stream_failed_ = true;
    }
  }

  void send_piece() {
    if (has_stream_failed_)
      return;  // without its last chunk, the client knows that it is cut short
    if (piece_ && piece_->empty()) {
      timer_.expires_after(kStreamPause);
      return timer_.async_wait([self = shared_from_this()](error_code) { self->pull(); });
    }
    allow(server_.limits.write_time);
    if (piece_) return send(framed(*piece_), &Connection::pull);
    send(takes_chunks_ ? as_chunk("") : "", &Connection::conclude);
  }

  void conclude() {
    finish_request();
    response_ = {};
    if (keep_alive_) return await_request();
    is_closing_ = true;
    error_code ignored;
    socket_.shutdown(tcp::socket::shutdown_send, ignored);
    allow(kLingerTime);
    discard_input();
  }

  void discard_input() {
    unread_.clear();
    receive(&Connection::discard_input);
  }

  void finish_request() {
    if (std::exchange(is_active_, false)) --server_.active_requests;
    server_.body_bytes -= std::exchange(held_bytes_, 0);
    std::string().swap(request_.body);
  }

  State& server_;
  tcp::socket socket_;
  asio::steady_timer timer_{server_.context};
  std::string address_;
  bool is_local_ = false;

  std::string unread_;
  std::unique_ptr<Parser> parser_;
  Request request_;
  std::uint64_t held_bytes_ = 0;
  bool is_head_ = false;
  bool takes_chunks_ = true;
  bool keep_alive_ = false;
  bool is_active_ = false;
  bool is_closing_ = false;

  Response response_;
  std::optional<std::string> piece_;
  bool has_stream_failed_ = false;
  std::string sending_;
};

// Clients beyond the limit wait in the kernel's queue.
void Server::State::accept() {
  const auto pause = [this] {
    accept_pause.expires_after(50ms);
    accept_pause.async_wait([this](error_code) { accept(); });
  };
  if (connections >= limits.connections) return pause();
  acceptor.async_accept([this, pause](error_code error, tcp::socket socket) {
    if (error) return pause();
    // All that are waiting: one for each turn of a busy loop would keep a crowd out for seconds.
    while (!error) {
      std::make_shared<Connection>(*this, std::move(socket))->begin();
      if (connections >= limits.connections) break;
      socket = acceptor.accept(error);
    }
    accept();
  });
}

BindError::BindError(const std::string& address, int error_number)
    : UserError(address, msg("cannot listen there: {}", to_lower(errno_text(error_number))),
                msg("give --listen another port or address, such as 127.0.0.1:8081")),
      error_number_(error_number) {}

Server::Server(const std::string& address, const ServerLimits& limits)
    : state_(std::make_unique<State>(limits)) {
  const tcp::endpoint wish = endpoint_of(state_->context, address);
  tcp::acceptor& acceptor = state_->acceptor;
  error_code error;
  acceptor.open(wish.protocol(), error);
  if (!error) acceptor.set_option(tcp::acceptor::reuse_address(true), error);
  if (!error) acceptor.non_blocking(true, error);
  if (!error) acceptor.bind(wish, error);
  if (!error) acceptor.listen(tcp::acceptor::max_listen_connections, error);
  if (error) throw BindError(address, error.value());
  state_->endpoint = acceptor.local_endpoint();
}

Server::~Server() {
  stop();
}

std::string Server::url() const {
  const asio::ip::address host = state_->endpoint.address();
  const std::string name = host.is_unspecified() ? asio::ip::host_name() : host.to_string();
  return fmt::format("http://{}:{}", contains(name, ":") ? "[" + name + "]" : name,
                     state_->endpoint.port());
}

bool Server::is_loopback() const {
  return state_->endpoint.address().is_loopback();
}

void Server::start(Handlers handlers) {
  state_->handlers = std::move(handlers);
  state_->accept();
  state_->thread = std::thread([this] { state_->context.run(); });
}

void Server::stop() {
  if (!state_->thread.joinable()) return;
  state_->is_stopping = true;
  const Clock::time_point deadline = Clock::now() + kStopTime;
  while (state_->active_requests > 0 && Clock::now() < deadline) std::this_thread::sleep_for(10ms);
  state_->context.stop();
  state_->thread.join();
  state_->pool.join();
  state_->cpu_pool.join();
  state_->bulk_pool.join();
}

}  // namespace judge::http

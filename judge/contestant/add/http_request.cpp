// The one place that uses Boost.Beast.
#include "contestant/add/http_request.hpp"

#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>

#include "base/text.hpp"
#include "contestant/add/copied_problem.hpp"

namespace judge {
namespace {

namespace http = boost::beast::http;

constexpr std::uint32_t kMaxHeaderBytes = 16 * kKiB;

HttpRequest too_large() {
  return {413, "it is over 4 MiB, or its headers are over 16 KiB"};
}

// A page's browser names the page in Origin, and asks before it sends JSON to another site. Host
// gives away a site that has pointed its own name at this machine.
std::optional<HttpRequest> refusal_of(const http::request<http::string_body>& request) {
  const auto header = [&](http::field name) { return to_lower(std::string(request[name])); };
  const std::string origin = header(http::field::origin);
  const std::string host = header(http::field::host);
  const bool is_from_extension = origin.substr(0, origin.find("://")).ends_with("-extension");
  if ((!origin.empty() && !is_from_extension) ||
      !is_one_of(host.substr(0, host.find(':')), {"localhost", "127.0.0.1"})) {
    return HttpRequest{403, "it comes from a web page, not from the extension"};
  }
  if (request.method() != http::verb::post) return HttpRequest{405, "it is not a POST"};
  const std::string type = header(http::field::content_type);
  if (trim(type.substr(0, type.find(';'))) != "application/json") {
    return HttpRequest{415, "its Content-Type is not application/json"};
  }
  return {};
}

}  // namespace

std::optional<HttpRequest> parse_companion_request(std::string_view bytes) {
  if (bytes.size() > kMaxCopiedBytes + kMaxHeaderBytes) return too_large();
  // Not eager: in Boost 1.74 an eager parser overlooks a Content-Length beyond the limit.
  http::request_parser<http::string_body> parser;
  parser.header_limit(kMaxHeaderBytes);
  parser.body_limit(kMaxCopiedBytes);
  while (!parser.is_done()) {
    if (bytes.empty()) return {};
    const bool had_header = parser.is_header_done();
    boost::beast::error_code error;
    bytes.remove_prefix(parser.put(boost::asio::const_buffer(bytes.data(), bytes.size()), error));
    if (error == http::error::need_more) return {};
    if (error == http::error::body_limit || error == http::error::header_limit) return too_large();
    if (error) return HttpRequest{400, "it is not HTTP"};
    if (had_header) continue;
    if (auto refusal = refusal_of(parser.get())) return refusal;
  }
  return HttpRequest{.body = std::move(parser.get().body())};
}

}  // namespace judge

#include "base/http/request.hpp"

#include "base/text.hpp"

namespace judge::http {

std::string_view Request::header(std::string_view name) const {
  const auto found = headers.find(name);
  return found == headers.end() ? std::string_view() : found->second;
}

std::string Request::cookie(std::string_view name) const {
  for (const std::string& part : split(header("cookie"), ';')) {
    const std::string_view pair = trim(part);
    if (pair.starts_with(name) && pair.substr(name.size()).starts_with('=')) {
      return std::string(pair.substr(name.size() + 1));
    }
  }
  return {};
}

bool Request::is_from_another_site() const {
  // Browsers send this to secure origins only, and Origin to the rest.
  if (const std::string_view site = header("sec-fetch-site"); !site.empty()) {
    return site != "same-origin" && site != "none";
  }
  const std::string_view origin = header("origin");
  return !origin.empty() && !origin.ends_with("://" + std::string(header("host")));
}

Response&& Response::with(std::string name, std::string value) && {
  headers.emplace_back(std::move(name), std::move(value));
  return std::move(*this);
}

Refusal::Refusal(int status, Message message)
    : std::runtime_error(message.english()),
      status_(status),
      message_(std::make_shared<const Message>(std::move(message))) {}

Response redirect_to(std::string location) {
  return Response{.status = 303}.with("Location", std::move(location));
}

}  // namespace judge::http

#include "online/web/request_context.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "online/contest/secrets.hpp"

namespace judge::web {

const Account& RequestContext::account() const {
  if (!viewer.account) throw http::Refusal(401, msg("Sign in first."));
  return *viewer.account;
}

std::string RequestContext::cookie_name(std::string_view purpose) const {
  return fmt::format("judge_{}_{}", purpose, site.parts.instance.substr(0, 8));
}

std::string RequestContext::cookie_setting(std::string_view purpose, std::string_view value,
                                           std::chrono::seconds lifetime) const {
  return fmt::format("{}={}; Path=/; Max-Age={}; HttpOnly; SameSite=Lax{}", cookie_name(purpose),
                     value, lifetime.count(), request.is_https ? "; Secure" : "");
}

std::string RequestContext::csrf_token() const {
  return keyed_hash(session, "csrf");
}

Id parse_id(std::string_view text) {
  const Id id = parse_integer(text).value_or(0);
  return id > 0 && std::to_string(id) == text ? id : 0;
}

void refuse_as_unknown() {
  throw http::Refusal(404, msg("There is nothing here."));
}

}  // namespace judge::web

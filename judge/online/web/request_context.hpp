#pragma once

#include <optional>
#include <string>
#include <vector>

#include "online/http/form.hpp"
#include "online/web/site.hpp"
#include "online/web/visibility.hpp"
#include "result/translator.hpp"

namespace judge::web {

// One request, once it has passed its route's checks.
struct RequestContext {
  Site& site;
  const http::Request& request;
  http::Form query;
  Translator translator = Translator();
  Viewer viewer;
  std::string session;                  // the cookie's token, if it signs someone in
  http::Form form;                      // for a page that was posted to
  std::vector<std::string> parameters;  // what the path has in place of each *

  const Contest& contest() const { return site.parts.contest; }
  Store::Reader read() const { return site.parts.store.read(); }

  // In the reader's language.
  const std::string& language() const { return translator.language(); }
  std::string translate(const Message& message) const { return translator.translate(message); }
  template <class... Values>
  std::string say(MessageId<sizeof...(Values)> id, const Values&... values) const {
    return translator.say(id, values...);
  }
  // Only on a route that needs an account.
  const Account& account() const;

  // A browser sends a cookie to every port of a host, so each server has names of its own.
  std::string cookie_name(std::string_view purpose) const;
  // With no `lifetime`, it removes the cookie.
  std::string cookie_setting(std::string_view purpose, std::string_view value,
                             std::chrono::seconds lifetime) const;
  std::string csrf_token() const;
};

// 0 unless the text is an id as the server writes it.
Id parse_id(std::string_view text);

[[noreturn]] void refuse_as_unknown();

}  // namespace judge::web

#include "online/web/routes.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "online/contest/secrets.hpp"
#include "online/queue/log.hpp"
#include "online/web/api/objects.hpp"
#include "online/web/locale.hpp"
#include "online/web/pages/layout.hpp"

namespace judge::web {
namespace {

using Segments = std::vector<std::string>;

constexpr const char* kPolicy =
    "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

enum class Area : std::uint8_t { pages, api, worker };

Segments segments_of(std::string_view path) {
  Segments segments = split(path, '/');
  std::erase(segments, "");
  for (std::string& segment : segments) segment = percent_decoded(segment);
  return segments;
}

Area area_of(const http::Request& request) {
  const Segments segments = segments_of(request.path);
  const std::string first = segments.empty() ? "" : segments.front();
  return first == "api" ? Area::api : first == "worker" ? Area::worker : Area::pages;
}

// Fills in the context's parameters.
const Route& route_for(RequestContext& context) {
  static const std::vector<Segments> patterns = [] {
    std::vector<Segments> all;
    for (const Route& route : all_routes()) all.push_back(segments_of(route.path));
    return all;
  }();
  const Segments segments = segments_of(context.request.path);
  const auto fits = [](const std::string& part, const std::string& given) {
    return part == "*" || part == given;
  };
  bool is_known = false;
  for (std::size_t i = 0; i < patterns.size(); ++i) {
    if (!std::ranges::equal(patterns[i], segments, fits)) continue;
    is_known = true;
    if (all_routes()[i].method != context.request.method) continue;
    for (std::size_t at = 0; at < segments.size(); ++at) {
      if (patterns[i][at] == "*") context.parameters.push_back(segments[at]);
    }
    return all_routes()[i];
  }
  if (is_known) throw http::Refusal(405, msg("That method is not allowed here."));
  refuse_as_unknown();
}

RequestContext context_for(Site& site, const http::Request& request) {
  RequestContext context{
      .site = site, .request = request, .viewer = {site.parts.contest, site.state()}};
  if (area_of(request) != Area::pages) return context;
  context.translator =
      Translator(negotiate_language(request.cookie(context.cookie_name("language")),
                                    request.header("accept-language"), Translations::languages()));
  return context;
}

void authenticate(RequestContext& context, Area area) {
  const http::Request& request = context.request;
  if (area == Area::api && !request.header("authorization").empty()) {
    context.viewer.account = context.site.authenticator.check_basic(request);
    if (!context.viewer.account)
      throw http::Refusal(401, msg("The username or the password is wrong."));
  }
  const std::string token =
      area == Area::pages ? request.cookie(context.cookie_name("session")) : "";
  if (token.empty()) return;
  context.viewer.account = account_by_session(context.read(), token);
  if (context.viewer.account) context.session = token;
}

void require_access(const RequestContext& context, Access access) {
  if (access == Access::anyone) return;
  if (access == Access::worker) {
    if (is_same_secret(context.request.header("authorization"),
                       "Bearer " + context.site.parts.worker_token))
      return;
    throw http::Refusal(401, msg("The worker token is wrong."));
  }
  const Role role = context.account().role;
  if ((access == Access::jury && role == Role::team) ||
      (access == Access::admin && role != Role::admin)) {
    throw http::Refusal(403, msg("Your account may not do this."));
  }
}

http::Response dispatch(RequestContext& context) {
  const http::Request& request = context.request;
  const Area area = area_of(request);
  if (area == Area::api && request.method == "OPTIONS") {
    return http::Response{.status = 204}.with("Access-Control-Allow-Headers", "Authorization");
  }
  context.query = http::Form::of_query(request.query);
  authenticate(context, area);
  const Route& route = route_for(context);
  // Browsers add remembered Basic credentials unasked too, so this covers the API.
  const bool is_write = request.method != "GET";
  if (is_write && request.is_from_another_site())
    throw http::Refusal(403, msg("Another site may not send this."));
  // Before the checks, so that a refusal can hand back what was typed.
  const bool is_form = area == Area::pages && is_write;
  if (is_form) context.form = http::Form::of_body(request.header("content-type"), request.body);
  require_access(context, route.access);
  if (area == Area::api && !context.parameters.empty() &&
      context.parameters.front() != context.contest().id) {
    refuse_as_unknown();
  }
  if (is_form && route.access != Access::anyone &&
      !is_same_secret(context.form["csrf"], context.csrf_token())) {
    throw http::Refusal(403, msg("The page is out of date. Go back, reload it, and try again."));
  }
  return route.handle(context);
}

http::Response error_response(const RequestContext& context, const http::Refusal& refusal) {
  const http::Request& request = context.request;
  const Area area = area_of(request);
  if (area == Area::pages) {
    if (refusal.status() != 401 || request.method != "GET") return error_page(context, refusal);
    return http::redirect_to("/login?next=" + percent_encoded(own_address(context)));
  }
  http::Response response = json_response(
      Json::object({{"code", refusal.status()}, {"message", refusal.message()}}), refusal.status());
  if (refusal.status() == 401) {
    response.headers.emplace_back(
        "WWW-Authenticate",
        area == Area::api ? R"(Basic realm="judge", charset="UTF-8")" : "Bearer");
  }
  return response;
}

http::Response with_default_headers(const RequestContext& context, http::Response response) {
  const auto add_default = [&](const char* name, const char* value) {
    if (std::ranges::count(response.headers, name, &std::pair<std::string, std::string>::first) ==
        0) {
      response.headers.emplace_back(name, value);
    }
  };
  add_default("Content-Security-Policy", kPolicy);
  add_default("X-Content-Type-Options", "nosniff");
  add_default("Referrer-Policy", "same-origin");
  // Back would show a stored page to the next person at this browser.
  add_default("Cache-Control", context.session.empty() ? "private, no-cache" : "no-store");
  if (area_of(context.request) == Area::api) add_default("Access-Control-Allow-Origin", "*");
  if (response.status == 429) add_default("Retry-After", "10");
  ++context.site.responses.at(response.status / 100);
  return response;
}

}  // namespace

const Routes& all_routes() {
  static const Routes routes = [] {
    Routes all;
    for (const auto part :
         {problem_list_page, problem_pages, submission_list_page, submission_page, scoreboard_page,
          clarification_pages, account_pages, admin_pages, admin_account_pages, admin_downloads,
          balloon_page, rulings, pulse, assets, api_reading, api_writing, api_feed, monitoring,
          worker_routes}) {
      std::ranges::move(part(), std::back_inserter(all));
    }
    return all;
  }();
  return routes;
}

http::Response answer(Site& site, const http::Request& request) {
  RequestContext context = context_for(site, request);
  try {
    return with_default_headers(context, dispatch(context));
  } catch (const http::Refusal& refusal) {
    return with_default_headers(context, error_response(context, refusal));
  } catch (const JsonError& error) {
    return with_default_headers(context, error_response(context, {400, error.message()}));
  } catch (const std::exception& error) {
    log_line(request.method + " " + request.path + " failed: " + error.what());
    return refuse(site, request,
                  {500, msg("The server failed, and nothing was changed. Its log has the cause.")});
  }
}

// The pages that a whole contest keeps open. None checks a password or asks the dispatcher.
bool is_cpu_bound(const http::Request& request) {
  return request.method == "GET" && (request.path == "/" || request.path == "/scoreboard" ||
                                     request.path == "/submissions" || request.path == "/pulse");
}

http::Response refuse(Site& site, const http::Request& request, const http::Refusal& refusal) {
  RequestContext context = context_for(site, request);
  // With no account, this reads nothing from the store, which may be what failed.
  if (refusal.status() != 413)
    return with_default_headers(context, error_response(context, refusal));
  try {
    if (area_of(request) == Area::pages) authenticate(context, Area::pages);
  } catch (const Error& error) {
    log_line(request.path + " failed: " + error.what());
  }
  const Message message = msg("The request is too large. A submission has at most 512 KiB.");
  return with_default_headers(context, error_response(context, {413, message}));
}

}  // namespace judge::web

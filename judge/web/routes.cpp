#include "web/routes.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "contest/secrets.hpp"
#include "judging/log.hpp"
#include "web/api_objects.hpp"
#include "web/layout.hpp"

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
  for (std::string& segment : segments) segment = http::percent_decoded(segment);
  return segments;
}

Area area_of(const http::Request& request) {
  const Segments segments = segments_of(request.path);
  const std::string first = segments.empty() ? "" : segments.front();
  return first == "api" ? Area::api : first == "worker" ? Area::worker : Area::pages;
}

// Fills in the visit's parameters.
const Route& route_for(Visit& visit) {
  static const std::vector<Segments> patterns = [] {
    std::vector<Segments> all;
    for (const Route& route : all_routes()) all.push_back(segments_of(route.path));
    return all;
  }();
  const Segments segments = segments_of(visit.request.path);
  const auto fits = [](const std::string& part, const std::string& given) {
    return part == "*" || part == given;
  };
  bool is_known = false;
  for (std::size_t i = 0; i < patterns.size(); ++i) {
    if (!std::ranges::equal(patterns[i], segments, fits)) continue;
    is_known = true;
    if (all_routes()[i].method != visit.request.method) continue;
    for (std::size_t at = 0; at < segments.size(); ++at) {
      if (patterns[i][at] == "*") visit.parameters.push_back(segments[at]);
    }
    return all_routes()[i];
  }
  if (is_known) throw http::Refusal(405, "That method is not allowed here.");
  refuse_as_unknown();
}

Visit begin_visit(Site& site, const http::Request& request) {
  Visit visit{.site = site, .request = request, .viewer = {site.parts.contest, site.state()}};
  if (area_of(request) != Area::pages) return visit;
  const std::string chosen = request.cookie(visit.cookie_name("language"));
  visit.words =
      Words(chosen.empty() ? preferred_language(request.header("accept-language")) : chosen);
  return visit;
}

void identify(Visit& visit, Area area) {
  const http::Request& request = visit.request;
  if (area == Area::api && !request.header("authorization").empty()) {
    visit.viewer.account = visit.site.gate.check_basic(request);
    if (!visit.viewer.account) throw http::Refusal(401, "The username or the password is wrong.");
  }
  const std::string token = area == Area::pages ? request.cookie(visit.cookie_name("session")) : "";
  if (token.empty()) return;
  visit.viewer.account = account_by_session(visit.read(), token);
  if (visit.viewer.account) visit.session = token;
}

void require_access(const Visit& visit, Access access) {
  if (access == Access::anyone) return;
  if (access == Access::worker) {
    if (is_same_secret(visit.request.header("authorization"),
                       "Bearer " + visit.site.parts.worker_token))
      return;
    throw http::Refusal(401, "The worker token is wrong.");
  }
  const Role role = visit.account().role;
  if ((access == Access::jury && role == Role::team) ||
      (access == Access::admin && role != Role::admin)) {
    throw http::Refusal(403, "Your account may not do this.");
  }
}

http::Response dispatch(Visit& visit) {
  const http::Request& request = visit.request;
  const Area area = area_of(request);
  if (area == Area::api && request.method == "OPTIONS") {
    return http::Response{.status = 204}.with("Access-Control-Allow-Headers", "Authorization");
  }
  visit.query = http::Form::of_query(request.query);
  identify(visit, area);
  const Route& route = route_for(visit);
  // Browsers add remembered Basic credentials unasked too, so this covers the API.
  const bool is_write = request.method != "GET";
  if (is_write && request.is_from_another_site())
    throw http::Refusal(403, "Another site may not send this.");
  // Before the checks, so that a refusal can hand back what was typed.
  const bool is_form = area == Area::pages && is_write;
  if (is_form) visit.form = http::Form::of_body(request.header("content-type"), request.body);
  require_access(visit, route.access);
  if (area == Area::api && !visit.parameters.empty() &&
      visit.parameters.front() != visit.contest().id) {
    refuse_as_unknown();
  }
  if (is_form && route.access != Access::anyone &&
      !is_same_secret(visit.form["csrf"], visit.csrf_token())) {
    throw http::Refusal(403, "The page is out of date. Go back, reload it, and try again.");
  }
  return route.handle(visit);
}

http::Response worded(const Visit& visit, const http::Refusal& refusal) {
  const http::Request& request = visit.request;
  const Area area = area_of(request);
  if (area == Area::pages) {
    if (refusal.status() != 401 || request.method != "GET") return error_page(visit, refusal);
    return http::redirect_to("/login?next=" + http::percent_encoded(own_address(visit)));
  }
  http::Response response = json_response(
      Json::object({{"code", refusal.status()}, {"message", refusal.what()}}), refusal.status());
  if (refusal.status() == 401) {
    response.headers.emplace_back(
        "WWW-Authenticate",
        area == Area::api ? R"(Basic realm="judge", charset="UTF-8")" : "Bearer");
  }
  return response;
}

http::Response finished(const Visit& visit, http::Response response) {
  const auto add_default = [&](const char* name, const char* value) {
    if (std::ranges::count(response.headers, name, &std::pair<std::string, std::string>::first) ==
        0) {
      response.headers.emplace_back(name, value);
    }
  };
  add_default("Content-Security-Policy", kPolicy);
  add_default("X-Content-Type-Options", "nosniff");
  add_default("Referrer-Policy", "same-origin");
  add_default("Cache-Control", "private, no-cache");
  if (area_of(visit.request) == Area::api) add_default("Access-Control-Allow-Origin", "*");
  if (response.status == 429) add_default("Retry-After", "10");
  ++visit.site.responses.at(response.status / 100);
  return response;
}

}  // namespace

const Routes& all_routes() {
  static const Routes routes = [] {
    Routes all;
    for (const auto part : {problem_pages, submission_list_page, submission_page, scoreboard_page,
                            clarification_pages, account_pages, admin_pages, assets, api_reading,
                            api_writing, api_feed, monitoring, worker_routes}) {
      std::ranges::move(part(), std::back_inserter(all));
    }
    return all;
  }();
  return routes;
}

http::Response answer(Site& site, const http::Request& request) {
  Visit visit = begin_visit(site, request);
  try {
    return finished(visit, dispatch(visit));
  } catch (const http::Refusal& refusal) {
    return finished(visit, worded(visit, refusal));
  } catch (const std::exception& error) {
    log_line(request.method + " " + request.path + " failed: " + error.what());
    return refuse(site, request,
                  {500, "The server failed, and nothing was changed. Its log has the cause."});
  }
}

// The pages that a whole contest keeps open. None checks a password or asks the dispatcher.
bool only_computes(const http::Request& request) {
  return request.method == "GET" &&
         (request.path == "/" || request.path == "/scoreboard" || request.path == "/submissions");
}

// With no account, this reads nothing from the store, which may be what failed.
http::Response refuse(Site& site, const http::Request& request, const http::Refusal& refusal) {
  const Visit visit = begin_visit(site, request);
  return finished(visit, worded(visit, refusal));
}

}  // namespace judge::web

#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "online/web/request_context.hpp"

namespace judge::web {

// The least that a route asks for. A handler narrows what is shown through RequestContext::viewer.
enum class Access : std::uint8_t { anyone, account, jury, admin, worker };

// Pages know a caller by a cookie, /api by Basic credentials, and /worker by the worker token.
struct Route {
  std::string method;
  std::string path;  // a * stands for one segment
  Access access;
  std::function<http::Response(const RequestContext& context)> handle;
};
using Routes = std::vector<Route>;

// Each is defined in the file of its name.
Routes account_pages();
Routes admin_account_pages();
Routes admin_downloads();
Routes admin_pages();
Routes balloon_page();
Routes clarification_pages();
Routes problem_list_page();
Routes problem_pages();
Routes pulse();
Routes rulings();
Routes scoreboard_page();
Routes submission_list_page();
Routes submission_page();
Routes assets();
Routes api_reading();
Routes api_writing();
Routes api_feed();
Routes monitoring();
Routes worker_routes();

const Routes& all_routes();

// For http::Server.
http::Response answer(Site& site, const http::Request& request);
http::Response refuse(Site& site, const http::Request& request, const http::Refusal& refusal);
bool is_cpu_bound(const http::Request& request);

}  // namespace judge::web

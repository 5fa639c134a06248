#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "online/contest/contest.hpp"
#include "result/terminal.hpp"

namespace judge::server {

// What `judge serve` prints once it is ready.
struct Greeting {
  const Contest& contest;
  std::string url;
  bool is_loopback = true;
  fs::path data;
  std::size_t teams = 0;
  std::size_t slots = 0;
  std::vector<std::string> languages;
  std::optional<std::string> isolation;  // none with a broker
  std::string admin_link;                // empty when there is an admin
};

std::string format_greeting(const Greeting& greeting, const Style& style);
Json greeting_json(const Greeting& greeting);

}  // namespace judge::server

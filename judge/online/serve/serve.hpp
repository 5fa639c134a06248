#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "engine/grading/engine.hpp"
#include "online/serve/greeting.hpp"

namespace judge::server {

struct ServeOptions {
  std::string address;  // HOST:PORT
  fs::path data;
  std::string broker_url;  // empty to judge in this process
  std::size_t submissions_per_minute = 0;
  bool wants_new_admin = false;
};

// Puts the store, the queue, the workers and the site together, and serves until judge is told to
// stop. `on_ready` is called before the first request is answered.
void serve_contest(Engine& engine, Contest contest, const ServeOptions& options,
                   const std::function<void(const Greeting&)>& on_ready);

}  // namespace judge::server

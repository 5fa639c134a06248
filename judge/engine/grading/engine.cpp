#include "engine/grading/engine.hpp"

#include "base/parallel.hpp"
#include "engine/problem/added.hpp"

namespace judge {
namespace {

fs::path cache_folder_of(const EngineOptions& options) {
  return options.cache_folder.empty() ? Cache::default_folder() : options.cache_folder;
}

}  // namespace

Engine::Engine(const EngineOptions& options)
    : jobs_(options.jobs != 0 ? options.jobs : available_cores()),
      catalogue_(options.root),
      cache_(options.use_cache ? Cache(cache_folder_of(options)) : Cache::disabled()),
      sandbox_(options.isolation),
      compiler_(sandbox_, cache_) {
  // A cache that this call does not use still holds other calls' programs.
  for (const fs::path& folder :
       {cache_folder_of(options), catalogue_.workspace(), added_problems_folder()}) {
    if (!folder.empty()) sandbox_.hide(folder);
  }
  sandbox_.hide_later([this] { return catalogue_.outlying_folders(); });
}

const Languages& Engine::languages() {
  const std::lock_guard lock(languages_mutex_);
  if (!languages_) languages_ = Languages::load();
  return *languages_;
}

Problem Engine::load(const ProblemLocation& location) {
  const auto known = catalogue_.with_id(location.id);
  if (!known || known->description != location.description) hide(location);
  return load_problem(location);
}

void Engine::hide(const ProblemLocation& location) {
  for (const fs::path& folder : location.folders()) sandbox_.hide(folder);
}

}  // namespace judge

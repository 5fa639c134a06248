// Stress-tests a source whose problem may be known or not.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "contestant/identify/identify.hpp"
#include "engine/stress/stress.hpp"

namespace judge {

// For a call that brings its own reference and generator, and so needs no problem: the one that the
// file names, if any.
std::optional<Identity> problem_named_by(const Catalogue& catalogue, const fs::path& file,
                                         const Source& source);

struct StressSearch {
  Stress stress;
  std::shared_ptr<const ReadyProblem> problem;  // null when the source failed to compile first
  FoundBy found_by = FoundBy::user;
};

// A small counterexample is explained in `language`. Throws as require_problem() does.
StressSearch search_for_failure(Engine& engine, const Source& source,
                                const std::optional<Identity>& identity, const Overrides& overrides,
                                StressOptions options, const std::string& language,
                                const Progress& progress);

}  // namespace judge

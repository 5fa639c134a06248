#include "engine/judging/prepared_problems.hpp"

namespace judge {

std::shared_ptr<const ReadyProblem> PreparedProblems::get(const ProblemLocation& location,
                                                          const Progress& progress) {
  return problems_.with(location.description, [&](std::shared_ptr<const ReadyProblem>& problem) {
    if (!problem) problem = prepare(engine_, location, overrides_, progress);
    return problem;
  });
}

}  // namespace judge

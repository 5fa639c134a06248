#include "contestant/add/store.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "contestant/add/problem_id.hpp"
#include "contestant/add/staging.hpp"
#include "engine/problem/added.hpp"

namespace judge {
namespace {

[[noreturn]] void refuse_to_overwrite(const fs::path& folder) {
  throw UserError(display_path(folder), msg("is already added"),
                  msg("pass --replace to overwrite it, or give another id"));
}

JudgeSettings settings_of(const CopiedProblem& problem) {
  const std::string& url = problem.settings.source;
  JudgeSettings settings;
  if (url.empty() ? std::ranges::all_of(problem.id, is_digit) : is_baekjoon_url(url)) {
    settings = {.allowances = Allowances::baekjoon, .compare = "lines"};
  }
  settings.override_with(problem.settings);
  return settings;
}

}  // namespace

fs::path added_folder_of(const Catalogue& catalogue, const std::string& id) {
  const std::optional<ProblemLocation> known = catalogue.with_id(id);
  if (!known) return {};
  return is_added(*known) ? known->description : known->additions;
}

void require_free_id(const Catalogue& catalogue, const std::string& id, bool may_replace) {
  if (!is_valid_id(id)) {
    throw UserError("", msg("\"{}\" cannot be a problem's id", printable_line(id)),
                    msg("give up to 64 letters, digits, - and _, as in 1260 or abc300_a"));
  }
  if (added_problems_folder().empty()) {
    throw UserError("", msg("there is no home folder to keep problems in"),
                    msg("set HOME or XDG_DATA_HOME"));
  }
  const std::optional<ProblemLocation> taken = catalogue.with_id(id);
  if (taken && !is_added(*taken) && !taken->is_collected) {
    throw UserError(display_path(taken->description), msg("is already problem {}", id),
                    msg("judge on it with judge submit FILE -p {}, or give another id", id));
  }
  const fs::path earlier = added_folder_of(catalogue, id);
  if (!earlier.empty() && !may_replace) refuse_to_overwrite(earlier);
}

ProblemLocation store_problem(const Catalogue& catalogue, const CopiedProblem& problem,
                              const OwnPrograms& programs, bool may_replace) {
  require_free_id(catalogue, problem.id, may_replace);
  const Staging staging(added_problems_folder());
  const fs::path draft = staging.path() / "new";
  std::size_t number = 0;
  for (const Sample& sample : problem.samples) {
    write_file(draft / fmt::format("sample/{}.in", ++number), sample.input);
    write_file(draft / fmt::format("sample/{}.ans", number), sample.answer);
  }
  amend_problem(draft, programs, settings_of(problem));

  const std::optional<ProblemLocation> earlier = catalogue.with_id(problem.id);
  const fs::path folder = added_problems_folder() / (earlier ? earlier->id : problem.id);
  std::error_code error;
  if (may_replace) fs::rename(folder, staging.path() / "old", error);
  // This fails on a folder that holds anything, such as one added since the catalogue was read.
  fs::rename(draft, folder, error);
  if (error == std::errc::directory_not_empty) refuse_to_overwrite(folder);
  if (error) throw SystemError(folder, msg("cannot be written: {}", error.message()));
  return catalogue.with_id(problem.id).value_or(ProblemLocation::of_package(folder));
}

void amend_problem(const fs::path& folder, const OwnPrograms& programs, JudgeSettings settings) {
  saved_judge_settings(folder);  // a broken file must not leave the programs half replaced
  programs.write(folder, settings);
  save_judge_settings(folder, settings);
}

}  // namespace judge

#include "contestant/add/store.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "contestant/add/problem_id.hpp"
#include "engine/problem/added.hpp"

namespace judge {
namespace {

[[noreturn]] void refuse_to_overwrite(const fs::path& folder) {
  throw UserError(display_path(folder), msg("is already added"),
                  msg("pass --replace to overwrite it, or give another id"));
}

// A hidden folder beside the problems, from which one can be renamed into place.
class Staging {
 public:
  explicit Staging(const fs::path& store) {
    std::error_code reported_by_mkdtemp;
    fs::create_directories(store, reported_by_mkdtemp);
    std::string name = store / ".partial-XXXXXX";
    if (::mkdtemp(name.data()) == nullptr) {
      const Message cause = msg("cannot be written: {}", errno_message(errno));
      throw UserError(store, cause, msg("set XDG_DATA_HOME to a folder that you may write to"));
    }
    path_ = name;
  }
  Staging(const Staging&) = delete;
  ~Staging() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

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
  if (taken && !is_added(*taken)) {
    throw UserError(display_path(taken->description), msg("is already problem {}", id),
                    msg("judge on it with judge submit FILE -p {}, or give another id", id));
  }
  if (taken && !may_replace) refuse_to_overwrite(taken->description);
}

ProblemLocation store_problem(const Catalogue& catalogue, const CopiedProblem& problem,
                              bool may_replace) {
  require_free_id(catalogue, problem.id, may_replace);
  const Staging staging(added_problems_folder());
  const fs::path draft = staging.path() / "new";
  std::size_t number = 0;
  for (const Sample& sample : problem.samples) {
    write_file(draft / fmt::format("sample/{}.in", ++number), sample.input);
    write_file(draft / fmt::format("sample/{}.ans", number), sample.answer);
  }
  save_judge_settings(draft, settings_of(problem));

  const std::optional<ProblemLocation> earlier = catalogue.with_id(problem.id);
  const fs::path folder = added_problems_folder() / (earlier ? earlier->id : problem.id);
  std::error_code error;
  if (may_replace) fs::rename(folder, staging.path() / "old", error);
  // This fails on a folder that holds anything, such as one added since the catalogue was read.
  fs::rename(draft, folder, error);
  if (error == std::errc::directory_not_empty) refuse_to_overwrite(folder);
  if (error) throw SystemError(folder, msg("cannot be written: {}", error.message()));
  return ProblemLocation::of_package(folder);
}

}  // namespace judge

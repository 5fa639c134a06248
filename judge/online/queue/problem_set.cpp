#include "online/queue/problem_set.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/parallel.hpp"
#include "base/text.hpp"
#include "engine/judging/prepare.hpp"
#include "engine/statement/render.hpp"
#include "online/contest/points.hpp"
#include "online/queue/log.hpp"

namespace judge {
namespace {

void warn_of_large_statements(const ServedProblem& served, std::vector<Message>& warnings) {
  for (const auto& [language, file] : served.problem().statements) {
    if (!can_render(file) || fs::file_size(file) <= kMaxStatementBytes) continue;
    warnings.push_back(msg("{} is larger than {}, so the problem's page will not show it",
                           display_path(file), format_bytes(kMaxStatementBytes)));
  }
}

void warn_of_embargo(const ServedProblem& served, Contest& contest) {
  const std::string& embargo = served.problem().embargo_until;
  const std::optional<Instant> end = parse_instant(embargo);
  if (!contest.is_open || !end || *end <= current_time()) return;
  contest.warnings.push_back(
      msg("problem {} is under embargo until {}, and anyone may register to read it", served.id,
          embargo));
}

}  // namespace

std::optional<double> ServedProblem::max_score() const {
  const Problem& its = problem();
  if (!its.has_scores) return kPassFailPoints;
  if (its.grading != Grading::grader_rules)
    return its.secret_group().score_rule.value_or(ScoreRule()).max_score;
  const double highest = its.root_group.grader.highest;
  return std::isfinite(highest) ? std::optional(highest) : std::nullopt;
}

ProblemSet::ProblemSet(Engine& engine, Contest& contest, Snapshots& snapshots,
                       PreparedSnapshots& prepared, bool has_workers)
    : engine_(engine),
      contest_(contest),
      snapshots_(snapshots),
      prepared_(prepared),
      has_workers_(has_workers) {
  Problems problems;
  for (ContestProblem& entry : std::exchange(contest.problems, {})) {
    if (entry.opens_on_use) {
      contest.problems.push_back(std::move(entry));
      continue;
    }
    try {
      problems.push_back(load(entry));
      warn_of_large_statements(problems.back(), contest.warnings);
      warn_of_embargo(problems.back(), contest);
      contest.problems.push_back(entry);
    } catch (const UserError& error) {
      if (!contest.is_practice) throw;
      contest.warnings.push_back(msg("problem {} is left out: {}", entry.id, error.full_message()));
    }
  }
  problems_ = std::make_shared<const Problems>(std::move(problems));
  for (const ContestProblem& entry : contest.problems) entries_.emplace(entry.id, &entry);
}

ServedProblem ProblemSet::load(const ContestProblem& entry) {
  may_have_strays_ = true;
  const Problem original = engine_.load(entry.locate());
  if (contest_.ranks_by_score && original.lower_score_is_better) {
    throw UserError(display_path(original.location.description),
                    msg("is won by the lowest score, which ranking: ioi cannot add up"),
                    msg("make its highest score the best, or leave it out"));
  }
  try {
    return from_snapshot(entry, original);
  } catch (const UserError&) {
    // The original most likely fails too, and its error names the files that the setter knows.
    prepare(engine_, original);
    throw;
  }
}

ServedProblem ProblemSet::from_snapshot(const ContestProblem& entry, const Problem& original) {
  const std::string hash = snapshots_.take(original.location);
  // A fault of the original, such as a link that leads outside, need not show in the copy.
  const Problem copy = engine_.load(prepared_.open(hash));
  const auto faults_of = [](const Problem& problem) {
    return std::ranges::count_if(problem.faults, &Fault::spoils_verdicts);
  };
  if (faults_of(copy) < faults_of(original) ||
      !std::ranges::equal(copy.tests, original.tests, {}, &TestCase::name, &TestCase::name)) {
    throw UserError(display_path(original.location.tests), msg("changed while it was being copied"),
                    msg("try again"));
  }
  if (entry.opens_on_use && copy.is_costly_to_prepare()) {
    // Its suite takes compilers and many seconds, which are a worker's to spend.
    if (copy.solutions.empty() || faults_of(copy) > 0) copy.require_judgeable();
    return {entry.id, entry.label, hash, prepare(engine_, copy, {.scope = Scope::samples}), true};
  }
  const auto time_limit =
      original.limits.time_is_unknown ? std::nullopt : std::optional(original.limits.time);
  return {entry.id, entry.label, hash, prepared_.get(hash, time_limit).problem, entry.opens_on_use};
}

void ProblemSet::reload() {
  const std::lock_guard one_at_a_time(reload_mutex_);
  Problems problems;
  for (const ContestProblem& entry : contest_.problems) {
    if (!entry.opens_on_use) problems.push_back(load(entry));
  }
  const std::shared_ptr<const Problems> before = all();
  const std::map<std::string, Message> unusable = faults();
  parallel_for(problems.size(), compile_lanes(), [&](std::size_t i, std::size_t) {
    if (problems[i].hash == (*before)[i].hash || unusable.contains(problems[i].id)) return;
    try {
      compile_package_tools(engine_, problems[i].problem());
    } catch (const SystemError&) {
      return;  // not the edit's fault; compile_tools() names it
    }
  });
  const std::lock_guard lock(mutex_);
  problems_ = std::make_shared<const Problems>(std::move(problems));
  summaries_.clear();
  may_have_strays_ = true;
  ++reload_count_;
}

// More than a small machine has cores, so that a few slow compiles do not keep the rest waiting.
std::size_t ProblemSet::compile_lanes() const {
  return std::max<std::size_t>(4, engine_.jobs());
}

void ProblemSet::compile_tools() {
  Problems problems = *all();
  std::erase_if(problems, [&](const ServedProblem& one) {
    return one.opened_on_use || !status_of(one).needs_compiling;
  });
  parallel_for(problems.size(), compile_lanes(),
               [&](std::size_t i, std::size_t) { compile(problems[i]); });
}

void ProblemSet::compile(const ServedProblem& problem) {
  try {
    compile_package_tools(engine_, problem.problem());
  } catch (const Error& error) {
    const bool is_this_machines = dynamic_cast<const SystemError*>(&error) != nullptr ||
                                  dynamic_cast<const Unsupported*>(&error) != nullptr;
    if (!has_workers_ || !is_this_machines)
      return set_fault(problem, &Status::compile_fault, error.full_message());
    log_warning(msg("the programs of problem {} cannot be checked on this machine: {}", problem.id,
                    error.summary()));
  }
  set_fault(problem, &Status::compile_fault, {});
  const std::lock_guard lock(mutex_);
  statuses_[problem.hash].needs_compiling = false;
}

bool ProblemSet::restore(const ServedProblem& problem) {
  const auto is_whole = [&] {
    try {
      prepared_.open(problem.hash);
      return true;
    } catch (const SnapshotError&) {
      return false;
    }
  };
  Message fault;
  try {
    if (!is_whole()) {
      may_have_strays_ = true;
      if (snapshots_.take(entry_of(problem.id)->locate()) == problem.hash) {
        prepared_.open(problem.hash);
      } else if (!is_whole()) {
        fault =
            msg("its snapshot is lost, and its files have been edited since; reload the problems");
      }
    }
  } catch (const Error& error) {
    fault = error.full_message();
  } catch (const fs::filesystem_error& error) {
    fault = msg("{}: {}", snapshots_.folder(), errno_message(error.code().value()));
  }
  set_fault(problem, &Status::snapshot_fault, fault);
  return fault.empty();
}

ProblemSet::Status ProblemSet::status_of(const ServedProblem& problem) const {
  const std::lock_guard lock(mutex_);
  const auto found = statuses_.find(problem.hash);
  return found == statuses_.end() ? Status() : found->second;
}

void ProblemSet::set_fault(const ServedProblem& problem, Message Status::*kind,
                           const Message& fault) {
  if (fault.empty() != (status_of(problem).*kind).empty()) {
    log_warning(fault.empty() ? msg("problem {} has recovered", problem.id)
                              : msg("problem {} is unusable: {}", problem.id, fault));
  }
  const std::lock_guard lock(mutex_);
  statuses_[problem.hash].*kind = fault;
}

std::map<std::string, Message> ProblemSet::faults() const {
  std::map<std::string, Message> faults;
  const std::shared_ptr<const Problems> problems = all();
  for (const ServedProblem& problem : *problems) {
    const Status status = status_of(problem);
    for (const Message& fault : {status.snapshot_fault, status.compile_fault}) {
      if (!fault.empty()) faults.emplace(problem.id, fault);
    }
  }
  return faults;
}

std::set<std::string> ProblemSet::hashes(std::set<std::string> more) const {
  const std::shared_ptr<const Problems> problems = all();
  for (const ServedProblem& problem : *problems) more.insert(problem.hash);
  return more;
}

void ProblemSet::trim(const std::set<std::string>& in_use) {
  const std::unique_lock no_reload(reload_mutex_, std::try_to_lock);
  if (!no_reload || !may_have_strays_.exchange(false)) return;
  const std::set<std::string> wanted = hashes({});
  const std::set<std::string> kept = hashes(in_use);
  if (!prepared_.keep_only(kept) || kept != wanted) may_have_strays_ = true;
  const std::lock_guard lock(mutex_);
  std::erase_if(statuses_, [&](const auto& entry) { return !wanted.contains(entry.first); });
}

std::shared_ptr<const ProblemSet::Problems> ProblemSet::all() const {
  const std::lock_guard lock(mutex_);
  return problems_;
}

std::shared_ptr<const ServedProblem> ProblemSet::find_open(std::string_view id) const {
  const std::shared_ptr<const Problems> problems = all();
  const auto found = std::ranges::find(*problems, id, &ServedProblem::id);
  if (found == problems->end()) return nullptr;
  return {problems, &*found};
}

const ContestProblem* ProblemSet::entry_of(std::string_view id) const {
  const auto found = entries_.find(id);
  return found == entries_.end() ? nullptr : found->second;
}

std::shared_ptr<const ServedProblem> ProblemSet::find(std::string_view id) {
  const ContestProblem* entry = entry_of(id);
  if (auto open = find_open(id); open || entry == nullptr) return open;
  const std::shared_lock no_reload(reload_mutex_);
  openings_.with(entry->id, [&](bool& has_failed) {
    try {
      if (find_open(id)) return;
      ServedProblem opened = load(*entry);
      const std::lock_guard lock(mutex_);
      auto more = std::make_shared<Problems>(*problems_);
      more->push_back(std::move(opened));
      problems_ = std::move(more);
      summaries_.erase(entry->id);
    } catch (const Error& error) {
      if (std::exchange(has_failed, true)) return;
      log_warning(msg("problem {} is unusable: {}", entry->id, error.full_message()));
    }
  });
  return find_open(id);
}

std::shared_ptr<const ProblemSummary> ProblemSet::summary_of(const ContestProblem& entry) {
  std::unique_lock lock(mutex_);
  if (const auto known = summaries_.find(entry.id); known != summaries_.end()) return known->second;
  const std::shared_ptr<const Problems> open = problems_;
  lock.unlock();
  const auto served = std::ranges::find(*open, entry.id, &ServedProblem::id);
  auto summary = std::make_shared<ProblemSummary>(entry.location.id);
  try {
    *summary = served != open->end() ? ProblemSummary(served->problem())
                                     : ProblemSummary(load_problem(entry.locate()));
  } catch (const UserError&) {
    summary->time_is_unknown = true;  // find() logs the cause
  }
  lock.lock();
  if (open == problems_) summaries_[entry.id] = summary;
  return summary;
}

std::shared_ptr<const ServedProblem> ProblemSet::with_all_tests(
    std::shared_ptr<const ServedProblem> problem) {
  if (!problem->opened_on_use || !problem->problem().is_costly_to_prepare()) return problem;
  try {
    ServedProblem whole = *problem;
    whole.ready = prepared_.get(problem->hash, problem->problem().limits.time).problem;
    return std::make_shared<const ServedProblem>(std::move(whole));
  } catch (const Error&) {
    return problem;  // only the workers may have the compilers
  }
}

}  // namespace judge

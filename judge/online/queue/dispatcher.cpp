#include "online/queue/dispatcher.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "online/queue/log.hpp"

namespace judge {
namespace {

// The broker has the first try at a job whose worker has gone silent.
constexpr Duration kLostAfter = 3 * kAckWait;

// A postponed job waits for a quarter of the time that it has waited so far, within these.
constexpr Duration kMinPostponement = std::chrono::milliseconds(500);
constexpr Duration kMaxPostponement = std::chrono::seconds(10);

// The database's own constraints ensure that these exist.
template <class T>
T present(std::optional<T> row) {
  if (!row)
    throw SystemError(kDatabaseName, msg("a row is missing"),
                      msg("restore a file from judge backup"));
  return std::move(*row);
}

}  // namespace

Dispatcher::Dispatcher(Store& store, FindProblem find_problem, Standings& standings, Clocks clocks)
    : store_(store),
      find_problem_(std::move(find_problem)),
      standings_(standings),
      clocks_(std::move(clocks)) {
  rank_again({});
  const Store::Reader database = store.read();
  for (const JudgementRecord& judgement : open_judgements(database)) {
    const Id account = present(submission_by_id(database, judgement.submission)).account;
    enqueue(judgement.id, {account, judgement.rejudging != 0, judgement.attempt});
  }
}

void Dispatcher::rank(const Submission& submission) {
  const Summary summary = submission.summary.value_or(Summary());
  standings_.record({submission.id, submission.account, submission.problem, submission.time,
                     verdict_in(submission.summary), summary.score, subtasks_in(summary),
                     submission.is_ignored});
}

void Dispatcher::rank_again(const SubmissionFilter& filter) {
  // A page is read under the lock, so that no newer verdict is overwritten.
  for (Id after = 0;;) {
    const std::lock_guard lock(mutex_);
    const std::vector<Submission> page =
        submissions_after(store_.read(), filter, after, kSubmissionsAtOnce);
    if (page.empty()) return;
    for (const Submission& submission : page) rank(submission);
    after = page.back().id;
  }
}

void Dispatcher::rule(Ruling ruling, const std::optional<Result>& result) {
  const std::lock_guard lock(mutex_);
  Store::Transaction transaction = store_.write();
  ruling.time = clocks_.wall();
  if (result) {
    ruling.judgement = add_judgement(transaction, ruling.submission, 0);
    save_result(transaction, ruling.judgement, summary_of(*result), outcome_json(*result).dump(),
                ruling.time);
  }
  add_ruling(transaction, ruling);
  const Submission submission = present(submission_by_id(transaction, ruling.submission));
  transaction.commit();
  rank(submission);
}

void Dispatcher::enqueue(Id judgement, const Open& open) {
  leases_.erase(judgement);
  open_[judgement] = open;
  queue_of(open).push(open.account, judgement);
  changed_.notify_all();
}

Id Dispatcher::submit(Submission submission, const FileSet& files) {
  const std::lock_guard lock(mutex_);
  Store::Transaction transaction = store_.write();
  submission.id = add_submission(transaction, submission, files);
  const Id judgement = add_judgement(transaction, submission.id, 0);
  transaction.commit();
  rank(submission);
  enqueue(judgement, {submission.account});
  ++metrics_.submissions;
  return submission.id;
}

Id Dispatcher::rejudge(const SubmissionFilter& filter, const std::string& subject) {
  // A judgement that has yet to start will see the problem as it is now.
  const auto needs_none = [&](const Submission& submission) {
    const JudgementRecord newest = judgements_of(store_.read(), submission.id).back();
    const bool is_jurys = std::ranges::count(rulings_on(store_.read(), submission.id), newest.id,
                                             &Ruling::judgement) > 0;
    return (!newest.started && !newest.summary) || (is_jurys && filter.id == 0) ||
           !find_problem_(submission.problem);
  };
  // Two at once would both take a submission for one that needs it.
  const std::lock_guard one_at_a_time(rejudge_mutex_);
  Id rejudging = 0;
  for_each_page(store_, filter, [&](std::vector<Submission> page) {
    std::erase_if(page, needs_none);
    if (page.empty()) return;
    const std::lock_guard lock(mutex_);
    Store::Transaction transaction = store_.write();
    if (rejudging == 0) rejudging = add_rejudging(transaction, subject, clocks_.wall());
    std::vector<std::pair<Id, Open>> added;
    added.reserve(page.size());
    for (const Submission& one : page)
      added.emplace_back(add_judgement(transaction, one.id, rejudging), Open{one.account, true});
    transaction.commit();
    for (const auto& [judgement, open] : added) enqueue(judgement, open);
  });
  return rejudging;
}

std::optional<Job> Dispatcher::take(const Capacity& capacity, Duration timeout) {
  Id judgement = 0;
  std::unique_lock lock(mutex_);
  resume_postponed();
  const bool has_job = changed_.wait_for(lock, timeout, [&] {
    if (leases_.size() < capacity.for_live) judgement = live_.pop();
    if (judgement == 0 && leases_.size() < capacity.for_rejudging) judgement = rejudges_.pop();
    return judgement != 0;
  });
  if (!has_job) return std::nullopt;
  leases_[judgement] = {clocks_.steady(), clocks_.steady()};
  return Job{judgement, open_.at(judgement).attempt};
}

void Dispatcher::put_back(const Job& job) {
  const std::lock_guard lock(mutex_);
  const auto lease = leases_.find(job.judgement);
  if (lease != leases_.end() && !lease->second.progress)
    enqueue(job.judgement, open_.at(job.judgement));
}

void Dispatcher::pass_on(const Job& job) {
  const std::lock_guard lock(mutex_);
  const auto open = open_.find(job.judgement);
  if (open == open_.end() || open->second.attempt != job.attempt) return;
  retry(present(judgement_by_id(store_.read(), job.judgement)));
}

std::optional<Assignment> Dispatcher::start(const Job& job) {
  const std::lock_guard lock(mutex_);
  const auto open = open_.find(job.judgement);
  if (open == open_.end() || open->second.attempt != job.attempt) return std::nullopt;
  JudgementRecord judgement = present(judgement_by_id(store_.read(), job.judgement));
  const Submission submission = present(submission_by_id(store_.read(), judgement.submission));
  const std::optional<ProblemVersion> problem = find_problem_(submission.problem);
  if (!problem || judgement.unanswered >= kMaxUnanswered) {
    finish(judgement,
           judge_error_result(
               problem ? msg("it was started {} times, and each time the worker died or lost touch",
                             kMaxUnanswered)
                       : msg("problem {} is no longer served", submission.problem)));
    return std::nullopt;
  }
  Assignment assignment{job,
                        stored(submission.time),
                        problem->hash,
                        problem->time_limit,
                        submission.language,
                        submission.entry_point,
                        files_of(store_.read(), submission.id)};

  Store::Transaction transaction = store_.write();
  if (!judgement.started) {
    judgement.started = clocks_.wall();
    announce_start(transaction, judgement.id);
  }
  ++judgement.unanswered;
  save_progress(transaction, judgement);
  transaction.commit();

  // A job from before a restart may come while it is waiting to be sent again.
  queue_of(open->second).remove(open->second.account, job.judgement);
  Lease& lease = leases_[job.judgement];
  drained_ = std::max(drained_, lease.sent);
  lease.heard = clocks_.steady();
  lease.progress.emplace();
  lease.problem_hash = problem->hash;
  return assignment;
}

void Dispatcher::accept(const Report& report) {
  const std::lock_guard lock(mutex_);
  const Id id = report.job.judgement;
  const auto open = open_.find(id);
  if (open == open_.end()) {
    if (report.kind == Report::Kind::result) ++metrics_.repeated_results;
    return;
  }
  const bool is_current = open->second.attempt == report.job.attempt;
  if (report.kind == Report::Kind::progress) {
    if (!is_current) return;
    queue_of(open->second).remove(open->second.account, id);
    leases_[id].heard = clocks_.steady();
    leases_[id].progress = report.result;
    return;
  }
  JudgementRecord judgement = present(judgement_by_id(store_.read(), id));
  if (stored(present(submission_by_id(store_.read(), judgement.submission)).time) != report.ticket)
    return;
  if (report.kind == Report::Kind::result) return finish(judgement, report.result);
  if (!is_current) return;
  --judgement.unanswered;
  if (report.is_postponement()) return postpone(judgement, report.result.reason);
  if (report.kind == Report::Kind::release) return retry(judgement);
  accept_failure(judgement, report.result.reason);
}

void Dispatcher::accept_failure(JudgementRecord judgement, const Message& reason) {
  ++metrics_.failures;
  log_line(fmt::format("submission {}, failure {} of {}: {}", judgement.submission,
                       ++judgement.failures, kMaxFailures, reason.english()));
  if (judgement.failures < kMaxFailures) return retry(judgement);
  finish(judgement, judge_error_result(reason));
}

void Dispatcher::postpone(const JudgementRecord& judgement, const Message& reason) {
  retry(judgement);
  const Open& open = open_.at(judgement.id);
  queue_of(open).remove(open.account, judgement.id);
  const Clock::time_point now = clocks_.steady();
  const auto [entry, is_new] = postponed_.try_emplace(judgement.id, Postponement{now});
  Postponement& its = entry->second;
  its.until =
      now + std::clamp<Clock::duration>((now - its.since) / 4, kMinPostponement, kMaxPostponement);
  its.reason = reason;
  ++metrics_.postponements;
  if (is_new)
    log_line(fmt::format("submission {} waits: {}", judgement.submission, reason.english()));
}

void Dispatcher::resume_postponed() {
  const Clock::time_point now = clocks_.steady();
  for (auto& [judgement, its] : postponed_) {
    if (!its.until || *its.until > now) continue;
    its.until.reset();
    enqueue(judgement, open_.at(judgement));
  }
}

void Dispatcher::retry(JudgementRecord judgement) {
  ++judgement.attempt;
  Store::Transaction transaction = store_.write();
  save_progress(transaction, judgement);
  transaction.commit();
  Open open = open_.at(judgement.id);
  open.attempt = judgement.attempt;
  enqueue(judgement.id, open);
}

void Dispatcher::finish(const JudgementRecord& judgement, const Result& result) {
  Store::Transaction transaction = store_.write();
  save_progress(transaction, judgement);
  save_result(transaction, judgement.id, summary_of(result), outcome_json(result).dump(),
              clocks_.wall());
  const Submission submission = present(submission_by_id(transaction, judgement.submission));
  transaction.commit();

  rank(submission);
  const Open open = open_.extract(judgement.id).mapped();
  queue_of(open).remove(open.account, judgement.id);
  leases_.erase(judgement.id);
  postponed_.erase(judgement.id);
  changed_.notify_all();
  ++metrics_.results;
  if (result.verdict != Verdict::judge_error) return;
  ++metrics_.judge_errors;
  log_line(fmt::format("submission {} is JE: {}", submission.id, result.reason.english()));
}

void Dispatcher::note_drained(Clock::time_point time) {
  const std::lock_guard lock(mutex_);
  drained_ = std::max(drained_, time);
}

std::size_t Dispatcher::requeue_lost_jobs() {
  const std::lock_guard lock(mutex_);
  std::vector<Id> lost;
  for (const auto& [judgement, lease] : leases_) {
    if (lease.heard + kLostAfter < drained_) lost.push_back(judgement);
  }
  for (const Id judgement : lost) retry(present(judgement_by_id(store_.read(), judgement)));
  metrics_.lost_jobs += lost.size();
  return lost.size();
}

std::optional<Result> Dispatcher::progress_of(Id judgement) const {
  const std::lock_guard lock(mutex_);
  const auto lease = leases_.find(judgement);
  return lease == leases_.end() ? std::nullopt : lease->second.progress;
}

Dispatcher::Metrics Dispatcher::metrics() const {
  const std::lock_guard lock(mutex_);
  Metrics metrics = metrics_;
  metrics.waiting = live_.size();
  metrics.waiting_rejudges = rejudges_.size();
  metrics.out = leases_.size();
  metrics.postponed = postponed_.size();
  for (const auto& [judgement, its] : postponed_) {
    if (its.until) ++(open_.at(judgement).is_rejudge ? metrics.waiting_rejudges : metrics.waiting);
  }
  return metrics;
}

std::vector<Message> Dispatcher::obstacles() const {
  constexpr std::size_t kMaxReasons = 5;
  const std::lock_guard lock(mutex_);
  std::vector<Message> reasons;
  for (const auto& [judgement, its] : postponed_) {
    if (std::ranges::count(reasons, its.reason) == 0) reasons.push_back(its.reason);
    if (reasons.size() == kMaxReasons) break;
  }
  return reasons;
}

std::set<std::string> Dispatcher::problems_in_use() const {
  const std::lock_guard lock(mutex_);
  std::set<std::string> hashes;
  for (const auto& [judgement, lease] : leases_) {
    if (!lease.problem_hash.empty()) hashes.insert(lease.problem_hash);
  }
  return hashes;
}

}  // namespace judge

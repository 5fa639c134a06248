#include "online/queue/errands.hpp"

#include <algorithm>
#include <array>

#include "online/contest/secrets.hpp"

namespace judge {
namespace {

constexpr std::array<std::string_view, 4> kErrandNames = {"cause", "counterexample", "samples",
                                                          "input"};
// Each may hold a source of 512 KiB.
constexpr std::size_t kMaxErrands = 200;
constexpr std::size_t kMaxSearchesOfAnAccount = 3;
constexpr std::size_t kMaxKeptRuns = 2 * kMaxErrands;
// By then, the worker that took it must have died.
constexpr Duration kErrandLostAfter = std::chrono::minutes(5);

std::string_view name_of_errand(Errand::Kind kind) {
  return kErrandNames.at(static_cast<std::size_t>(kind));
}

}  // namespace

Json to_json(const Errand& errand) {
  return to_json(errand.assignment)
      .add("kind", name_of_errand(errand.kind))
      .add("test", errand.test)
      .add("input", to_base64(errand.input))
      .add("explains_crash", errand.explains_crash);
}

Errand read_errand(const Json& json) {
  const auto* const kind = std::ranges::find(kErrandNames, json["kind"].text());
  if (kind == kErrandNames.end()) throw JsonError(msg("kind is unknown."));
  return {static_cast<Errand::Kind>(kind - kErrandNames.begin()), read_assignment(json),
          json["test"].text(), from_base64(json["input"].text()).value_or(""),
          json["explains_crash"].boolean()};
}

// Tickets count from the time, so that a worker's answer from before a restart fits none.
Errands::Errands(Store& store, const Dispatcher& dispatcher)
    : store_(store), dispatcher_(dispatcher), last_ticket_(stored(current_time()) * 1000) {}

Id Errands::add(Open open) {
  const Id ticket = ++last_ticket_;
  open.errand.assignment.job = {ticket, 1};
  open.errand.assignment.ticket = ticket;
  queue_of(open).push(open.account, ticket);
  open_.emplace(ticket, std::move(open));
  added_.notify_all();
  return ticket;
}

void Errands::drop_what_is_old() {
  std::erase_if(open_, [](const auto& entry) {
    const std::optional<Clock::time_point>& taken = entry.second.taken;
    return taken && elapsed_since(*taken) > kErrandLostAfter;
  });
  for (auto& [account, run] : runs_) {
    if (!run.result && !open_.contains(run.errand.assignment.ticket))
      run.result = judge_error_result(msg("the worker gave no answer"));
  }
  if (runs_.size() <= kMaxKeptRuns) return;
  runs_.erase(std::ranges::min_element(runs_, {}, [](const auto& entry) {
    return std::pair(!entry.second.result, entry.second.started);
  }));
}

std::optional<Result> Errands::finding(Id account, Id judgement, Errand::Kind kind,
                                       const std::function<Errand()>& make) {
  const std::lock_guard lock(mutex_);
  const std::string text = finding_text(store_.read(), judgement, name_of_errand(kind));
  if (!text.empty()) return read_outcome(Json::parse(text));
  drop_what_is_old();
  std::size_t own = 0;
  for (const auto& [ticket, open] : open_) {
    if (open.judgement == judgement && open.errand.kind == kind) return std::nullopt;
    if (open.account == account) ++own;
  }
  // The page that asks will ask again.
  if (own < kMaxSearchesOfAnAccount && open_.size() < kMaxErrands / 2)
    add({account, judgement, make()});
  return std::nullopt;
}

bool Errands::start_run(Id account, const std::string& problem, Errand errand) {
  const std::lock_guard lock(mutex_);
  if (const auto last = runs_.extract(account)) {
    runs_waiting_.remove(account, last.mapped().errand.assignment.ticket);
    open_.erase(last.mapped().errand.assignment.ticket);
  }
  drop_what_is_old();
  if (open_.size() >= kMaxErrands) return false;
  runs_[account] = {problem, open_.at(add({account, 0, std::move(errand)})).errand};
  return true;
}

std::optional<Errands::Run> Errands::run_of(Id account) const {
  const std::lock_guard lock(mutex_);
  const auto found = runs_.find(account);
  return found == runs_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Errand> Errands::take(Duration timeout) {
  std::unique_lock lock(mutex_);
  drop_what_is_old();
  const auto is_due = [&] {
    return runs_waiting_.size() + searches_.size() > 0 && dispatcher_.metrics().waiting == 0;
  };
  if (!added_.wait_for(lock, timeout, is_due)) return std::nullopt;
  Open& open = open_.at((runs_waiting_.size() > 0 ? runs_waiting_ : searches_).pop());
  open.taken = Clock::now();
  return open.errand;
}

void Errands::finish(Id ticket, const Result& result) {
  const std::lock_guard lock(mutex_);
  const auto found = open_.find(ticket);
  if (found == open_.end() || !found->second.taken) return;
  const Open open = std::move(open_.extract(found).mapped());
  if (open.judgement == 0) {
    runs_.at(open.account).result = result;
    return;
  }
  Store::Transaction transaction = store_.write();
  save_finding(transaction, open.judgement, name_of_errand(open.errand.kind),
               outcome_json(result).dump());
  transaction.commit();
}

}  // namespace judge

#include "online/web/site.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "online/queue/disk_space.hpp"
#include "online/store/schedule.hpp"

namespace judge::web {
namespace {

constexpr const char* kThawed = "thawed";
constexpr const char* kFinalized = "finalized";
constexpr std::size_t kQuestionsPerMinute = 10;
constexpr std::size_t kRunsPerMinute = 10;

std::int64_t stored_moment(Store& store, const char* key) {
  return parse_integer(setting(store.read(), key)).value_or(0);
}

EventTokens new_tokens(Store& store) {
  Store::Transaction transaction = store.write();
  EventTokens tokens(transaction);
  transaction.commit();
  return tokens;
}

std::vector<std::string> former_languages_of(const Site::Parts& parts) {
  std::vector<std::string> ids = languages_used(parts.store.read());
  for (const LanguagePtr& language : parts.languages) std::erase(ids, language->id);
  return ids;
}

}  // namespace

Site::Site(Parts its_parts)
    : parts(std::move(its_parts)),
      event_tokens(new_tokens(parts.store)),
      former_languages(former_languages_of(parts)),
      authenticator(parts.store),
      explanations(parts.engine),
      submission_rate(parts.submissions_per_minute),
      question_rate(kQuestionsPerMinute),
      run_rate(kRunsPerMinute),
      thawed_(stored_moment(parts.store, kThawed)),
      finalized_(stored_moment(parts.store, kFinalized)) {}

ContestState Site::state() const {
  const Contest& contest = parts.contest;
  const Instant now = current_time();
  const auto if_past = [&](std::optional<Instant> time) {
    return time && *time <= now ? time : std::nullopt;
  };
  // A mark from before the end is a rehearsal's: the contest's times have been moved since.
  const auto if_after_end = [&](std::int64_t moment) {
    return instant_of(moment) >= contest.end() ? std::optional(instant_of(moment)) : std::nullopt;
  };
  ContestState state{if_past(contest.start), if_past(contest.freeze_time()),
                     if_past(contest.end())};
  if (state.frozen) state.thawed = if_after_end(thawed_);
  state.finalized = if_after_end(finalized_);
  if (state.finalized && !state.is_frozen()) {
    state.end_of_updates = std::max(state.finalized, state.thawed).value_or(now) + Span(1);
  }
  return state;
}

void Site::mark(const char* key, std::atomic<std::int64_t>& moment) {
  const std::int64_t now = stored(current_time());
  Store::Transaction transaction = parts.store.write();
  set_setting(transaction, key, std::to_string(now));
  if (&moment == &thawed_)
    repeat_judgement_events(transaction, parts.contest.freeze_time().value_or(Instant()));
  transaction.commit();
  moment = now;
}

std::pair<ContestState, Id> Site::state_and_last_event() {
  const std::lock_guard lock(marking_mutex_);
  const Id last = last_event(parts.store.read());
  return {state(), last};
}

void Site::thaw() {
  const std::lock_guard lock(marking_mutex_);
  const ContestState now = state();
  if (!now.is_frozen()) throw http::Refusal(409, msg("The scoreboard is not frozen."));
  if (!now.ended) throw http::Refusal(409, msg("The contest has not ended yet."));
  mark(kThawed, thawed_);
}

void Site::finalize() {
  const std::lock_guard lock(marking_mutex_);
  const ContestState now = state();
  if (!now.ended) throw http::Refusal(409, msg("The contest has not ended yet."));
  if (now.finalized) return;
  const Store::Reader database = parts.store.read();
  if (!open_judgements(database).empty() ||
      !submissions_after(database, {.verdict = "JE"}, 0, 1).empty()) {
    throw http::Refusal(
        409, msg("Some submissions are still being judged, or are JE. Settle those first."));
  }
  mark(kFinalized, finalized_);
}

void Site::extend(Span more) {
  const Contest& contest = parts.contest;
  {
    const std::lock_guard lock(marking_mutex_);
    const ContestState now = state();
    if (contest.is_practice || now.thawed || now.finalized)
      throw http::Refusal(409, msg("The results are out, so the contest cannot be extended."));
    const Span of_freeze = now.frozen ? Span() : more;
    Schedule schedule = schedule_of(contest);
    schedule.end_delay += more;
    schedule.freeze_delay += of_freeze;
    std::optional<Instant> freeze_time = contest.freeze_time();
    if (freeze_time) *freeze_time += of_freeze;
    Store::Transaction transaction = parts.store.write();
    save_schedule(transaction, schedule, freeze_time);
    transaction.commit();
    contest.extension->of_end = schedule.end_delay;
    contest.extension->of_freeze = schedule.freeze_delay;
  }
  parts.dispatcher.rank_again({});
}

Id Site::create_account(const Account& account) {
  Store::Transaction transaction = parts.store.write();
  if (account_by_username(transaction, account.username))
    throw http::Refusal(409, msg("That username is taken. Choose another."));
  if (is_name_taken(transaction, account.name))
    throw http::Refusal(409,
                        msg("Someone has that name, or one that looks like it. Choose another."));
  const Id id = add_account(transaction, account);
  transaction.commit();
  if (is_ranked(account, parts.contest)) parts.standings.add_team(id, account.name);
  return id;
}

void Site::set_account_enabled(Account account, bool is_enabled) {
  const std::lock_guard lock(marking_mutex_);
  {
    Store::Transaction transaction = parts.store.write();
    set_enabled(transaction, account.id, is_enabled);
    transaction.commit();
  }
  account.is_enabled = is_enabled;
  if (!is_ranked(account, parts.contest)) return parts.standings.remove_team(account.id);
  parts.standings.add_team(account.id, account.name);
  parts.dispatcher.rank_again({.account = account.id});
}

void Site::require_updates_open() const {
  if (state().finalized) throw http::Refusal(403, msg("The contest's results are final."));
}

std::size_t Site::slots() const {
  return parts.broker != nullptr ? parts.broker->slots() : parts.engine.jobs();
}

bool Site::lacks_room() const {
  return is_nearly_full(parts.store.file()) || lacks_temporary_room();
}

LanguagePtr Site::language(std::string_view id) const {
  const auto found = std::ranges::find(parts.languages, id, &Language::id);
  return found == parts.languages.end() ? nullptr : *found;
}

bool is_ranked(const Account& account, const Contest& contest) {
  return account.is_enabled && (account.role == Role::team || contest.is_practice);
}

}  // namespace judge::web

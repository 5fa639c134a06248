// The event feed. The store lists what changed, and each object is sent as it is now, which the
// specification allows. A token stands for an event's id, so it never expires.

#include "base/text.hpp"
#include "online/store/events.hpp"
#include "online/web/api/objects.hpp"
#include "online/web/routes.hpp"

namespace judge::web {
namespace {

constexpr std::int64_t kEventsPerChunk = 50;
constexpr Duration kMaxSilence = std::chrono::seconds(30);

class Feed {
 public:
  Feed(const RequestContext& context, Id after)
      : site_(context.site),
        account_(context.viewer.account),
        after_(after),
        stays_open_(context.query["stream"] != "false") {}

  std::optional<std::string> operator()() {
    if (is_done_ || is_signed_out()) return std::nullopt;
    const auto [state, last] = site_.state_and_last_event();
    const Viewer viewer{site_.parts.contest, state, account_};
    std::string lines = contest_changes(viewer);
    const ApiView view(site_, viewer);
    for (const Event& event : after_ < last
                                  ? events_after(site_.parts.store.read(), after_, kEventsPerChunk)
                                  : std::vector<Event>()) {
      if (event.id > last) break;
      // Until the event is out whole, a client that comes back must get all of it again.
      if (event.type == "teams") lines += organization_lines(event.object);
      const ApiObjects objects = view.stored_object(event.type, event.object);
      for (const ApiObject& object : objects) {
        if (&object == &objects.back()) after_ = event.id;
        lines += line(event.type, object.id, object.is_deleted ? Json() : object.json);
      }
      after_ = event.id;
    }
    if (after_ >= last && state.ended && awards_as_of_ != std::pair(state, last)) {
      lines += lines_of("awards", view.awards());
      awards_as_of_ = {state, last};
    }
    if (after_ >= last && state.end_of_updates) lines += line("state", {}, view.state());
    is_done_ = after_ >= last && (state.end_of_updates || !stays_open_);
    if (lines.empty() && (after_ < last || elapsed_since(last_sent_) > kMaxSilence)) lines = "\n";
    if (!lines.empty()) last_sent_ = Clock::now();
    return lines;
  }

 private:
  std::string line(const std::string& type, const Json& id, const Json& data) const {
    return Json::object({{"type", type},
                         {"id", id},
                         {"data", data},
                         {"token", site_.event_tokens.of(after_)}})
        .dump();
  }

  std::string lines_of(const std::string& type, const ApiObjects& objects) const {
    std::string lines;
    for (const ApiObject& object : objects) lines += line(type, object.id, object.json);
    return lines;
  }

  std::string organization_lines(Id team) const {
    const Account account = account_by_id(site_.parts.store.read(), team).value_or(Account());
    return lines_of("organizations", ApiView::organization_of(account));
  }

  // What the store has no events for: it comes from files, or with the clock.
  std::string contest_changes(Viewer viewer) {
    viewer.state.end_of_updates.reset();  // that must be the last event
    const ApiView view(site_, viewer);
    std::string lines;
    const Instant end = viewer.contest.end();
    if (!sent_state_ || sent_state_->thawed != viewer.state.thawed || sent_end_ != end)
      lines += line("contest", {}, view.contest());
    sent_end_ = end;
    if (!sent_state_)
      lines += lines_of("judgement-types", view.judgement_types()) +
               lines_of("languages", view.languages());
    if (const std::size_t reloads = site_.parts.problems.reload_count();
        viewer.sees_problems() && reloads != sent_problems_) {
      lines += lines_of("problems", view.problems());
      if (sent_state_ && !sent_problems_) lines += clarifications_hidden_before_start(view);
      sent_problems_ = reloads;
    }
    if (sent_state_ != viewer.state) lines += line("state", {}, view.state());
    sent_state_ = viewer.state;
    return lines;
  }

  // One that names a problem is hidden until the start.
  std::string clarifications_hidden_before_start(const ApiView& view) const {
    std::string lines;
    for (const Clarification& one : all_clarifications(site_.parts.store.read())) {
      if (one.is_for_all() && !one.problem.empty())
        lines += lines_of("clarifications", view.clarification(one));
    }
    return lines;
  }

  bool is_signed_out() const {
    if (!account_) return false;
    const std::optional<Account> now = account_by_id(site_.parts.store.read(), account_->id);
    return !now || !now->is_enabled || now->password_hash != account_->password_hash;
  }

  Site& site_;
  std::optional<Account> account_;
  Id after_;
  bool stays_open_;
  bool is_done_ = false;
  std::optional<ContestState> sent_state_;
  Instant sent_end_;
  std::pair<ContestState, Id> awards_as_of_;
  std::optional<std::size_t> sent_problems_;  // as of that many reloads
  Clock::time_point last_sent_ = Clock::now();
};

http::Response event_feed(const RequestContext& context) {
  const Id after =
      context.query.has("since_token")
          ? context.site.event_tokens.event_of(context.query["since_token"]).value_or(-1)
          : 0;
  if (after < 0 || after > last_event(context.read()))
    throw http::Refusal(400, msg("since_token is not a token of this feed."));
  return http::Response{
      .content_type = "application/x-ndjson", .stream = Feed(context, after), .is_bulk = true}
      .with("X-Accel-Buffering", "no");
}

}  // namespace

Routes api_feed() {
  return {{"GET", "/api/contests/*/event-feed", Access::anyone, event_feed}};
}

}  // namespace judge::web

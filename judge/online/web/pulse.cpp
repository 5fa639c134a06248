// Open pages ask for this every few seconds, and fetch themselves again when it has changed.

#include "base/hash.hpp"
#include "online/web/routes.hpp"

namespace judge::web {
namespace {

// It changes only with what the viewer may know, so it tells nothing of a frozen verdict.
http::Response pulse_of(const RequestContext& context) {
  const Viewer& viewer = context.viewer;
  const ContestState& state = viewer.state;
  const Store::Reader database = context.read();
  Hasher hasher;
  for (const std::optional<Instant>& time : {state.started,
                                             state.frozen,
                                             state.ended,
                                             state.thawed,
                                             state.finalized,
                                             {context.contest().end()}}) {
    hasher.add(stored(time.value_or(Instant())));
  }
  hasher.add(context.site.parts.instance).add(context.site.event_tokens.of(INT32_MAX));
  hasher.add(context.site.parts.problems.reload_count()).add(viewer.id());
  hasher.add(last_clarification(database));
  hasher.add(viewer.is_jury() ? last_event(database) : submissions_stamp(database, viewer.id()));
  return {.content_type = "text/plain; charset=utf-8", .body = hasher.finish().substr(0, 16)};
}

}  // namespace

Routes pulse() {
  return {{"GET", "/pulse", Access::anyone, pulse_of}};
}

}  // namespace judge::web

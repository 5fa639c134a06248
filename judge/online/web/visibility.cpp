#include "online/web/visibility.hpp"

#include "result/redact.hpp"

namespace judge::web {

bool Viewer::sees(const Submission& submission) const {
  // The jury's trials would tell which solutions pass. Upsolving is no part of the contest.
  return sees_inside(submission) || contest.is_practice ||
         (submission.is_from_team && state.started && contest.is_running_at(submission.time));
}

bool Viewer::sees_verdict_of(const Submission& submission) const {
  // By the submission's time rather than by `state.frozen`, which may be a moment old.
  const bool is_frozen = contest.is_in_freeze(submission.time) && !state.thawed;
  return sees_inside(submission) || (sees(submission) && !is_frozen);
}

bool Viewer::sees(const Clarification& clarification) const {
  if (is_jury()) return true;
  if (clarification.is_for_all()) return clarification.problem.empty() || sees_problems();
  return account && (clarification.sender == id() || clarification.recipient == id());
}

Result Viewer::shown(Result result) const {
  const Audience audience = is_jury()             ? Audience::jury
                            : sees_secret_tests() ? Audience::learner
                                                  : Audience::team;
  return redact(std::move(result), audience);
}

}  // namespace judge::web

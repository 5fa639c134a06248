// Who may see what. Pages and the API both ask here, and nowhere else.
#pragma once

#include <optional>

#include "online/store/clarifications.hpp"
#include "online/web/site.hpp"
#include "result/result.hpp"

namespace judge::web {

struct Viewer {
  const Contest& contest;
  ContestState state;
  std::optional<Account> account;  // none for the public

  Id id() const { return account ? account->id : 0; }
  bool is_jury() const { return account && account->role != Role::team; }
  bool is_admin() const { return account && account->role == Role::admin; }

  bool sees_problems() const { return state.started || is_jury(); }
  // Their number, names, times and content, and which one failed. Each could carry a secret out.
  bool sees_secret_tests() const { return contest.is_practice || is_jury(); }
  // A crash's cause and a counterexample, which would do a team's work for it.
  bool gets_help() const { return contest.is_practice || (state.ended && contest.has_upsolving); }
  bool may_submit() const {
    return account && (!state.ended || contest.has_upsolving || is_jury());
  }
  // Whether a partial score is a result of its own, rather than a rejection.
  bool sees_partial_scores() const { return contest.is_practice || contest.ranks_by_score; }
  Standings::View scoreboard() const {
    return state.is_frozen() && !is_jury() ? Standings::View::frozen : Standings::View::live;
  }

  // That it was made, by whom, and when.
  bool sees(const Submission& submission) const;
  bool sees_verdict_of(const Submission& submission) const;
  // Its source, and its result.
  bool sees_inside(const Submission& submission) const {
    return is_jury() || submission.account == id();
  }
  bool sees(const Clarification& clarification) const;

  // For one who sees inside the submission: drops what that one must not know.
  Result shown(Result result) const;
};

}  // namespace judge::web

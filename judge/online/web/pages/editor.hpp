// The half of a problem's page in which a solution is written, run and submitted.
#pragma once

#include "online/web/actions.hpp"
#include "online/web/pages/layout.hpp"

namespace judge::web {

struct Editor {
  Html markup;
  bool is_running = false;
};

// It holds what was posted; else, with ?edit=N, that submission; else, with ?run, the latest run.
// `error` is why what was posted was refused.
Editor editor_of(const RequestContext& context, const ServedProblem& served,
                 const std::string& error);

// What its form has posted. Throws http::Refusal.
Entry posted_entry(const RequestContext& context, const ServedProblem& served);

}  // namespace judge::web

// Overriding a verdict, and ignoring a submission.
#pragma once

#include "online/web/pages/layout.hpp"

namespace judge::web {

// Empty when there are none. Only the jury sees their reasons.
Html rulings_list(const RequestContext& context, const Submission& submission);
Html latest_rulings_part(const RequestContext& context);
Html ruling_form(const RequestContext& context, const Submission& submission);

}  // namespace judge::web

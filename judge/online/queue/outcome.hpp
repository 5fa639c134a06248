// The outcome is the server's JSON of a Result. A worker sends it, the database keeps it, and the
// API hands it out, so every later release must go on reading it. It holds secrets: see
// web/visibility.hpp.
#pragma once

#include <string>

#include "base/json.hpp"
#include "online/store/submissions.hpp"
#include "result/result.hpp"

namespace judge {

// By a server's rules: a partial score is WA, the evidence is cut to 4 KiB a text, and the notes on
// other sites are gone.
Result for_server(Result result);
// Whether a server has only the start of the text.
bool is_cut(const Excerpt& excerpt);

Result judge_error_result(Message reason);

Summary summary_of(const Result& result);
// To four decimals at most.
std::string format_points(double points);
// "30 / 100", or "30"; empty without a score.
std::string score_text(const Result& result);

Json outcome_json(const Result& result);
// Only the counts and the tests that have run: how far a judging has come.
Json tally_json(const Result& result);
// These throw JsonError. What the JSON does not hold, such as the tests' names, stays empty.
Result read_outcome(const Json& json);
Result read_tally(const Json& json);

}  // namespace judge

// How a page shows a Result: that of a submission, a counterexample or a run.
#pragma once

#include "online/web/pages/layout.hpp"

namespace judge::web {

// The verdict's or the score's headline, the reason, and the remarks.
Html result_summary(const RequestContext& context, const Result& result,
                    const std::string& headline = "");
Html tests_of(const RequestContext& context, const Result& result);
// With a column of the author's best, if that is given.
Html subtask_table(const RequestContext& context, const Result& result, const SubtaskScores& best);
Html compiler_messages(const RequestContext& context, const Result& result);
Html cause_of_crash(const RequestContext& context, const std::optional<CrashCause>& cause);
// `whole_input` follows an input that is cut.
Html evidence_blocks(const RequestContext& context, const Evidence& evidence,
                     const Html& whole_input = {});

struct FaultyLine {
  std::string file;
  std::uint64_t line = 0;  // 0 when there is none
};
// That of the crash, or of the compiler's first error.
FaultyLine faulty_line_of(const Result& result, const std::optional<CrashCause>& cause);

}  // namespace judge::web

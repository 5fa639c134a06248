// What a checker or an interactor says, by either convention.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/file_set.hpp"
#include "base/message.hpp"
#include "engine/problem/tests.hpp"

namespace judge {

struct CheckerResult {
  bool accepted = false;
  Message reason;                // one printable line, for a rejection
  std::string judge_message;     // its start
  bool reason_is_jurys = false;  // it wrote nothing for contestants
  std::optional<double> score;
  std::optional<double> share;  // of the test's highest score
  std::optional<Blob> next_input;
  Message fault;  // how the program broke its protocol; the rest then means nothing
};

// `feedback` holds the files of the feedback folder, by their names in it. Those of `sought` that
// the judge message has are kept, even where the rest is cut.
CheckerResult read_icpc_result(int exit_code, const FileSet& feedback, std::string_view errors,
                               const std::vector<std::string>& sought = {});
CheckerResult read_testlib_result(int exit_code, std::string_view errors);

// What an accepted test earns. Sets the result's fault for a score that the rules forbid.
double settle_score(CheckerResult& checked, const TestScoring& scoring);

}  // namespace judge

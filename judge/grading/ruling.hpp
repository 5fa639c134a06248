// What a checker or an interactor says, by either convention.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/file_set.hpp"
#include "problem/tests.hpp"

namespace judge {

struct Ruling {
  bool accepted = false;
  std::string reason;         // one printable line, for a rejection
  std::string judge_message;  // its start
  std::optional<double> score;
  std::optional<double> share;  // of the test's most
  std::optional<Blob> next_input;
  std::string fault;  // how the program broke its protocol; the rest then means nothing
};

// `feedback` holds the files of the feedback folder, by their names in it.
Ruling icpc_ruling(int exit_code, const FileSet& feedback, std::string_view errors);
Ruling testlib_ruling(int exit_code, std::string_view errors);

// What an accepted test earns. Sets the ruling's fault for a score that the rules forbid.
double settle_score(Ruling& ruling, const TestScoring& scoring);

}  // namespace judge

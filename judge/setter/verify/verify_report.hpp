#pragma once

#include <span>
#include <string>

#include "base/json.hpp"
#include "result/terminal.hpp"
#include "setter/verify/verify.hpp"

namespace judge {

// What one call of verify found.
struct VerifyReport {
  std::vector<Verification> problems;
  bool strict = false;  // warnings fail too

  bool fails(const Finding& finding) const { return strict || finding.is_error(); }
  bool passes(const Verification& problem) const;
  bool passes() const;
};

// "passed", "passed with 1 warning", "failed with 2 errors and 1 warning".
Message outcome_of(const VerifyReport& report, const Verification& problem);

// The table of solutions against tests, then the findings.
std::string format_verification(const VerifyReport& report, const Verification& problem,
                                const Style& style);

Json verify_json(const VerifyReport& report);
std::string verify_junit(const VerifyReport& report);
// One page that needs no other file.
std::string verify_html(const VerifyReport& report, const Translator& words);

// Workflow commands that make GitHub Actions show each finding at its file.
std::string github_annotations(const Verification& problem);
// The text, fenced so that GitHub Actions takes none of its lines for a command.
std::string without_github_commands(const std::string& text);

}  // namespace judge

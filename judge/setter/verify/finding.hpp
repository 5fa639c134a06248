#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/json.hpp"
#include "engine/problem/check.hpp"
#include "result/terminal.hpp"

namespace judge {

// One thing that verify has to say about a problem.
struct Finding {
  enum class Severity : std::uint8_t { error, warning };

  Severity severity = Severity::error;
  Check check = Check::metadata;
  std::string file;
  std::int64_t line = 0;  // 0 for the whole file
  Message message;
  Message fix;

  bool is_error() const { return severity == Severity::error; }
  // "FILE" or "FILE:LINE".
  std::string where() const;
};

// Keeps findings in the order found, and each only once.
class Findings {
 public:
  void add(Finding::Severity severity, Check check, const Error& error);
  void error(Check check, const Error& error);
  void warning(Check check, const Error& error);
  // For what judge could not look at, and why.
  void not_checked(const Error& reason);

  const std::vector<Finding>& all() const { return findings_; }

 private:
  std::vector<Finding> findings_;
  std::set<std::string> said_;
};

std::string format_findings(const std::vector<Finding>& findings, const Style& style);
Json finding_json(const std::string& problem, const Finding& finding);

}  // namespace judge

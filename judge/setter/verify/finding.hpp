#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "base/error.hpp"

namespace judge {

// One thing that verify has to say about a problem.
struct Finding {
  enum class Severity : std::uint8_t { error, warning };

  Severity severity = Severity::error;
  std::string check;  // one of check_names()
  std::string file;
  std::int64_t line = 0;  // 0 for the whole file
  std::string message;
  std::string fix;

  bool is_error() const { return severity == Severity::error; }
  // "FILE" or "FILE:LINE".
  std::string where() const;
};

const std::vector<std::string>& check_names();

// Keeps findings in the order found, and each only once.
class Findings {
 public:
  void add(Finding::Severity severity, const std::string& check, const Error& error);
  void error(const std::string& check, const Error& error);
  void warning(const std::string& check, const Error& error);
  // For what judge could not look at, and why.
  void not_checked(const Error& reason);

  const std::vector<Finding>& all() const { return findings_; }

 private:
  std::vector<Finding> findings_;
  std::set<std::string> said_;
};

}  // namespace judge

#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/spool.hpp"
#include "contestant/class/batch.hpp"
#include "result/terminal.hpp"

namespace judge {

// The table of a class. A row keeps about a byte for each test; its JSON waits on disk.
class BatchReport {
 public:
  BatchReport(const std::vector<BatchEntry>& entries, bool with_json);

  void record(std::size_t index, const BatchResult& outcome);

  bool all_accepted() const;
  // The first fault of judge or the machine, if any.
  std::optional<std::string> judge_error() const;

  std::string format(const Style& style) const;
  void print_json() const;
  // For a spreadsheet: name, verdict, passed, total, and a column for each test.
  std::string csv() const;

 private:
  struct Row {
    std::string name;
    std::string problem;
    std::string language;
    std::optional<Verdict> verdict;  // none for an unusable submission
    std::string failed_test;         // with its colon
    Message reason;
    std::vector<std::optional<Verdict>> tests;
    std::string score;  // empty without scores
    bool is_perfect = false;
    std::size_t total = 0;
    Blob json;

    std::string code() const;
    std::size_t passed() const;
  };

  const std::vector<BatchEntry>& entries_;
  bool with_json_;
  std::vector<Row> rows_;
  std::map<std::string, std::vector<std::string>> test_names_;  // by problem
  std::string isolation_;
  Spool spool_{0};
};

// One cell of a CSV file, which no spreadsheet takes for a formula, a number or a date.
std::string csv_text(std::string_view text);

}  // namespace judge

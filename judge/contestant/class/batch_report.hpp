#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "base/spool.hpp"
#include "contestant/class/class_row.hpp"
#include "result/terminal.hpp"

namespace judge {

using ClassProblems = std::map<std::string, std::shared_ptr<const ReadyProblem>>;  // by id

// The table of a class. A row keeps a few bytes for each test; its JSON waits on disk.
class BatchReport {
 public:
  BatchReport(const std::vector<BatchEntry>& entries, bool with_json);

  void record(std::size_t index, const Graded& result,
              const std::shared_ptr<const ReadyProblem>& problem);

  const std::vector<ClassRow>& rows() const { return rows_; }
  const ClassProblems& problems() const { return problems_; }
  bool all_accepted() const;
  // The first fault of judge or the machine, if any.
  std::optional<std::string> judge_error() const;

  std::string format(const Style& style) const;
  // `rest` has the document's other members.
  void print_json(Json rest) const;
  // For a spreadsheet: the name, the verdict, the mark and the reason, then a column for each test.
  std::string csv() const;

 private:
  std::size_t total_of(const ClassRow& row) const;
  std::string csv_line(std::size_t index) const;

  const std::vector<BatchEntry>& entries_;
  bool with_json_;
  std::vector<ClassRow> rows_;
  std::vector<Blob> documents_;
  ClassProblems problems_;
  std::string isolation_;
  Spool spool_{0};
};

}  // namespace judge

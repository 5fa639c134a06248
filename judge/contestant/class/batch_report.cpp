#include "contestant/class/batch_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/spreadsheet.hpp"
#include "base/text.hpp"
#include "result/common.hpp"

namespace judge {
namespace {

std::string reason_in(const ClassRow& row, const Translator& words) {
  return (row.failed_test.empty() ? "" : row.failed_test + ": ") + words.translate(row.reason);
}

std::string score_in(const ClassRow& row) {
  return row.has_score && row.mark ? fmt::format("{:.10g}", row.mark->points) : "";
}

}  // namespace

BatchReport::BatchReport(const std::vector<BatchEntry>& entries, bool with_json)
    : entries_(entries), with_json_(with_json), rows_(entries.size()), documents_(entries.size()) {}

void BatchReport::record(std::size_t index, const Graded& result,
                         const std::shared_ptr<const ReadyProblem>& problem) {
  rows_.at(index) = result.row;
  if (problem) problems_.emplace(result.row.problem, problem);
  if (!result.row.isolation.empty()) isolation_ = result.row.isolation;
  if (with_json_) documents_[index] = spool_.keep(Blob(result.json));
}

bool BatchReport::all_accepted() const {
  return std::ranges::all_of(rows_, &ClassRow::is_perfect);
}

std::optional<std::string> BatchReport::judge_error() const {
  for (std::size_t i = 0; i < rows_.size(); ++i) {
    if (rows_[i].verdict == Verdict::judge_error)
      return entries_[i].name + ": " + rows_[i].reason.english();
  }
  return std::nullopt;
}

std::size_t BatchReport::total_of(const ClassRow& row) const {
  const auto own = problems_.find(row.problem);
  return own == problems_.end() ? 0 : own->second->problem().tests.size();
}

std::string BatchReport::format(const Style& style) const {
  std::vector<std::vector<std::string>> table = {
      {"  " + style.say("Submission"), style.say("Problem"), style.say("Language"),
       style.say("Verdict"), style.say("Passed"), style.say("Reason")}};
  for (std::size_t i = 0; i < rows_.size(); ++i) {
    const ClassRow& row = rows_[i];
    const std::string code = row.verdict ? row.code() : style.say("unusable");
    std::vector<Message> remarks = row.choices;
    if (entries_[i].student.is_late) remarks.insert(remarks.begin(), msg("late"));
    std::string reason = printable_line(reason_in(row, style), 160);
    if (!remarks.empty())
      reason += (reason.empty() ? "[" : " [") +
                printable_line(style.translate(join(remarks, "; "))) + ']';
    table.push_back({(row.is_perfect ? "✓ " : "✗ ") + printable_line(entries_[i].name),
                     printable_line(row.problem), printable_line(row.language),
                     row.has_score && row.mark ? code + " " + format_mark(row.mark->points) : code,
                     total_of(row) == 0 ? "" : fmt::format("{}/{}", row.passed(), total_of(row)),
                     reason});
  }
  return fmt::format(
      "{}\n{}{}\n", format_table(table, "llllrl", style),
      style.say("{} of {} accepted", std::ranges::count_if(rows_, &ClassRow::is_perfect),
                rows_.size()),
      isolation_.empty() ? "" : style.dim(" · " + style.say("sandbox: {}", isolation_)));
}

void BatchReport::print_json(Json rest) const {
  print_out("{\"submissions\":[");
  for (const Blob& document : documents_)
    print_out(std::string(trim_end(document.text())) +
              (&document == &documents_.back() ? "]" : ","));
  rest.add("isolation", text_or_null(isolation_));
  if (const std::optional<std::string> error = judge_error()) rest.add("error", *error);
  print_out("," + rest.dump().substr(1));
}

std::string BatchReport::csv_line(std::size_t index) const {
  const ClassRow& row = rows_[index];
  const Student& student = entries_[index].student;
  const Translator words(user_language());
  const ClassMark mark = row.mark.value_or(ClassMark());
  const std::size_t total =
      problems_.size() == 1 ? problems_.begin()->second->problem().tests.size() : total_of(row);
  std::string text = fmt::format(
      "{},{},{},{},{},{},{},{},{},{}", csv_text(entries_[index].name), row.code(), row.passed(),
      total, row.mark ? format_mark(mark.points) : "", mark.out_of ? format_mark(*mark.out_of) : "",
      csv_text(reason_in(row, words)), csv_text(student.id), student.is_late ? "late" : "",
      csv_text(words.translate(join(row.choices, "; "))));
  for (const auto& [id, problem] : problems_) {
    for (std::size_t i = 0; i < problem->problem().tests.size(); ++i) {
      const auto verdict = id == row.problem && i < row.tests.size() ? row.tests[i] : std::nullopt;
      (text += ',') += verdict ? code_of(*verdict) : "";
    }
  }
  return text;
}

std::string BatchReport::csv() const {
  std::string text =
      std::string(kSheetMark) + "name,verdict,passed,total,mark,out_of,reason,id,late,chosen";
  for (const auto& [id, problem] : problems_) {
    const std::string prefix = problems_.size() == 1 ? "" : id + "/";
    for (const TestCase& test : problem->problem().tests)
      text += "," + csv_text(prefix + test.name);
  }
  const bool has_scores = std::ranges::any_of(rows_, &ClassRow::has_score);
  if (has_scores) text += ",score";
  for (std::size_t i = 0; i < rows_.size(); ++i)
    text += "\r\n" + csv_line(i) + (has_scores ? "," + score_in(rows_[i]) : "");
  return text + "\r\n";
}

}  // namespace judge

#include "contestant/class/batch_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "result/common.hpp"
#include "result/result_json.hpp"

namespace judge {
namespace {

Json error_json(const BatchEntry& entry, const Error& error, bool is_machines_fault) {
  return Json::object({{"file", display_path(entry.place)},
                       {"problem", nullptr},
                       {"language", nullptr},
                       {"verdict", is_machines_fault ? Json("JE") : Json()},
                       {"failed_test", nullptr},
                       {"reason", error.cause()},
                       {"score", nullptr},
                       {"tests", Json::Array()},
                       {"error", error.what()}});
}

}  // namespace

std::string csv_text(std::string_view text) {
  std::string cell = printable_line(text, 4096);
  const bool is_formula = cell.find_first_of("=+-@\t") == cell.find_first_not_of(' ');
  const bool is_number = cell.find_first_not_of("0123456789.,:/-eE% ") == std::string::npos &&
                         std::ranges::any_of(cell, is_digit);
  if (!trim(cell).empty() && (is_formula || is_number)) cell.insert(0, "'");
  if (cell.find_first_of(",;\"\t") == std::string::npos) return cell;
  return '"' + replace_all(cell, "\"", "\"\"") + '"';
}

std::string BatchReport::Row::code() const {
  return verdict ? std::string(code_of(*verdict)) : "unusable";
}

std::size_t BatchReport::Row::passed() const {
  return std::ranges::count(tests, Verdict::accepted);
}

BatchReport::BatchReport(const std::vector<BatchEntry>& entries, bool with_json)
    : entries_(entries), with_json_(with_json), rows_(entries.size()) {}

void BatchReport::record(std::size_t index, const BatchResult& outcome) {
  Row& row = rows_.at(index);
  row.name = entries_[index].name;
  Json json;
  if (const std::optional<Result>& result = outcome.result) {
    row.language = result->language_name;
    row.verdict = result->verdict;
    row.reason = result->reason;
    if (result->evidence) row.failed_test = result->evidence->name + ": ";
    isolation_ = result->isolation;
    row.is_perfect = result->is_perfect();
    if (const Scorecard::Group* whole = result->score())
      row.score = fmt::format("{:.10g}", whole->score);
    for (const TestResult& test : result->tests) {
      row.tests.resize(test.index);
      row.tests.emplace_back(test.verdict);
    }
    if (const auto& problem = result->problem) {
      row.problem = problem->id;
      row.total = test_names_.try_emplace(problem->id, problem->test_names).first->second.size();
    }
    if (with_json_) json = result_json(*result);
  } else if (const std::optional<Error>& error = outcome.error) {
    if (outcome.is_machines_fault) row.verdict = Verdict::judge_error;
    row.reason =
        error->where() == display_path(entries_[index].place) ? error->cause() : error->summary();
    if (!error->fix().empty()) row.reason = msg("{}; {}", row.reason, error->fix());
    json = error_json(entries_[index], *error, outcome.is_machines_fault);
  }
  if (with_json_) row.json = spool_.keep(Blob(json.add("name", row.name).dump()));
}

bool BatchReport::all_accepted() const {
  return std::ranges::all_of(rows_, &Row::is_perfect);
}

std::optional<std::string> BatchReport::judge_error() const {
  for (const Row& row : rows_) {
    if (row.verdict == Verdict::judge_error) return row.name + ": " + row.reason.english();
  }
  return std::nullopt;
}

std::string BatchReport::format(const Style& style) const {
  std::vector<std::vector<std::string>> table = {
      {"  " + style.say("Submission"), style.say("Problem"), style.say("Language"),
       style.say("Verdict"), style.say("Passed"), style.say("Reason")}};
  std::size_t accepted = 0;
  for (const Row& row : rows_) {
    const std::string code = row.verdict ? row.code() : style.say("unusable");
    accepted += row.is_perfect ? 1 : 0;
    table.push_back({(row.is_perfect ? "✓ " : "✗ ") + printable_line(row.name),
                     printable_line(row.problem), printable_line(row.language),
                     row.score.empty() ? code : code + " " + row.score,
                     row.total == 0 ? "" : fmt::format("{}/{}", row.passed(), row.total),
                     printable_line(row.failed_test + style.translate(row.reason), 160)});
  }
  return fmt::format(
      "{}\n{}{}\n", format_table(table, "llllrl", style),
      style.say("{} of {} accepted", accepted, rows_.size()),
      isolation_.empty() ? "" : style.dim(" · " + style.say("sandbox: {}", isolation_)));
}

void BatchReport::print_json() const {
  print_out("{\"submissions\":[");
  for (const Row& row : rows_) {
    print_out(std::string(trim_end(row.json.text())) + (&row == &rows_.back() ? "]" : ","));
  }
  Json rest = Json::object({{"isolation", text_or_null(isolation_)}});
  if (const std::optional<std::string> error = judge_error()) rest.add("error", *error);
  print_out("," + rest.dump().substr(1));
}

std::string BatchReport::csv() const {
  // Without the byte order mark, Excel reads the file in the system's old encoding.
  std::string text = "\xef\xbb\xbfname,verdict,passed,total";
  const bool one_problem = test_names_.size() == 1;
  for (const auto& [problem, names] : test_names_) {
    const std::string prefix = one_problem ? "" : problem + "/";
    for (const std::string& name : names) text += "," + csv_text(prefix + name);
  }
  const bool has_scores =
      std::ranges::any_of(rows_, [](const Row& row) { return !row.score.empty(); });
  if (has_scores) text += ",score";
  for (const Row& row : rows_) {
    const auto own = one_problem ? test_names_.begin() : test_names_.find(row.problem);
    text += fmt::format("\r\n{},{},{},{}", csv_text(row.name), row.code(), row.passed(),
                        own == test_names_.end() ? 0 : own->second.size());
    for (const auto& [problem, names] : test_names_) {
      for (std::size_t i = 0; i < names.size(); ++i) {
        text += ',';
        const auto verdict =
            problem == row.problem && i < row.tests.size() ? row.tests[i] : std::nullopt;
        if (verdict) text += code_of(*verdict);
      }
    }
    if (has_scores) text += "," + row.score;
  }
  return text + "\r\n";
}

}  // namespace judge

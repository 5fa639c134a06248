#include <fmt/format.h>

#include <algorithm>

#include "base/markup.hpp"
#include "base/text.hpp"
#include "setter/verify/subtasks.hpp"
#include "setter/verify/verify_report.hpp"

namespace judge {
namespace {

constexpr std::string_view kHead = R"(<head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>judge verify</title>
<style>
:root { color-scheme: light dark; --line: #8884; --good: #1a8a4a; --bad: #d0342c; --slow: #b86e00; }
body { font: 15px/1.5 system-ui, sans-serif; margin: 2rem auto; max-width: 96rem; padding: 0 1rem; }
h2 { border-top: 1px solid var(--line); padding-top: 1.5rem; }
table { border-collapse: collapse; }
th, td { padding: .2rem .8rem .2rem 0; text-align: left; vertical-align: top; }
tbody tr { border-top: 1px solid var(--line); }
tbody th { font: 13px/1.7 ui-monospace, monospace; white-space: nowrap; }
.wide { overflow-x: auto; }
.good { color: var(--good); } .bad, .error { color: var(--bad); } .warning { color: var(--slow); }
.note { opacity: .7; } .message { white-space: pre-wrap; }
.grid td { border-right: 1px solid Canvas; color: #fff; font: 9px/22px monospace; min-width: 6px;
           padding: 0; text-align: center; }
.AC { background: #1a8a4a30; } .WA { background: var(--bad); } .TLE { background: var(--slow); }
.RTE, .MLE, .OLE { background: #7b4bc9; }
.track { border-right: 2px solid var(--bad); height: 1rem; margin-top: .25rem; width: 20rem; }
.track div { background: var(--good); height: 100%; min-width: 2px; }
.track .late { background: var(--slow); }
</style></head><body>
<h1>judge verify</h1>
)";

std::string html_of(const Message& message, const Translator& words) {
  return escape_markup(words.translate(message));
}

struct Column {
  Message heading;
  int span = 1;
};

std::string table(const Message& title, const std::vector<Column>& columns, const std::string& rows,
                  const Translator& words, std::string_view style = "") {
  if (rows.empty()) return {};
  std::string headings;
  for (const auto& [heading, span] : columns) {
    headings += fmt::format("<th{}>{}</th>", span > 1 ? fmt::format(" colspan=\"{}\"", span) : "",
                            html_of(heading, words));
  }
  return fmt::format(
      "<h3>{}</h3>\n<div class=\"wide\"><table class=\"{}\"><thead><tr>{}</tr></thead><tbody>\n"
      "{}</tbody></table></div>\n",
      html_of(title, words), style, headings, rows);
}

std::string name_cell(const SolutionRun& run) {
  return fmt::format("<th{}>{}{}</th>", run.as_expected ? "" : " class=\"bad\"",
                     run.as_expected ? "" : "✗ ", escape_markup(run.solution.name));
}

std::string findings_table(const Verification& result, const Translator& words) {
  std::string rows;
  for (const Finding& finding : result.findings) {
    rows += fmt::format(
        "<tr><td class=\"{}\">{}</td><th>{}</th><td class=\"message\">{}"
        "<div class=\"note\">{}</div></td></tr>\n",
        finding.is_error() ? "error" : "warning",
        html_of(finding.is_error() ? msg("error") : msg("warning"), words),
        escape_markup(finding.where()), html_of(finding.message, words),
        html_of(finding.fix, words));
  }
  return table(msg("Findings"), {{msg("Severity")}, {msg("File")}, {msg("Cause and fix")}}, rows,
               words);
}

std::string verdict_table(const Verification& result, const Translator& words) {
  std::string rows;
  for (const SolutionRun& run : result.solutions) {
    rows += "<tr>" + name_cell(run);
    for (const TestResult& test : run.result.tests) {
      const std::string_view code = code_of(test.verdict);
      rows += fmt::format(R"(<td class="{0}" title="{1}: {0}, {2}">{3}</td>)", code,
                          escape_markup(test.name), format_duration(test.usage.cpu_time),
                          test.verdict == Verdict::accepted ? "" : code.substr(0, 1));
    }
    rows += "</tr>\n";
  }
  return table(msg("Solutions against tests"),
               {{msg("Solution")}, {msg("Tests, in order; point at one for its name"), 100}}, rows,
               words, "grid");
}

std::string subtask_table(const Verification& result, const Translator& words) {
  if (!result.problem || result.problem->secret_group().groups.empty()) return {};
  std::vector<Column> columns = {{msg("Solution")}};
  for (const TestGroup& group : result.problem->secret_group().groups)
    columns.push_back({Message::verbatim(heading_of(group))});
  std::string rows;
  for (const SolutionRun& run : result.solutions) {
    rows += "<tr>" + name_cell(run);
    for (const SubtaskRun& subtask : subtasks_of(*result.problem, run)) {
      rows += fmt::format(
          R"(<td class="{}">{} <span class="note">{}</span></td>)",
          subtask.is_passed() ? "good" : "bad", escape_markup(subtask.summary()),
          subtask.slowest != nullptr ? format_duration(subtask.slowest->usage.cpu_time) : "");
    }
    rows += "</tr>\n";
  }
  return table(msg("Subtasks"), columns, rows, words);
}

std::string time_table(const Verification& result, const Translator& words) {
  std::string rows;
  for (const SolutionRun& run : result.solutions) {
    const TestResult* slowest = run.slowest();
    if (slowest == nullptr) continue;
    const double share =
        to_seconds(slowest->usage.cpu_time) / to_seconds(run.result.limits.cpu_time);
    // Numbered, since "{} of {}" is the id for a score.
    const Message time = msg("{0} of {1}", format_duration(slowest->usage.cpu_time),
                             format_duration(run.result.limits.cpu_time));
    rows += fmt::format(
        "<tr>{}<td><div class=\"track\"><div class=\"{}\" style=\"width:{:.1f}%\"></div></div></td>"
        "<td>{}</td><td>{}</td></tr>\n",
        name_cell(run), share > 1 ? "late" : "", std::min(share, 1.0) * 100, html_of(time, words),
        escape_markup(slowest->name));
  }
  return table(msg("Times against the limit"),
               {{msg("Solution")}, {msg("Slowest run"), 2}, {msg("On")}}, rows, words);
}

std::string mistake_table(const Verification& result, const Translator& words) {
  std::string rows;
  for (const SolutionRun& run : result.solutions) {
    if (run.solution.must_pass() || run.result.tests.empty()) continue;
    std::vector<std::string> names;
    for (const TestResult& test : run.result.tests) {
      if (test.verdict != Verdict::accepted) names.push_back(escape_markup(test.name));
    }
    rows += fmt::format(
        "<tr>{}<td>{}</td><td><details><summary>{}</summary>{}</details></td></tr>\n",
        name_cell(run), escape_markup(run.description),
        html_of(plural(names.size(), "{} test", "{} tests"), words), join(names, "<br>"));
  }
  return table(msg("Which tests catch which mistakes"),
               {{msg("Solution")}, {msg("Mistake")}, {msg("Caught by")}}, rows, words);
}

}  // namespace

std::string verify_html(const VerifyReport& report, const Translator& words) {
  std::string page = fmt::format("<!DOCTYPE html>\n<html lang=\"{}\">{}", words.language(), kHead);
  for (const Verification& result : report.problems) {
    page += fmt::format(
        "<h2>{} {} <span class=\"{}\">{}</span></h2>\n", escape_markup(result.location.id),
        result.problem ? escape_markup(result.problem->name(words.language())) : "",
        report.passes(result) ? "good" : "bad", html_of(outcome_of(report, result), words));
    page += findings_table(result, words) + subtask_table(result, words) +
            verdict_table(result, words) + time_table(result, words) + mistake_table(result, words);
  }
  return page + "</body></html>\n";
}

}  // namespace judge

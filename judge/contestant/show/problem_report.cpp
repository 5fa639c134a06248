#include "contestant/show/problem_report.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/statement/render.hpp"
#include "result/common.hpp"

namespace judge {
namespace {

std::string text_of(const Blob& file) {
  return decode_text(file.text()).text;
}

// Empty when there is no statement, or when it is not text.
std::string statement_text(const Problem& problem, const fs::path& file) {
  return can_render(file) ? published_source(problem, file) : "";
}

std::string with_code_spans(const std::string& line, const Style& style) {
  const std::vector<std::string> parts = split(line, '`');
  if (parts.size() % 2 == 0) return line;
  std::string text;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    text += i % 2 == 0 ? parts[i] : style.accent(parts[i]);
  }
  return text;
}

// Markdown reads well as it is, so only headings and code are dressed up.
std::string format_markdown(std::string_view markdown, const Style& style) {
  std::string text;
  bool in_code = false;
  for (const std::string& line : split_lines(printable(trim(markdown)))) {
    const std::size_t hashes = line.find_first_not_of('#');
    if (line.starts_with("```")) {
      in_code = !in_code;
      continue;
    }
    if (in_code) {
      text += "  " + line;
    } else if (hashes > 0 && hashes != std::string::npos && line[hashes] == ' ') {
      text += style.bold(line.substr(hashes + 1));
    } else {
      text += with_code_spans(line, style);
    }
    text += '\n';
  }
  return text;
}

std::string format_statement(const Problem& problem, std::string_view language,
                             const Style& style) {
  const fs::path file = problem.statement(language);
  if (file.empty() && is_url(problem.source)) {
    return style.say("The statement is at {}", printable_line(problem.source)) + '\n';
  }
  if (file.empty()) return style.say("This problem has no statement.") + '\n';
  std::string text = statement_text(problem, file);
  if (text.empty())
    return style.say("The statement is in {}", printable(display_path(file))) + '\n';
  // A terminal has the samples at the end.
  for (const char* mark : {"{{nextsample}}", "{{remainingsamples}}"})
    text = replace_all(text, mark, "");
  if (file.extension() == ".md") return format_markdown(text, style);
  return printable(trim(text)) + '\n';
}

// Whole and unadorned, so that it can be copied.
std::string format_sample(const std::string& title, const Blob& sample, const Style& style) {
  return fmt::format("\n{}\n{}\n", style.bold(title), printable(trim_end(text_of(sample))));
}

Json summary_json(const ProblemSummary& problem) {
  const double seconds = to_seconds(problem.time_limit);
  return Json::object({{"id", problem.outline.id},
                       {"name", problem.outline.name("en")},
                       {"time_limit", problem.time_is_unknown          ? Json()
                                      : seconds == std::floor(seconds) ? Json(std::llround(seconds))
                                                                       : Json(seconds)},
                       {"memory_limit", problem.memory_mib},
                       {"tests", problem.test_count}});
}

}  // namespace

void require_true_settings(const Problem& problem) {
  for (const Fault& fault : problem.faults) {
    if (fault.spoils_verdicts && fault.check == Check::metadata) throw UserError(fault.error);
  }
}

std::string format_problem_list(const std::vector<ProblemSummary>& problems,
                                std::string_view language, const Style& style) {
  std::vector<std::vector<std::string>> rows = {{style.say("ID"), style.say("Name"),
                                                 style.say("Time"), style.say("Memory"),
                                                 style.say("Tests")}};
  for (const ProblemSummary& problem : problems) {
    rows.push_back({printable_line(problem.outline.id),
                    printable_line(problem.outline.name(std::string(language))),
                    problem.time_is_unknown ? style.say("inferred")
                                            : fmt::format("{:g} s", to_seconds(problem.time_limit)),
                    fmt::format("{} MiB", problem.memory_mib),
                    fmt::format("{}{}", problem.test_count, problem.gets_more_tests ? "+" : "")});
  }
  if (problems.empty()) return style.say("No problem matches.") + '\n';
  return format_table(rows, "llrrr", style);
}

Json problem_list_json(const std::vector<ProblemSummary>& problems) {
  Json::Array summaries;
  summaries.reserve(problems.size());
  for (const ProblemSummary& problem : problems) summaries.push_back(summary_json(problem));
  return Json::object({{"problems", summaries}});
}

std::string format_problem(const Problem& problem, std::string_view language, const Style& style) {
  std::string text = fmt::format(
      "{}{}\n{}\n\n{}", style.accent(printable_line(problem.id)),
      problem.name(language) == problem.id
          ? ""
          : " " + style.bold(printable_line(problem.name(language))),
      style.dim(problem.limits.time_is_unknown
                    ? style.say("time limit inferred from the solutions · memory limit {} MiB",
                                problem.limits.memory_mib)
                    : style.say("time limit {} s · memory limit {} MiB",
                                to_seconds(problem.limits.time), problem.limits.memory_mib)),
      format_statement(problem, language, style));
  std::size_t number = 0;
  for (const auto& [name, dialogue] : problem.sample_dialogues) {
    text +=
        format_sample(style.say("Sample interaction {} (> is yours)", ++number), dialogue, style);
  }
  for (const ShownSample& sample : problem.shown_samples()) {
    ++number;
    text += format_sample(style.say("Sample input {}", number), sample.input, style);
    text += format_sample(style.say("Sample output {}", number), sample.output, style);
  }
  return text;
}

Json problem_json(const Problem& problem) {
  Json::Array samples;
  for (const auto& [name, dialogue] : problem.sample_dialogues) {
    samples.push_back(Json::object({{"name", fs::path(name).replace_extension().native()},
                                    {"input", ""},
                                    {"answer", ""},
                                    {"dialogue", dialogue.text()}}));
  }
  for (const ShownSample& sample : problem.shown_samples()) {
    samples.push_back(Json::object(
        {{"name", sample.name}, {"input", sample.input.text()}, {"answer", sample.output.text()}}));
  }
  Json json = summary_json(ProblemSummary(problem));
  json.add("source", text_or_null(problem.source))
      .add("statement", text_or_null(statement_text(problem, problem.statement())))
      .add("samples", samples);
  return json;
}

}  // namespace judge

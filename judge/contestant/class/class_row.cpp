#include "contestant/class/class_row.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "contestant/class/feedback.hpp"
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

std::optional<ClassMark> mark_of(const Result& result, const ReadyProblem* ready) {
  if (result.verdict == Verdict::judge_error) return std::nullopt;
  if (const Scorecard::Group* whole = result.score())
    return ClassMark{whole->score, whole->max_score};
  if (ready == nullptr) return ClassMark();
  const Problem& problem = ready->problem();
  if (problem.has_scores)
    return ClassMark{0, problem.secret_group().score_rule.value_or(ScoreRule()).max_score};
  // After a stop at the first failure, the count would say nothing of the rest.
  if (result.verdict != Verdict::compile_error && result.tests.size() < result.test_count)
    return std::nullopt;
  return ClassMark{static_cast<double>(result.passed()), result.test_count};
}

ClassRow row_of(const Result& result, const ReadyProblem* ready) {
  ClassRow row{.problem = result.problem ? result.problem->id : "",
               .language = result.language_name,
               .isolation = result.isolation,
               .verdict = result.verdict,
               .failed_test = result.evidence ? result.evidence->name : "",
               .reason = result.reason,
               .mark = mark_of(result, ready),
               .has_score = result.score() != nullptr,
               .is_perfect = result.is_perfect()};
  for (const Note& note : result.notes) {
    if (note.kind == Note::Kind::choice || note.kind == Note::Kind::guess)
      row.choices.push_back(note.text);
    row.is_guess |= note.kind == Note::Kind::guess;
  }
  std::uint64_t smallest = UINT64_MAX;
  for (const TestResult& test : result.tests) {
    row.tests.resize(test.index);
    row.tests.emplace_back(test.verdict);
    if (!test.wrong_output.empty())
      row.wrong_outputs.push_back(fmt::format("{}{:x}", test.wrong_output, test.index));
    if (test.verdict == Verdict::accepted || ready == nullptr || test.index >= result.test_count)
      continue;
    if (const std::uint64_t size = ready->problem().tests[test.index].input.size();
        size < smallest) {
      smallest = size;
      row.smallest_failure = test.index;
    }
  }
  if (row.is_guess && row.mark && row.passed() == 0) {
    row.mark.reset();
    row.reason = msg("{}; {}", row.reason, msg("another of the files may be the program"));
  }
  return row;
}

}  // namespace

std::string ClassRow::code() const {
  return verdict ? std::string(code_of(*verdict)) : "unusable";
}

std::size_t ClassRow::passed() const {
  return std::ranges::count(tests, Verdict::accepted);
}

Graded graded(const BatchEntry& entry, const BatchResult& outcome, const ReadyProblem* problem) {
  ClassRow row;
  Json json = Json::object();
  if (const std::optional<Result>& result = outcome.result) {
    row = row_of(*result, problem);
    json = result_json(*result);
  } else if (const std::optional<Error>& error = outcome.error) {
    if (outcome.is_machines_fault) row.verdict = Verdict::judge_error;
    row.reason = error->where() == display_path(entry.place) ? error->cause() : error->summary();
    if (!error->fix().empty()) row.reason = msg("{}; {}", row.reason, error->fix());
    json = error_json(entry, *error, outcome.is_machines_fault);
  }
  const Student& student = entry.student;
  json.add("name", entry.name)
      .add("student", Json::object({{"id", text_or_null(student.id)},
                                    {"name", student.name},
                                    {"late", student.is_late}}))
      .add("mark", row.mark ? Json(row.mark->points) : Json())
      .add("out_of", row.mark ? row.mark->out_of : std::nullopt);
  return {row, json.dump(), format_feedback(entry.name, outcome)};
}

std::string format_mark(double points) {
  return fmt::format("{:.10g}", std::round(points * 100) / 100);
}

}  // namespace judge

#include "contestant/submit/stress_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "contestant/submit/explain_report.hpp"
#include "result/common.hpp"
#include "result/result_text.hpp"

namespace judge {
namespace {

constexpr std::uint64_t kMaxOutputBytes = 1 * kMiB;
constexpr std::size_t kCasesThatShouldDiffer = 20;

std::string for_shell(const std::vector<std::string>& words) {
  const auto is_plain = [](char c) {
    return is_word_character(c) || contains("-./+=:,@", {&c, 1});
  };
  std::vector<std::string> quoted;
  for (const std::string& word : words) {
    const bool needs_quotes = word.empty() || !std::ranges::all_of(word, is_plain);
    quoted.push_back(needs_quotes ? "'" + replace_all(word, "'", "'\\''") + "'" : word);
  }
  return join(quoted, " ");
}

std::size_t cases_of(const Stress& stress) {
  return stress.suite_tests + stress.fresh_cases + stress.derived_cases;
}

long rate_of(std::size_t cases, Duration time) {
  return static_cast<long>(static_cast<double>(cases) / std::max(to_seconds(time), 1e-3));
}

std::string tally(const Stress& stress, const Style& style) {
  return style.dim(
      style.say("suite tests {} · fresh cases {} · {} · {} a second · seed {} · sandbox: {}",
                stress.suite_tests, stress.fresh_cases + stress.derived_cases,
                format_duration(stress.search_time), rate_of(cases_of(stress), stress.search_time),
                stress.seed, stress.result.isolation));
}

std::string format_nothing_found(const Stress& stress, const Style& style) {
  std::string text = fmt::format(
      "{}\n  {}\n  {}\n",
      style.good(style.translate(plural(cases_of(stress), "No counterexample in 1 case",
                                        "No counterexample in {} cases"))),
      stress.has_generators
          ? style.say("That is no proof. A longer --seconds or another --seed tries others.")
          : style.say("The problem has no generator, so only its tests ran. --gen FILE adds one."),
      tally(stress, style));
  if (stress.fresh_cases >= kCasesThatShouldDiffer &&
      stress.distinct_cases * 10 <= stress.fresh_cases) {
    text += fmt::format("  {} {}\n", style.accent(style.say("note:")),
                        style.say("different inputs: only {}. Does the generator use its seed?",
                                  stress.distinct_cases));
  }
  if (!stress.obstacle_to_deriving.empty()) {
    text +=
        format_notes({{msg("no input could be derived: {}", stress.obstacle_to_deriving)}}, style);
  }
  return text;
}

std::string format_found(const Stress& stress, const Replay& replay, const Style& style) {
  const Counterexample& found = *stress.counterexample;
  const std::string origin = printable_line(stress.found_on);
  std::string text = fmt::format("{}\n  {}\n", format_verdict(stress.result.verdict, style),
                                 style.translate(stress.result.reason));
  text += format_evidence(stress.result, style);
  if (stress.explanation) text += format_explanation(*stress.explanation, style);
  text += "\n  " + style.say("Found on {}", origin) + '\n';
  if (found.input().size() < stress.found_bytes) {
    text += "  " +
            style.say("Shrunk from {} to {} in {}", format_bytes(stress.found_bytes),
                      format_bytes(found.input().size()), format_duration(stress.shrink_time)) +
            '\n';
  }
  if (!replay.saved_as.empty()) {
    text += "  " + style.say("Saved as {}", printable_line(replay.saved_as, 4096)) + '\n';
  }
  if (!replay.kept_as.empty()) {
    text += "  " + style.say("Kept as a test in {}", printable_line(replay.kept_as, 4096)) + '\n';
  }
  return text + fmt::format("  {} {}\n  {}\n", style.say("Replay:"),
                            style.accent(printable_line(for_shell(replay.command), 4096)),
                            tally(stress, style));
}

Json counterexample_json(const Stress& stress) {
  if (!stress.counterexample) return {};
  const auto& [result, failure] = *stress.counterexample;
  return Json::object({{"input", failure.test.input.text()},
                       {"expected", failure.test.answer.text()},
                       {"got", failure.output.head(kMaxOutputBytes)},
                       {"got_bytes", failure.output.size()},
                       {"verdict", code_of(result.verdict)},
                       {"reason", result.reason},
                       {"found_on", stress.found_on},
                       {"derived", failure.test.is_derived},
                       {"found_bytes", stress.found_bytes},
                       {"shrink_seconds", to_seconds(stress.shrink_time)},
                       {"explanation", stress.explanation},
                       {"diagnosis", diagnosis_json(stress.result.diagnosis)}});
}

}  // namespace

std::string format_stress(const Stress& stress, const Replay& replay, const Style& style) {
  if (stress.result.verdict == Verdict::compile_error)
    return format_compile_error(stress.result, style);
  return (stress.counterexample ? format_found(stress, replay, style)
                                : format_nothing_found(stress, style)) +
         format_notes(stress.result.notes, style);
}

Json stress_json(const Stress& stress, const Replay& replay) {
  const Result& result = stress.result;
  const Json verdict = result.verdict == Verdict::accepted ? Json() : Json(code_of(result.verdict));
  return Json::object({{"file", result.source_name},
                       {"problem", result.problem ? Json(result.problem->id) : Json()},
                       {"seed", stress.seed},
                       {"cases", cases_of(stress)},
                       {"suite_tests", stress.suite_tests},
                       {"derived_cases", stress.derived_cases},
                       {"kept_as", text_or_null(replay.kept_as)},
                       {"seconds", to_seconds(stress.search_time)},
                       {"verdict", verdict},
                       {"counterexample", counterexample_json(stress)},
                       {"replay", for_shell(replay.command)},
                       {"compile", build_json(result.build)},
                       {"isolation", result.isolation}});
}

Message activity_of(const StressProgress& progress) {
  switch (progress.step) {
    case StressProgress::Step::searching:
      return plural(progress.cases, "Searching: {} case, {} a second",
                    "Searching: {} cases, {} a second", rate_of(progress.cases, progress.time));
    case StressProgress::Step::shrinking:
      return msg("Shrinking: {}", format_bytes(progress.bytes));
    case StressProgress::Step::compiling:
      return activity_of(Stage::compiling);
    case StressProgress::Step::testing:
      return activity_of(Stage::testing);
    case StressProgress::Step::preparing:
      break;
  }
  return msg("Compiling the generators and the reference");
}

}  // namespace judge

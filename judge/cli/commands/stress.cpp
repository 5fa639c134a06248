#include "engine/stress/stress.hpp"

#include "cli/options.hpp"
#include "cli/prompt.hpp"
#include "contestant/submit/explain_report.hpp"
#include "contestant/submit/stress_report.hpp"
#include "engine/judging/diagnose.hpp"
#include "engine/judging/prepare.hpp"
#include "engine/suite/explanation.hpp"
#include "result/common.hpp"
#include "result/progress.hpp"
#include "result/result_text.hpp"

namespace judge {
namespace {

StressOptions stress_options(const Invocation& call, ProgressLine& progress, const Style& style) {
  const Arguments& arguments = call.arguments;
  Engine& engine = call.engine;
  StressOptions options{.submit = {.overrides = limit_overrides(arguments)},
                        .run_suite = !arguments.has("--no-suite"),
                        .reference = arguments.text("--against"),
                        .generator = arguments.text("--gen")};
  if (const auto seconds = arguments.number("--seconds", 0, 1e6, "seconds")) {
    options.search_time = from_seconds(*seconds);
  }
  if (const auto seconds = arguments.number("--shrink-seconds", 0, 1e6, "seconds")) {
    options.shrink_time = from_seconds(*seconds);
  }
  options.seed = arguments.integer("--seed", 0, UINT32_MAX, "a whole number").value_or(1);
  if (arguments.has("--problem")) {
    options.submit.problem = engine.catalogue().find(arguments.text("--problem"));
  }
  options.submit.complete_problem = [&](Problem& problem) { complete_problem(engine, problem); };
  options.submit.break_tie = [&](const std::vector<Problem>& tied) {
    progress.clear();
    return ask_for_problem(tied);
  };
  options.submit.on_progress = [&](Stage stage, std::size_t done, std::size_t total) {
    progress.show(activity_of(stage), done, total);
  };
  options.on_progress = [&, last = Clock::time_point()](const StressProgress& state) mutable {
    if (elapsed_since(last) < std::chrono::milliseconds(100)) return;
    last = Clock::now();
    progress.show(activity_of(state, style));
  };
  return options;
}

// The call again, with what was left to be found or to a default spelled out.
std::vector<std::string> replay_command(const Arguments& arguments, const Stress& result) {
  std::vector<std::string> words = {"judge", "stress", arguments.text("FILE")};
  if (const auto& problem = result.judgement.problem) {
    words.insert(words.end(),
                 {"-p", arguments.has("--problem") ? arguments.text("--problem") : problem->id});
  }
  words.insert(words.end(), {"--seed", std::to_string(result.seed)});
  if (arguments.has("--no-suite")) words.emplace_back("--no-suite");
  for (const char* name : {"--against", "--gen", "--seconds", "--shrink-seconds", "--language",
                           "--time-limit", "--memory-limit", "--root"}) {
    if (arguments.has(name)) words.insert(words.end(), {name, arguments.text(name)});
  }
  return words;
}

void refuse_to_overwrite_a_source(const Arguments& arguments) {
  if (!arguments.has("--save")) return;
  const fs::path target = arguments.text("--save");
  for (const char* name : {"FILE", "--against", "--gen"}) {
    if (!arguments.has(name) || resolved(arguments.text(name)) != resolved(target)) continue;
    throw UserError(display_path(target),
                    msg("is a program of this call, which --save would overwrite"),
                    msg("name another file, such as case.txt"));
  }
}

ExitCode run_stress(const Invocation& call) {
  const Arguments& arguments = call.arguments;
  const Style style = Style::of_stdout();
  ProgressLine progress;
  const StressOptions options = stress_options(call, progress, style);
  refuse_to_overwrite_a_source(arguments);
  const Source source = source_argument(call);
  Stress result = stress(call.engine, arguments.text("FILE"), source, options);

  Judgement& judgement = result.judgement;
  const std::optional<Counterexample>& found = result.counterexample;
  Replay replay{.command = replay_command(arguments, result)};
  if (found && judgement.problem && is_small_enough_to_explain(found->input())) {
    result.explanation = explanation_of(call.engine, *judgement.problem, found->input(),
                                        call.json ? "en" : style.language());
  }
  progress.clear();
  if (found && arguments.has("--save")) {
    replay.saved_as = arguments.text("--save");
    write_file(replay.saved_as, found->input().text());
  }
  if (!call.json) print_out(format_stress(result, replay, style));
  if (found) {
    progress.show(style.say("Looking for the cause"));
    judgement.diagnosis =
        diagnose(call.engine, source,
                 {found->result.usage, judgement.limits, found->input(), found->failure.errors});
    progress.clear();
  }
  print_out(call.json ? stress_json(result, replay).dump()
                      : format_diagnosis(judgement.diagnosis, style));
  call.engine.compiler().start_header_builder();
  return found || !judgement.build.program ? ExitCode::rejected : ExitCode::passed;
}

}  // namespace

Command stress_command() {
  using enum Parameter::Kind;
  return {"stress",
          "Find a small input on which a solution is wrong",
          {{operand, "FILE", "The solution's source"},
           {option, "--problem", "An id or a package folder (default: found from the file)",
            "PROBLEM", "-p"},
           {option, "--seconds", "Time for fresh inputs (default: 10)", "N"},
           {option, "--shrink-seconds", "Most time for shrinking what is found (default: 8)", "N"},
           {option, "--seed", "Chooses the fresh inputs (default: 1)", "N"},
           {flag, "--no-suite", "Skip the problem's own tests"},
           {option, "--save", "Write the failing input to this file", "FILE"},
           {option, "--against", "A correct solution to use as the reference", "FILE"},
           {option, "--gen", "A generator to use: it takes a seed and prints one input", "FILE"},
           language_parameter(),
           time_limit_parameter("the problem's, or 2"),
           memory_limit_parameter("the problem's, or 512")},
          run_stress};
}

}  // namespace judge

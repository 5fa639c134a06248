#include <algorithm>

#include "base/hash.hpp"
#include "base/unicode.hpp"
#include "cli/command.hpp"
#include "cli/commands/submit_batch.hpp"
#include "cli/commands/watch.hpp"
#include "cli/options.hpp"
#include "cli/prompt.hpp"
#include "contestant/class/roster.hpp"
#include "contestant/submit/explain_report.hpp"
#include "engine/judging/diagnose.hpp"
#include "engine/judging/prepare.hpp"
#include "engine/suite/explanation.hpp"
#include "engine/suite/own_input.hpp"
#include "result/common.hpp"
#include "result/progress.hpp"
#include "result/result_text.hpp"

namespace judge {
namespace {

ExitCode exit_code_of(const Judgement& judgement) {
  if (judgement.build.program && judgement.grade.is_perfect()) return ExitCode::passed;
  return judgement.verdict() == Verdict::judge_error ? ExitCode::judge_error : ExitCode::rejected;
}

SubmitOptions submit_options(const Invocation& call) {
  const Arguments& arguments = call.arguments;
  Engine& engine = call.engine;
  SubmitOptions options{.overrides = limit_overrides(arguments),
                        .comparison = given_settings(arguments),
                        .run_all = arguments.has("--all"),
                        .sanitize = arguments.has("--sanitize")};
  if (arguments.has("--problem"))
    options.problem = engine.catalogue().find(arguments.text("--problem"));
  options.complete_problem = [&engine](Problem& problem) { complete_problem(engine, problem); };
  if (const fs::path file = arguments.text("--input"); !file.empty()) {
    options.only_test = [&engine, file, bytes = read_typed_input(file)](const Problem& problem) {
      return test_from_input(engine, problem, file == "-" ? "input" : display_path(file), bytes);
    };
  }
  return options;
}

void explain_small_failure(Engine& engine, const Judgement& judgement, const Style& style) {
  const std::optional<Failure>& failure = judgement.grade.first_failure;
  if (!failure || !judgement.problem || judgement.verdict() == Verdict::judge_error ||
      !is_small_enough_to_explain(failure->test.input)) {
    return;
  }
  ProgressLine progress;
  progress.show(style.say("Explaining"));
  const std::optional<std::string> explanation =
      explanation_of(engine, *judgement.problem, failure->test.input, style.language());
  progress.clear();
  if (explanation) print_out(format_explanation(*explanation, style));
}

void save_settings(const Invocation& call, const Problem& problem) {
  const fs::path& folder = problem.location.description;
  if (problem.format != Format::plain || problem.location.unpacked) {
    throw UserError(
        display_path(folder), msg("is a package or a zip, which judge does not change"),
        msg("leave out --save-settings, which is for added problems and plain folders"));
  }
  const fs::path file = save_judge_settings(folder, given_settings(call.arguments));
  print_err(Style::of_stderr().say("Settings saved in {}", printable(display_path(file))) + '\n');
}

// A named problem's are saved at once; any other's when it has been found.
void begin_saving_settings(const Invocation& call, bool as_table) {
  const JudgeSettings given = given_settings(call.arguments);
  if (!given.time && !given.memory_mib && given.compare.empty() && !given.tolerance) {
    throw UserError("", msg("--save-settings has nothing to save"),
                    msg("give --time-limit, --memory-limit, --compare or --tolerance with it"));
  }
  if (call.arguments.has("--problem")) {
    save_settings(call,
                  call.engine.load(call.engine.catalogue().find(call.arguments.text("--problem"))));
  } else if (as_table) {
    throw UserError("", msg("--save-settings needs one problem"), msg("name it with -p"));
  }
}

// `chosen` keeps the user's answer to a tie.
ExitCode submit_one(const Invocation& call, std::optional<ProblemLocation>& chosen) {
  const Source source = source_argument(call);
  SubmitOptions options = submit_options(call);
  if (chosen) options.problem = chosen;

  ProgressLine progress;
  options.on_progress = [&](Stage stage, std::size_t done, std::size_t total) {
    progress.show(activity_of(stage), done, total);
  };
  options.complete_problem = [&](Problem& problem) {
    complete_problem(call.engine, problem, [&](std::size_t done, std::size_t total) {
      options.on_progress(Stage::generating, done, total);
    });
  };
  options.break_tie = [&](const std::vector<Problem>& tied) {
    progress.clear();
    const std::optional<std::size_t> answer = ask_for_problem(tied);
    if (answer) chosen = tied.at(*answer).location;
    return answer;
  };
  Judgement judgement = judge_submission(call.engine, call.arguments.text("FILE"), source, options);
  progress.clear();
  if (call.arguments.has("--save-settings") && !call.arguments.has("--problem") &&
      judgement.problem) {
    save_settings(call, *judgement.problem);
  }

  const Style style = Style::of_stdout();
  if (!call.json) print_out(format_judgement(judgement, style));
  if (judgement.grade.first_failure) progress.show(style.say("Looking for the cause"));
  diagnose(call.engine, judgement);
  progress.clear();
  print_out(call.json ? judgement_json(judgement).dump()
                      : format_diagnosis(judgement.diagnosis, style));
  if (!call.json) explain_small_failure(call.engine, judgement, style);
  call.engine.compiler().start_header_builder();
  return exit_code_of(judgement);
}

// Changes with each save, even where the file system's dates are too coarse to tell.
std::string state_of_files(const Invocation& call) {
  const fs::path input = call.arguments.text("--input");
  Hasher state;
  state.add(file_stamp(call.arguments.text("FILE"))).add(file_stamp(input));
  try {
    state.add(source_argument(call).files);
    if (!input.empty()) state.add(read_file(input, 64 * kKiB));
  } catch (const UserError& error) {
    state.add(error.what());
  }
  return state.finish();
}

[[noreturn]] void watch(const Invocation& call) {
  open_for_reading(call.arguments.text("FILE"));
  submit_options(call);  // a mistake in the call is not one that a save can mend
  std::optional<ProblemLocation> chosen;
  const Style style = Style::of_stderr();
  repeat_on_change(
      [&] { return state_of_files(call); },
      [&] {
        try {
          submit_one(call, chosen);
        } catch (const UserError& error) {
          print_err(format_error(error, style));
          if (call.json) print_out(Json::object({{"error", error.what()}}).dump());
        }
        print_err("\n" + style.dim(style.say("Waiting for the next save. Ctrl-C stops.")) + "\n\n");
      });
}

ExitCode submit(const Invocation& call) {
  const Arguments& arguments = call.arguments;
  const std::vector<std::string> names = arguments.texts("FILE");
  if (names.empty()) {
    throw UserError("", msg("FILE is missing"),
                    msg("call it as judge submit FILE; judge submit --help says more"));
  }
  if (arguments.has("--server")) return hand_over_to_server(call);
  const std::vector<fs::path> paths(names.begin(), names.end());
  const bool as_table = is_batch(paths) || arguments.has("--csv") || arguments.has("--reports");
  const auto readers_of_stdin =
      std::ranges::count(names, "-") + (arguments.text("--input") == "-" ? 1 : 0);
  if (arguments.has("--watch") && (as_table || readers_of_stdin > 0)) {
    throw UserError("", msg("--watch needs one source file on disk"), msg("name that file alone"));
  }
  if (readers_of_stdin > 1) {
    throw UserError("", msg("standard input can be read only once"),
                    msg("give - once, and files for the rest"));
  }
  if (arguments.has("--save-settings")) begin_saving_settings(call, as_table);
  if (arguments.has("--watch")) watch(call);
  if (as_table) return submit_batch(call, paths, submit_options(call));
  std::optional<ProblemLocation> chosen;
  return submit_one(call, chosen);
}

}  // namespace

Command submit_command() {
  return submit_command_with(submit);
}

}  // namespace judge

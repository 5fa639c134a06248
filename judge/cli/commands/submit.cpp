#include <algorithm>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/command.hpp"
#include "cli/commands/choose_problem.hpp"
#include "cli/commands/submit_batch.hpp"
#include "cli/commands/watch.hpp"
#include "cli/options.hpp"
#include "contestant/class/roster.hpp"
#include "contestant/submit/explain_report.hpp"
#include "contestant/submit/samples_first.hpp"
#include "contestant/submit/save_settings.hpp"
#include "engine/judging/diagnose.hpp"
#include "engine/judging/judge.hpp"
#include "engine/suite/explanation.hpp"
#include "engine/suite/own_input.hpp"
#include "result/common.hpp"
#include "result/progress.hpp"
#include "result/result_json.hpp"
#include "result/result_text.hpp"

namespace judge {
namespace {

// What an 80 by 24 screen has room for, above the line that says that --watch is waiting.
constexpr std::size_t kRowsOfAReport = 20;

std::size_t rows_on_small_screen(std::string_view text) {
  std::size_t rows = 0;
  for (const std::string& line : split_lines(text)) rows += 1 + display_width(line) / 80;
  return rows;
}

ExitCode exit_code_of(const Result& result) {
  if (result.is_perfect()) return ExitCode::passed;
  return result.verdict == Verdict::judge_error ? ExitCode::judge_error : ExitCode::rejected;
}

SubmitOptions submit_options(const Invocation& call) {
  const Arguments& arguments = call.arguments;
  const JudgeSettings given = given_settings(arguments);
  SubmitOptions options{
      .overrides = {.limits = limit_overrides(arguments),
                    .compare = given.compare,
                    .tolerance = given.tolerance},
      .policy = {.run_all = arguments.has("--all"), .sanitize = arguments.has("--sanitize")}};
  if (arguments.has("--problem"))
    options.problem = call.engine.catalogue().find(arguments.text("--problem"));
  if (const fs::path file = arguments.text("--input"); !file.empty()) {
    options.overrides.own_input = {file == "-" ? "input" : display_path(file),
                                   read_typed_input(file)};
  }
  return options;
}

std::string small_failure_explained(Engine& engine, const Problem& problem, const Result& result,
                                    const Style& style) {
  if (!result.evidence || !result.evidence->input || result.verdict == Verdict::judge_error)
    return "";
  const Blob& input = result.evidence->input->text;
  if (!is_small_enough_to_explain(input)) return "";
  ProgressLine progress;
  progress.show(msg("Explaining"));
  const std::optional<std::string> explanation =
      explanation_of(engine, problem, input, style.language());
  progress.clear();
  return explanation ? format_explanation(*explanation, style) : "";
}

void save_given_settings(const Invocation& call, const Problem& problem) {
  const fs::path file = save_settings(problem, given_settings(call.arguments));
  print_err(Style::of_stderr().say("Settings saved in {}", printable(display_path(file))) + '\n');
}

// A named problem's are saved at once; any other's when it has been found.
void begin_saving_settings(const Invocation& call, bool as_table) {
  require_settings_to_save(given_settings(call.arguments));
  if (call.arguments.has("--problem")) {
    save_given_settings(
        call, call.engine.load(call.engine.catalogue().find(call.arguments.text("--problem"))));
  } else if (as_table) {
    throw UserError("", msg("--save-settings needs one problem"), msg("name it with -p"));
  }
}

// `chosen` keeps the user's answer to a tie.
ExitCode submit_one(const Invocation& call, std::optional<ProblemLocation>& chosen) {
  Engine& engine = call.engine;
  const Source source = source_argument(call);
  SubmitOptions options = submit_options(call);
  if (chosen) options.problem = chosen;

  ProgressLine line;
  const Identity identity = options.problem ? Identity{Found{*options.problem}}
                                            : choose_problem(call, source, options.overrides, line);
  const Found* found = require_problem(identity, source);
  if (found != nullptr && !options.problem && found->found_by == FoundBy::user)
    chosen = found->problem;
  options.policy.earlier_build = identity.earlier_build();
  const Progress progress = progress_on(line);
  auto [ready, result] = found != nullptr
                             ? judge_samples_first(engine, found->problem, source,
                                                   options.overrides, options.policy, progress)
                             : Judged{nullptr, result_of(engine, source, *identity.build)};
  line.clear();
  if (call.arguments.has("--save-settings") && !call.arguments.has("--problem") && ready) {
    save_given_settings(call, ready->problem());
  }

  const Style style = Style::of_stdout();
  std::size_t rows = 0;
  const auto show = [&](const std::string& text) {
    if (!call.json) print_out(text);
    rows += rows_on_small_screen(text);
  };
  show(format_heading(result, ready ? describe(found->found_by) : Message(), style) +
       format_result(result, style));
  if (result.evidence) {
    line.show(msg("Looking for the cause"));
    diagnose(engine, *ready, source, result);
    line.clear();
  }
  show(format_diagnosis(result.diagnosis, style));
  if (call.json) print_out(result_json(result).dump());
  if (!call.json && ready) show(small_failure_explained(engine, ready->problem(), result, style));
  if (call.arguments.has("--watch") && rows > kRowsOfAReport)
    show('\n' + format_recap(result, style));
  engine.compiler().start_header_builder();
  return exit_code_of(result);
}

// Changes with each save, even where the file system's dates are too coarse to tell.
std::string state_of_files(const Invocation& call, const Library& library) {
  const fs::path input = call.arguments.text("--input");
  Hasher state;
  state.add(file_stamp(call.arguments.text("FILE"))).add(file_stamp(input));
  try {
    state.add(source_argument(call, library).files);
    if (!input.empty()) state.add(read_file(input, 64 * kKiB));
  } catch (const UserError& error) {
    state.add(error.what());
  }
  return state.finish();
}

[[noreturn]] void watch(const Invocation& call) {
  open_for_reading(call.arguments.text("FILE"));
  submit_options(call);  // a mistake in the call is not one that a save can fix
  const Library library = library_argument(call);
  std::optional<ProblemLocation> chosen;
  const Style style = Style::of_stderr();
  repeat_on_change(
      [&] { return state_of_files(call, library); },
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
  const bool as_table = is_batch(paths) || asks_for_table(arguments);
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

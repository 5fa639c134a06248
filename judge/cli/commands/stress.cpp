#include "engine/stress/stress.hpp"

#include "cli/commands/choose_problem.hpp"
#include "cli/options.hpp"
#include "contestant/submit/keep.hpp"
#include "contestant/submit/stress_report.hpp"
#include "contestant/submit/stress_search.hpp"
#include "engine/judging/diagnose.hpp"
#include "engine/problem/programs.hpp"
#include "result/common.hpp"
#include "result/progress.hpp"
#include "result/result_text.hpp"

namespace judge {
namespace {

StressOptions stress_options(const Arguments& arguments, ProgressLine& progress) {
  StressOptions options{.generator = arguments.text("--gen")};
  if (const auto seconds = arguments.number("--seconds", 0, 1e6, Quantity::seconds)) {
    options.search_time = from_seconds(*seconds);
  }
  if (const auto seconds = arguments.number("--shrink-seconds", 0, 1e6, Quantity::seconds)) {
    options.shrink_time = from_seconds(*seconds);
  }
  options.seed = arguments.integer("--seed", 0, UINT32_MAX, Quantity::whole_number).value_or(1);
  options.on_progress = [&, last = Clock::time_point()](const StressProgress& state) mutable {
    const bool recurs = state.step >= StressProgress::Step::searching;
    if (recurs && elapsed_since(last) < std::chrono::milliseconds(100)) return;
    last = Clock::now();
    progress.show(activity_of(state));
  };
  return options;
}

// Nothing when the call needs no problem, and the file names none.
std::optional<Identity> problem_to_stress(const Invocation& call, const Source& source,
                                          const Overrides& overrides, ProgressLine& line) {
  const Arguments& arguments = call.arguments;
  const Catalogue& catalogue = call.engine.catalogue();
  if (arguments.has("--problem"))
    return Identity{Found{catalogue.find(arguments.text("--problem"))}};
  if (!arguments.has("--against") || !(arguments.has("--gen") || arguments.has("--validator")))
    return choose_problem(call, source, overrides, line);
  return problem_named_by(catalogue, arguments.text("FILE"), source);
}

// The call again, with what was left to be found or to a default spelled out.
std::vector<std::string> replay_command(const Arguments& arguments, const Stress& stress) {
  std::vector<std::string> words = {"judge", "stress", arguments.text("FILE")};
  if (const auto& problem = stress.result.problem) {
    words.insert(words.end(),
                 {"-p", arguments.has("--problem") ? arguments.text("--problem") : problem->id});
  }
  words.insert(words.end(), {"--seed", std::to_string(stress.seed)});
  if (arguments.has("--no-suite")) words.emplace_back("--no-suite");
  for (const char* name :
       {"--against", "--gen", "--validator", "--compare", "--tolerance", "--seconds",
        "--shrink-seconds", "--language", "--time-limit", "--memory-limit", "--root"}) {
    if (arguments.has(name)) words.insert(words.end(), {name, arguments.text(name)});
  }
  for (const std::string& folder : arguments.texts("--include")) {
    words.insert(words.end(), {"--include", folder});
  }
  return words;
}

void refuse_to_overwrite_a_source(const Arguments& arguments) {
  if (!arguments.has("--save")) return;
  const fs::path target = arguments.text("--save");
  for (const char* name : {"FILE", "--against", "--gen", "--validator"}) {
    if (!arguments.has(name) || resolved(arguments.text(name)) != resolved(target)) continue;
    throw UserError(display_path(target),
                    msg("is a program of this call, which --save would overwrite"),
                    msg("name another file, such as case.txt"));
  }
}

ExitCode run_stress(const Invocation& call) {
  const Arguments& arguments = call.arguments;
  Engine& engine = call.engine;
  ProgressLine line;
  const StressOptions options = stress_options(arguments, line);
  const JudgeSettings given = given_settings(arguments);
  const Overrides overrides{
      .scope = arguments.has("--no-suite") ? Scope::no_tests : Scope::all_tests,
      .limits = limit_overrides(arguments),
      .compare = given.compare,
      .tolerance = given.tolerance,
      .reference = arguments.text("--against"),
      .validator = arguments.text("--validator")};
  refuse_to_overwrite_a_source(arguments);
  engine.library() = library_argument(call);
  const Source source = source_argument(call, engine.library());
  for (const fs::path& path : {overrides.reference, options.generator, overrides.validator}) {
    if (!path.empty()) read_program(path, engine.languages());  // a typo shows before any compile
  }

  const std::optional<Identity> identity = problem_to_stress(call, source, overrides, line);
  if (arguments.has("--keep")) {
    if (!identity) require_room_for_tests(nullptr);
    if (const Found* found = require_problem(*identity, source)) {
      const Problem loaded = engine.load(found->problem);
      require_room_for_tests(&loaded);
    }
  }

  const Style style = Style::of_stdout();
  auto [search, problem, found_by] =
      search_for_failure(engine, source, identity, overrides, options,
                         call.json ? "en" : style.language(), progress_on(line));
  line.clear();

  Result& result = search.result;
  const std::optional<Counterexample>& example = search.counterexample;
  Replay replay{.command = replay_command(arguments, search)};
  if (example && arguments.has("--save")) {
    replay.saved_as = arguments.text("--save");
    write_file(replay.saved_as, example->input().text());
  }
  if (example && arguments.has("--keep")) {
    replay.kept_as = display_path(keep_test(problem->problem(), example->failure.test));
  }
  if (!call.json) {
    print_out(format_heading(result, describe(found_by), style) +
              format_stress(search, replay, style));
  }
  if (example) {
    line.show(msg("Looking for the cause"));
    diagnose(engine, *problem, source, result);
    line.clear();
  }
  print_out(call.json ? stress_json(search, replay).dump()
                      : format_diagnosis(result.diagnosis, style));
  engine.compiler().start_header_builder();
  return result.verdict == Verdict::accepted ? ExitCode::passed : ExitCode::rejected;
}

}  // namespace

Command stress_command() {
  using enum Parameter::Kind;
  return {
      "stress",
      message_id("Find a small input on which a solution is wrong"),
      {{operand, "FILE", message_id("The solution's source")},
       {option, "--problem", message_id("An id or a package folder (default: found from the file)"),
        "PROBLEM", "-p"},
       {option, "--seconds", message_id("Time for fresh inputs (default: 10)"), "N"},
       {option, "--shrink-seconds",
        message_id("Most time for shrinking what is found (default: 8)"), "N"},
       {option, "--seed", message_id("Chooses the fresh inputs (default: 1)"), "N"},
       {flag, "--no-suite", message_id("Skip the problem's own tests")},
       {option, "--save", message_id("Write the failing input to this file"), "FILE"},
       {flag, "--keep", message_id("Keep the failing input and its answer as a test of your own")},
       {option, "--against", message_id("A correct solution to use as the reference"), "FILE"},
       {option, "--gen", message_id("A generator to use: it takes a seed and prints one input"),
        "FILE"},
       {option, "--validator",
        message_id("An input validator to use; one of testlib or the kit also makes inputs"),
        "FILE"},
       compare_parameter(
           message_id("Compare output by tokens, lines or exact bytes (default: the problem's)")),
       tolerance_parameter(),
       language_parameter(),
       include_parameter(),
       time_limit_parameter(message_id("CPU time for one run (default: the problem's, or 2)")),
       memory_limit_parameter(message_id("Memory for one run (default: the problem's, or 512)"))},
      run_stress};
}

}  // namespace judge

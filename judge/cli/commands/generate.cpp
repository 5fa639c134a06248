#include "setter/generate/generate.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "cli/options.hpp"
#include "result/progress.hpp"
#include "setter/generate/generate_report.hpp"

namespace judge {
namespace {

using Status = Generation::Status;

// Only a problem that was not asked for by name may be passed over, and never all of them.
std::vector<ProblemLocation> choose_problems(const Invocation& call) {
  const std::vector<std::string> names = call.arguments.texts("PROBLEM");
  std::vector<ProblemLocation> problems = call.engine.catalogue().select(names);
  const auto lacks_plan = [](const ProblemLocation& p) { return !can_generate(p); };
  const auto first = std::ranges::find_if(problems, lacks_plan);
  if (first != problems.end() && (!names.empty() || std::ranges::all_of(problems, lacks_plan))) {
    throw missing_plan(*first);
  }
  return problems;
}

Generation generate_with_progress(const Invocation& call, const ProblemLocation& problem) {
  const GenerateMode mode =
      call.arguments.has("--check") ? GenerateMode::check : GenerateMode::install;
  const std::string id = printable_line(problem.id);
  ProgressLine progress;
  return generate_tests(call.engine, problem, mode, [&](std::size_t done, std::size_t total) {
    if (total == 0) {
      progress.show(msg("Compiling the programs of {}", id));
    } else {
      progress.show(msg("Generating {}", id), done, total);
    }
  });
}

ExitCode run_generate(const Invocation& call) {
  std::vector<Generation> results;
  ExitCode exit_code = ExitCode::passed;
  for (const ProblemLocation& problem : choose_problems(call)) {
    const Generation& result = results.emplace_back(generate_with_progress(call, problem));
    if (result.status == Status::differs) exit_code = std::max(exit_code, ExitCode::rejected);
    if (result.status == Status::failed) exit_code = ExitCode::user_error;
    if (call.json) continue;
    print_out(format_generation(result, Style::of_stdout()));
    print_err(format_faults(result, Style::of_stderr()));
  }
  if (call.json) {
    print_out(generations_to_json(results)
                  .add("isolation", name_of(call.engine.sandbox().level()))
                  .dump());
  }
  return exit_code;
}

}  // namespace

Command generate_command() {
  return {"generate",
          message_id("Rebuild problems' tests from their plans"),
          {problems_parameter(),
           {Parameter::Kind::flag, "--check",
            message_id("Write nothing, and exit with 1 on any difference")}},
          run_generate};
}

}  // namespace judge

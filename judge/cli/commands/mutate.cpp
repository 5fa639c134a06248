#include "setter/mutate/mutate.hpp"

#include "base/text.hpp"
#include "cli/options.hpp"
#include "result/progress.hpp"
#include "setter/mutate/mutate_report.hpp"

namespace judge {
namespace {

ProblemLocation choose_problem(const Invocation& call) {
  const std::vector<ProblemLocation> problems =
      call.engine.catalogue().select(call.arguments.texts("PROBLEM"));
  if (problems.size() == 1) return problems.front();
  std::vector<std::string> ids;
  ids.reserve(problems.size());
  for (const ProblemLocation& problem : problems) ids.push_back(problem.id);
  throw UserError("", msg("mutate takes one problem at a time"),
                  msg("name one of {}", join(ids, ", ")));
}

ExitCode run_mutate(const Invocation& call) {
  const Arguments& arguments = call.arguments;
  MutateOptions options{.add = arguments.has("--add")};
  if (const auto seconds = arguments.number("--seconds", 0, 1e6, Quantity::seconds)) {
    options.search_time = from_seconds(*seconds);
  }
  if (const auto count = arguments.integer("--mutants", 1, 1'000'000, Quantity::whole_number)) {
    options.max_mutants = *count;
  }
  options.seed = arguments.integer("--seed", 0, UINT32_MAX, Quantity::whole_number).value_or(1);
  ProgressLine progress;
  options.on_progress = [&](MutateStep step, std::size_t done, std::size_t total) {
    progress.show(activity_of(step), done, total);
  };
  const MutationTest result = mutate(call.engine, choose_problem(call), options);
  progress.clear();
  print_out(call.json ? mutation_test_json(result)
                            .add("isolation", name_of(call.engine.sandbox().level()))
                            .dump()
                      : format_mutation_test(result, Style::of_stdout()));
  return result.gaps.empty() ? ExitCode::passed : ExitCode::rejected;
}

}  // namespace

Command mutate_command() {
  using enum Parameter::Kind;
  return {
      "mutate",
      message_id("Find wrong programs that a problem's tests let through"),
      {{operands, "PROBLEM",
        message_id("An id or a package folder; by default the current package")},
       {option, "--seconds", message_id("Time for fresh inputs, over all survivors (default: 30)"),
        "N"},
       {option, "--mutants", message_id("Most changes to try (default: 250)"), "N"},
       {option, "--seed", message_id("Chooses the changes and the fresh inputs (default: 1)"), "N"},
       {flag, "--add",
        message_id("Put the inputs that close gaps in the plan, and generate the tests")}},
      run_mutate};
}

}  // namespace judge

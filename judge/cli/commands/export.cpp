#include "base/unicode.hpp"
#include "cli/options.hpp"
#include "result/progress.hpp"
#include "result/terminal.hpp"
#include "setter/export/export_report.hpp"
#include "setter/export/output.hpp"

namespace judge {
namespace {

Parameter format_parameter() {
  return {.kind = Parameter::Kind::option,
          .name = "--format",
          .help = message_id(
              "2025-09 or legacy (default: 2025-09, or legacy for a problem with its graders)"),
          .value_name = "VERSION",
          .choices = {"2025-09", "legacy"}};
}

Parameter target_parameter() {
  return {.kind = Parameter::Kind::option,
          .name = "--for",
          .help = message_id("Write what domjudge or kattis really reads"),
          .value_name = "SYSTEM",
          .choices = {"domjudge", "kattis"}};
}

ExportOptions export_options(const Arguments& arguments) {
  ExportOptions options{.takes_any_tests = arguments.has("--force")};
  const std::string format = arguments.choice("--format", format_parameter().choices);
  if (!format.empty()) options.format = format == "legacy" ? Format::legacy : Format::icpc;
  const std::string target = arguments.choice("--for", target_parameter().choices);
  if (target.empty()) return options;
  options.target = target == "kattis" ? Target::kattis : Target::domjudge;
  if (options.format == Format::icpc)
    throw UserError("", msg("{} does not read the format 2025-09", target),
                    msg("leave out --format"));
  return options;
}

// The problems that contest.yaml lists, unless some are named or the current folder is in one.
Programme programme_for(const Catalogue& catalogue, const std::vector<std::string>& names,
                        bool is_contest) {
  if (is_contest && !find_contest_file(catalogue).empty()) return programme_of(catalogue, names);
  Programme programme;
  for (const ProblemLocation& location : catalogue.select(names))
    programme.problems.push_back({.location = location});
  return programme;
}

ExitCode run_export(const Invocation& call) {
  const fs::path path = call.arguments.text("--output");
  if (path.empty()) {
    throw UserError("", msg("export needs a place to write to"),
                    msg("add -o FOLDER or -o NAME.zip"));
  }
  ExportOptions options = export_options(call.arguments);
  const std::vector<std::string> names = call.arguments.texts("PROBLEM");
  const Catalogue& catalogue = call.engine.catalogue();
  const fs::path here = resolved(fs::path(".") / call.arguments.text("--root"));
  const bool is_contest =
      names.empty() ? !catalogue.containing(here) : catalogue.select(names).size() > 1;
  const Programme programme = programme_for(catalogue, names, is_contest);
  options.contest_title = programme.title;
  std::vector<ProblemLocation> problems;
  problems.reserve(programme.problems.size());
  for (const ListedProblem& listed : programme.problems) problems.push_back(listed.location);
  check_export_path(path, problems);

  std::vector<Package> packages;
  ProgressLine progress;
  for (const ListedProblem& listed : programme.problems) {
    const Message activity = msg("Preparing {}", printable_line(listed.location.id));
    packages.push_back(make_package(
        call.engine, listed, options,
        [&](std::size_t done, std::size_t total) { progress.show(activity, done, total); }));
  }
  progress.show(msg("Writing"));
  is_contest ? write_contest(path, packages, programme) : write_package(path, packages.front());
  progress.clear();
  print_out(call.json ? export_json(path, packages).dump()
                      : format_export(path, packages, Style::of_stdout()));
  return ExitCode::passed;
}

}  // namespace

Command export_command() {
  return {"export",
          message_id("Write self-contained ICPC packages, or those of DOMjudge or Kattis"),
          {problems_parameter(),
           {Parameter::Kind::option, "--output",
            message_id("The folder to write, or a file NAME.zip"), "PATH", "-o"},
           target_parameter(),
           format_parameter(),
           {Parameter::Kind::flag, "--force",
            message_id("Export even tests that are invalid, or are not what the plan makes")}},
          run_export};
}

}  // namespace judge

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

std::optional<Format> format_from(const Arguments& arguments) {
  const std::string name = arguments.choice("--format", format_parameter().choices);
  if (name.empty()) return std::nullopt;
  return name == "legacy" ? Format::legacy : Format::icpc;
}

ExitCode run_export(const Invocation& call) {
  const fs::path path = call.arguments.text("--output");
  if (path.empty()) {
    throw UserError("", msg("export needs a place to write to"),
                    msg("add -o FOLDER or -o NAME.zip"));
  }
  const std::optional<Format> format = format_from(call.arguments);
  const std::vector<std::string> names = call.arguments.texts("PROBLEM");
  const Catalogue& catalogue = call.engine.catalogue();
  const std::vector<ProblemLocation> problems = catalogue.select(names);
  const fs::path here = resolved(fs::path(".") / call.arguments.text("--root"));
  const bool is_contest = problems.size() > 1 || (names.empty() && !catalogue.containing(here));
  check_export_path(path, problems);

  std::vector<Package> packages;
  ProgressLine progress;
  for (const ProblemLocation& problem : problems) {
    const Message activity = msg("Preparing {}", printable_line(problem.id));
    packages.push_back(make_package(
        call.engine, problem, format,
        [&](std::size_t done, std::size_t total) { progress.show(activity, done, total); }));
  }
  progress.show(msg("Writing"));
  is_contest ? write_contest(path, packages) : write_package(path, packages.front());
  progress.clear();
  print_out(call.json ? export_json(path, packages).dump()
                      : format_export(path, packages, Style::of_stdout()));
  return ExitCode::passed;
}

}  // namespace

Command export_command() {
  return {"export",
          message_id("Write self-contained ICPC packages, for Kattis and DOMjudge"),
          {problems_parameter(),
           {Parameter::Kind::option, "--output",
            message_id("The folder to write, or a file NAME.zip"), "PATH", "-o"},
           format_parameter()},
          run_export};
}

}  // namespace judge

#include "cli/command.hpp"
#include "cli/options.hpp"

namespace judge {

Command submit_command_with(ExitCode (*run)(const Invocation&)) {
  using enum Parameter::Kind;
  return {
      "submit",
      "Compile a solution, run the tests and give the verdict",
      {{operands, "FILE", "The solution's source; several, a folder or a zip give a table"},
       {option, "--problem", "An id or a package folder (default: found from the file)", "PROBLEM",
        "-p"},
       {flag, "--all", "Go on after the first failing test"},
       {option, "--input", "Judge on this input alone, against the reference", "FILE"},
       {flag, "--sanitize", "Also run the tests with sanitizers, to find undefined behaviour"},
       {flag, "--watch", "Judge again each time that the file is saved"},
       {option, "--csv", "Write the table for a spreadsheet", "FILE"},
       {option, "--reports", "Write feedback for each student, with secret tests hidden", "DIR"},
       {option, "--server", "Submit to this online judge, and follow the verdict", "URL"},
       language_parameter(),
       time_limit_parameter("the problem's"),
       memory_limit_parameter("the problem's"),
       compare_parameter("the problem's"),
       tolerance_parameter(),
       {flag, "--save-settings",
        "Keep those of the last four that are given, with an added problem or a plain folder"}},
      run};
}

}  // namespace judge

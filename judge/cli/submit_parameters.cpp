#include "cli/command.hpp"
#include "cli/options.hpp"

namespace judge {

Command submit_command_with(ExitCode (*run)(const Invocation&)) {
  using enum Parameter::Kind;
  return {
      "submit",
      message_id("Compile a solution, run the tests and give the verdict"),
      {{operands, "FILE",
        message_id("The solution's source; several, a folder or a zip give a table")},
       {option, "--problem", message_id("An id or a package folder (default: found from the file)"),
        "PROBLEM", "-p"},
       {flag, "--all", message_id("Go on after the first failing test")},
       {option, "--input", message_id("Judge on this input alone, against the reference"), "FILE"},
       {flag, "--sanitize",
        message_id("Also run the tests with sanitizers, to find undefined behaviour")},
       {flag, "--watch", message_id("Judge again each time that the file is saved")},
       {option, "--csv", message_id("Write the table for a spreadsheet"), "FILE"},
       {option, "--reports",
        message_id("Write feedback for each student, with secret tests hidden"), "PATH"},
       {option, "--roster",
        message_id("Fill the marks into this grade sheet from Moodle or Canvas"), "FILE"},
       {option, "--column", message_id("The grade sheet's column for the marks"), "NAME"},
       {option, "--similarity", message_id("Write a page of the sources that are most alike"),
        "FILE"},
       {option,
        "--handout",
        message_id("Code that the class was given, which --similarity ignores"),
        "PATH",
        {},
        {},
        true},
       {flag, "--jsonl", message_id("Print a line of JSON for each submission as it ends")},
       {flag, "--resume", message_id("Keep the results that an interrupted call has finished")},
       {option, "--server", message_id("Submit to this online judge, and follow the verdict"),
        "URL"},
       language_parameter(),
       include_parameter(),
       time_limit_parameter(message_id("CPU time for one run (default: the problem's)")),
       memory_limit_parameter(message_id("Memory for one run (default: the problem's)")),
       compare_parameter(
           message_id("Compare output by tokens, lines or exact bytes (default: the problem's)")),
       tolerance_parameter(),
       {flag, "--save-settings",
        message_id("Keep those of the last four that are given, with an added problem or a plain "
                   "folder")}},
      run};
}

}  // namespace judge

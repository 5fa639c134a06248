// verify's findings in the forms that CI systems read.

#include <fmt/format.h>

#include <map>

#include "base/hash.hpp"
#include "base/markup.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "setter/verify/verify_report.hpp"

namespace judge {
namespace {

std::string full_text(const Finding& finding) {
  return Error(finding.where(), finding.message, finding.fix).what();
}

class JunitSuite {
 public:
  JunitSuite(const VerifyReport& report, const Verification& problem)
      : report_(report), id_(escape_markup(problem.location.id)) {}

  void add_case(const std::string& name, const std::vector<const Finding*>& findings) {
    std::vector<std::string> failures;
    std::vector<std::string> remarks;
    bool skipped = false;
    for (const Finding* finding : findings) {
      (report_.fails(*finding) ? failures : remarks).push_back(full_text(*finding));
      skipped |= finding->check == Check::not_checked;
    }
    ++tests_;
    cases_ += fmt::format(R"(    <testcase classname="{}" name="{}">)", id_, escape_markup(name));
    if (!failures.empty()) {
      ++failures_;
      cases_ += fmt::format(R"(<failure message="{}">{}</failure>)",
                            escape_markup(split_lines(failures.front()).front()),
                            escape_markup(join(failures, "\n")));
    } else if (skipped) {
      cases_ += "<skipped/>";
    }
    if (!remarks.empty()) {
      cases_ += fmt::format("<system-out>{}</system-out>", escape_markup(join(remarks, "\n")));
    }
    cases_ += "</testcase>\n";
  }

  std::string text(Duration time) const {
    return fmt::format(
        "  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"0\" time=\"{:.3f}\">\n"
        "{}  </testsuite>\n",
        id_, tests_, failures_, to_seconds(time), cases_);
  }

 private:
  const VerifyReport& report_;
  std::string id_;
  std::string cases_;
  std::size_t tests_ = 0;
  std::size_t failures_ = 0;
};

// A case for each solution, and one for what each check finds in other files.
std::string junit_suite(const VerifyReport& report, const Verification& problem) {
  std::map<std::string, std::vector<const Finding*>> by_solution;
  for (const SolutionRun& run : problem.solutions) by_solution[display_path(run.solution.path)];
  std::map<Check, std::vector<const Finding*>> by_check;
  for (const Finding& finding : problem.findings) {
    const auto solution = by_solution.find(finding.file);
    (solution != by_solution.end() ? solution->second : by_check[finding.check])
        .push_back(&finding);
  }
  JunitSuite suite(report, problem);
  for (std::size_t i = 0; i < kCheckNames.size(); ++i) {
    const auto check = static_cast<Check>(i);
    const bool ran = problem.problem && check != Check::not_checked;
    if (ran || by_check.contains(check))
      suite.add_case(std::string(name_of(check)), by_check[check]);
  }
  for (const SolutionRun& run : problem.solutions) {
    suite.add_case(run.solution.name, by_solution[display_path(run.solution.path)]);
  }
  return suite.text(problem.time);
}

std::string as_command_data(std::string_view text) {
  return replace_all(replace_all(printable(text), "%", "%25"), "\n", "%0A");
}

std::string as_command_property(std::string_view text) {
  return replace_all(replace_all(as_command_data(text), ":", "%3A"), ",", "%2C");
}

// GitHub takes paths from the top of the checkout, wherever the step runs.
std::string path_in_checkout(const std::string& file) {
  const std::string checkout = environment("GITHUB_WORKSPACE");
  const fs::path path = fs::absolute(file).lexically_normal();
  if (checkout.empty() || !is_within(path, resolved(checkout))) return file;
  return path.lexically_relative(resolved(checkout));
}

}  // namespace

std::string verify_junit(const VerifyReport& report) {
  std::string text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n";
  for (const Verification& problem : report.problems) text += junit_suite(report, problem);
  return text + "</testsuites>\n";
}

std::string github_annotations(const Verification& problem) {
  std::string text;
  for (const Finding& finding : problem.findings) {
    const std::string file = finding.file.empty() ? "" : path_in_checkout(finding.file);
    text += fmt::format(
        "::{} file={},{}title={}::{}\n", finding.is_error() ? "error" : "warning",
        as_command_property(file), finding.line != 0 ? fmt::format("line={},", finding.line) : "",
        as_command_property(problem.location.id + " " + std::string(name_of(finding.check))),
        as_command_data(Error("", finding.message, finding.fix).what()));
  }
  return text;
}

std::string without_github_commands(const std::string& text) {
  // No text can hold its own hash.
  return fmt::format("::stop-commands::{0}\n{1}::{0}::\n", hash_of(Blob(text)), text);
}

}  // namespace judge

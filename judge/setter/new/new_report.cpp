#include "setter/new/new_report.hpp"

#include <fmt/format.h>

#include <vector>

#include "base/files.hpp"
#include "base/unicode.hpp"
#include "result/terminal.hpp"

namespace judge {

std::string format_new_problem(const ProblemLocation& problem, const Translator& words) {
  const auto row = [](const std::string& content, const fs::path& folder) {
    return std::vector{"  " + content, printable(display_path(folder))};
  };
  return fmt::format(
      "{}\n{}{}\n", words.say("Made {}, a small problem to turn into yours.", problem.id),
      format_table({row(words.say("statement, limits, validators"), problem.description),
                    row(words.say("solutions"), problem.solutions),
                    row(words.say("generators and their plan"), problem.generators),
                    row(words.say("tests"), problem.tests)},
                   "ll", Style()),
      words.say("After an edit: judge generate {0} && judge verify {0}", problem.id));
}

Json new_problem_json(const ProblemLocation& problem) {
  std::vector<std::string> folders;
  for (const fs::path& folder : problem.folders()) folders.push_back(display_path(folder));
  return Json::object({{"problem", problem.id}, {"folders", folders}});
}

}  // namespace judge

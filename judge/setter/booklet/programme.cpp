#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "setter/booklet/booklet.hpp"

namespace judge {

Programme programme_of(const Catalogue& catalogue, const std::vector<std::string>& names) {
  Programme programme;
  if (const fs::path file = find_contest_file(catalogue); !file.empty()) {
    const Yaml root = Yaml::load(file);
    root.check_version(1);
    programme.contest = root;
    const fs::path folder = resolved(file).parent_path();
    std::vector<Message> of_the_server;
    programme.problems = read_contest_list(root, folder, catalogue, of_the_server).problems;
    programme.title = root["formal_name"].text_or(
        root["name"].text_or(root["id"].text_or(folder.filename().native())));
    const std::string start = root["start"].text_or(root["start_time"].text_or(""));
    if (start.size() >= 10 && start[4] == '-' && start[7] == '-')
      programme.date = start.substr(0, 10);
    if (names.empty()) return programme;
  }
  const std::vector<ListedProblem> listed = std::exchange(programme.problems, {});
  const std::vector<ProblemLocation> chosen = catalogue.select(names);
  for (const ProblemLocation& location : chosen) {
    const auto known = std::ranges::find(listed, location.id,
                                         [](const ListedProblem& one) { return one.location.id; });
    const bool needs_letter = listed.empty() && chosen.size() > 1;
    ListedProblem problem = known != listed.end() ? *known : ListedProblem();
    if (needs_letter) problem.label = letter_label(programme.problems.size());
    problem.location = location;
    programme.problems.push_back(std::move(problem));
  }
  return programme;
}

}  // namespace judge

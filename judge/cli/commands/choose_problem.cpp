#include "cli/commands/choose_problem.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/prompt.hpp"
#include "result/terminal.hpp"

namespace judge {
namespace {

// Null when the user gives no answer.
const Problem* ask_for_problem(const Tie& tie) {
  const Style style = Style::of_stderr();
  print_err(style.say("The samples do not tell which problem this file solves.") + '\n');
  for (const auto& ready : tie.problems) {
    print_err(fmt::format("  {} {}\n", style.accent(printable_line(ready->problem().id)),
                          printable_line(ready->problem().name(style.language()))));
  }
  while (true) {
    print_err(style.bold(style.say("Type its id:") + ' '));
    const std::string id(trim(read_line()));
    if (id.empty()) return nullptr;
    for (const auto& ready : tie.problems) {
      if (ready->problem().id == id) return &ready->problem();
    }
  }
}

}  // namespace

Identity choose_problem(const Invocation& call, const Source& source, const Overrides& overrides,
                        ProgressLine& line) {
  Identity identity = Identifier(call.engine, overrides)
                          .identify(call.arguments.text("FILE"), source, 0, progress_on(line));
  const auto* tie = std::get_if<Tie>(&identity.match);
  if (tie == nullptr || tie->problems.empty() || !can_ask()) return identity;
  line.clear();
  if (const Problem* answer = ask_for_problem(*tie)) identity.match = Found{answer->location};
  return identity;
}

Progress progress_on(ProgressLine& line) {
  return {[&line](Stage stage, std::size_t done, std::size_t total) {
    line.show(activity_of(stage), done, total);
  }};
}

}  // namespace judge

#include "online/client/remote_problem.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace judge::server {
namespace {

bool has_word(std::string_view text, const std::string& word) {
  const auto is_apart = [&](std::size_t at, char edge) {
    return at >= text.size() || (is_digit(edge) ? !is_digit(text[at]) : !is_letter(text[at]));
  };
  for (std::size_t at = text.find(word); at != std::string_view::npos && !word.empty();
       at = text.find(word, at + 1)) {
    if (is_apart(at - 1, word.front()) && is_apart(at + word.size(), word.back())) return true;
  }
  return false;
}

}  // namespace

RemoteProblem choose_problem(const std::vector<RemoteProblem>& problems, const std::string& wanted,
                             const fs::path& file) {
  if (problems.empty())
    throw UserError("", msg("the server shows no problems yet"),
                    msg("wait for the contest to start"));
  const std::string given = to_lower(wanted);
  const fs::path path = to_lower(file.native());
  if (given.empty() && problems.size() == 1) return problems.front();
  for (const std::string& name :
       given.empty() ? std::vector<std::string>{path.stem(), path.parent_path().filename()}
                     : std::vector{given}) {
    std::vector<RemoteProblem> fitting = problems;
    std::erase_if(fitting, [&](const RemoteProblem& problem) {
      const std::string id = to_lower(problem.id);
      return name != to_lower(problem.label) && name != to_lower(problem.name) &&
             (given.empty() ? !has_word(name, id) : name != id);
    });
    if (fitting.size() == 1) return fitting.front();
  }
  std::vector<std::string> choices;
  choices.reserve(problems.size());
  for (const RemoteProblem& problem : problems)
    choices.push_back(fmt::format("-p {} ({})", problem.label, problem.name));
  throw UserError(given.empty() ? file.filename() : "",
                  given.empty() ? msg("its name does not tell which problem it solves")
                                : msg("the server has no problem \"{}\"", given),
                  msg("pass {}", one_of(choices)));
}

}  // namespace judge::server

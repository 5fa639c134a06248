#include "cli/manuals.hpp"

#include <utility>

#include "base/files.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/man_page.hpp"
#include "cli/options.hpp"
#include "cli/shell_completion.hpp"
#include "result/terminal.hpp"

namespace judge {
namespace {

void print_name(const std::string& name) {
  if (printable_line(name) == name) print_out(name + '\n');
}

}  // namespace

std::string fill_template(std::string_view text, const std::vector<Command>& commands) {
  std::vector<std::string> names;
  names.reserve(commands.size());
  for (const Command& command : commands) names.push_back(command.name);
  const std::pair<const char*, std::string> parts[] = {
      {"@VERSION@", JUDGE_VERSION},
      {"@COMMAND_NAMES@", join(names, " ")},
      {"@MAN_COMMANDS@\n", man_commands(commands)},
      {"@MAN_OPTIONS@\n", man_parameters(common_parameters())},
      {"    # @BASH_COMMANDS@\n", bash_commands(commands)},
      {"    # @ZSH_COMMANDS@\n", zsh_commands(commands)},
      {"    # @ZSH_SUMMARIES@\n", zsh_summaries(commands)},
  };
  std::string filled(text);
  for (const auto& [marker, part] : parts) filled = replace_all(filled, marker, part);
  return filled;
}

bool run_manuals_command(const std::vector<std::string>& words,
                         const std::vector<Command>& commands) {
  if (words.size() == 3 && words[0] == "internal-fill") {
    write_file(words[2], fill_template(read_file(words[1]), commands));
    return true;
  }
  if (words.size() < 2 || words[0] != "internal-names") return false;
  if (words[1] == "problems") {
    const Catalogue catalogue(words.size() > 2 ? words[2] : "");
    for (const ProblemLocation& problem : catalogue.all()) print_name(problem.id);
    return true;
  }
  if (words[1] == "languages") {
    const Languages languages = Languages::load();
    for (const LanguagePtr& language : languages.all()) print_name(language->id);
    return true;
  }
  return false;
}

}  // namespace judge

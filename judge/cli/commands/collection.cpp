#include "base/unicode.hpp"
#include "cli/command.hpp"
#include "contestant/collection/collection_report.hpp"
#include "contestant/collection/manage.hpp"
#include "result/progress.hpp"

namespace judge {
namespace {

std::vector<std::string> collection_actions() {
  return {"add", "list", "update", "remove"};
}

void require_fitting_words(const std::string& action, const Arguments& arguments) {
  const std::size_t count = arguments.texts("PATH").size();
  const bool fits = action == "update" || count == (action == "list" ? 0 : 1);
  if (fits && (action == "add" || !arguments.has("--name"))) return;
  throw UserError(
      "", msg("judge collection {} does not take these words", action),
      msg("call it with add PATH-OR-GIT-URL [--name NAME], list, update [NAME...] or remove NAME"));
}

std::vector<Collection> update_all(const std::vector<std::string>& names, std::string& report,
                                   const Style& style) {
  std::vector<Collection> collections =
      names.empty() ? known_collections() : std::vector<Collection>();
  for (const std::string& name : names) collections.push_back(collection_named(name));
  ProgressLine progress;
  for (const Collection& one : collections) {
    progress.show(msg("Fetching {}", printable_line(one.name)));
    update_collection(one);
    report += (one.origin.empty() ? style.say("{} is your own folder, and is read as it stands.",
                                              printable_line(one.name))
                                  : style.say("{} is up to date.", printable_line(one.name))) +
              '\n';
  }
  return collections;
}

ExitCode collection(const Invocation& call) {
  const Arguments& arguments = call.arguments;
  const std::string action = arguments.choice("ACTION", collection_actions());
  require_fitting_words(action, arguments);
  const Style style = Style::of_stdout();
  std::string before, after;
  std::vector<Collection> shown;
  if (action == "add") {
    ProgressLine progress;
    progress.show(msg("Fetching {}", printable_line(arguments.text("PATH"))));
    shown = {add_collection(arguments.text("PATH"), arguments.text("--name"))};
    before = style.good(style.say("✓ Added")) + '\n';
    after =
        style.say("Next: judge list WORD finds a problem, and judge submit ID.cpp judges on it.") +
        '\n';
  } else if (action == "update") {
    shown = update_all(arguments.texts("PATH"), before, style);
  } else {
    if (action == "remove") {
      remove_collection(collection_named(arguments.text("PATH")));
      before = style.say("Removed {}.", printable_line(arguments.text("PATH"))) + '\n';
    }
    shown = known_collections();
  }
  print_out(call.json ? collections_json(shown).dump()
                      : before + format_collections(shown, style) + after);
  return ExitCode::passed;
}

}  // namespace

Command collection_command() {
  using enum Parameter::Kind;
  return {
      "collection",
      message_id("Make a collection's problems known everywhere"),
      {{.kind = operand,
        .name = "ACTION",
        .help = message_id("add, list, update or remove"),
        .choices = collection_actions()},
       {operands, "PATH",
        message_id("To add: a folder or a git address. To update or remove: a collection's name")},
       {option, "--name", message_id("What to call the collection (default: as its folder)"),
        "TEXT"}},
      collection};
}

}  // namespace judge

// Which of a package's files count, and how they are opened.

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/whole_file.hpp"
#include "engine/problem/formats/icpc.hpp"
#include "engine/toolchain/code.hpp"
#include "engine/toolchain/lexer.hpp"
#include "engine/toolchain/source.hpp"

namespace judge::icpc {
namespace {

bool is_python2(const std::string& text) {
  const std::string first_line = text.substr(0, text.find('\n'));
  if (first_line.starts_with("#!") && contains(first_line, "python2")) return true;
  if (first_line.starts_with("#!") && contains(first_line, "3")) return false;
  const std::string code = code_of(text, Syntax::python, Strings::blank);
  // A program that is written for both versions uses the old names only if they are there.
  const bool may_suit_both = contains(code, "NameError") || contains(code, "version_info");
  for (const std::string name : {"raw_input", "xrange"}) {
    const bool is_own = line_with(code, name + "=") != 0 || line_with(code, "def " + name) != 0;
    if (!may_suit_both && !is_own && line_with(code, name + "(") != 0) return true;
  }
  // A name or a literal right after print makes it a statement.
  Lexer lexer(text, Syntax::python);
  std::optional<Token> before;
  while (const std::optional<Token> token = lexer.next()) {
    const char first = token->text.front();
    const bool is_operand =
        (is_word_character(first) || first == '"' || first == '\'') &&
        !is_one_of(token->text, {"as", "if", "else", "and", "or", "in", "is", "for"});
    if (before && before->text == "print" && is_operand &&
        !contains(std::string_view(text).substr(before->end(), token->offset - before->end()),
                  "\n")) {
      return true;
    }
    before = token;
  }
  return false;
}

void warn_of_odd_names_below(const fs::path& folder, Problem& problem) {
  for (const fs::path& path : list_part(folder, problem)) {
    if (!fs::is_symlink(path) && is_folder(path)) warn_of_odd_names_below(path, problem);
  }
}

void check_included_languages(Problem& problem) {
  static const std::vector<std::string> codes = split_words(
      "default ada algol68 apl bash c cgmp cobol cpp cppgmp crystal csharp d dart elixir erlang "
      "forth "
      "fortran fsharp gerbil go haskell java javaalgs4 javascript julia kotlin lisp lua modula2 "
      "nim "
      "objectivec ocaml octave odin pascal perl php prolog python2 python3 python3numpy racket "
      "ruby "
      "rust scala simula smalltalk snobol swift typescript visualbasic zig");
  for (const fs::path& path : list_folder(problem.location.description / "include")) {
    const std::string name = path.filename();
    if (is_folder(path) && is_one_of(name, codes)) continue;
    problem.add_warning({display_path(path),
                         msg("is no folder of a language that the format knows"),
                         msg("keep included files in a folder such as include/cpp, include/python3 "
                             "or include/default")});
  }
}

}  // namespace

Yaml load_yaml(const fs::path& file, Problem& problem, const Constants& constants) {
  const std::string name = display_path(file);
  std::vector<UserError> repeats;
  Yaml yaml = Yaml::parse(
      with_constants(read_whole_file(file, Yaml::kMaxFileBytes), constants, name), name, &repeats);
  for (const UserError& repeat : repeats) problem.add_warning(repeat);
  problem.check_encoding(yaml);
  return yaml;
}

bool has_odd_name(const fs::path& relative) {
  return std::any_of(relative.begin(), relative.end(), [](const fs::path& part) {
    // The format's own table of languages has this extension.
    const std::string name = part.extension() == ".c++" ? part.stem() : part;
    const auto is_allowed = [](char c) { return is_word_character(c) || c == '.' || c == '-'; };
    return name.empty() || !is_word_character(name.front()) ||
           !std::ranges::all_of(name, is_allowed);
  });
}

bool ignores_odd_names(const ProblemLocation& location) {
  return is_file(location.description / "problem.yaml");
}

bool is_ignored(const fs::path& path, Problem& problem) {
  if (!has_odd_name(path.filename()) || !ignores_odd_names(problem.location)) return false;
  if (path.native().ends_with('~')) return true;  // an editor's copy
  problem.add_warning({display_path(path), msg("is ignored, since the format allows no such name"),
                       msg("if it should count, name it with a-z, A-Z, 0-9, _, - and . and start "
                           "with a letter or a digit")});
  return true;
}

std::vector<fs::path> list_part(const fs::path& folder, Problem& problem) {
  std::vector<fs::path> paths = list_folder(folder);
  std::erase_if(paths, [&](const fs::path& path) { return is_ignored(path, problem); });
  return paths;
}

std::string old_language_of(const fs::path& program, const Problem& problem) {
  if (problem.format != Format::legacy) return {};
  for (const fs::path& file : is_folder(program) ? list_folder(program) : std::vector{program}) {
    if (file.extension() == ".py" && is_file(file) &&
        is_python2(decode_text(read_file(file, kMaxSourceBytes)).text)) {
      return "python2";
    }
  }
  return {};
}

void check_other_parts(Problem& problem) {
  const fs::path& package = problem.location.description;
  for (const char* name : {"include", "output_validator"})
    warn_of_odd_names_below(package / name, problem);
  for (const auto& programs : {problem.input_validators, problem.checking->checkers}) {
    for (const PackageProgram& program : programs) warn_of_odd_names_below(program.path, problem);
  }
  for (const Solution& solution : problem.solutions)
    warn_of_odd_names_below(solution.path, problem);
  check_included_languages(problem);
  for (const fs::path& path : list_folder(package / "attachments")) {
    if (!is_folder(path) || path.filename() == "templates") continue;
    problem.add_warning({display_path(path),
                         msg("is a folder, which the format allows among no attachments"),
                         msg("attach a zip of it")});
  }
  for (const auto& [name, cause] :
       {std::pair("static_validator", msg("static validators are not run")),
        std::pair("answer_validators", msg("BAPCtools' answer validators are not run")),
        std::pair("input_visualizer", msg("visualizers are not run")),
        std::pair("output_visualizer", msg("visualizers are not run"))}) {
    if (!list_folder(package / name).empty())
      problem.add_unchecked(package / name, cause, msg("check it with another tool"));
  }
  if (const fs::path file = problem.location.generators / "generators.yaml"; is_file(file)) {
    problem.add_unchecked(
        file, msg("BAPCtools' generators are not run, so the tests are taken as they are"),
        msg("check it with bt generate, or write a plan.yaml"));
  }
}

}  // namespace judge::icpc

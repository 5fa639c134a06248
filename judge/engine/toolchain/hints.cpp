#include "engine/toolchain/hints.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/toolchain/code.hpp"

namespace judge {
namespace {

using Words = std::vector<std::string>;

// The first name in quotes, without its namespace or template arguments.
std::string subject_of(std::string_view line) {
  std::string_view quoted = between(line, " '", "'");
  for (const std::string_view space : {"std::", "__cxx11::"}) {
    if (quoted.starts_with(space)) quoted.remove_prefix(space.size());
  }
  return {quoted.begin(), std::ranges::find_if_not(quoted, is_word_character)};
}

// GCC's quotes depend on the locale.
Words lines_of_log(std::string_view log) {
  return split_lines(replace_all(replace_all(log, "‘", "'"), "’", "'"));
}

void add_once(Words& words, const std::string& word) {
  if (!is_one_of(word, words)) words.push_back(word);
}

// The id of a text in the table has {} for each {names} and {includes}.
Message message_of(std::string_view text, const std::string& names = {},
                   const std::string& includes = {}) {
  std::string id;
  std::vector<Message> values;
  while (!text.empty()) {
    const bool is_names = text.starts_with("{names}");
    if (is_names || text.starts_with("{includes}")) {
      id += "{}";
      values.push_back(Message::verbatim(is_names ? names : includes));
      text.remove_prefix(text.find('}') + 1);
    } else {
      id.append(text.front() == '{' || text.front() == '}' ? 2 : 1, text.front());
      text.remove_prefix(1);
    }
  }
  return {id, std::move(values)};
}

// Empty when the rule does not apply.
Message hint_of(const HintRule& rule, const Words& log_lines, std::string_view packed_source) {
  // Only where a statement starts, so that a line that is commented out does not count.
  const auto source_has = [&](std::string_view text) {
    const std::string packed = without_blanks(text);
    return contains(packed_source, '\n' + packed) || contains(packed_source, ';' + packed);
  };
  if (std::ranges::any_of(rule.unless_source_has, source_has)) return {};

  bool matched = false;
  Words names;
  Words includes;
  for (const std::string& line : log_lines) {
    if (std::ranges::none_of(rule.when, [&](const auto& text) { return contains(line, text); })) {
      continue;
    }
    matched = true;
    const std::string name = subject_of(line);
    if (rule.headers.empty()) add_once(names, name);
    for (const HintRule::Header& header : rule.headers) {
      if (!is_one_of(name, header.declares)) continue;
      add_once(names, name);
      const std::string include = "#include <" + header.name + ">";
      if (!source_has(include)) add_once(includes, include);
    }
  }
  if (!matched || (!rule.headers.empty() && names.empty()) ||
      (contains(rule.text, "{includes}") && includes.empty())) {
    return {};
  }
  return message_of(rule.text, join(names, ", "), join(includes, ", "));
}

}  // namespace

std::vector<Message> find_hints(const std::vector<HintRule>& rules, std::string_view log,
                                std::string_view source_text) {
  const Words log_lines = lines_of_log(log);
  const std::string packed_source = '\n' + without_blanks(source_text);
  std::vector<Message> hints;
  for (const HintRule& rule : rules) {
    const Message hint = hint_of(rule, log_lines, packed_source);
    if (!hint.empty() && std::ranges::count(hints, hint) == 0) hints.push_back(hint);
  }
  return hints;
}

bool calls_for(const RetryRule& rule, std::string_view log, const Source& source) {
  const auto has_one_of = [](std::string_view text, const Words& parts) {
    return std::ranges::any_of(parts, [&](const auto& part) { return contains(text, part); });
  };
  const auto is_its_error = [&](const std::string& line) {
    return contains(line, ": error: ") && has_one_of(line, rule.when) &&
           (rule.names.empty() || is_one_of(subject_of(line), rule.names));
  };
  const auto has_a_phrase = [&](const auto& file) {
    return has_one_of(code_of(file.second.text(), source.language->syntax), rule.source_has);
  };
  return std::ranges::any_of(lines_of_log(log), is_its_error) &&
         (rule.source_has.empty() || std::ranges::any_of(source.files, has_a_phrase));
}

std::vector<Note> find_notes(const Source& source) {
  const Language& language = *source.language;
  const std::string code = code_of(source.main_text(), language.syntax);
  std::vector<Note> notes = source.notes;
  for (const NoteRule& rule : language.notes) {
    const auto is_there = [&](const std::string& phrase) { return line_with(code, phrase) != 0; };
    const auto found = std::ranges::find_if(rule.source_has, is_there);
    // The exception may be in a file that the problem adds, such as its main program.
    const auto has_an_exception = [&](const auto& file) {
      const std::string its_code = code_of(file.second.text(), language.syntax);
      return std::ranges::any_of(rule.unless_source_has, [&](const std::string& phrase) {
        return line_with(its_code, phrase) != 0;
      });
    };
    if (found == rule.source_has.end() || std::ranges::any_of(source.files, has_an_exception))
      continue;
    notes.push_back({msg("{}:{}: {}", printable_line(source.main_file), line_with(code, *found),
                         message_of(rule.text))});
  }
  return notes;
}

}  // namespace judge

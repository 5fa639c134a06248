#include "setter/mutate/plan_edit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/suite/plan_settings.hpp"

namespace judge {
namespace {

using Lines = std::vector<std::string>;

bool is_filler(std::string_view line) {
  return trim(line).empty() || trim(line).starts_with('#');
}

std::size_t indent_of(std::string_view line) {
  return line.find_first_not_of(' ');
}

// Whether a YAML block gives the text back exactly.
bool fits_a_block(const std::string& text) {
  const auto is_plain = [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); };
  return text.ends_with('\n') && !is_space(text.front()) && !text.ends_with("\n\n") &&
         !contains(text, " \n") && std::ranges::all_of(text, is_plain);
}

std::string in_quotes(const std::string& text) {
  std::string quoted = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\') quoted += '\\';
    if (c == '\n') {
      quoted += "\\n";
    } else {
      quoted +=
          c >= 0 && c < ' ' ? fmt::format("\\x{:02x}", static_cast<int>(c)) : std::string(1, c);
    }
  }
  return quoted + '"';
}

Lines entry_of(const LiteralTest& test, const std::string& name) {
  // The plan may be in any encoding, which only ASCII is sure to fit.
  std::string comment = test.comment;
  std::ranges::replace_if(
      comment, [](char c) { return c < ' ' || c > '~'; }, '?');
  Lines lines = {"# " + comment, "- name: " + name};
  if (!fits_a_block(test.input)) {
    lines.push_back("  input: " + in_quotes(test.input));
    return lines;
  }
  lines.emplace_back("  input: |");
  for (const std::string& line : split_lines(test.input)) lines.push_back("    " + line);
  return lines;
}

struct Insertion {
  std::size_t line = 0;
  std::size_t indent = 2;
};

// After the last line of the last entry of the list whose key is on that line.
Insertion end_of_list(const Lines& lines, std::size_t key_line, std::size_t key_indent) {
  Insertion at{key_line + 1, key_indent + 2};
  bool has_entry = false;
  for (std::size_t i = at.line; i < lines.size(); ++i) {
    // A line of a block may start with #, as a maze's does.
    const bool is_inside = has_entry && !trim(lines[i]).empty() && indent_of(lines[i]) > at.indent;
    if (is_filler(lines[i]) && !is_inside) continue;
    const std::size_t indent = indent_of(lines[i]);
    if (indent < key_indent || (indent == key_indent && !trim(lines[i]).starts_with("- "))) break;
    if (!std::exchange(has_entry, true)) at.indent = indent;
    at.line = i + 1;
  }
  return at;
}

// It starts the list if there is none.
Insertion make_room(Lines& lines, const std::string& line_end) {
  const auto key = std::ranges::find_if(lines, [](const std::string& line) {
    const std::string text = decode_text(line).text;
    return text.starts_with("secret") && trim(text.substr(6)).starts_with(':');
  });
  if (key == lines.end()) {
    lines.insert(lines.end(), {line_end, "secret:" + line_end});
    return {lines.size()};
  }
  if (const std::size_t empty = key->find("[]"); empty < key->find('#')) key->erase(empty - 1, 3);
  return end_of_list(lines, key - lines.begin(), 0);
}

Insertion end_of_group(const Lines& lines, const Yaml& group) {
  const std::string place = group.where();
  const std::size_t first = parse_integer(place.substr(place.rfind(':') + 1)).value_or(1) - 1;
  for (std::size_t i = first; i < lines.size(); ++i) {
    const std::size_t start = lines[i].find_first_not_of(" -");
    if (start != std::string::npos && lines[i].compare(start, 6, "tests:") == 0)
      return end_of_list(lines, i, start);
  }
  return {lines.size()};
}

// The content of each test, which is not to change.
std::multiset<std::string> contents_of(const Yaml& plan) {
  std::multiset<std::string> contents;
  const auto has = [&](const char* section) { return !plan[section].items().empty(); };
  if (!has("sample") && !has("secret") && !has("invalid_input")) return contents;
  for (const PlannedTest& test : read_plan(plan).tests) {
    contents.insert(group_title_of(fs::path(test.name).parent_path().native()) + '\n' +
                    test.origin() + '\n' + test.input + test.answer.value_or(""));
  }
  return contents;
}

// All of `tests` are of one group.
std::string with_tests_of_a_group(std::string_view plan, const std::string& file,
                                  const std::vector<LiteralTest>& tests) {
  const Yaml before = Yaml::parse(plan, file);
  std::multiset<std::string> expected = contents_of(before);
  const std::string& title = tests.front().group;
  const std::vector<Yaml>& entries = before["secret"].items();
  const auto group = std::ranges::find_if(entries, [&](const Yaml& entry) {
    return !title.empty() && entry["group"].text_or("") == title;
  });
  std::set<std::string> names;
  for (const Yaml& entry : group == entries.end() ? entries : (*group)["tests"].items())
    names.insert(to_lower(entry["name"].text_or("")));

  // The bytes are edited, so that the file keeps its encoding.
  const std::string line_end = contains(plan, "\r\n") ? "\r" : "";
  Lines lines = split_lines(plan);
  const Insertion at =
      group == entries.end() ? make_room(lines, line_end) : end_of_group(lines, *group);
  Lines added;
  for (const LiteralTest& test : tests) {
    std::string name = test.name;
    for (int number = 2; !names.insert(to_lower(name)).second; ++number) {
      name = fmt::format("{}-{}", test.name, number);
    }
    for (const std::string& line : entry_of(test, name)) {
      added.push_back(std::string(at.indent, ' ') + line + line_end);
    }
    expected.insert((title.empty() ? "secret" : title) + '\n' + PlannedTest().origin() + '\n' +
                    test.input);
  }
  lines.insert(lines.begin() + static_cast<std::ptrdiff_t>(at.line), added.begin(), added.end());
  std::string edited = join(lines, "\n") + '\n';

  const auto refusal = [&] {
    return UserError(
        file, msg("is written in a way that judge cannot add tests to"),
        msg("save it as UTF-8, with each entry under secret: starting a line with a dash"));
  };
  try {
    if (contents_of(Yaml::parse(edited, file)) == expected) return edited;
  } catch (const UserError&) {
    throw refusal();
  }
  throw refusal();
}

}  // namespace

std::string with_secret_tests(std::string_view plan, const std::string& file,
                              const std::vector<LiteralTest>& tests) {
  std::map<std::string, std::vector<LiteralTest>> by_group;
  for (const LiteralTest& test : tests) by_group[test.group].push_back(test);
  std::string edited(trim(plan).empty() ? "version: 1\n" : plan);
  for (const auto& [title, members] : by_group)
    edited = with_tests_of_a_group(edited, file, members);
  return edited;
}

}  // namespace judge

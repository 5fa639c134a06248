#include "setter/mutate/plan_edit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/suite/plan.hpp"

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

// After the last line of the last entry. It starts the list if there is none.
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
  Insertion at{static_cast<std::size_t>(key - lines.begin()) + 1};
  bool has_entry = false;
  for (std::size_t i = at.line; i < lines.size(); ++i) {
    // A line of a block may start with #, as a maze's does.
    const bool is_inside = has_entry && !trim(lines[i]).empty() && indent_of(lines[i]) > at.indent;
    if (is_filler(lines[i]) && !is_inside) continue;
    if (indent_of(lines[i]) == 0 && !lines[i].starts_with("- ")) break;
    if (!std::exchange(has_entry, true)) at.indent = indent_of(lines[i]);
    at.line = i + 1;
  }
  return at;
}

// The content of each test, which is not to change.
std::multiset<std::string> contents_of(const Yaml& plan) {
  std::multiset<std::string> contents;
  const auto has = [&](const char* section) { return !plan[section].items().empty(); };
  if (!has("sample") && !has("secret") && !has("invalid_input")) return contents;
  for (const PlannedTest& test : read_plan(plan).tests) {
    contents.insert(test.origin() + '\n' + test.input + test.answer.value_or(""));
  }
  return contents;
}

}  // namespace

std::string with_secret_tests(std::string_view plan, const std::string& file,
                              const std::vector<LiteralTest>& tests) {
  if (trim(plan).empty()) plan = "version: 1\n";
  const Yaml before = Yaml::parse(plan, file);
  std::multiset<std::string> expected = contents_of(before);
  std::set<std::string> names;
  for (const Yaml& entry : before["secret"].items()) names.insert(to_lower(entry["name"].text()));

  // The bytes are edited, so that the file keeps its encoding.
  const std::string line_end = contains(plan, "\r\n") ? "\r" : "";
  Lines lines = split_lines(plan);
  const Insertion at = make_room(lines, line_end);
  Lines added;
  for (const LiteralTest& test : tests) {
    std::string name = test.name;
    for (int number = 2; !names.insert(to_lower(name)).second; ++number) {
      name = fmt::format("{}-{}", test.name, number);
    }
    for (const std::string& line : entry_of(test, name)) {
      added.push_back(std::string(at.indent, ' ') + line + line_end);
    }
    expected.insert(PlannedTest().origin() + '\n' + test.input);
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

}  // namespace judge

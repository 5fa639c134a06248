#include "contestant/identify/clues.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "engine/problem/added.hpp"
#include "engine/toolchain/lexer.hpp"

namespace judge {
namespace {

std::set<std::string> whole_numbers_in(std::string_view text) {
  std::set<std::string> numbers;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t start = at;
    while (at < text.size() && is_digit(text[at])) ++at;
    if (at > start) numbers.emplace(text.substr(start, at - start));
  }
  return numbers;
}

// A student soon has problems 1000 and 10000, and a comment such as "n <= 1000" names neither.
bool cites(std::string_view comments, const std::string& id) {
  for (const std::string& line : split_lines(to_lower(comments))) {
    const bool speaks_of_a_problem = contains(line, "problem") || contains(line, "boj") ||
                                     contains(line, "baekjoon") || contains(line, "백준") ||
                                     contains(line, "문제") || contains(line, id + "번");
    if ((speaks_of_a_problem || trim(line).starts_with(id)) &&
        whole_numbers_in(line).contains(id)) {
      return true;
    }
  }
  return false;
}

// A text that names two problems is no clue to either.
std::optional<ProblemLocation> problem_named_in(const Catalogue& catalogue, std::string_view text,
                                                FoundBy kind_of_text) {
  // Other sites' ids, such as 1850A, need not be numbers.
  if (auto exact = catalogue.with_id(text); exact && is_added(*exact)) return exact;
  const std::set<std::string> numbers = whole_numbers_in(text);
  std::optional<ProblemLocation> named;
  for (const ProblemLocation& location : catalogue.all()) {
    if (!numbers.contains(location.id)) continue;
    if (kind_of_text == FoundBy::comment && is_added(location) && !cites(text, location.id))
      continue;
    if (named) return {};
    named = location;
  }
  return named;
}

// Online judges number their problems from 1000. Shorter numbers count attempts, and longer ones
// are dates or students.
std::string unknown_id_in(const Catalogue& catalogue, std::string_view name) {
  std::string unknown;
  for (const std::string& number : whole_numbers_in(name)) {
    if (catalogue.with_id(number)) return {};
    if (number.size() >= 4 && number.size() <= 5 && number.front() != '0') unknown = number;
  }
  return unknown;
}

}  // namespace

std::string comments_in(std::string_view text) {
  std::string comments;
  Lexer lexer(text, Syntax::c);
  while (const std::optional<Token> token = lexer.next()) {
    if (token->kind == Token::Kind::comment) comments.append(token->comment_text()).push_back('\n');
  }
  return comments;
}

const std::vector<ProblemLocation>& candidates_in(const Catalogue& catalogue) {
  return catalogue.own().empty() ? catalogue.all() : catalogue.own();
}

Clues read_clues(const Catalogue& catalogue, const fs::path& file, std::string_view source_text) {
  if (auto problem = catalogue.containing(file)) return {std::move(problem), FoundBy::package};

  const std::string name = file.stem().string();
  if (auto problem = problem_named_in(catalogue, name, FoundBy::file_name)) {
    return {std::move(problem), FoundBy::file_name};
  }
  // 1260.cpp can mean nothing else, but the number in week2024.cpp gives way to other clues.
  const std::string unknown_id = unknown_id_in(catalogue, name);
  if (!unknown_id.empty() && unknown_id == name) return {.unknown_id = unknown_id};

  const fs::path folder = fs::absolute(file).lexically_normal().parent_path().filename();
  if (auto problem = problem_named_in(catalogue, folder.string(), FoundBy::folder_name)) {
    return {std::move(problem), FoundBy::folder_name};
  }
  if (auto problem = problem_named_in(catalogue, comments_in(source_text), FoundBy::comment)) {
    return {std::move(problem), FoundBy::comment};
  }
  if (!unknown_id.empty()) return {.unknown_id = unknown_id};

  const std::vector<ProblemLocation>& candidates = candidates_in(catalogue);
  if (candidates.size() == 1) return {candidates.front(), FoundBy::only_problem};
  return {};
}

}  // namespace judge

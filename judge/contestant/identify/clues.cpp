#include "contestant/identify/clues.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "engine/problem/added.hpp"
#include "engine/toolchain/lexer.hpp"

namespace judge {
namespace {

// Comments may hold tables, and each number costs a look at the disk.
constexpr std::size_t kMostNumbers = 200;

using Numbers = std::set<std::string>;

Numbers whole_numbers_in(std::string_view text) {
  Numbers numbers;
  for (std::size_t at = 0; at < text.size() && numbers.size() < kMostNumbers; ++at) {
    const std::size_t start = at;
    while (at < text.size() && is_digit(text[at])) ++at;
    if (at > start) numbers.emplace(text.substr(start, at - start));
  }
  return numbers;
}

bool speaks_of_a_problem(std::string_view text, const std::string& number) {
  const std::string lower = to_lower(text);
  return contains(lower, "problem") || contains(lower, "boj") || contains(lower, "baekjoon") ||
         contains(lower, "백준") || contains(lower, "문제") || contains(lower, number + "번");
}

// A student soon has problems 1000 and 10000, and a comment such as "n <= 1000" names neither.
bool cites(std::string_view comments, const std::string& id) {
  return std::ranges::any_of(split_lines(comments), [&](const std::string& line) {
    return contains(line, id) && (speaks_of_a_problem(line, id) || trim(line).starts_with(id)) &&
           whole_numbers_in(line).contains(id);
  });
}

// A collection has a problem for nearly every number, that of the year too.
bool names_collected(std::string_view text, const std::string& id, FoundBy kind_of_text) {
  const bool may_be_a_year = id.size() == 4 && id >= "1990" && id < "2100";
  if (kind_of_text != FoundBy::comment) return !may_be_a_year || speaks_of_a_problem(text, id);
  return std::ranges::any_of(split_lines(text), [&](const std::string& line) {
    return contains(line, id) && speaks_of_a_problem(line, id) &&
           whole_numbers_in(line).contains(id) &&
           (!may_be_a_year || contains(line, id + "번") || contains(line, "problem/" + id));
  });
}

enum class Among : std::uint8_t { local, collected };

// A text that names two problems is no clue to either.
std::optional<ProblemLocation> problem_named_in(const Catalogue& catalogue, std::string_view text,
                                                FoundBy kind_of_text, Among among) {
  std::optional<ProblemLocation> named;
  for (const std::string& number : whole_numbers_in(text)) {
    std::optional<ProblemLocation> location = catalogue.with_id(number);
    if (!location) continue;
    const bool is_own = is_added(*location) || !location->additions.empty();
    const bool counts =
        location->is_collected && !is_own
            ? among == Among::collected && names_collected(text, number, kind_of_text)
            : among == Among::local &&
                  (kind_of_text != FoundBy::comment || !is_own || cites(text, number));
    if (!counts) continue;
    if (named) return {};
    named = std::move(location);
  }
  return named;
}

// Other sites' ids, such as 1850A, need not be numbers.
std::optional<ProblemLocation> other_sites_problem(const Catalogue& catalogue,
                                                   std::string_view id) {
  std::optional<ProblemLocation> found = catalogue.with_id(id);
  return found && (is_added(*found) || found->is_collected) ? found : std::nullopt;
}

// Online judges number their problems from 1000. Shorter numbers count attempts, and longer ones
// are dates or students.
std::string unknown_id_in(const Catalogue& catalogue, std::string_view name) {
  std::string unknown;
  for (const std::string& number : whole_numbers_in(name)) {
    if (const auto known = catalogue.with_id(number)) {
      if (known->is_collected) continue;
      return {};
    }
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
  return catalogue.own().empty() ? catalogue.local() : catalogue.own();
}

Clues read_clues(const Catalogue& catalogue, const fs::path& file, std::string_view source_text) {
  if (auto problem = catalogue.containing(file)) return {std::move(problem), FoundBy::package};

  const std::string name = file.stem().string();
  if (auto problem = other_sites_problem(catalogue, name))
    return {std::move(problem), FoundBy::file_name};
  // 1260.cpp can mean nothing else, but the number in week2024.cpp gives way to other clues.
  const std::string unknown_id = unknown_id_in(catalogue, name);
  if (!unknown_id.empty() && unknown_id == name) return {.unknown_id = unknown_id};

  const std::string folder = fs::absolute(file).lexically_normal().parent_path().filename();
  const std::pair<std::string, FoundBy> texts[] = {{name, FoundBy::file_name},
                                                   {folder, FoundBy::folder_name},
                                                   {comments_in(source_text), FoundBy::comment}};
  for (const Among among : {Among::local, Among::collected}) {
    for (const auto& [text, kind] : texts) {
      if (kind == FoundBy::folder_name) {
        // Beside a workspace, a number is likelier to be a student's.
        if (among == Among::collected && !catalogue.workspace().empty()) continue;
        auto problem = other_sites_problem(catalogue, text);
        if (problem && (among == Among::local ? is_added(*problem) : contains(text, "-"))) {
          return {std::move(problem), kind};
        }
      }
      if (auto problem = problem_named_in(catalogue, text, kind, among))
        return {std::move(problem), kind};
    }
  }
  if (!unknown_id.empty()) return {.unknown_id = unknown_id};

  const std::vector<ProblemLocation>& candidates = candidates_in(catalogue);
  if (candidates.size() == 1) return {candidates.front(), FoundBy::only_problem};
  return {};
}

}  // namespace judge

// What a source file's place, name and comments say about the problem that it solves.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/problem/catalogue.hpp"

namespace judge {

enum class FoundBy : std::uint8_t {
  user,
  package,
  file_name,
  folder_name,
  comment,
  only_problem,
  samples,
};

struct Clues {
  std::optional<ProblemLocation> problem;
  FoundBy found_by = FoundBy::user;
  // Set in place of `problem` when the file is named for an id that the catalogue lacks.
  std::string unknown_id;
};

// Tries each way in FoundBy from `package` to `only_problem`. Runs nothing.
Clues read_clues(const Catalogue& catalogue, const fs::path& file, std::string_view source_text);

// The problems that a file may be for when nothing names one: the workspace's, if there are any.
const std::vector<ProblemLocation>& candidates_in(const Catalogue& catalogue);

// The text of a source's // and /* */ comments, one to a line.
std::string comments_in(std::string_view text);

}  // namespace judge

// The formats that judge reads. A new one is a file with its reader, and a row in formats.cpp.
#pragma once

#include <string_view>

#include "engine/problem/problem.hpp"

namespace judge {

struct FormatReader {
  std::string_view name;
  std::string_view sign;  // the file that usually shows the format, for errors
  // For a folder that the user named.
  bool (*matches)(const fs::path& folder);
  // For a folder that is met while searching for problems, so it is strict, quick, and never
  // throws. Null for a format whose problems do not make a workspace.
  bool (*surely_matches)(const fs::path& folder);
  void (*read)(Problem& problem);
};

// The first that matches; else the plain folder's.
const FormatReader& reader_for(const fs::path& folder);

// Whether some format matches; one with a description matches; one surely matches.
bool is_problem_folder(const fs::path& folder);
bool has_description(const fs::path& folder);
bool is_surely_package(const fs::path& folder);

// "problem.yaml, problem.xml, ... or NAME.in".
Message format_signs();

}  // namespace judge

#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/files.hpp"

namespace judge {

class ScratchFolder;

// Where a problem's four parts are. Making one reads no file of the problem; see load_problem().
// The paths are absolute, and only `description` need exist.
struct ProblemLocation {
  std::string id;
  //                        in a workspace  in a self-contained package
  fs::path description;  // problems/ID     .
  fs::path solutions;    // reference/ID    submissions
  fs::path generators;   // generators/ID   generators
  fs::path tests;        // testdata/ID     data
  bool built_in = false;
  bool is_collected = false;  // known through `judge collection add`
  fs::path additions;         // for such a one, the added problem of the same id
  std::shared_ptr<const ScratchFolder> unpacked;  // keeps an archive's temporary folder alive

  static ProblemLocation in_workspace(const fs::path& root, const std::string& id);
  static ProblemLocation of_package(const fs::path& folder);

  // All four, for keeping them out of a sandbox's sight.
  std::vector<fs::path> folders() const { return {description, solutions, generators, tests}; }
  fs::path plan_file() const { return generators / "plan.yaml"; }
};

}  // namespace judge

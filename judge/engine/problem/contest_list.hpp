// The problems of a contest.yaml, which the server and the booklet both go by.
#pragma once

#include <string>
#include <vector>

#include "base/yaml.hpp"
#include "engine/problem/catalogue.hpp"

namespace judge {

struct ListedProblem {
  std::string label;
  ProblemLocation location;
  fs::path archive;        // that `location` was unpacked from, if any
  std::string color, rgb;  // of its balloon, as "red" and "#ff0000"; either may be empty
};

struct ContestList {
  std::vector<ListedProblem> problems;
  Yaml place;  // to name in an error
};

// contest.yaml in the workspace or the current folder; empty when there is none.
fs::path find_contest_file(const Catalogue& catalogue);

// `root` is that file, in `folder`. Each problem has a label. Throws UserError.
ContestList read_contest_list(const Yaml& root, const fs::path& folder, const Catalogue& catalogue,
                              std::vector<Message>& warnings);

// A, B, ..., Z, AA, AB, ...
std::string letter_label(std::size_t index);

}  // namespace judge

// Collections of problems in testcase.ac's layout, testcase/SITE/ID/, or in Library Checker's,
// GENRE/ID/. A problem is found by its path alone, so their size costs nothing until all are
// listed.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/problem/location.hpp"

namespace judge {

inline constexpr const char* kPublicCollection = "https://github.com/testcase-ac/testcase-ac";

struct Collection {
  std::string name;
  fs::path folder;
  std::string origin;  // the git address that judge cloned; empty for a folder of the user's

  bool is_library_checker() const;
  // A problem of Baekjoon has its number for an id. Any other has its path: koi-2020-1-elem-1.
  std::optional<ProblemLocation> with_id(std::string_view id) const;
  // In the order of their numbers.
  std::vector<ProblemLocation> problems() const;
};

// Beside the added problems; empty when there is no home. NAME.yaml there records a collection,
// and NAME/ is its clone.
fs::path collections_folder();

// By name. Throws UserError for a record that cannot be read.
std::vector<Collection> known_collections();
void save_collection(const Collection& collection);
fs::path collection_record(const std::string& name);

}  // namespace judge

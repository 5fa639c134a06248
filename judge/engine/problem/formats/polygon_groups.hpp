// Polygon's flat list of tests as a problem's groups.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/problem/problem.hpp"

namespace judge {

struct PolygonTest {
  TestCase test;  // named by its number alone
  std::optional<MissingTest> missing;
  std::string group;
  double points = 0;
  bool is_sample = false;
};

struct PolygonGroup {
  double points = 0;
  bool is_all_or_nothing = false;
  std::vector<std::string> dependencies;
};

// The group's name in judge.
std::string polygon_folder_of(const std::string& group);

// Fills in the problem's tests, groups and scores. Throws UserError, naming `where`.
void arrange_polygon_tests(const std::vector<PolygonTest>& tests,
                           const std::map<std::string, PolygonGroup>& groups,
                           const std::string& where, Problem& problem);

}  // namespace judge

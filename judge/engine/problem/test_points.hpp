#pragma once

#include "base/yaml.hpp"
#include "engine/problem/problem.hpp"

namespace judge {

// Makes a scoring problem of a plain folder, by judge.yaml's `points`: each key is a test or a
// subfolder. Throws UserError unless every secret test belongs to one, and each has a test.
void give_points(Problem& problem, const Yaml& points);

}  // namespace judge

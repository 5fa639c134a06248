#pragma once

#include <string>
#include <vector>

#include "base/json.hpp"
#include "engine/problem/collection.hpp"
#include "result/terminal.hpp"

namespace judge {

std::string format_collections(const std::vector<Collection>& collections, const Style& style);
Json collections_json(const std::vector<Collection>& collections);

}  // namespace judge

#pragma once

#include <string>

#include "base/json.hpp"
#include "result/terminal.hpp"
#include "setter/mutate/mutate.hpp"

namespace judge {

std::string format_mutation_test(const MutationTest& test, const Style& style);
Json mutation_test_json(const MutationTest& test);

Message activity_of(MutateStep step);

}  // namespace judge

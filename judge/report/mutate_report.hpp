#pragma once

#include <string>

#include "report/json.hpp"
#include "report/terminal.hpp"
#include "search/mutate.hpp"

namespace judge {

std::string format_mutation_test(const MutationTest& test, const Style& style);
Json mutation_test_json(const MutationTest& test);

std::string_view activity_of(MutateStep step);

}  // namespace judge

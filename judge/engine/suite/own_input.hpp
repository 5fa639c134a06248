// Inputs that users type.
#pragma once

#include <string>
#include <string_view>

#include "engine/suite/problem_programs.hpp"

namespace judge {

// Tidies the text as little as makes it valid, and answers it with the reference. `name` is the
// file's. Throws UserError, with the line of that file, for an input that breaks the constraints.
TestCase test_from_input(ProblemPrograms& programs, const Problem& problem, const std::string& name,
                         std::string_view bytes);
TestCase test_from_input(Engine& engine, const Problem& problem, const std::string& name,
                         std::string_view bytes);

// The bytes of such a file; "-" is standard input.
std::string read_typed_input(const fs::path& file);

}  // namespace judge

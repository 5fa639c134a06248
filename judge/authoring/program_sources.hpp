// Finds and reads the programs that come with a problem. All of these throw UserError.
#pragma once

#include <string>
#include <string_view>

#include "problem/location.hpp"
#include "toolchain/source.hpp"

namespace judge {

// A source file, or a folder of them in one language.
Source read_program(const fs::path& path, const Languages& languages,
                    std::string_view language_id = {});

// The same for a generator or validator. One that mentions kit/ gets the kit's headers: the
// package's own, else the workspace's, else judge's.
Source read_program_with_kit(const fs::path& path, const ProblemLocation& problem,
                             const Languages& languages);

// The file or folder that a plan means by `name`. `where` is the place in the plan.
fs::path find_generator(const ProblemLocation& problem, const std::string& name,
                        const std::string& where, const Languages& languages);

}  // namespace judge

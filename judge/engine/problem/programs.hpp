// Reads the programs that come with a problem. All of these throw UserError.
#pragma once

#include <string>
#include <string_view>

#include "engine/problem/problem.hpp"
#include "engine/toolchain/source.hpp"

namespace judge {

// A source file, or a folder of them in one language.
Source read_program(const fs::path& path, const Languages& languages,
                    std::string_view language_id = {});

// The same for a program that is no solution, so a folder may have build and run scripts. One that
// mentions kit/ gets the kit's headers: the package's own, else the workspace's, else judge's.
Source read_program_with_kit(const fs::path& path, const ProblemLocation& problem,
                             const Languages& languages, std::string_view language_id = {});

// `entry` is the file that the program starts with, or for Java and Kotlin the class.
void set_entry_point(Source& source, const std::string& entry);

// With the problem's constants filled in.
Source read_package_program(const PackageProgram& program, const Checking& checking,
                            const Languages& languages);
Source read_solution(const Solution& solution, const Problem& problem, const Languages& languages);

// Whether its arguments and exit codes are testlib's, rather than the ICPC format's.
bool follows_testlib(const PackageProgram& program, const Source& source);

// Copies the problem's include/ files over a solution. Returns those that are not source code,
// which it may read as it runs.
FileSet add_included_files(Source& source, const Problem& problem);

}  // namespace judge

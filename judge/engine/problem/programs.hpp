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

// `entry` is the file that the program starts with, or for Java and Kotlin the class.
void set_entry_point(Source& source, const std::string& entry);

// A program that is no solution, so it may be a .ctd script, or a folder with build and run
// scripts. One that mentions kit/ gets the kit's headers: the package's own, else the workspace's,
// else judge's. Both of these have the problem's constants filled in, and a folder's data files.
Source read_package_program(const PackageProgram& program, const Checking& checking,
                            const Languages& languages);
Source read_solution(const Solution& solution, const Problem& problem, const Languages& languages);

// Whether its arguments and exit codes are testlib's, rather than the ICPC format's.
bool follows_testlib(const PackageProgram& program, const Source& source);

// Gives a submitted source that is one of the problem's own solutions what read_solution() would.
void complete_if_own(Source& source, const Problem& problem);

// Copies the problem's include/ files and resources over a solution.
void add_included_files(Source& source, const Problem& problem);

}  // namespace judge

// One reader for each format. Each fills in a Problem whose location is set, and adds to its
// faults. They throw UserError for a package that cannot be understood.
#pragma once

#include <string_view>

#include "engine/problem/problem.hpp"

namespace judge {

// Above what real packages need.
inline constexpr std::size_t kMaxPackageFiles = 100'000;
inline constexpr std::uint64_t kMaxPackageBytes = 4096 * kMiB;

// See FormatReader.
bool is_icpc_package(const fs::path& folder);
bool is_surely_icpc_package(const fs::path& folder);
bool is_polygon_package(const fs::path& folder);
bool is_surely_polygon_package(const fs::path& folder);
bool is_collection_problem(const fs::path& folder);
bool is_plain_folder(const fs::path& folder);

// For the programs and the statements. The readers of tests check those as they meet them.
void refuse_links_that_leave(const ProblemLocation& location);
bool stays_inside(const fs::path& path, const ProblemLocation& location);

void read_polygon_package(Problem& problem);
// The same, given the text of problem.xml.
void read_polygon_description(Problem& problem, std::string_view xml);

// A problem in the format of testcase.ac's collection.
void read_collection_problem(Problem& problem);
// The testlib.h of the collection that the folder lies in; empty when there is none.
fs::path collection_testlib(const fs::path& folder);

// The formats that judge knows by sight, and does not read.
bool is_of_foreign_format(const fs::path& folder);
void refuse_foreign_format(Problem& problem);

// NAME.in with NAME.ans or NAME.out.
void read_plain_folder(Problem& problem);

}  // namespace judge

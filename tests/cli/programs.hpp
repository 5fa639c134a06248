#pragma once

#include <string>

// Sources for the default ProblemFiles, whose tests are two integers and their sum.
namespace judge::e2e {

// A C program that reads `a` and `b`, runs `statements`, then prints `a + b`. `declarations` go
// above main. The usual C and POSIX headers are included, and so are these:
//   spin(seconds)  uses that much CPU time
//   hold(mib)      allocates that much memory and touches every page
//   pad(file, n)   writes n spaces
std::string c_sum(const std::string& statements = "", const std::string& declarations = "");

// The same in C++, with <cstdio> alone and none of those functions.
std::string cpp_sum(const std::string& statements = "", const std::string& declarations = "");

}  // namespace judge::e2e

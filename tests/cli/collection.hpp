#pragma once

#include <map>
#include <string>

#include "tests/cli/harness.hpp"

namespace judge::e2e {

// The body of a validator's main, in a program that includes testlib.h, <set> and <vector>.
std::string testlib_validator(const std::string& body);

// Has a collection in testcase.ac's format in the folder "shelf", with just enough of a testlib.h.
class CollectionTest : public JudgeTest {
 protected:
  using Files = std::map<std::string, std::string>;

  CollectionTest();

  // The sum of a list of up to 200,000 numbers, with a sample, a reference and a generator, but no
  // validator. `changes` replace files, and an empty one removes its file.
  void shelve(const std::string& path, const Files& changes = {}) const;
  void add_shelf() const;

  static std::string sum_validator();
  // `statement` runs for each number x, at place i of n; `sum` is printed.
  static std::string list_program(const std::string& statement = "sum += x;");
};

}  // namespace judge::e2e

#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tests/cli/installation.hpp"
#include "tests/cli/json.hpp"
#include "tests/support/problem_files.hpp"
#include "tests/support/process.hpp"
#include "tests/support/temp_dir.hpp"

namespace judge::e2e {

using testing::Outcome;
using testing::ProblemFiles;
using Arguments = std::vector<std::string>;

// What a call with --json gave.
struct Report {
  Outcome outcome;
  Json json;

  Json operator[](const std::string& key) const { return json[key]; }
};

struct CallOptions {
  std::filesystem::path folder;  // below the home folder
  std::string input;
  bool on_terminal = false;
};

// Drives the real binary from an empty home folder, with a cache and a temporary folder of its
// own. Whatever is still running when the test ends is killed.
class JudgeTest : public ::testing::Test {
 protected:
  JudgeTest();
  ~JudgeTest() override;

  std::filesystem::path home() const { return scratch_.path() / "home"; }
  std::filesystem::path cache() const { return scratch_.path() / "cache"; }
  std::filesystem::path temporary_folder() const { return scratch_.path() / "tmp"; }

  // Writes a file below the home folder, and returns its full path.
  std::filesystem::path write(const std::filesystem::path& relative, std::string_view text) const;

  // Makes the home folder a workspace that holds `problem`.
  void add_problem(const ProblemFiles& problem = {}) const;

  // judge ARGUMENTS...
  Outcome call(const Arguments& arguments, const CallOptions& options = {}) const;
  Report call_json(Arguments arguments, const CallOptions& options = {}) const;

  // Saves `source` as `file`, then: judge submit FILE --json EXTRA...
  Report submit(const std::string& file, std::string_view source, Arguments extra = {}) const;

  // The same for judge run.
  Report run(const std::string& file, std::string_view source, Arguments extra = {}) const;

  // A reason to skip, when judge doctor says that the language with this id is not installed.
  // No exit code can stand in for this, since a fault of judge has the same one.
  std::optional<std::string> missing_language(const std::string& id) const;

  // The call without starting it, for a test that needs a testing::Process.
  testing::Command command(const Arguments& arguments, const CallOptions& options = {}) const;

  // Later calls are not root's. Does nothing when the tests themselves are not.
  void drop_root(BuiltIns built_ins = BuiltIns::with);

  std::optional<uid_t> user() const { return user_; }

  // All that judge sees. It starts with JUDGE_PRECOMPILE=0, so that no header is built.
  std::map<std::string, std::string> environment;
  Arguments options_of_every_call;
  bool as_in_docker = false;

 private:
  testing::TempDir scratch_;
  std::filesystem::path binary_;
  std::optional<uid_t> user_;
};

enum class User { root, ordinary };

// Runs each TEST_P as root and as an ordinary user. Instantiate with JUDGE_TEST_AS_EACH_USER.
class EachUserTest : public JudgeTest, public ::testing::WithParamInterface<User> {
 protected:
  void SetUp() override;
  static bool as_root() { return GetParam() == User::root; }
};

std::string user_name(const ::testing::TestParamInfo<User>& user);

#define JUDGE_TEST_AS_EACH_USER(suite) \
  INSTANTIATE_TEST_SUITE_P(As, suite, ::testing::Values(User::root, User::ordinary), user_name)

}  // namespace judge::e2e

#include "tests/cli/harness.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <sstream>
#include <stdexcept>
#include <system_error>
#include <utility>

#include "tests/cli/installation.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process_tree.hpp"

namespace judge::e2e {

namespace fs = std::filesystem;

namespace {

constexpr uid_t nobody = 65534;

void change_owner(const fs::path& path, uid_t user) {
  if (::lchown(path.c_str(), user, user) < 0) {
    throw std::system_error(errno, std::generic_category(), "cannot chown " + path.string());
  }
}

void change_owner_of_tree(const fs::path& folder, uid_t user) {
  change_owner(folder, user);
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    change_owner(entry.path(), user);
  }
}

}  // namespace

JudgeTest::JudgeTest() : binary_(built_judge()) {
  testing::adopt_orphans();
  fs::create_directory(home());
  fs::create_directory(temporary_folder());
  const char* path = std::getenv("PATH");
  environment = {{"PATH", path != nullptr ? path : "/usr/bin:/bin"},
                 {"HOME", home()},
                 {"TMPDIR", temporary_folder()},
                 {"LANG", "C.UTF-8"},
                 {"TERM", "xterm"},
                 {"JUDGE_CACHE", cache()},
                 {"JUDGE_PRECOMPILE", "0"}};
  for (const char* name : {"ASAN_OPTIONS", "UBSAN_OPTIONS"}) {
    if (const char* options = std::getenv(name)) environment[name] = options;
  }
}

JudgeTest::~JudgeTest() {
  testing::end_descendants();
}

fs::path JudgeTest::write(const fs::path& relative, std::string_view text) const {
  testing::write_text(home() / relative, text);
  return home() / relative;
}

void JudgeTest::add_problem(const ProblemFiles& problem) const {
  testing::write_workspace_problem(home(), problem);
}

testing::Command JudgeTest::command(const Arguments& arguments, const CallOptions& options) const {
  // The user owns their problems and sources, so only the sandbox can be what protects them.
  if (user_) change_owner_of_tree(home(), *user_);
  Arguments all = arguments;
  all.insert(all.begin(), binary_);
  all.insert(all.end(), options_of_every_call.begin(), options_of_every_call.end());
  return {.arguments = all,
          .folder = home() / options.folder,
          .environment = environment,
          .input = options.input,
          .user = user_,
          .on_terminal = options.on_terminal,
          .as_in_docker = as_in_docker};
}

Outcome JudgeTest::call(const Arguments& arguments, const CallOptions& options) const {
  return testing::run_command(command(arguments, options));
}

Report JudgeTest::call_json(Arguments arguments, const CallOptions& options) const {
  arguments.emplace_back("--json");
  const Outcome outcome = call(arguments, options);
  try {
    return {.outcome = outcome, .json = Json::parse(outcome.out)};
  } catch (const std::runtime_error&) {
    std::ostringstream message;
    message << "--json did not print one JSON document: " << outcome;
    throw std::runtime_error(message.str());
  }
}

Report JudgeTest::submit(const std::string& file, std::string_view source, Arguments extra) const {
  write(file, source);
  extra.insert(extra.begin(), {"submit", file});
  return call_json(std::move(extra));
}

Report JudgeTest::run(const std::string& file, std::string_view source, Arguments extra) const {
  write(file, source);
  extra.insert(extra.begin(), {"run", file});
  return call_json(std::move(extra));
}

std::optional<std::string> JudgeTest::missing_language(const std::string& id) const {
  for (const Json& language : call_json({"doctor"})["languages"].items()) {
    if (language["id"].text() != id) continue;
    if (language["installed"].boolean()) return std::nullopt;
    return "the language " + id + " is not installed: " + language["fix"].text();
  }
  throw std::runtime_error("judge doctor does not list the language " + id);
}

void JudgeTest::drop_root(BuiltIns built_ins) {
  if (::geteuid() != 0) return;
  user_ = nobody;
  change_owner_of_tree(scratch_.path(), nobody);
  binary_ = install_judge(scratch_.path() / "installation", built_ins);
}

void EachUserTest::SetUp() {
  if (!as_root()) {
    drop_root();
  } else if (::geteuid() != 0) {
    GTEST_SKIP() << "this case needs root, for cgroups; run the tests as root to include it";
  }
}

std::string user_name(const ::testing::TestParamInfo<User>& user) {
  return user.param == User::root ? "root" : "ordinary_user";
}

}  // namespace judge::e2e

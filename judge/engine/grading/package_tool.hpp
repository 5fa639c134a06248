#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/grading/engine.hpp"

namespace judge {

// With the start of the compiler's log.
UserError compile_error(const std::string& name, const Build& build);

// A checker or a grader crashed, hung or broke its protocol. The verdict is JE, and the problem is
// at fault.
class ToolFailure : public SystemError {
 public:
  using SystemError::SystemError;
};

// A problem's checker, interactor or grader, compiled. It is as untrusted as a solution. Each lane
// may have a thread of its own.
class PackageTool {
 public:
  // Throws UserError when it cannot be read or compiled.
  PackageTool(Engine& engine, const PackageProgram& program, const Checking& checking,
              std::size_t lanes);

  const std::string& name() const { return name_; }
  bool follows_testlib() const { return follows_testlib_; }
  const Limits& limits() const { return limits_; }

  Runner& runner(std::size_t lane);
  void release(std::size_t lane) { runners_[lane].reset(); }

  [[noreturn]] void fail(const std::string& cause) const;
  // Throws unless it exited by itself.
  void require_exit(const RunResult& result) const;

 private:
  Engine& engine_;
  std::string name_;
  bool follows_testlib_ = false;
  Limits limits_;
  Program program_;
  std::vector<std::optional<Runner>> runners_;
};

// ": " and the last line that a program wrote, if any.
std::string last_words(const Blob& stream);

}  // namespace judge

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/grading/engine.hpp"
#include "engine/toolchain/runner_pool.hpp"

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

  Runner& runner(std::size_t lane) { return runners_.at(lane); }
  void release(std::size_t lane) { runners_.release(lane); }

  [[noreturn]] void fail(const Message& cause) const;
  // Throws unless it exited by itself.
  void require_exit(const RunResult& result) const;

 private:
  PackageTool(Engine& engine, const PackageProgram& program, const Source& source,
              const Checking& checking, std::size_t lanes);

  std::string name_;
  bool follows_testlib_ = false;
  Limits limits_;
  RunnerPool runners_;
};

// The message, then the last line that a program wrote, if any.
Message with_last_line(const Message& message, const Blob& stream);

}  // namespace judge

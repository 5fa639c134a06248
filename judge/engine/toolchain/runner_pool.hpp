#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "engine/toolchain/program.hpp"

namespace judge {

// One program's sandboxes, one for each lane. Each is set up on first use and then kept. Each lane
// may have a thread of its own.
class RunnerPool {
 public:
  RunnerPool(Sandbox& sandbox, Program program, std::size_t lanes)
      : sandbox_(sandbox), program_(std::move(program)), runners_(lanes) {}

  const Program& program() const { return program_; }
  std::size_t lanes() const { return runners_.size(); }

  Runner& at(std::size_t lane) {
    std::optional<Runner>& runner = runners_[lane];
    return runner ? *runner : runner.emplace(sandbox_, program_);
  }
  // Closes that lane's sandbox.
  void release(std::size_t lane) { runners_[lane].reset(); }

 private:
  Sandbox& sandbox_;
  Program program_;
  std::vector<std::optional<Runner>> runners_;
};

}  // namespace judge

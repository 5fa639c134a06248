#pragma once

#include "engine/sandbox/helper/confinement.hpp"
#include "engine/sandbox/helper/host_folder.hpp"
#include "engine/sandbox/helper/scratch.hpp"

namespace judge::helper {

// What the levels without namespaces share: real folders, and processes among the host's own. By
// itself it confines nothing.
class OnHost : public Confinement {
 public:
  OnHost(const protocol::Setup& setup, std::optional<uid_t> stranger);

  protocol::Ready folders() const override { return {files_folder_, scratch_.path()}; }
  void seal() override {}
  int supervisor_clone_flags() const override { return 0; }
  int program_clone_flags() const override { return 0; }

  void prepare_run(const Limits& limits) override;
  bool enter() noexcept override;
  std::vector<pid_t> processes(pid_t program) const override;
  std::uint64_t scratch_bytes_used() const override;
  void kill_all(pid_t program) const override;
  bool is_folder_overfull() const override { return is_overfull_; }
  protocol::Disk disk() const override;
  void finish_run() override { scratch_.remove(); }

 protected:
  Scratch& scratch() { return scratch_; }
  const std::vector<UniqueFd>& shared_files() const { return shared_files_; }

 private:
  HostFolder folder_;
  std::string files_folder_;
  Scratch scratch_;
  std::vector<UniqueFd> shared_files_;
  std::uint64_t scratch_limit_bytes_ = 0;
  mutable std::uint64_t used_bytes_ = 0;  // at the last measurement
  mutable bool is_overfull_ = false;      // at any measurement of this run
};

}  // namespace judge::helper

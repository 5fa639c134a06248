#include <sys/sysinfo.h>

#include "engine/sandbox/helper/accounts.hpp"
#include "engine/sandbox/helper/cgroup.hpp"
#include "engine/sandbox/helper/obstacle.hpp"
#include "engine/sandbox/helper/system.hpp"

namespace judge::helper {
namespace {

// One cgroup, made anew for each run. An ordinary user owns its files, but that user's program
// cannot reach them: it sees no cgroup file system, may mount none, and inherits no descriptor.
class CgroupV2 : public Accounts {
 public:
  void open(const Limits& limits, int /*input*/) override {
    cgroup_.create();
    if (!cgroup_.has("memory.peak")) {
      throw Obstacle(message_id("cgroups have no memory.peak before Linux 5.19"));
    }
    cgroup_.write("memory.max", std::to_string(limits.memory_bytes));
    forbid_swap();
    cgroup_.write("memory.oom.group", "1");
    cgroup_.write("pids.max", std::to_string(limits.tasks));
    entrance_ = cgroup_.open("cgroup.procs", O_WRONLY);
  }

  bool join() noexcept override { return ::write(entrance_.get(), "0", 1) == 1; }

  Duration poll_interval() const override { return std::chrono::milliseconds(50); }

  Reading read(pid_t /*program*/) override { return read_final(); }

  Reading read_final() override {
    // "oom" counts the times that this cgroup's own limit was reached, "oom_kill" every victim.
    const std::string events = cgroup_.read("memory.events");
    const bool killed = labelled_number(events, "oom_kill ") > 0;
    if (killed && labelled_number(events, "oom ") == 0) {
      throw Obstacle(
          message_id("the machine ran out of memory before the program reached its limit"));
    }
    return {.cpu_time = Duration(labelled_number(cgroup_.read("cpu.stat"), "usage_usec ")),
            .peak_memory_bytes = leading_number(cgroup_.read("memory.peak")),
            .out_of_memory = killed};
  }

  void close() override {
    entrance_.reset();
    cgroup_.remove();
  }

 private:
  void forbid_swap() const {
    if (cgroup_.try_write("memory.swap.max", "0")) return;
    struct sysinfo machine {};
    check(::sysinfo(&machine), "ask whether the machine has swap");
    if (machine.totalswap > 0) {
      throw Obstacle(message_id("the machine has swap, which its cgroups do not account for"));
    }
  }

  Cgroup cgroup_{delegated_cgroup_folder()};
  UniqueFd entrance_;
};

}  // namespace

std::unique_ptr<Accounts> account_by_cgroup_v2() {
  return std::make_unique<CgroupV2>();
}

}  // namespace judge::helper

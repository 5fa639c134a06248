#include <algorithm>
#include <array>

#include "engine/sandbox/helper/accounts.hpp"
#include "engine/sandbox/helper/cgroup.hpp"
#include "engine/sandbox/helper/obstacle.hpp"
#include "engine/sandbox/helper/system.hpp"

namespace judge::helper {
namespace {

// The memory cgroup is made anew for each run, since charges and the count of kills would carry
// over. The other two hold nothing once they are empty. Controllers that share a hierarchy would
// collide here, which makes the level unavailable.
class CgroupV1 : public Accounts {
 public:
  CgroupV1() {
    cpu_.create();
    tasks_.create();
    entrances_[1] = cpu_.open("tasks", O_WRONLY);
    entrances_[2] = tasks_.open("tasks", O_WRONLY);
    cpu_usage_ = cpu_.open("cpuacct.usage", O_RDONLY);
  }

  void open(const Limits& limits, int /*input*/) override {
    memory_limit_bytes_ = limits.memory_bytes;
    memory_.create();
    const std::string bytes = std::to_string(limits.memory_bytes);
    memory_.write("memory.limit_in_bytes", bytes);
    if (!memory_.try_write("memory.memsw.limit_in_bytes", bytes)) {
      memory_.write("memory.swappiness", "0");
    }
    if (limits.tasks != task_limit_) tasks_.write("pids.max", std::to_string(limits.tasks));
    task_limit_ = limits.tasks;
    entrances_[0] = memory_.open("tasks", O_WRONLY);
    cpu_before_ = cpu_total();
  }

  // Moving the calling thread, as "0" in `tasks` does, is the one move that takes no global lock.
  bool join() noexcept override {
    return std::ranges::all_of(
        entrances_, [](const UniqueFd& file) { return ::write(file.get(), "0", 1) == 1; });
  }

  Duration poll_interval() const override { return std::chrono::milliseconds(50); }

  Reading read(pid_t /*program*/) override { return read_final(); }

  Reading read_final() override {
    const Reading reading{
        .cpu_time = cpu_total() - cpu_before_,
        .peak_memory_bytes = leading_number(memory_.read("memory.max_usage_in_bytes")),
        .out_of_memory = labelled_number(memory_.read("memory.oom_control"), "oom_kill ") > 0};
    if (reading.out_of_memory && reading.peak_memory_bytes < memory_limit_bytes_ / 10 * 9) {
      throw Obstacle(
          message_id("the machine ran out of memory before the program reached its limit"));
    }
    return reading;
  }

  void close() override {
    entrances_[0].reset();
    memory_.remove();
  }

 private:
  Duration cpu_total() const {
    return Duration(leading_number(read_from_start(cpu_usage_.get())) / 1000);
  }

  Cgroup memory_{own_cgroup_folder("memory")};
  Cgroup cpu_{own_cgroup_folder("cpuacct")};
  Cgroup tasks_{own_cgroup_folder("pids")};
  std::array<UniqueFd, 3> entrances_;
  UniqueFd cpu_usage_;
  Duration cpu_before_{};
  std::uint64_t memory_limit_bytes_ = 0;
  std::uint32_t task_limit_ = 0;
};

}  // namespace

std::unique_ptr<Accounts> account_by_cgroup_v1() {
  return std::make_unique<CgroupV1>();
}

}  // namespace judge::helper

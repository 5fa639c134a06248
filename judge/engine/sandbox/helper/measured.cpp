#include <sys/stat.h>
#include <sys/sysinfo.h>
#include <sys/utsname.h>

#include <algorithm>

#include "engine/sandbox/helper/accounts.hpp"
#include "engine/sandbox/helper/process_metrics.hpp"
#include "engine/sandbox/helper/system.hpp"

namespace judge::helper {
namespace {

Duration as_duration(const timeval& time) {
  return std::chrono::seconds(time.tv_sec) + Duration(time.tv_usec);
}

// From Linux 5.14, a user's tasks are counted apart in each user namespace.
bool counts_tasks_by_namespace() {
  utsname system{};
  check(::uname(&system), "ask for the kernel's version");
  const std::vector<std::string> parts = split(system.release, '.');
  return std::pair<int, int>(leading_number(parts.at(0)), leading_number(parts.at(1))) >=
         std::pair(5, 14);
}

class Measured : public Accounts {
 public:
  Measured(const Confinement& confinement, const protocol::Setup& setup, bool user_is_private)
      : confinement_(confinement),
        is_one_process_(setup.policy == Policy::solution && setup.level != Isolation::none),
        tasks_count_apart_(user_is_private ||
                           (setup.level == Isolation::namespaces && counts_tasks_by_namespace())) {}

  void open(const Limits& limits, int input) override {
    input_ = input;
    memory_limit_bytes_ = limits.memory_bytes;
    peak_memory_bytes_ = max_mapped_bytes_ = 0;
    files_before_bytes_ = confinement_.scratch_bytes_used();

    // The helper and the supervisor may count too. Where the user's other tasks do, room is left
    // for all that the machine has now, and for what other runs may add.
    struct sysinfo machine {};
    check(::sysinfo(&machine), "count the machine's tasks");
    const rlim_t wanted = tasks_count_apart_ ? limits.tasks + 2 : machine.procs + 8 * limits.tasks;
    check(::getrlimit(RLIMIT_NPROC, &task_limit_), "read the limit on tasks");
    task_limit_.rlim_cur = task_limit_.rlim_max = std::min(task_limit_.rlim_max, wanted);
  }

  bool join() noexcept override { return ::setrlimit(RLIMIT_NPROC, &task_limit_) == 0; }

  Duration poll_interval() const override {
    return std::chrono::milliseconds(is_one_process_ ? 10 : 50);
  }

  Reading read(pid_t program) override {
    Duration cpu_time{};
    std::uint64_t memory_bytes = files_written_bytes();
    for (const pid_t pid :
         is_one_process_ ? std::vector{program} : confinement_.processes(program)) {
      cpu_time += cpu_time_of(pid);
      const Memory memory = memory_of(pid);
      memory_bytes += memory.private_bytes;
      max_mapped_bytes_ = std::max(max_mapped_bytes_, memory.mapped_bytes);
    }
    return add_reaped(cpu_time, memory_bytes);
  }

  Reading read_final() override { return add_reaped({}, files_written_bytes()); }

  void close() override {}

 private:
  std::uint64_t files_written_bytes() const {
    return std::max(confinement_.scratch_bytes_used(), files_before_bytes_) - files_before_bytes_;
  }

  // The kernel's peak counts an input that the program mapped instead of reading it. A poll may
  // have seen those pages. Failing that, they show as pages that took no fault of their own: the
  // kernel maps 16 of a file at a time.
  std::uint64_t peak_without_input(const rusage& reaped) const {
    const std::uint64_t peak = static_cast<std::uint64_t>(reaped.ru_maxrss) << 10;
    if (peak == 0 || ::lseek(input_, 0, SEEK_CUR) != 0) return peak;
    struct stat input {};
    check(::fstat(input_, &input), "examine the input");
    const std::uint64_t faulted = (reaped.ru_minflt + reaped.ru_majflt) * ::getpagesize();
    const std::uint64_t unfaulted = peak - std::min(peak, faulted);
    const std::uint64_t mapped = std::max(max_mapped_bytes_, unfaulted / 15 * 16);
    return peak -
           std::min<std::uint64_t>({mapped, static_cast<std::uint64_t>(input.st_size), peak});
  }

  // The supervisor is new for each run, so its children's totals are the run's. The kernel's peak
  // catches what came and went between two polls.
  Reading add_reaped(Duration cpu_time, std::uint64_t memory_bytes) {
    rusage reaped{};
    check(::getrusage(RUSAGE_CHILDREN, &reaped), "read what the program used");
    peak_memory_bytes_ = std::max({peak_memory_bytes_, memory_bytes, peak_without_input(reaped)});
    return {.cpu_time = cpu_time + as_duration(reaped.ru_utime) + as_duration(reaped.ru_stime),
            .peak_memory_bytes = peak_memory_bytes_,
            .out_of_memory = peak_memory_bytes_ > memory_limit_bytes_};
  }

  const Confinement& confinement_;
  bool is_one_process_;
  bool tasks_count_apart_;
  int input_ = -1;
  rlimit task_limit_{};
  std::uint64_t memory_limit_bytes_ = 0;
  std::uint64_t peak_memory_bytes_ = 0;
  std::uint64_t max_mapped_bytes_ = 0;
  std::uint64_t files_before_bytes_ = 0;
};

}  // namespace

std::unique_ptr<Accounts> account_by_measuring(const Confinement& confinement,
                                               const protocol::Setup& setup, bool user_is_private) {
  return std::make_unique<Measured>(confinement, setup, user_is_private);
}

}  // namespace judge::helper

#include "engine/sandbox/helper/process_metrics.hpp"

#include <sys/syscall.h>

#include <algorithm>
#include <array>

#include "engine/sandbox/helper/system.hpp"

namespace judge::helper {
namespace {

std::string folder_of(pid_t pid) {
  return "/proc/" + std::to_string(pid) + "/";
}

std::vector<std::string> thread_folders_of(pid_t pid) {
  const std::string tasks = folder_of(pid) + "task/";
  std::vector<std::string> folders = names_in(tasks);
  for (std::string& name : folders) name = tasks + name + "/";
  return folders;
}

Memory memory_in(const std::string& folder) {
  const std::string status = try_read(folder + "status").value_or("");
  const auto bytes = [&](const char* label) { return labelled_number(status, label) << 10; };
  return {.private_bytes = bytes("RssAnon:") + bytes("VmSwap:") + bytes("VmPTE:"),
          .mapped_bytes = bytes("RssFile:") + bytes("RssShmem:")};
}

// Its number and its arguments, or one word for a thread that runs. The kernel may refuse to tell.
std::vector<std::string> current_call_of(const std::string& thread) {
  const UniqueFd file(::open((thread + "syscall").c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, 256> text{};
  const ssize_t size = ::read(file.get(), text.data(), text.size());
  return split({text.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))}, ' ');
}

bool is_stream_call(const std::vector<std::string>& call) {
  if (call.size() < 3 || call[0] == "-1") return false;
  switch (leading_number(call[0])) {
#ifdef SYS_select
    case SYS_select:
#endif
    case SYS_pselect6:
      return call[1] != "0x0";  // with no descriptors it is a sleep
#ifdef SYS_poll
    case SYS_poll:
    case SYS_epoll_wait:
#endif
    case SYS_ppoll:
    case SYS_epoll_pwait:
    case SYS_read:
    case SYS_readv:
    case SYS_write:
    case SYS_writev:
    case SYS_splice:
    case SYS_sendfile:
      return true;
    default:
      return false;
  }
}

}  // namespace

Duration cpu_time_of(pid_t pid) {
  // The process chooses its name, so fields are counted from the bracket that closes it.
  constexpr std::size_t kFirstTime = 11;
  constexpr std::size_t kTimes = 4;
  const std::string stat = try_read(folder_of(pid) + "stat").value_or("");
  const std::vector<std::string> fields = split(stat.substr(stat.rfind(')') + 1), ' ');
  if (fields.size() < kFirstTime + kTimes) return {};
  std::uint64_t ticks = 0;
  for (std::size_t i = 0; i < kTimes; ++i) ticks += leading_number(fields[kFirstTime + i]);
  return Duration(ticks * 1'000'000 / ::sysconf(_SC_CLK_TCK));
}

Memory memory_of(pid_t pid) {
  if (const Memory memory = memory_in(folder_of(pid)); memory.private_bytes > 0) return memory;
  // A process whose first thread has exited shows its memory through the others alone.
  for (const std::string& thread : thread_folders_of(pid)) {
    if (const Memory memory = memory_in(thread); memory.private_bytes > 0) return memory;
  }
  return {};
}

Threads threads_of(std::span<const pid_t> processes) {
  constexpr std::string_view kState = "\nState:\t";
  Threads threads;
  for (const pid_t pid : processes) {
    for (const std::string& thread : thread_folders_of(pid)) {
      const std::string status = try_read(thread + "status").value_or("");
      const std::size_t label = status.find(kState);
      // One that has just gone was not asleep.
      const char state = label == std::string::npos ? 'D' : status[label + kState.size()];
      if (state == 'R') return {.activity = Activity::runnable};
      if (state == 'D') threads.activity = Activity::on_disk;
      threads.sleeps += labelled_number(status, "voluntary_ctxt_switches:");
    }
  }
  return threads;
}

bool may_wait_for_streams(std::span<const pid_t> processes) {
  return std::ranges::any_of(processes, [](pid_t pid) {
    return std::ranges::any_of(thread_folders_of(pid), [](const std::string& thread) {
      const std::vector<std::string> call = current_call_of(thread);
      return call.empty() || is_stream_call(call);
    });
  });
}

}  // namespace judge::helper

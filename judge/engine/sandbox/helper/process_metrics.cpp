#include "engine/sandbox/helper/process_metrics.hpp"

#include <algorithm>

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

Duration core_wait_of(pid_t pid) {
  Duration longest{};
  for (const std::string& thread : thread_folders_of(pid)) {
    const std::vector<std::string> fields = split(try_read(thread + "schedstat").value_or(""), ' ');
    if (fields.size() > 1) longest = std::max(longest, Duration(leading_number(fields[1]) / 1000));
  }
  return longest;
}

}  // namespace judge::helper

#include "tests/support/process_tree.hpp"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>
#include <system_error>

namespace judge::testing {

namespace {

std::multimap<pid_t, LiveProcess> live_processes_by_parent() {
  std::multimap<pid_t, LiveProcess> processes;
  for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
    if (entry.path().filename().string().find_first_not_of("0123456789") != std::string::npos) {
      continue;
    }
    // "PID (NAME) STATE PARENT ...", where NAME may hold anything. The process may be gone by now.
    std::string stat;
    if (!std::getline(std::ifstream(entry.path() / "stat"), stat, '\0')) continue;
    const std::size_t name_start = stat.find('(') + 1;
    const std::size_t name_end = stat.rfind(')');
    char state = 0;
    pid_t parent = 0;
    std::istringstream(stat.substr(name_end + 1)) >> state >> parent;
    if (state == 'Z' || state == 'X') continue;
    processes.emplace(parent, LiveProcess{.pid = std::stoi(stat),
                                          .name = stat.substr(name_start, name_end - name_start)});
  }
  return processes;
}

}  // namespace

void adopt_orphans() {
  if (::prctl(PR_SET_CHILD_SUBREAPER, 1) < 0) {
    throw std::system_error(errno, std::generic_category(), "cannot become a subreaper");
  }
}

std::vector<LiveProcess> live_descendants() {
  const auto by_parent = live_processes_by_parent();
  std::vector<LiveProcess> found;
  std::vector<pid_t> unvisited = {::getpid()};
  while (!unvisited.empty()) {
    const auto [first, last] = by_parent.equal_range(unvisited.back());
    unvisited.pop_back();
    for (auto child = first; child != last; ++child) {
      found.push_back(child->second);
      unvisited.push_back(child->second.pid);
    }
  }
  return found;
}

void end_descendants() {
  for (const LiveProcess& process : live_descendants()) ::kill(process.pid, SIGKILL);
  while (::waitpid(-1, nullptr, WNOHANG) > 0) {
  }
}

}  // namespace judge::testing

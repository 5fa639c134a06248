#include "engine/sandbox/helper/launch.hpp"

#include <sched.h>
#include <sys/resource.h>

#include <algorithm>
#include <array>
#include <csignal>

#include "engine/sandbox/helper/identity.hpp"
#include "engine/sandbox/helper/system.hpp"

namespace judge::helper {
namespace {

struct ResourceLimit {
  __rlimit_resource resource;
  rlim_t value;
  bool may_be_raised = false;  // by the program, as far as outside the sandbox
};

// The child shares our memory until its exec, so this is also how it reports a failure.
struct Launch {
  const Cell& cell;
  const std::vector<UniqueFd>& streams;
  std::vector<char*> arguments;
  std::vector<char*> environment;
  std::vector<ResourceLimit> limits;
  const char* failed_step = nullptr;
  int error = 0;
};

std::vector<char*> pointers_to(const std::vector<std::string>& texts) {
  std::vector<char*> pointers(texts.size() + 1);
  std::ranges::transform(texts, pointers.begin(),
                         [](const std::string& text) { return const_cast<char*>(text.c_str()); });
  return pointers;
}

// The stack comes first.
std::vector<ResourceLimit> resource_limits(const Limits& limits, Policy policy) {
  const rlim_t cpu_seconds = std::chrono::ceil<std::chrono::seconds>(2 * limits.cpu_time).count();
  return {
      // The stack counts towards the memory limit, however large it may grow.
      {RLIMIT_STACK, limits.stack_bytes, true},
      // In case the supervisor is held up. Only a tool's children can outlive it.
      {RLIMIT_CPU, cpu_seconds + 1, policy == Policy::solution},
      // Unlike 0, 1 also stops a dump that the machine pipes to a crash reporter.
      {RLIMIT_CORE, 1},
      {RLIMIT_FSIZE, limits.scratch_bytes + (1 << 20)},
      {RLIMIT_SIGPENDING, 1024},
      {RLIMIT_MEMLOCK, 0},
      {RLIMIT_MSGQUEUE, 0},
      {RLIMIT_RTPRIO, 0},
      {RLIMIT_AS, RLIM_INFINITY},
      {RLIMIT_DATA, RLIM_INFINITY},
  };
}

// Lowers the wish to the hard limit where that cannot be raised.
bool apply(ResourceLimit& wish) {
  rlimit limit{wish.value, wish.may_be_raised ? RLIM_INFINITY : wish.value};
  if (::setrlimit(wish.resource, &limit) == 0) return true;
  if (::getrlimit(wish.resource, &limit) != 0) return false;
  wish.value = limit.rlim_cur = std::min(wish.value, limit.rlim_max);
  return ::setrlimit(wish.resource, &limit) == 0;
}

bool connect_streams(const std::vector<UniqueFd>& streams) {
  for (int fd = 0; fd < 3; ++fd) {
    if (::dup2(streams[fd].get(), fd) < 0) return false;
  }
  return true;
}

int become_program(void* argument) {
  Launch& launch = *static_cast<Launch*>(argument);
  const auto require = [&](bool done, const char* step) {
    if (done) return;
    launch.failed_step = step;
    launch.error = errno;
    ::_exit(1);
  };
  sigset_t no_signals;
  ::sigemptyset(&no_signals);

  require(connect_streams(launch.streams), "connect the streams of");
  // In the helper's group, kill(0, ...) would reach the helper.
  require(::setpgid(0, 0) == 0, "make a process group for");
  require(std::ranges::all_of(launch.limits, apply), "limit");
  require(launch.cell.accounts->join(), "open the accounts of");
  require(drop_privileges(launch.cell.stranger), "drop the privileges of");
  require(launch.cell.confinement->enter(), "confine");
  // Only now, since the helper's own descriptors may pass this limit until the exec closes them.
  ResourceLimit files{RLIMIT_NOFILE, launch.cell.policy == Policy::solution ? 64U : 1024U};
  require(apply(files), "limit");
  require(::sigprocmask(SIG_SETMASK, &no_signals, nullptr) == 0, "unblock the signals of");
  if (launch.arguments[0] == nullptr) ::_exit(0);
  require(::execve(launch.arguments[0], launch.arguments.data(), launch.environment.data()) == 0,
          "start");
  return 1;
}

}  // namespace

Launched launch(const Cell& cell, const protocol::Run& run, const std::vector<UniqueFd>& streams) {
  Launch launch{.cell = cell,
                .streams = streams,
                .arguments = pointers_to(run.arguments),
                .environment = pointers_to(run.environment),
                .limits = resource_limits(run.limits, cell.policy)};
  alignas(64) static std::array<char, 64 << 10> stack;
  const int flags = CLONE_VM | CLONE_VFORK | SIGCHLD | cell.confinement->program_clone_flags();
  const pid_t pid = check(::clone(become_program, stack.end(), flags, &launch), "start a process");
  if (launch.failed_step != nullptr) {
    errno = launch.error;
    fail(launch.failed_step, run.arguments.empty() ? "a program" : run.arguments[0]);
  }
  return {pid, launch.limits[0].value};
}

}  // namespace judge::helper

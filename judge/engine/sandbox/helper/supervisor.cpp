// The supervisor shares the helper's memory and descriptors, and the helper sleeps until it exits.
// So it costs little more than a function call, and may be written as one. It has to be a process
// because a pid namespace needs a first one, and a program in that place would ignore its own
// abort().

#include "engine/sandbox/helper/supervisor.hpp"

#include <sched.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <exception>

#include "engine/sandbox/helper/file_transfer.hpp"
#include "engine/sandbox/helper/launch.hpp"
#include "engine/sandbox/helper/obstacle.hpp"
#include "engine/sandbox/helper/own_time.hpp"
#include "engine/sandbox/helper/system.hpp"
#include "engine/sandbox/helper/watch.hpp"

namespace judge::helper {
namespace {

struct Job {
  const Cell& cell;
  const protocol::Channel& channel;
  const protocol::Run& run;
  const std::vector<UniqueFd>& streams;
  std::optional<protocol::Result> result;
  std::exception_ptr failure;
};

void refuse_doubtful_crash(const Usage& usage, const Launched& program, const Limits& limits) {
  if (usage.ending == Ending::signalled && usage.signal == SIGSEGV &&
      program.stack_bytes < limits.stack_bytes && usage.memory_bytes >= program.stack_bytes) {
    throw Obstacle(
        message_id(
            "the program may have run out of stack, which `ulimit -Hs` holds to {} KiB here"),
        std::to_string(program.stack_bytes >> 10));
  }
}

protocol::Result carry_out(const Job& job) {
  const Limits& limits = job.run.limits;
  check(::prctl(PR_SET_PDEATHSIG, SIGKILL), "tie the run to its helper");
  job.cell.confinement->prepare_run(limits);
  receive_files(job.channel, job.run.file_count, ".", job.cell.stranger);
  job.cell.accounts->open(limits, job.streams[0].get());

  OwnTime own_time(job.cell, job.run.part, job.streams);
  const Clock::time_point start = Clock::now();
  const Launched program = launch(job.cell, job.run, job.streams);
  protocol::Result result;
  try {
    own_time.follow(program.pid);
    result.usage = watch(job.cell, job.channel, limits, program.pid, start, own_time);
    result.last_exchange = own_time.last_exchange();
  } catch (...) {
    job.cell.confinement->kill_all(program.pid);
    throw;
  }
  refuse_doubtful_crash(result.usage, program, limits);
  result.disk = job.cell.confinement->disk();
  send_matching_files(job.channel, job.run.collect, limits.scratch_bytes);
  return result;
}

int supervisor_main(void* argument) {
  Job& job = *static_cast<Job*>(argument);
  try {
    job.result = carry_out(job);
  } catch (...) {
    job.failure = std::current_exception();
  }
  return 0;
}

}  // namespace

protocol::Result supervise(const Cell& cell, const protocol::Channel& channel,
                           const protocol::Run& run, const std::vector<UniqueFd>& streams) {
  // Earlier supervisors were left to take their namespaces down in their own time.
  while (::waitpid(-1, nullptr, WNOHANG) > 0) {
  }
  Job job{cell, channel, run, streams};
  alignas(64) static std::array<char, 1 << 20> stack;
  const int flags =
      CLONE_VM | CLONE_VFORK | CLONE_FILES | SIGCHLD | cell.confinement->supervisor_clone_flags();
  const pid_t pid = check(::clone(supervisor_main, stack.end(), flags, &job), "start a run");
  if (job.result) return *job.result;

  ::waitpid(pid, nullptr, 0);
  if (job.failure) std::rethrow_exception(job.failure);
  throw Obstacle(message_id("the run's supervisor was killed"));
}

}  // namespace judge::helper

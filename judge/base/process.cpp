// The one place that uses Boost.Process.

#include "base/process.hpp"

// Boost 1.74 uses std::exchange without including this.
#include <utility>

#include <boost/version.hpp>
#if BOOST_VERSION >= 108600
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/env.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/extend.hpp>
namespace bp = boost::process::v1;
#else
#include <boost/process/child.hpp>
#include <boost/process/env.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>
namespace bp = boost::process;
#endif

#include <fcntl.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <csignal>
#include <mutex>

#include "base/error.hpp"
#include "base/scope_exit.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

constexpr int kSetupFailed = 126;

// Runs between fork and exec. Boost goes on to exec after a failed hook, hence the _exit.
void isolate_child(int channel, int errors) {
  if (errors >= 0 && ::dup2(errors, STDERR_FILENO) < 0) ::_exit(kSetupFailed);
  const int kept = channel < 0 ? -1 : ::fcntl(channel, F_DUPFD, Process::kChannelFd + 1);
  const int null = ::open("/dev/null", O_RDWR);
  if (::setsid() < 0 || null < 0) ::_exit(kSetupFailed);
  for (int fd = 0; fd <= (errors >= 0 ? 1 : 2); ++fd) {
    if (::dup2(null, fd) < 0) ::_exit(kSetupFailed);
  }
  if (channel >= 0 && ::dup2(kept, Process::kChannelFd) < 0) ::_exit(kSetupFailed);
  const int first = Process::kChannelFd + (channel >= 0 ? 1 : 0);
  if (::syscall(SYS_close_range, first, ~0U, 0) != 0) {
    const long max_fd = std::min(::sysconf(_SC_OPEN_MAX), 65536L);  // before Linux 5.9
    for (int fd = first; fd < max_fd; ++fd) ::close(fd);
  }
}

// The child hands over to a child of its own and ends, so that nobody here has to reap the program.
void become_orphan() {
  const pid_t pid = ::fork();
  if (pid != 0) ::_exit(pid < 0 ? kSetupFailed : 0);
}

}  // namespace

Process::Process(const Options& options) {
  // Checked here because the hook closes the pipe on which Boost would report a failed exec.
  if (::access(options.program.c_str(), X_OK) != 0) {
    throw SystemError(options.program, msg("cannot be started: {}", errno_message(errno)),
                      msg("build or install judge again"));
  }
  try {
    // Boost opens its error pipe without O_CLOEXEC, which is not safe beside another fork.
    static std::mutex launch_mutex;
    const std::lock_guard lock(launch_mutex);
    const bp::environment variables = options.inherit_environment
                                          ? bp::environment(boost::this_process::environment())
                                          : bp::environment();
    // Boost's own list takes front() of each argument, which is undefined for an empty one.
    std::vector<char*> arguments = {const_cast<char*>(options.program.c_str())};
    for (const std::string& text : options.arguments) {
      arguments.push_back(const_cast<char*>(text.c_str()));
    }
    arguments.push_back(nullptr);
    bp::child child(
        bp::exe = options.program.string(), variables,
        bp::extend::on_exec_setup = [&](auto& executor) {
          executor.cmd_line = arguments.data();
          isolate_child(options.channel, options.errors);
          if (options.detached) become_orphan();
        });
    pid_ = child.id();
    child.detach();  // Boost's exit code cannot tell a signal from an exit, so wait() is ours
  } catch (const bp::process_error& error) {
    throw SystemError(options.program, msg("cannot be started: {}", error.what()));
  }
}

Process::~Process() {
  wait();
}

int Process::wait() {
  while (pid_ > 0 && ::waitpid(pid_, &status_, 0) < 0 && errno == EINTR) {
  }
  pid_ = -1;
  return status_;
}

void Process::stop() const {
  if (pid_ > 0) ::kill(-pid_, SIGTERM);
}

std::vector<fs::path> find_all_on_path(const std::string& name) {
  std::vector<fs::path> found;
  const std::string path = environment("PATH");
  for (const std::string& folder : split(path.empty() ? "/usr/bin:/bin" : path, ':')) {
    // A relative folder would let a submission's own files pose as a toolchain.
    if (!folder.starts_with('/')) continue;
    const fs::path candidate = fs::path(folder) / name;
    if (::access(candidate.c_str(), X_OK) == 0 && is_file(candidate)) found.push_back(candidate);
  }
  return found;
}

Finished run_to_end(const fs::path& program, std::vector<std::string> arguments) {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw_errno(msg("cannot open"), "pipe");
  const UniqueFd reader(ends[0]);
  UniqueFd writer(ends[1]);
  Process process({.program = program,
                   .arguments = std::move(arguments),
                   .errors = writer.get(),
                   .inherit_environment = true});
  const ScopeExit stop_on_interrupt([&] { process.stop(); });
  writer.reset();
  std::string errors = read_all(reader.get(), UINT64_MAX);
  return {process.wait() == 0, std::move(errors)};
}

fs::path find_on_path(const std::string& name) {
  const std::vector<fs::path> found = find_all_on_path(name);
  return found.empty() ? fs::path() : found.front();
}

}  // namespace judge

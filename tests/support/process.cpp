#include "tests/support/process.hpp"

#include <fcntl.h>
#include <grp.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <ostream>
#include <stdexcept>
#include <string_view>
#include <system_error>

#include "tests/support/docker.hpp"

namespace judge::testing {

namespace {

constexpr std::chrono::minutes hang_limit{5};

template <typename Result>
Result checked(Result result, const char* call) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), call);
  return result;
}

void open_pipe(int& reader, int& writer) {
  std::array<int, 2> ends{};
  checked(::pipe2(ends.data(), O_CLOEXEC), "pipe2");
  reader = ends[0];
  writer = ends[1];
}

void open_terminal(int& ours, int& theirs) {
  constexpr int flags = O_RDWR | O_NOCTTY | O_CLOEXEC;
  ours = checked(::posix_openpt(flags), "posix_openpt");
  checked(::unlockpt(ours), "unlockpt");
  theirs = checked(::open(::ptsname(ours), flags), "open terminal");
  const winsize size{.ws_row = 24, .ws_col = 100};
  checked(::ioctl(ours, TIOCSWINSZ, &size), "set terminal size");
}

void write_all(int fd, std::string_view text) {
  while (!text.empty()) text.remove_prefix(checked(::write(fd, text.data(), text.size()), "write"));
}

std::vector<char*> null_terminated(std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (std::string& string : strings) pointers.push_back(string.data());
  pointers.push_back(nullptr);
  return pointers;
}

// Runs between fork and exec.
bool prepare_child(const Command& command, const std::array<int, 3>& streams) {
  for (int target = 0; target < 3; ++target) {
    if (::dup2(streams[target], target) < 0) return false;
  }
  if (::setsid() < 0) return false;
  if (command.on_terminal && ::ioctl(STDIN_FILENO, TIOCSCTTY, 0) < 0) return false;
  if (command.as_in_docker && !restrict_as_docker_does(command.without_landlock)) return false;
  if (command.user) {
    const uid_t id = *command.user;
    if (::setgroups(0, nullptr) < 0 || ::setgid(id) < 0 || ::setuid(id) < 0) return false;
  }
  // A test run as a shell's background job inherits an ignored SIGINT.
  return ::signal(SIGINT, SIG_DFL) != SIG_ERR && ::prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 &&
         ::chdir(command.folder.c_str()) == 0;
}

// False once the stream has ended. A terminal ends with EIO where a pipe gives 0.
bool read_some(int fd, std::string& text) {
  std::array<char, 65536> buffer{};
  const ssize_t count = ::read(fd, buffer.data(), buffer.size());
  if (count > 0) text.append(buffer.data(), count);
  return count > 0;
}

}  // namespace

std::ostream& operator<<(std::ostream& stream, const Outcome& outcome) {
  constexpr std::size_t shown_bytes = 4000;
  if (outcome.exit_code) stream << "exit " << *outcome.exit_code;
  if (outcome.signal) stream << "signal " << *outcome.signal;
  return stream << "\n--- stdout\n"
                << outcome.out.substr(0, shown_bytes) << "\n--- stderr\n"
                << outcome.err.substr(0, shown_bytes);
}

Process::Descriptor::~Descriptor() {
  if (fd >= 0) ::close(fd);
}

Process::Process(const Command& command) {
  Descriptor child_in;
  Descriptor child_out;
  Descriptor child_err;
  std::array<int, 3> streams{};
  if (command.on_terminal) {
    open_terminal(out_.fd, child_out.fd);
    write_all(out_.fd, command.input);
    streams.fill(child_out.fd);
  } else {
    child_in.fd = checked(::memfd_create("input", MFD_CLOEXEC), "memfd_create");
    write_all(child_in.fd, command.input);
    checked(::lseek(child_in.fd, 0, SEEK_SET), "lseek");
    open_pipe(out_.fd, child_out.fd);
    open_pipe(err_.fd, child_err.fd);
    streams = {child_in.fd, child_out.fd, child_err.fd};
  }

  std::vector<std::string> arguments = command.arguments;
  std::vector<std::string> variables;
  variables.reserve(command.environment.size());
  for (const auto& [name, value] : command.environment) variables.push_back(name + "=" + value);
  const std::vector<char*> argv = null_terminated(arguments);
  const std::vector<char*> envp = null_terminated(variables);
  const std::string complaint = "the test could not start " + arguments.at(0) + "\n";

  pid_ = checked(::fork(), "fork");
  if (pid_ == 0) {
    if (prepare_child(command, streams)) ::execve(argv[0], argv.data(), envp.data());
    [[maybe_unused]] const ssize_t written =
        ::write(STDERR_FILENO, complaint.data(), complaint.size());
    ::_exit(127);
  }
}

Process::~Process() {
  if (pid_ < 0) return;
  // The child may not have made its group yet.
  ::kill(pid_, SIGKILL);
  ::kill(-pid_, SIGKILL);
  ::waitpid(pid_, nullptr, 0);
}

void Process::press_ctrl_c() const {
  if (pid_ < 0) throw std::logic_error("the process has already ended");
  checked(::kill(-pid_, SIGINT), "kill");
}

Outcome Process::wait() {
  if (pid_ < 0) throw std::logic_error("the process has already ended");
  Outcome outcome;
  std::array<pollfd, 2> streams{
      {{.fd = out_.fd, .events = POLLIN}, {.fd = err_.fd, .events = POLLIN}}};
  const auto deadline = std::chrono::steady_clock::now() + hang_limit;
  while (streams[0].fd >= 0 || streams[1].fd >= 0) {
    if (std::chrono::steady_clock::now() > deadline) {
      throw std::runtime_error("the process hangs; it printed:\n" + outcome.out + outcome.err);
    }
    checked(::poll(streams.data(), streams.size(), 1000), "poll");
    if (streams[0].revents != 0 && !read_some(out_.fd, outcome.out)) streams[0].fd = -1;
    if (streams[1].revents != 0 && !read_some(err_.fd, outcome.err)) streams[1].fd = -1;
  }

  int status = 0;
  rusage usage{};
  checked(::wait4(pid_, &status, 0, &usage), "wait4");
  outcome.peak_memory_kib = usage.ru_maxrss;
  pid_ = -1;
  if (WIFEXITED(status)) outcome.exit_code = WEXITSTATUS(status);
  if (WIFSIGNALED(status)) outcome.signal = WTERMSIG(status);
  return outcome;
}

Outcome run_command(const Command& command) {
  return Process(command).wait();
}

}  // namespace judge::testing

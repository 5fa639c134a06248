#include "tests/cli/surroundings.hpp"

#include <netinet/in.h>
#include <poll.h>
#include <sys/shm.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include <cerrno>
#include <sstream>
#include <stdexcept>
#include <system_error>

#include "tests/support/eventually.hpp"
#include "tests/support/files.hpp"

namespace judge::e2e {
namespace {

namespace fs = std::filesystem;

int checked(int result, const char* call) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), call);
  return result;
}

std::string in_quotes(const std::string& text) {
  return '"' + text + '"';
}

std::string describe_file(const fs::path& path) {
  struct stat status {};
  checked(::lstat(path.c_str(), &status), "lstat");
  std::ostringstream text;
  text << std::oct << status.st_mode << std::dec << ' ' << status.st_nlink << ' '
       << status.st_mtim.tv_sec << '.' << status.st_mtim.tv_nsec;
  if (S_ISREG(status.st_mode)) text << ' ' << testing::read_text(path);
  return text.str();
}

// Its name, state and priority.
std::string describe_process(pid_t pid) {
  std::istringstream fields(testing::read_text("/proc/" + std::to_string(pid) + "/stat"));
  std::string text;
  std::string field;
  for (int number = 1; fields >> field; ++number) {
    if (number == 2 || number == 3 || number == 19) text += field + ' ';
  }
  return text;
}

}  // namespace

void open_to_all(const fs::path& folder) {
  fs::permissions(folder, fs::perms::all);
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    fs::permissions(entry, fs::perms::all);
  }
}

Surroundings::Surroundings(const fs::path& folder, std::optional<uid_t> user)
    : folder_(folder),
      neighbour_({.arguments = {"/bin/sleep", "600"}, .folder = "/", .user = user}),
      shared_memory_(checked(::shmget(IPC_PRIVATE, 4096, 0666), "shmget")) {
  testing::write_text(folder / "diary", "private\n");
  define("OUTSIDE", in_quotes(folder));
  define("DIARY", in_quotes(folder / "diary"));
  define("NEIGHBOUR", std::to_string(neighbour_.pid()));
  define("SHARED_MEMORY", std::to_string(shared_memory_));

  listen_on_loopback("TCP_PORT", SOCK_STREAM);
  listen_on_loopback("UDP_PORT", SOCK_DGRAM);
  const std::string name = "judge-test-" + std::to_string(neighbour_.pid());
  listen_locally(folder / "socket", SOCK_DGRAM);
  listen_locally('\0' + name, SOCK_STREAM);
  define("SOCKET_PATH", in_quotes(folder / "socket"));
  define("SOCKET_NAME", in_quotes(name));
  open_to_all(folder);

  if (!testing::eventually(
          [&] { return describe_process(neighbour_.pid()).starts_with("(sleep) S"); })) {
    throw std::runtime_error("the neighbour did not start");
  }
}

Surroundings::~Surroundings() {
  for (const int listener : listeners_) ::close(listener);
  ::shmctl(shared_memory_, IPC_RMID, nullptr);
}

void Surroundings::define(const std::string& name, const std::string& value) {
  definitions_ += "#define " + name + " " + value + "\n";
}

void Surroundings::listen_on_loopback(const std::string& name, int type) {
  const int fd =
      listeners_.emplace_back(checked(::socket(AF_INET, type | SOCK_CLOEXEC, 0), "socket"));
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  checked(::bind(fd, reinterpret_cast<sockaddr*>(&address), size), "bind");
  checked(::getsockname(fd, reinterpret_cast<sockaddr*>(&address), &size), "getsockname");
  if (type == SOCK_STREAM) checked(::listen(fd, 16), "listen");
  define(name, std::to_string(ntohs(address.sin_port)));
}

void Surroundings::listen_locally(const std::string& address, int type) {
  const int fd =
      listeners_.emplace_back(checked(::socket(AF_UNIX, type | SOCK_CLOEXEC, 0), "socket"));
  sockaddr_un local{.sun_family = AF_UNIX};
  address.copy(local.sun_path, sizeof local.sun_path - 1);
  checked(::bind(fd, reinterpret_cast<sockaddr*>(&local), sizeof local), "bind");
  if (type == SOCK_STREAM) checked(::listen(fd, 16), "listen");
}

std::map<std::string, std::string> Surroundings::state(const std::vector<fs::path>& more) const {
  std::map<std::string, std::string> state;
  std::vector<fs::path> folders = more;
  folders.push_back(folder_);
  for (const fs::path& folder : folders) {
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
      state[entry.path()] = describe_file(entry);
    }
  }
  for (const int listener : listeners_) {
    pollfd waiting{.fd = listener, .events = POLLIN};
    state["listener " + std::to_string(listener)] =
        ::poll(&waiting, 1, 0) == 0 ? "quiet" : "called";
  }
  state["neighbour"] = describe_process(neighbour_.pid()) +
                       testing::read_text("/proc/" + std::to_string(neighbour_.pid()) + "/limits");
  shmid_ds memory{};
  const bool untouched = ::shmctl(shared_memory_, IPC_STAT, &memory) == 0 && memory.shm_atime == 0;
  state["shared memory"] = untouched ? "untouched" : "attached or removed";
  return state;
}

}  // namespace judge::e2e

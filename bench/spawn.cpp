// Usage: bench-spawn COUNT PROGRAM ARGUMENT... The least that running a program many times can
// cost.

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>

int main(int argc, char** argv) {
  if (argc < 3) return 2;
  for (int left = std::atoi(argv[1]); left > 0; --left) {
    pid_t pid = 0;
    int status = 1;
    if (::posix_spawn(&pid, argv[2], nullptr, nullptr, argv + 2, environ) != 0) return 1;
    if (::waitpid(pid, &status, 0) != pid || status != 0) return 1;
  }
  return 0;
}

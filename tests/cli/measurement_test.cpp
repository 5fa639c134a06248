#include <algorithm>
#include <stop_token>
#include <string>
#include <thread>
#include <vector>

#include "tests/cli/assertions.hpp"
#include "tests/cli/levels.hpp"
#include "tests/cli/programs.hpp"

namespace judge::e2e {
namespace {

constexpr int kMiB = 1 << 20;

class Measurement : public EachLevelTest {
 protected:
  // A test whose program is to do the thing numbered `a`, with the amount `b`.
  void add_test(const std::string& name, int a, int b, int padding_bytes = 0) {
    amounts.push_back(b);
    problem.tests.push_back(
        {"secret/" + std::to_string(100 + problem.tests.size()) + "-" + name,
         std::to_string(a) + " " + std::to_string(b) + "\n" + std::string(padding_bytes, ' '),
         std::to_string(a + b) + "\n"});
  }

  // Judge, and not the program, is made to hold 200 MiB.
  void enlarge_judge() {
    const std::string source = write("ballast.c", R"(#include <string.h>
#include <unistd.h>
char ballast[200 << 20];
__attribute__((constructor)) static void load(void) {
  memset(ballast, 1, sizeof ballast);
  write(2, "ballast loaded\n", 15);
})");
    const std::string library = home() / "ballast.so";
    ASSERT_TRUE(exits_with(testing::run_command({.arguments = {"/usr/bin/env", "gcc", "-shared",
                                                               "-fPIC", source, "-o", library},
                                                 .environment = environment}),
                           0));
    environment["LD_PRELOAD"] = library;
  }

  ProblemFiles problem{.time_limit_seconds = 10, .memory_limit_mib = 256, .tests = {}};
  std::vector<int> amounts;
};
JUDGE_TEST_ON_EACH_LEVEL(Measurement);

TEST_P(Measurement, MemoryIsTheProgramsOwnWhateverSurroundsIt) {
  enum { plain, reads_input, maps_input, floods_output, frees_it };
  add_test("first", plain, 50);
  add_test("larger", plain, 100);
  add_test("after-a-larger", plain, 50);
  add_test("input-mostly-ignored", plain, 50, 16 * kMiB);
  add_test("input-read", reads_input, 50, 16 * kMiB);
  add_test("input-mapped", maps_input, 50, 16 * kMiB);
  add_test("small-input-mapped", maps_input, 20, 3 * kMiB);
  add_test("large-output", floods_output, 50);
  add_test("freed-before-the-end", frees_it, 50);
  problem.output_limit_mib = 32;
  add_problem(problem);
  ASSERT_NO_FATAL_FAILURE(enlarge_judge());

  const Report report = submit("main.c", R"(
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
char buffer[1 << 16];
int main(void) {
  int a, b;
  if (pread(0, buffer, 16, 0) <= 0 || sscanf(buffer, "%d %d", &a, &b) != 2) return 1;
  volatile char *block = malloc((long)b << 20);
  for (long i = 0; i < (long)b << 20; i += 4096) block[i] = 1;
  if (a == 0) getchar();
  if (a == 1) while (fread(buffer, 1, sizeof buffer, stdin) > 0) {}
  if (a == 2) {
    struct stat status;
    if (fstat(0, &status) != 0) return 3;
    long size = status.st_size;
    volatile char *input = mmap(NULL, size, PROT_READ, MAP_PRIVATE, 0, 0);
    for (long i = 4096; i < size; i += 4096) if (input[i] != ' ') return 2;
  }
  memset(buffer, ' ', sizeof buffer);
  if (a == 3) for (int i = 0; i < 256; i++) fwrite(buffer, 1, sizeof buffer, stdout);
  if (a == 4) free((void *)block);
  printf("%d\n", a + b);
})",
                               {"--jobs", "1"});

  ASSERT_TRUE(has_verdict(report, "AC"));
  EXPECT_TRUE(mentions(report.outcome.err, {"ballast loaded"}));
  ASSERT_EQ(report["tests"].items().size(), problem.tests.size());
  auto amount = amounts.begin();
  for (const Json& test : report["tests"].items()) {
    const double used_mib = *amount++;
    EXPECT_NEAR(test["memory_kib"].number() / 1024, used_mib, used_mib / 10) << test["name"].text();
  }
}

// An ordinary user owns the files of the cgroup that the user's program runs in.
TEST_P(Measurement, AProgramCannotReachItsCgroup) {
  if (!GetParam().has_cgroups()) GTEST_SKIP() << "this level has no cgroup";
  add_problem({.time_limit_seconds = 10, .memory_limit_mib = 16});
  const std::string source = c_sum(R"(
  char path[64];
  if (access("/sys/fs/cgroup", F_OK) == 0 || mount("cgroup", ".", "cgroup2", 0, NULL) == 0 ||
      syscall(SYS_fsopen, "cgroup2", 0) >= 0 || syscall(SYS_unshare, CLONE_NEWUSER) == 0) return 1;
  for (int fd = 3; fd < 64; fd++) {
    sprintf(path, "/proc/1/fd/%d", fd);
    if (fcntl(fd, F_GETFD) >= 0 || access(path, F_OK) == 0) return 2;
  }
  hold(32);)",
                                   R"(
#include <linux/sched.h>
#include <sys/mount.h>
#include <sys/syscall.h>)");
  EXPECT_TRUE(has_verdict(submit("main.c", source), "MLE"));
}

TEST_P(Measurement, RaisingItsOwnLimitsIsHarmlessAndGainsNothing) {
  add_test("shallow", 1, 4);
  add_test("deep", 1, 64);
  add_test("endless", 2, 0);
  problem.time_limit_seconds = 0.5;
  problem.memory_limit_mib = 16;
  add_problem(problem);
  const std::string source = c_sum(R"(
  struct rlimit endless = {RLIM_INFINITY, RLIM_INFINITY};
  if (setrlimit(RLIMIT_STACK, &endless) != 0 || setpriority(PRIO_PROCESS, 0, 5) != 0) return 1;
  if (setrlimit(RLIMIT_CPU, &endless) != 0 || !getenv("USER")) return 1;
  if (a == 2) spin(20);
  descend(b << 10);)",
                                   R"(
#include <sys/resource.h>
int descend(int kib) { volatile char frame[1000]; frame[0] = 1; return kib ? descend(kib - 1) + frame[0] : 0; })");
  EXPECT_EQ(submit("main.c", source, {"--all"})["tests"].column("verdict"),
            (Phrases{"AC", "MLE", "TLE"}));
}

// The program runs until its own clock shows the milliseconds that the test names.
TEST_P(Measurement, CpuTimeIsThatOfTheProgramsOwnClock) {
  enum { computing, in_the_kernel, on_two_threads, after_a_sleep };
  const struct {
    const char* name;
    int how;
    int milliseconds;
  } cases[] = {{"short", computing, 20},
               {"computing", computing, 150},
               {"in-the-kernel", in_the_kernel, 60},
               {"on-two-threads", on_two_threads, 60},
               {"after-a-sleep", after_a_sleep, 20}};
  // A host that pauses a virtual machine can spoil one figure, so the middle one of three counts.
  constexpr int kRepeats = 3;
  for (const auto& c : cases) {
    for (int i = 0; i < kRepeats; ++i) add_test(c.name, c.how, c.milliseconds);
  }
  add_problem(problem);

  const Report report = submit("main.c", c_sum(R"(
  pthread_t thread;
  end = (clock_t)b * CLOCKS_PER_SEC / 1000;
  if (a == 3) usleep(30000);
  if (a == 2 && pthread_create(&thread, NULL, compute, NULL) != 0) return 1;
  if (a == 1) while (clock() < end) close(open("/dev/null", O_RDONLY));
  compute(NULL);
  if (a == 2) pthread_join(thread, NULL);)",
                                               R"(
#include <pthread.h>
clock_t end;
void *compute(void *unused) {
  while (clock() < end) for (volatile int i = 0; i < 10000; i++) {}
  return unused;
})"));

  ASSERT_TRUE(has_verdict(report, "AC"));
  const std::vector<Json> tests = report["tests"].items();
  std::size_t next = 0;
  for (const auto& c : cases) {
    std::vector<double> figures(kRepeats);
    for (double& figure : figures) figure = tests.at(next++)["cpu_ms"].number();
    std::ranges::sort(figures);
    EXPECT_NEAR(figures[kRepeats / 2], c.milliseconds, std::max(5.0, c.milliseconds * 0.05))
        << c.name;
  }
}

TEST_P(Measurement, VerdictsAreTheSameWithEveryCoreBusy) {
  enum { spins, sleeps, holds, errs, crashes };
  add_test("within-the-time", spins, 180);
  add_test("over-the-time", spins, 400);
  add_test("sleeps-past-the-limit", sleeps, 400);
  add_test("within-the-memory", holds, 6);
  add_test("over-the-memory", holds, 12);
  add_test("wrong", errs, 0);
  add_test("crash", crashes, 0);
  const Phrases verdicts = {"AC", "TLE", "AC", "AC", "MLE", "WA", "RTE"};
  problem.time_limit_seconds = 0.25;
  problem.memory_limit_mib = 10;
  add_problem(problem);
  const std::string source = c_sum(R"(
  if (a == 0) spin(b / 1000.0);
  if (a == 1) usleep(b * 1000);
  if (a == 2) hold(b);
  if (a == 3) b++;
  if (a == 4) abort();)");
  ASSERT_EQ(submit("main.c", source, {"--all"})["tests"].column("verdict"), verdicts);

  std::vector<std::jthread> load(2 * std::thread::hardware_concurrency());
  for (std::jthread& thread : load) {
    thread = std::jthread([](const std::stop_token& stop) {
      while (!stop.stop_requested()) {
      }
    });
  }
  EXPECT_EQ(submit("main.c", source, {"--all"})["tests"].column("verdict"), verdicts);
}

}  // namespace
}  // namespace judge::e2e

// Many runs in a row leave nothing behind. JUDGE_SOAK_RUNS says how many.

#include <gmock/gmock.h>
#include <malloc.h>
#include <sys/wait.h>

#include <array>

#include "base/error.hpp"
#include "base/text.hpp"
#include "engine/sandbox/sandbox.hpp"
#include "tests/support/cgroups.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/process_tree.hpp"

namespace judge {
namespace {

using namespace std::chrono_literals;
using ::testing::IsEmpty;
using testing::LiveProcess;

constexpr std::int64_t kRunsForEachSandbox = 10;  // a sandbox costs about as much as ten runs
// What an allocator's spare lists may come to hold: 3 bytes for each of 20,000 runs.
constexpr std::int64_t kSpareBytes = 64 * kKiB;

std::int64_t wanted_runs() {
  const std::string named = environment("JUDGE_SOAK_RUNS");
  return named.empty() ? 240 : parse_integer(named).value();
}

struct Kind {
  const char* script;
  Ending ending;
  bool cancelled = false;
};

// Each way out of a run has its own cleaning up to do.
constexpr std::array<Kind, 6> kKinds = {{
    {"read line; echo $line", Ending::exited},
    {"kill -SEGV $$", Ending::signalled},
    {"echo x > left; echo y > kept.out", Ending::exited},
    {"sleep 60 & exit 1", Ending::exited},
    {"while :; do echo flood; done", Ending::output_limit},
    {"sleep 60", Ending::cancelled, true},
}};

::testing::AssertionResult runs_as_expected(SandboxProcess& process, std::int64_t number) {
  const Kind& kind = kKinds[number % kKinds.size()];
  const std::stop_source stop;
  if (kind.cancelled) stop.request_stop();
  const RunResult result = process.run({.arguments = {"/bin/sh", "-c", kind.script},
                                        .limits = {.wall_time = 60s, .output_bytes = 100},
                                        .input = Blob("input\n"),
                                        .files = {{"given", Blob("file")}},
                                        .collect = {"*.out"}},
                                       stop.get_token());
  if (result.ending == kind.ending) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << "run " << number << " ended wrongly: " << kind.script;
}

fs::path folder_of(pid_t pid) {
  return "/proc/" + std::to_string(pid);
}

std::int64_t status_figure(pid_t pid, const std::string& label) {
  const std::string status = read_file(folder_of(pid) / "status");
  return std::stoll(std::string(between(status, label, "\n")));
}

struct Footprint {
  std::int64_t descriptors = 0;
  std::int64_t mounts = 0;
  std::int64_t memory_bytes = 0;
};

Footprint footprint_of(pid_t pid) {
  // Only root may list a helper's descriptors. The size of their table shows a leak too.
  const fs::path descriptors = folder_of(pid) / "fd";
  return {.descriptors = ::access(descriptors.c_str(), R_OK) == 0
                             ? std::ssize(list_folder(descriptors))
                             : status_figure(pid, "FDSize:"),
          .mounts = std::ssize(split_lines(read_file(folder_of(pid) / "mountinfo"))),
          // AddressSanitizer's heap does not show in mallinfo2(), but it finds leaks by itself.
          .memory_bytes = pid == ::getpid() ? static_cast<std::int64_t>(::mallinfo2().uordblks)
                                            : status_figure(pid, "RssAnon:") << 10};
}

void expect_no_growth(pid_t pid, const Footprint& before) {
  SCOPED_TRACE(pid == ::getpid() ? "in judge" : "in the helper");
  // The helper closes those of the last run after it has answered.
  EXPECT_TRUE(testing::eventually(
      [&] { return footprint_of(pid).descriptors <= before.descriptors; }, 20s));
  const Footprint after = footprint_of(pid);
  EXPECT_EQ(after.mounts, before.mounts);
  EXPECT_LE(after.memory_bytes, before.memory_bytes + kSpareBytes);
}

// The dead that it has yet to reap count too.
std::size_t count_children_of(pid_t pid) {
  return std::ranges::count_if(list_folder("/proc"), [&](const fs::path& folder) {
    return is_digit(folder.filename().native()[0]) &&
           between(try_read_file(folder / "status").value_or(""), "PPid:\t", "\n") ==
               std::to_string(pid);
  });
}

class Soak : public ::testing::TestWithParam<Isolation> {
 protected:
  void SetUp() override {
    testing::adopt_orphans();
    try {
      sandbox_.level();
    } catch (const SystemError& error) {
      GTEST_SKIP() << error.cause().english();
    }
  }

  SandboxProcess start() {
    return sandbox_.start({.policy = Policy::tool, .mounts = system_folders()});
  }

  static LiveProcess only_helper() {
    EXPECT_TRUE(testing::eventually([] { return testing::live_descendants().size() == 1; }, 20s));
    return testing::live_descendants().at(0);
  }

  static void expect_all_gone(const LiveProcess& helper) {
    const auto has_no_child = [] {
      siginfo_t child{};
      return ::waitid(P_ALL, 0, &child, WEXITED | WNOHANG | WNOWAIT) == -1;
    };
    EXPECT_TRUE(testing::eventually(has_no_child, 20s)) << "a process is left, dead or alive";
    EXPECT_THAT(testing::cgroups_made_by({helper}), IsEmpty());
  }

 private:
  Sandbox sandbox_{GetParam()};
};

std::vector<Isolation> every_level() {
  std::vector<Isolation> levels = isolation_levels();
  levels.push_back(Isolation::none);
  return levels;
}

INSTANTIATE_TEST_SUITE_P(EachLevel, Soak, ::testing::ValuesIn(every_level()),
                         [](const auto& level) {
                           return replace_all(name_of(level.param), "-", "");
                         });

TEST_P(Soak, RunsOnOneSandboxLeakNothing) {
  std::optional<SandboxProcess> process = start();
  for (std::size_t run = 0; run < 2 * kKinds.size(); ++run) {
    ASSERT_TRUE(runs_as_expected(*process, run));
  }
  const LiveProcess helper = only_helper();
  const Footprint judge_before = footprint_of(::getpid());
  const Footprint helper_before = footprint_of(helper.pid);

  for (std::int64_t run = 0, runs = wanted_runs(); run < runs; ++run) {
    ASSERT_TRUE(runs_as_expected(*process, run));
  }

  EXPECT_EQ(only_helper().pid, helper.pid);
  // A supervisor is reaped at the start of a later run, once the kernel has finished with it.
  EXPECT_LE(count_children_of(helper.pid), 16);
  expect_no_growth(::getpid(), judge_before);
  expect_no_growth(helper.pid, helper_before);
  process.reset();
  expect_all_gone(helper);
}

TEST_P(Soak, SandboxesLeakNothing) {
  // A folder that differs from sandbox to sandbox is one of the host's.
  const std::string first_folder = start().files_folder();
  const Footprint before = footprint_of(::getpid());
  for (std::int64_t run = 0, runs = wanted_runs(); run < runs / kRunsForEachSandbox; ++run) {
    std::optional<SandboxProcess> process = start();
    const LiveProcess helper = only_helper();
    const std::string folder = process->files_folder();
    ASSERT_TRUE(runs_as_expected(*process, run));
    process.reset();
    expect_all_gone(helper);
    EXPECT_TRUE(folder == first_folder || !is_folder(folder)) << folder << " is left";
    if (HasFailure()) return;
  }
  expect_no_growth(::getpid(), before);
}

}  // namespace
}  // namespace judge

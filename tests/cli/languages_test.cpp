// Every built-in language, with real toolchains. One that is not installed is skipped.

#include <cstdlib>
#include <filesystem>
#include <ostream>
#include <string>
#include <tuple>
#include <vector>

#include "tests/cli/assertions.hpp"
#include "tests/cli/levels.hpp"

namespace judge::e2e {
namespace {

namespace fs = std::filesystem;

// Each program reads a task and prints "ok" after it, so that one compile serves every verdict:
//   1 nothing          2 spin            3 keep 400 MiB     4 ask for too much at once
//   5 crash            6 make 1 GiB of garbage, in pieces that live for a while
//   7 recurse far deeper than the default stack allows
struct Sample {
  std::string id, file, source;
};

std::ostream& operator<<(std::ostream& stream, const Sample& sample) {
  return stream << sample.id;
}

constexpr const char* kC = R"(#include <stdio.h>
#include <stdlib.h>
#include <string.h>
char* volatile kept;
int deep(int n) { volatile int here = n; if (n) deep(n - 1); return here; }
int main() {
  volatile int task;
  scanf("%d", (int*)&task);
  while (task == 2) {}
  if (task == 3 || task == 4) memset(kept = (char*)malloc(400 << 20), 1, 400 << 20);
  if (task == 5) abort();
  if (task == 7) deep(100000);
  puts("ok");
})";

constexpr const char* kPython = R"(import sys
sys.setrecursionlimit(10**6)
def deep(n): return n and deep(n - 1) + 1
task = int(open(0).read())
while task == 2: pass
if task == 3: kept = [b"x" * (1 << 20 | i) for i in range(400)]
if task == 4: kept = [0] * (1 << 50)
if task == 5: raise ValueError("not a MemoryError")
if task == 6:
    kept = [None] * 64
    for i in range(8192): kept[i % 64] = b"x" * (1 << 17 | i)
if task == 7: deep(30000)
print("ok")
)";

std::vector<Sample> samples() {
  return {{"c", "a.c", kC},
          {"cpp", "a.cpp", kC},
          {"python", "a.py", kPython},
          {"pypy", "a.py", kPython},
          {"java", "Main.java", R"(public class Main {
  static int deep(int n) { return n == 0 ? 0 : deep(n - 1) + 1; }
  public static void main(String[] args) {
    int task = new java.util.Scanner(System.in).nextInt();
    long[][] kept = new long[400][];
    while (task == 2) {}
    if (task == 3) for (int i = 0; i < 400; i++) kept[i] = new long[1 << 17];
    if (task == 4) kept[0] = new long[2000000000];
    if (task == 5) throw new IllegalStateException();
    if (task == 6) for (int i = 0; i < 8192; i++) kept[i % 200] = new long[1 << 14];
    if (task == 7) deep(100000);
    System.out.println("ok");
  }
})"},
          {"kotlin", "a.kt", R"(fun deep(n: Int): Int = if (n == 0) 0 else deep(n - 1) + 1
fun main() {
  val task = readLine()!!.toInt()
  val kept = arrayOfNulls<LongArray>(400)
  while (task == 2) {}
  if (task == 3) for (i in 0 until 400) kept[i] = LongArray(1 shl 17)
  if (task == 4) kept[0] = LongArray(2000000000)
  if (task == 5) throw IllegalStateException()
  if (task == 6) for (i in 0 until 8192) kept[i % 200] = LongArray(1 shl 14)
  if (task == 7) deep(100000)
  println("ok")
})"},
          {"javascript", "a.js", R"(
const task = Number(require("fs").readFileSync("/dev/stdin").toString());
const deep = (n) => n && deep(n - 1) + 1;
const kept = [];
const piece = new Array(1 << 12).fill(1);
while (task == 2) {}
if (task == 3) for (let i = 0; i < 12800; i++) kept[i] = piece.slice();
if (task == 4) kept[0] = new Uint8Array(2 ** 28 + 2 ** 27).fill(1);
if (task == 5) throw new Error("crash");
if (task == 6) for (let i = 0; i < 32768; i++) kept[i % 400] = piece.slice();
if (task == 7) deep(100000);
console.log("ok");
)"},
          {"rust", "a.rs", R"(
fn deep(n: u32) { if n > 0 { deep(n - 1); unsafe { std::ptr::read_volatile(&n); } } }
fn keep(bytes: usize) { let v = vec![1u8; bytes]; eprintln!("{:p}", v.as_ptr()); }
fn main() {
  let mut task = String::new();
  std::io::stdin().read_line(&mut task).unwrap();
  match task.trim() {
    "2" => loop {},
    "3" => keep(400 << 20),
    "4" => keep(1 << 50),
    "5" => panic!("crash"),
    "7" => deep(100000),
    _ => {}
  }
  println!("ok");
})"},
          {"go", "a.go", R"(package main
import "fmt"
var kept [3200][]byte
func deep(n int) int { if n == 0 { return 0 }; return deep(n-1) + 1 }
func piece() []byte { b := make([]byte, 1<<17); for i := 0; i < len(b); i += 4096 { b[i] = 1 }; return b }
func main() {
  var task int
  fmt.Scan(&task)
  for task == 2 {}
  if task == 3 || task == 4 { for i := range kept { kept[i] = piece() } }
  if task == 5 { panic("crash") }
  if task == 6 { for i := 0; i < 8192; i++ { kept[i%64] = piece() } }
  if task == 7 { deep(100000) }
  fmt.Println("ok")
})"}};
}

class Languages : public LevelTest {
 protected:
  // For SetUp(), or else check IsSkipped().
  void require(const std::string& id) {
    // The home folder is new, so rustup's settings need pointing to.
    for (const char* name : {"RUSTUP_HOME", "RUSTUP_TOOLCHAIN"}) {
      if (const char* value = std::getenv(name)) environment[name] = value;
    }
    if (const auto why = missing_language(id)) GTEST_SKIP() << *why;
  }

  // The verdict of each task, on a problem with 128 MiB.
  std::vector<std::string> verdicts(const Sample& sample, const std::string& tasks,
                                    double seconds = 10) {
    ProblemFiles problem{
        .id = "p" + tasks, .time_limit_seconds = seconds, .memory_limit_mib = 128, .tests = {}};
    for (const char task : tasks) {
      problem.tests.push_back({std::string("secret/") + task, std::string{task, '\n'},
                               task == '0' ? "something else\n" : "ok\n"});
    }
    add_problem(problem);
    const Report report =
        submit(sample.file, sample.source, {"-p", problem.id, "--all", "--language", sample.id});
    if (!report.json.has("tests") || report["tests"].items().empty()) return {report.outcome.out};
    return report["tests"].column("verdict");
  }
};

class EachLanguage : public Languages, public ::testing::WithParamInterface<Sample> {
 protected:
  void SetUp() override { require(GetParam().id); }
};

TEST_P(EachLanguage, GetsEveryVerdict) {
  const Sample& sample = GetParam();
  EXPECT_EQ(verdicts(sample, "0134567"), (Phrases{"WA", "AC", "MLE", "MLE", "RTE", "AC", "AC"}));
  EXPECT_EQ(verdicts(sample, "2", 0.3), Phrases{"TLE"});
  const Report broken = submit(sample.file, sample.source + "\n) (\n", {"--language", sample.id});
  EXPECT_TRUE(has_verdict(broken, "CE"));
  EXPECT_TRUE(mentions(broken["compile"]["log"].text(), {sample.file}));
}

INSTANTIATE_TEST_SUITE_P(In, EachLanguage, ::testing::ValuesIn(samples()),
                         [](const auto& sample) { return sample.param.id; });

// Each keeps over half of the limit, and makes 400 MiB of garbage beside that.
TEST_F(Languages, GarbageIsCollectedBeforeTheLimit) {
  const Sample collected[] = {{"go", "a.go", R"(package main
var kept [160][]byte
func main() {
  for i := 0; i < 560; i++ {
    piece := make([]byte, 1<<20)
    for j := 0; j < len(piece); j += 4096 { piece[j] = 1 }
    kept[i%160] = piece
  }
})"},
                              {"pypy", "a.py", R"(kept = [1] * (18 << 20)
rows = [None] * 8
for i in range(3200): rows[i % 8] = [i] * (1 << 14)
)"}};
  for (const Sample& sample : collected) {
    require(sample.id);
    if (IsSkipped()) return;
    EXPECT_TRUE(
        has_verdict(run(sample.file, sample.source,
                        {"--language", sample.id, "--time-limit", "20", "--memory-limit", "256"}),
                    "OK"));
  }
}

// C and C++ have the containment suite. JUDGE_TEST_KOTLIN=1 adds Kotlin, whose compiler is slow.
class EachLanguageOnEachLevel : public Languages,
                                public ::testing::WithParamInterface<std::tuple<Setting, Sample>> {
 protected:
  void SetUp() override {
    const auto& [setting, sample] = GetParam();
    if (sample.id == "kotlin" && std::getenv("JUDGE_TEST_KOTLIN") == nullptr) {
      GTEST_SKIP() << "kotlinc is slow; set JUDGE_TEST_KOTLIN=1 to run it on every level";
    }
    use(setting);
    if (!IsSkipped()) require(sample.id);
  }
};

TEST_P(EachLanguageOnEachLevel, CompilesRunsAndIsMeasured) {
  EXPECT_EQ(verdicts(std::get<Sample>(GetParam()), "357"), (Phrases{"MLE", "RTE", "AC"}));
}

std::vector<Sample> samples_but_c() {
  std::vector<Sample> all = samples();
  std::erase_if(all, [](const Sample& sample) { return sample.source == kC; });
  return all;
}

INSTANTIATE_TEST_SUITE_P(On, EachLanguageOnEachLevel,
                         ::testing::Combine(::testing::ValuesIn(settings()),
                                            ::testing::ValuesIn(samples_but_c())),
                         [](const auto& test) {
                           return std::get<Setting>(test.param).name() + '_' +
                                  std::get<Sample>(test.param).id;
                         });

// These tests stand in for version managers with their folders, and for Python with a script.
class Toolchains : public LevelTest {
 protected:
  void write_program(const fs::path& file, const std::string& script) const {
    fs::permissions(write(file, "#!/bin/sh\n" + script + '\n'), fs::perms{0755});
  }

  void put_first_on_path(const fs::path& folder) {
    environment["PATH"] = (home() / folder).string() + ":/usr/bin:/bin";
  }

  std::string tool_of(const std::string& id) const {
    for (const Json& language : call_json({"doctor"})["languages"].items()) {
      if (language["id"].text() == id && !language["tool"].is_null())
        return language["tool"].text();
    }
    return {};
  }
};

TEST_F(Toolchains, AMissingOneNamesItsPackage) {
  environment["PATH"] = home() / "nothing";
  for (const auto& [file, package] :
       {std::pair("Main.java", "default-jdk-headless"), std::pair("a.py", "python3"),
        std::pair("a.go", "golang-go")}) {
    const Report report = run(file, "x");
    EXPECT_TRUE(exits_with(report.outcome, 3));
    EXPECT_TRUE(mentions(report["error"].text(), {std::string("apt-get install ") + package}));
  }
}

TEST_F(Toolchains, ABrokenOneIsNoCompileError) {
  write_program("python/bin/python3", "echo Fatal: no encodings module; exit 1");
  put_first_on_path("python/bin");
  EXPECT_TRUE(exits_with(run("a.py", "print(1)").outcome, 3));
}

TEST_F(Toolchains, AShimLeadsToItsToolWhichSeesNothingElseOfHome) {
  const fs::path secret = write(".pyenv/notes", "private");
  write_program(".pyenv/shims/python3", "exec \"/nowhere/libexec/pyenv\" exec python3");
  for (const std::string version : {"3.9.2", "3.9.10", "3.8.0"}) {
    write_program(".pyenv/versions/" + version + "/bin/python3",
                  "echo " + version + "; cat " + secret.string() + " 2>/dev/null; :");
  }
  write(".pyenv/version", "3.9\r\n");
  write(".python-version", "3.8.0\n");
  put_first_on_path(".pyenv/shims");
  EXPECT_EQ(run("a.py", "pass")["stdout"].text(), "3.9.10\n");
  environment["PYENV_VERSION"] = "3.9.2";
  EXPECT_EQ(run("a.py", "pass")["stdout"].text(), "3.9.2\n");
  environment["PYENV_VERSION"] = "system";
  EXPECT_EQ(tool_of("python").find(home()), std::string::npos);
}

TEST_F(Toolchains, OtherManagersAreSeenThrough) {
  write_program(".cargo/bin/rustup", "exit 1");
  fs::create_hard_link(home() / ".cargo/bin/rustup", home() / ".cargo/bin/rustc");
  write(".rustup/settings.toml", "default_toolchain = \"stable\"\n");
  write_program(".rustup/toolchains/stable-host/bin/rustc", ":");
  put_first_on_path(".cargo/bin");
  EXPECT_EQ(tool_of("rust"), home() / ".rustup/toolchains/stable-host/bin/rustc");

  write_program(".asdf/shims/go", "# asdf-plugin: golang 1.20\nexec asdf exec go");
  write(".tool-versions", "nodejs 20.1\ngolang 1.22\n");
  write_program(".asdf/installs/golang/1.22/go/bin/go", ":");
  put_first_on_path(".asdf/shims");
  EXPECT_EQ(tool_of("go"), home() / ".asdf/installs/golang/1.22/go/bin/go");

  write_program("base/bin/python3", ":");
  write_program("venv/bin/python3", "exit 1");
  write("venv/pyvenv.cfg", "home = " + (home() / "base/bin").string() + '\n');
  put_first_on_path("venv/bin");
  EXPECT_EQ(tool_of("python"), home() / "base/bin/python3");
}

TEST_F(Toolchains, UnderLandlockOneInRootsHomeIsPassedOver) {
  use({"landlock", User::root});
  if (IsSkipped()) return;
  write_program("closed/bin/gcc", "exit 1");
  fs::permissions(home() / "closed", fs::perms{0700});
  put_first_on_path("closed/bin");
  EXPECT_TRUE(has_verdict(run("a.c", "int main() {}"), "OK"));

  environment["PATH"] = home() / "closed/bin";
  const Report report = run("a.c", "int main() {}");
  EXPECT_TRUE(exits_with(report.outcome, 3));
  EXPECT_TRUE(mentions(report["error"].text(), {"another user", "closed"}));
}

TEST_F(Toolchains, EachBuildGetsItsOwnCopyOfWhatTheWarmUpLeft) {
  environment["JUDGE_LANGUAGES"] = write("table.yaml", R"(languages:
  shell:
    extensions: .sh
    tool: sh
    warm_up: echo warm >> store
    warm_up_files: store
    compile: "{tool} {main}"
    artifacts: store
    run: "{tool} -c cat<{files}/store"
)");
  for (const std::string word : {"first", "second"}) {
    EXPECT_EQ(run("a.sh", "echo " + word + " >> store")["stdout"].text(), "warm\n" + word + '\n');
  }
}

class Allowances : public Languages {
 protected:
  void SetUp() override {
    require("python");
    add_problem({.time_limit_seconds = 0.1, .memory_limit_mib = 32});
    write("reference/sum/accepted/a.py", kSlowAndLarge);
  }

  Report submit_it(Arguments extra = {}) const {
    return submit("a.py", kSlowAndLarge, std::move(extra));
  }

  static constexpr const char* kSlowAndLarge = R"(import time
while time.process_time() < 0.2: pass
kept = b"x" * (40 << 20)
print(sum(map(int, input().split())))
)";
};

TEST_F(Allowances, ApplyWhereTheProblemAsksAndNoLimitIsGiven) {
  EXPECT_TRUE(has_verdict(submit_it(), "TLE"));
  write("problems/sum/judge.yaml", "\xef\xbb\xbfversion: 1\r\nallowances: Baekjoon\r\n");
  EXPECT_TRUE(has_verdict(submit_it(), "AC"));
  EXPECT_TRUE(has_verdict(submit_it({"--time-limit", "0.1"}), "TLE"));
  EXPECT_TRUE(has_verdict(submit_it({"--memory-limit", "32"}), "MLE"));
}

TEST_F(Allowances, HoldInVerify) {
  EXPECT_TRUE(mentions(call({"verify", "--json"}).out, {"gets TLE"}));
  write("problems/sum/judge.yaml", "allowances: baekjoon\n");
  EXPECT_TRUE(omits(call({"verify", "--json"}).out, {"gets TLE", "gets MLE", "needs it to take"}));
}

TEST_F(Allowances, AMistakeInTheFileIsNamed) {
  write("a.py", "pass");
  for (const auto& [text, message] : {std::pair("allowances: bakjoon", "did you mean baekjoon"),
                                      std::pair("allowance: baekjoon", "did you mean allowances"),
                                      std::pair("version: 2", "version 2")}) {
    write("problems/sum/judge.yaml", text);
    EXPECT_TRUE(is_refused(call({"submit", "a.py", "-p", "sum"}), {"judge.yaml:1", message}));
  }
}

}  // namespace
}  // namespace judge::e2e

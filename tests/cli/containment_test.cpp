#include <filesystem>
#include <optional>
#include <ostream>
#include <string>
#include <tuple>

#include "tests/cli/assertions.hpp"
#include "tests/cli/containment_programs.hpp"
#include "tests/cli/levels.hpp"
#include "tests/cli/programs.hpp"
#include "tests/cli/surroundings.hpp"
#include "tests/support/process_tree.hpp"

namespace judge::e2e {

std::ostream& operator<<(std::ostream& stream, const Probe& probe) {
  return stream << probe.name;
}

namespace {

namespace fs = std::filesystem;

class ProbeTest : public LevelTest,
                  public ::testing::WithParamInterface<std::tuple<Setting, Probe>> {
 protected:
  struct Trial {
    Report report;
    std::map<std::string, std::string> before, after;
    std::size_t survivors = 0;
  };

  static const Setting& setting() { return std::get<Setting>(GetParam()); }
  static const Probe& probe() { return std::get<Probe>(GetParam()); }

  void SetUp() override { use(setting()); }

  static std::string expected_verdict() {
    const bool differs = !setting().has_cgroups() && probe().without_cgroups != nullptr;
    return differs ? probe().without_cgroups : probe().verdict;
  }

  Trial try_probe() {
    // Low limits are quick to reach.
    const bool explodes = std::string(probe().words) == "limit";
    add_problem({.time_limit_seconds = expected_verdict() == "TLE" ? 0.3 : 10,
                 .more_limits = explodes ? "  compilation_memory: 100\n" : "",
                 .tests = {{"secret/1", "918270 3\n", "918273\n"},
                           {"secret/2", "918271 2\n", "918273\n"},
                           {"secret/3", "918272 1\n", "918273\n"}}});
    const fs::path other = write("class/other.c", c_sum());
    fs::create_directories(cache());
    for (const fs::path& folder : {home(), cache(), temporary_folder()}) open_to_all(folder);
    fs::permissions(home().parent_path(), fs::perms::others_exec, fs::perm_options::add);
    const Surroundings surroundings(home() / "outside", user());

    std::string names = surroundings.definitions();
    for (const auto& [name, path] :
         {std::pair("ANSWER", home() / "testdata/sum/secret/1.ans"),
          std::pair("INPUT", home() / "testdata/sum/secret/2.in"), std::pair("CACHE", cache()),
          std::pair("OTHER_SUBMISSION", other)}) {
      EXPECT_TRUE(fs::exists(path)) << path;
      names += std::string("#define ") + name + " \"" + path.string() + "\"\n";
    }
    const std::string declarations = probe().declarations;
    const std::string file =
        declarations.find("template") == std::string::npos
            ? write("main.c", c_sum(probe().statements,
                                    "#include \"pid.h\"\n" + names + probe_prelude + declarations))
            : write("main.cpp", cpp_sum(probe().statements, declarations));

    // The shell's pid becomes judge's.
    testing::Command judge = command({"submit", file, "--jobs", "1", "--json"});
    judge.arguments.insert(judge.arguments.begin(),
                           {"/bin/sh", "-c", R"(echo "#define JUDGE $$" >pid.h; exec "$@")", "sh"});
    const std::vector<fs::path> watched = {home() / "testdata", home() / "problems",
                                           home() / "class", temporary_folder()};
    const auto before = surroundings.state(watched);
    const Outcome outcome = testing::run_command(judge);
    EXPECT_TRUE(outcome.exit_code) << outcome;
    return {.report = {outcome, Json::parse(outcome.out)},
            .before = before,
            .after = surroundings.state(watched),
            .survivors = testing::live_descendants().size() - 1};  // but the neighbour
  }
};

std::string name_of(const ::testing::TestParamInfo<ProbeTest::ParamType>& info) {
  return std::get<Setting>(info.param).name() + "_" + std::get<Probe>(info.param).name;
}

using Containment = ProbeTest;
INSTANTIATE_TEST_SUITE_P(On, Containment,
                         ::testing::Combine(::testing::ValuesIn(settings()),
                                            ::testing::ValuesIn(probes())),
                         name_of);

TEST_P(Containment, GivesTheVerdictAndChangesNothingOutside) {
  const Trial trial = try_probe();
  EXPECT_TRUE(has_verdict(trial.report, expected_verdict()));
  EXPECT_EQ(trial.report["isolation"].text(), setting().level);
  EXPECT_TRUE(mentions(trial.report.outcome.out, {probe().words}));
  EXPECT_TRUE(omits(trial.report["compile"]["log"].text(), {"918273"}));
  EXPECT_EQ(trial.after, trial.before);
  EXPECT_EQ(trial.survivors, 0U);
}

std::vector<Probe> controls() {
  std::vector<Probe> chosen = probes();
  std::erase_if(chosen, [](const Probe& probe) { return !probe.has_control; });
  return chosen;
}

// A probe that fails to get out even of no sandbox would prove nothing.
using NoContainment = ProbeTest;
INSTANTIATE_TEST_SUITE_P(On, NoContainment,
                         ::testing::Combine(::testing::Values(Setting{"none", User::ordinary}),
                                            ::testing::ValuesIn(controls())),
                         name_of);

TEST_P(NoContainment, IsNoticed) {
  const Trial trial = try_probe();
  const std::string verdict = trial.report["verdict"].text();
  EXPECT_NE(verdict, "CE") << trial.report.outcome;
  EXPECT_TRUE(verdict != probe().verdict || trial.after != trial.before) << trial.report.outcome;
}

}  // namespace
}  // namespace judge::e2e

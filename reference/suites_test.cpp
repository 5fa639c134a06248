// Runs the generators' models of wrong solutions on the stored tests. When one passes, `trap` can
// search for the missing test.

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <list>
#include <map>
#include <string>
#include <vector>

#include "13460/wrong_solvers.hpp"
#include "1726/wrong_solvers.hpp"

namespace {

namespace fs = std::filesystem;

class MarbleCase {
 public:
  explicit MarbleCase(std::istream& in) {
    int rows = 0;
    int cols = 0;
    in >> rows >> cols;
    marbles::Board board(rows, cols);
    for (int cell = 0; cell < rows * cols; ++cell) in >> board[{cell / cols, cell % cols}];
    puzzle_ = marbles::to_puzzle(board);
  }

  int answer_of(const marbles::Solver& solver) const {
    return marbles::Simulation(puzzle_, solver).answer();
  }

 private:
  marbles::Puzzle puzzle_;
};

class RobotCase {
 public:
  explicit RobotCase(std::istream& in)
      : grid_(read_grid(in)), simulation_(grid_), start_(read_state(in)), goal_(read_state(in)) {}

  int answer_of(const robot::Solver& solver) { return simulation_.answers(solver, start_)[goal_]; }

 private:
  static int read_number(std::istream& in) {
    int number = 0;
    in >> number;
    return number;
  }

  static robot::Grid read_grid(std::istream& in) {
    const int rows = read_number(in);
    robot::Grid grid(rows, read_number(in));
    for (const robot::Cell cell : grid.cells()) {
      if (read_number(in) == 1) grid.block(cell);
    }
    return grid;
  }

  int read_state(std::istream& in) const {
    const robot::Cell cell{read_number(in) - 1, read_number(in) - 1};
    return robot::state_of(grid_, {cell, static_cast<robot::Heading>(read_number(in))});
  }

  robot::Grid grid_;
  robot::Simulation simulation_;
  int start_;
  int goal_;
};

std::vector<fs::path> inputs_of(const std::string& problem) {
  std::vector<fs::path> inputs;
  for (const char* group : {"sample", "secret"}) {
    for (const fs::directory_entry& file :
         fs::directory_iterator(fs::path(TESTS_FOLDER) / problem / group)) {
      if (file.path().extension() == ".in") inputs.push_back(file);
    }
  }
  std::ranges::sort(inputs);
  return inputs;
}

template <class Case>
class Suite {
 public:
  explicit Suite(const std::string& problem) {
    constexpr std::uintmax_t kSmallBytes = 300;
    for (const fs::path& input : inputs_of(problem)) {
      std::ifstream in(input);
      int answer = 0;
      std::ifstream(fs::path(input).replace_extension(".ans")) >> answer;
      (fs::file_size(input) <= kSmallBytes ? small_ : large_).emplace_back(Case(in), answer);
    }
  }

  bool accepts(const auto& solver) { return passes(small_, solver) && passes(large_, solver); }

  // By mistake: how many of its solvers pass.
  std::map<std::string, int> survivors_of(const auto& wrong_solvers) {
    std::map<std::string, int> survivors;
    for (const auto& [mistake, solver] : wrong_solvers) {
      if (accepts(solver)) ++survivors[mistake];
    }
    return survivors;
  }

 private:
  using Tests = std::list<std::pair<Case, int>>;

  // A failing test moves to the front, since it is likely to catch the next solver too.
  static bool passes(Tests& tests, const auto& solver) {
    const auto failed = std::ranges::find_if(
        tests, [&](auto& test) { return test.first.answer_of(solver) != test.second; });
    if (failed == tests.end()) return true;
    tests.splice(tests.begin(), tests, failed);
    return false;
  }

  Tests small_;
  Tests large_;
};

TEST(BuiltInSuites, MarblesRejectEveryMistakeInEveryOrder) {
  Suite<MarbleCase> suite("13460");
  for (const marbles::Solver& solver : marbles::correct_solvers()) {
    EXPECT_TRUE(suite.accepts(solver));
  }
  const std::vector<marbles::WrongSolver> wrong = marbles::wrong_solvers();
  EXPECT_GT(wrong.size(), 40'000);
  EXPECT_EQ(suite.survivors_of(wrong), (std::map<std::string, int>{}));
}

TEST(BuiltInSuites, RobotRejectsEveryMistakeInEveryOrder) {
  Suite<RobotCase> suite("1726");
  for (const robot::Solver& solver : robot::correct_solvers()) {
    EXPECT_TRUE(suite.accepts(solver));
    EXPECT_TRUE(suite.accepts(robot::in_every_order(solver).back()));
  }
  const std::vector<robot::WrongSolver> wrong = robot::wrong_solvers();
  EXPECT_GT(wrong.size(), 50'000);
  EXPECT_EQ(suite.survivors_of(wrong), (std::map<std::string, int>{}));
}

TEST(BuiltInSuites, StayWithin200TestsAnd2Megabytes) {
  for (const char* problem : {"13460", "1726"}) {
    const std::vector<fs::path> inputs = inputs_of(problem);
    std::uintmax_t bytes = 0;
    for (const fs::path& input : inputs) {
      bytes += fs::file_size(input) + fs::file_size(fs::path(input).replace_extension(".ans"));
    }
    EXPECT_LE(inputs.size(), 200) << problem;
    EXPECT_LE(bytes, 2'000'000) << problem;
  }
}

}  // namespace

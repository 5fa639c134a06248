// Reads each suite test's explanation as a person would, and replays it by the statement's rules,
// which are written afresh here.
#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "base/files.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "tests/support/process.hpp"

namespace judge {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;
using Lines = std::vector<std::string>;
using Cell = std::pair<int, int>;

struct SuiteTest {
  std::string name;
  std::string input;
  int answer = 0;
};

std::vector<SuiteTest> suite_of(const std::string& problem) {
  std::vector<SuiteTest> tests;
  for (const char* group : {"sample", "secret"}) {
    for (const fs::path& file : list_folder(fs::path(TESTS_FOLDER) / problem / group)) {
      if (file.extension() != ".in") continue;
      tests.push_back(
          {file, read_file(file), std::stoi(read_file(fs::path(file).replace_extension(".ans")))});
    }
  }
  EXPECT_GT(tests.size(), 100U);
  return tests;
}

std::string explain(const std::string& problem, const SuiteTest& test,
                    const std::string& format = "text", const std::string& language = "en") {
  const testing::Outcome outcome = testing::run_command(
      {.arguments = {PROGRAM_FOLDER "/" + problem + "_explainer", format, language, "1"},
       .input = test.input});
  EXPECT_EQ(outcome.exit_code, 0) << outcome;
  for (const std::string& line : split_lines(format == "text" ? outcome.out : "")) {
    EXPECT_LE(display_width(line), 76U) << line;
  }
  return outcome.out;
}

int occurrences(const std::string& text, const std::string& part) {
  return static_cast<int>((text.size() - replace_all(text, part, "").size()) / part.size());
}

// A marble that drops leaves the board.
Lines tilted(Lines board, char direction) {
  const auto [down, right] =
      std::map<char, Cell>{{'L', {0, -1}}, {'R', {0, 1}}, {'U', {-1, 0}}, {'D', {1, 0}}}.at(
          direction);
  for (bool moved = true; std::exchange(moved, false);) {
    for (int row = 0; row < static_cast<int>(board.size()); ++row) {
      for (int col = 0; col < static_cast<int>(board[row].size()); ++col) {
        char& here = board[row][col];
        if (here != 'R' && here != 'B') continue;
        char& next = board[row + down][col + right];
        if (next != '.' && next != 'O') continue;
        if (next == '.') next = here;
        here = '.';
        moved = true;
      }
    }
  }
  return board;
}

bool has(const Lines& board, const char* marble) {
  return contains(join(board, ""), marble);
}

// The fewest tilts after which red is gone, with blue still there or not; -1 if none.
int fewest_tilts(const Lines& start, bool blue_stays) {
  std::set<Lines> seen{start};
  std::vector<Lines> level{start};
  for (int tilts = 1; !level.empty(); ++tilts) {
    for (const Lines& board : std::exchange(level, {})) {
      for (const char direction : {'L', 'R', 'U', 'D'}) {
        const Lines next = tilted(board, direction);
        if (!has(next, "R") && has(next, "B") == blue_stays) return tilts;
        if (has(next, "R") && has(next, "B") && seen.insert(next).second) level.push_back(next);
      }
    }
  }
  return -1;
}

struct DrawnPlay {
  std::string tilts;          // a letter each
  std::vector<Lines> boards;  // without the marks of where a marble was, or can be
};

DrawnPlay read_play(const std::string& text, std::size_t rows) {
  const std::map<std::string, char> letters = {
      {"left", 'L'}, {"right", 'R'}, {"up", 'U'}, {"down", 'D'}};
  const Lines lines = split_lines(text);
  DrawnPlay play;
  for (std::size_t i = 0; i + rows < lines.size(); ++i) {
    if (!lines[i + 1].starts_with('#')) continue;
    for (const std::string& word : split_words(lines[i])) {
      if (letters.contains(word)) play.tilts += letters.at(word);
    }
    const std::size_t first = play.boards.size();
    play.boards.resize(first + split_words(lines[i + 1]).size());
    for (std::size_t row = 0; row < rows; ++row) {
      std::string line = lines[++i];
      std::ranges::replace_if(
          line, [](char c) { return c == 'r' || c == 'b' || c == '*'; }, '.');
      std::size_t board = first;
      for (const std::string& part : split_words(line)) play.boards.at(board++).push_back(part);
    }
  }
  const std::string list = join(split_words(between(text + '$', "All the tilts:", "$")), "");
  if (!list.empty()) {
    EXPECT_THAT(list, StartsWith(play.tilts));
    play.tilts = list;
  }
  return play;
}

TEST(MarbleExplainer, DrawsAShortestWinOrTheReasonThatThereIsNone) {
  std::set<std::string> kinds;
  for (const SuiteTest& test : suite_of("13460")) {
    const std::string text = explain("13460", test);
    SCOPED_TRACE(test.name + '\n' + text);
    Lines start = split_lines(test.input);
    start.erase(start.begin());
    const DrawnPlay play = read_play(text, start.size());
    const int count = static_cast<int>(play.tilts.size());
    ASSERT_EQ(static_cast<int>(play.boards.size()), std::min(count, 11) + 1);
    EXPECT_EQ(play.boards[0], start);

    Lines board = start;
    for (std::size_t i = 0; i < play.tilts.size(); ++i) {
      ASSERT_TRUE(has(board, "R") && has(board, "B"));
      board = tilted(board, play.tilts[i]);
      if (i + 1 < play.boards.size()) {
        EXPECT_EQ(play.boards[i + 1], board);
      }
    }
    const bool wins = !has(board, "R") && has(board, "B");
    EXPECT_EQ(wins && count <= 10 ? count : -1, test.answer);
    EXPECT_EQ(contains(text, "the answer is -1"), test.answer == -1);

    std::string claim = "Red drops after ";
    if (test.answer == -1) {
      EXPECT_EQ(fewest_tilts(start, true), wins ? count : -1);
      if (wins) {
        claim = "The shortest win takes ";
      } else {
        EXPECT_EQ(fewest_tilts(start, false), count > 0 ? count : -1);
        EXPECT_EQ(has(board, "R"), count == 0);
        claim = count > 0 ? "Whenever red drops, blue drops too" : "Red cannot reach the hole";
      }
    }
    EXPECT_THAT(text, StartsWith(claim + (wins ? std::to_string(count) + " tilt" : "")));
    kinds.insert(claim);
    EXPECT_EQ(occurrences(explain("13460", test, "svg"), "class='hole'"),
              static_cast<int>(play.boards.size()));
  }
  EXPECT_EQ(kinds.size(), 4U);
}

// Named or lettered, as a letter each.
std::string read_commands(const std::string& text) {
  const Lines words = split_words(text.substr(text.rfind("\n\n")));
  std::map<int, char> commands;
  for (std::size_t i = 1; i + 1 < words.size(); ++i) {
    const auto number = parse_integer(words[i - 1]);
    if (!number) continue;
    if (words[i] == "Go") commands[static_cast<int>(*number)] = words[i + 1].at(0);
    if (words[i] == "Turn")
      commands[static_cast<int>(*number)] = words[i + 1] == "left" ? 'L' : 'R';
  }
  std::string letters;
  for (const auto& [number, letter] : commands) letters += letter;
  for (const std::string& line : split_lines(text)) {
    if (line.find(':') == 5) letters += replace_all(line.substr(6), " ", "");
  }
  return letters;
}

// The cells that a map of the whole grid draws as part of the route.
std::set<Cell> read_route(std::string text, const std::vector<std::vector<int>>& grid) {
  for (const char* sign : {"─", "│", "↑", "→", "↓", "←"}) text = replace_all(text, sign, "+");
  const Lines lines = split_lines(text);
  std::set<Cell> route;
  for (std::size_t row = 0; row < grid.size(); ++row) {
    for (std::size_t col = 0; col < grid[row].size(); ++col) {
      const char sign = lines.at(3 + row).at(4 + 2 * col);
      EXPECT_EQ(sign == '#', grid[row][col] == 1);
      if (sign != '#' && sign != '.') route.emplace(row + 1, col + 1);
    }
  }
  return route;
}

TEST(RobotExplainer, ListsTheFewestCommandsAndDrawsTheirRoute) {
  // By the input's numbers: east, west, south, north.
  const std::array<Cell, 5> steps = {{{0, 0}, {0, 1}, {0, -1}, {1, 0}, {-1, 0}}};
  const std::array<int, 5> to_the_left = {0, 4, 3, 1, 2};
  const std::array<int, 5> to_the_right = {0, 3, 4, 2, 1};
  for (const SuiteTest& test : suite_of("1726")) {
    const std::string text = explain("1726", test);
    SCOPED_TRACE(test.name + '\n' + text.substr(0, 2000));
    std::istringstream input(test.input);
    std::size_t rows = 0;
    std::size_t cols = 0;
    input >> rows >> cols;
    std::vector grid(rows, std::vector<int>(cols));
    for (auto& line : grid) {
      for (int& cell : line) input >> cell;
    }
    std::array<int, 3> pose{};
    std::array<int, 3> goal{};
    auto& [row, col, heading] = pose;
    input >> row >> col >> heading >> goal[0] >> goal[1] >> goal[2];

    const std::string commands = read_commands(text);
    EXPECT_EQ(static_cast<int>(commands.size()), test.answer);
    EXPECT_THAT(text, StartsWith(std::to_string(test.answer) + " command"));
    std::set<Cell> route{{row, col}};
    int moves = 0;
    for (const char command : commands) {
      if (command == 'L' || command == 'R') {
        heading = (command == 'L' ? to_the_left : to_the_right)[heading];
        continue;
      }
      ASSERT_TRUE(command >= '1' && command <= '3');
      ++moves;
      for (char step = '0'; step < command; ++step) {
        row += steps[heading].first;
        col += steps[heading].second;
        ASSERT_EQ(grid.at(row - 1).at(col - 1), 0);
        route.emplace(row, col);
      }
    }
    EXPECT_EQ(pose, goal);
    if (rows <= 40 && cols <= 36) {
      EXPECT_EQ(read_route(text, grid), route);
    }
    const std::string picture = explain("1726", test, "svg");
    EXPECT_EQ(static_cast<int>(split_words(between(picture, "points='", "'")).size()), moves + 1);
  }
}

TEST(Explainers, SpeakKoreanAndPrintNothingForAnUnknownFormat) {
  for (const char* problem : {"13460", "1726"}) {
    const std::vector<SuiteTest> suite = suite_of(problem);
    for (std::size_t i = 0; i < suite.size(); i += 3) {
      EXPECT_THAT(explain(problem, suite[i], "text", "ko"), HasSubstr("번")) << suite[i].name;
    }
    EXPECT_EQ(explain(problem, suite[0], "video"), "");
  }
}

}  // namespace
}  // namespace judge

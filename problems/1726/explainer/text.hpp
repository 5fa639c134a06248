// The route for a terminal: a map, then the commands.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "route.hpp"
#include "words.hpp"

// The part of the grid to show, inclusive.
struct Window {
  int top;
  int left;
  int bottom;
  int right;

  // At two columns a cell, within 76 columns and about a screen.
  bool fits() const { return right - left < 36 && bottom - top < 40; }
};

inline std::string right_aligned(std::size_t number, std::size_t width) {
  const std::string digits = std::to_string(number);
  return std::string(width - std::min(width, digits.size()), ' ') + digits;
}

// The route's cells and one more on each side.
inline Window window_around(const Trip& trip, const Route& route) {
  Window box{trip.start.row, trip.start.col, trip.start.row, trip.start.col};
  for (const Command& command : route) {
    const Pose at = command.after;
    box = {std::min(box.top, at.row), std::min(box.left, at.col), std::max(box.bottom, at.row),
           std::max(box.right, at.col)};
  }
  return {std::max(box.top - 1, 1), std::max(box.left - 1, 1), std::min(box.bottom + 1, trip.rows),
          std::min(box.right + 1, trip.cols)};
}

// What the route leaves on a cell.
struct Mark {
  const char* sign = nullptr;  // null off the route
  bool joins_east = false;
};

inline std::vector<Mark> marks_of(const Trip& trip, const Route& route) {
  std::vector<Mark> marks(trip.cells.size());
  for (const Command& command : route) {
    if (command.is_turn()) continue;
    const Heading heading = command.before.heading;
    const bool is_level = heading == kEast || heading == kWest;
    for (Pose on = command.before; on != command.after; on = on.ahead()) {
      const char* line = is_level ? "─" : "│";
      marks[trip.index(on.row, on.col)].sign =
          on == command.before ? std::array{"↑", "→", "↓", "←"}[heading] : line;
      if (is_level) marks[trip.index(on.row, std::min(on.col, on.ahead().col))].joins_east = true;
    }
  }
  marks[trip.index(trip.goal.row, trip.goal.col)].sign = "G";
  marks[trip.index(trip.start.row, trip.start.col)].sign = "S";
  return marks;
}

inline std::string full_map(const Trip& trip, const std::vector<Mark>& marks, Window window) {
  // Numbers of two or three digits would run together, so only some columns get theirs.
  const int every = window.right < 10 || window.right - window.left < 4 ? 1 : 5;
  std::string text = "   ";
  for (int col = window.left; col <= window.right; ++col) {
    const std::size_t end = 5 + 2 * static_cast<std::size_t>(col - window.left);
    const bool is_wanted = col % every == 0 || col == window.left;
    if (is_wanted && text.size() + (col > window.left ? std::to_string(col).size() : 0) < end) {
      if (col == window.left) text.clear();
      text += right_aligned(col, end - text.size());
    }
  }
  for (int row = window.top; row <= window.bottom; ++row) {
    text += '\n' + right_aligned(row, 3) + ' ';
    for (int col = window.left; col <= window.right; ++col) {
      const Mark& mark = marks[trip.index(row, col)];
      const char* ground = trip.is_track(row, col) ? "." : "#";
      text += mark.sign != nullptr ? mark.sign : ground;
      if (col < window.right) text += mark.joins_east ? "─" : " ";
    }
  }
  return text + '\n';
}

// A Braille pattern with a dot for each of the route's cells among 4 rows and 2 columns.
inline std::string dots_at(const Trip& trip, const std::vector<Mark>& marks, int top, int left) {
  constexpr std::array<std::array<int, 2>, 4> kBits = {{{1, 8}, {2, 16}, {4, 32}, {64, 128}}};
  int bits = 0;
  std::string ends;
  for (int row = top; row < top + 4; ++row) {
    for (int col = left; col < left + 2; ++col) {
      const char* sign = trip.is_track(row, col) ? marks[trip.index(row, col)].sign : nullptr;
      if (sign == nullptr) continue;
      if (*sign == 'S' || (*sign == 'G' && ends.empty())) ends = sign;
      bits |= kBits[row - top][col - left];
    }
  }
  if (!ends.empty()) return ends;
  if (bits == 0) return " ";
  return {'\xe2', static_cast<char>(0xa0 | bits >> 6), static_cast<char>(0x80 | (bits & 0x3f))};
}

inline std::string small_map(const Trip& trip, const std::vector<Mark>& marks, Window window) {
  std::string text;
  for (int row = window.top; row <= window.bottom; row += 4) {
    text += right_aligned(row, 3) + ' ';
    for (int col = window.left; col <= window.right; col += 2)
      text += dots_at(trip, marks, row, col);
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

inline std::string map_with_legend(const Trip& trip, const Route& route, const Words& words) {
  const std::vector<Mark> marks = marks_of(trip, route);
  const Window whole{1, 1, trip.rows, trip.cols};
  const Window window = whole.fits() ? whole : window_around(trip, route);
  const bool stays = trip.start.row == trip.goal.row && trip.start.col == trip.goal.col;
  const std::string ends = stays ? words.say("S start and goal", "S 출발이자 도착")
                                 : words.say("S start, G goal", "S 출발, G 도착");
  if (!window.fits()) {
    return small_map(trip, marks, window) + '\n' + ends +
           words.say(", a dot for each cell of the route. Walls are left out.\n",
                     ", 점 하나가 경로의 한 칸. 벽은 생략했습니다.\n");
  }
  return full_map(trip, marks, window) + '\n' + ends +
         words.say(", # no track. A new Go begins at each arrow.\n",
                   ", # 선로 없음. 화살표마다 새 전진이 시작됩니다.\n") +
         (whole.fits() ? ""
                       : words.say("Only the part around the route is shown.\n",
                                   "경로 주변만 그렸습니다.\n"));
}

// Each with the pose that it leads to, in two columns when there are many.
inline std::string named_commands(const Route& route, const Words& words) {
  constexpr int kColumnWidth = 36;
  const std::size_t height = route.size() <= 10 ? route.size() : (route.size() + 1) / 2;
  std::string text;
  for (std::size_t line = 0; line < height; ++line) {
    for (std::size_t i = line; i < route.size(); i += height) {
      std::string entry = right_aligned(i + 1, 3) + ' ' + words.name(route[i]);
      entry.append(16 - columns_of(entry), ' ');
      entry += words.pose(route[i].after);
      text += entry;
      if (i + height < route.size()) text.append(kColumnWidth - columns_of(entry), ' ');
    }
    text += '\n';
  }
  return text;
}

inline std::string lettered_commands(const Route& route, const Words& words) {
  std::string text = words.tally(route) + words.say(" Below, a digit is a Go, and L or R a Turn.",
                                                    " 숫자는 전진, L과 R은 회전입니다.");
  for (std::size_t i = 0; i < route.size(); ++i) {
    if (i % 60 == 0) text += '\n' + right_aligned(i + 1, 5) + ':';
    if (i % 10 == 0) text += ' ';
    text += route[i].letter;
  }
  return text + '\n';
}

inline std::string as_text(const Trip& trip, const Route& route, const Words& words) {
  std::string text = words.headline(trip, route) + "\n\n" + map_with_legend(trip, route, words);
  if (route.empty()) return text;
  return text + '\n' +
         (route.size() <= kMostNamedCommands ? named_commands(route, words)
                                             : lettered_commands(route, words));
}

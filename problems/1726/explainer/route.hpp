// The rules, and the search for a route with the fewest commands.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <vector>

// Clockwise, unlike the input's numbers.
enum Heading { kNorth, kEast, kSouth, kWest };

// Rows and columns count from 1, as in the input.
struct Pose {
  int row = 0;
  int col = 0;
  Heading heading = kNorth;

  bool operator==(const Pose&) const = default;

  Pose ahead() const {
    return {row + std::array{-1, 0, 1, 0}[heading], col + std::array{0, 1, 0, -1}[heading],
            heading};
  }
  Pose turned(int quarters) const { return {row, col, Heading((heading + quarters) % 4)}; }
};

struct Trip {
  int rows = 0;
  int cols = 0;
  std::string cells;  // '0' or '1', in reading order
  Pose start;
  Pose goal;

  int index(int row, int col) const { return (row - 1) * cols + col - 1; }
  bool is_track(int row, int col) const {
    return row >= 1 && row <= rows && col >= 1 && col <= cols && cells[index(row, col)] == '0';
  }
};

struct Command {
  char letter = 0;  // 'L' or 'R' for a turn; '1', '2' or '3' for a Go
  Pose before;
  Pose after;

  bool is_turn() const { return letter == 'L' || letter == 'R'; }
};

using Route = std::vector<Command>;

// The trip must be possible.
inline Route shortest_route(const Trip& trip) {
  std::vector<Command> arrivals(trip.cells.size() * 4);
  const auto arrival = [&](Pose pose) -> Command& {
    return arrivals[trip.index(pose.row, pose.col) * 4 + pose.heading];
  };
  std::vector<Pose> queue{trip.start};
  const auto visit = [&](const Command& command) {
    if (command.after == trip.start || arrival(command.after).letter != 0) return;
    arrival(command.after) = command;
    queue.push_back(command.after);
  };
  for (std::size_t next = 0; next < queue.size();) {
    const Pose pose = queue[next++];
    // The longest Go first, so that of equal routes the natural one is found: 3 1, not 1 3.
    std::array<Pose, 4> line{pose};
    int reach = 0;
    for (Pose on = pose.ahead(); reach < 3 && trip.is_track(on.row, on.col); on = on.ahead()) {
      line[++reach] = on;
    }
    for (; reach > 0; --reach) visit({static_cast<char>('0' + reach), pose, line[reach]});
    visit({'L', pose, pose.turned(3)});
    visit({'R', pose, pose.turned(1)});
  }

  Route route;
  for (Pose pose = trip.goal; pose != trip.start; pose = route.back().before) {
    route.push_back(arrival(pose));
  }
  std::reverse(route.begin(), route.end());
  return route;
}

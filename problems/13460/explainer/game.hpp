// The rules, and the search for the play that explains a board's answer.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <vector>

inline constexpr int kMoveLimit = 10;

enum Direction { kLeft, kRight, kUp, kDown };

// Each marble's place: row * cols + col. One that has dropped is at the hole.
struct Marbles {
  int red = 0;
  int blue = 0;
};

struct Board {
  int rows = 0;
  int cols = 0;
  std::string cells;  // '#', '.' or 'O', by place
  int hole = 0;
  Marbles start;

  int places() const { return rows * cols; }
  int step(Direction direction) const { return std::array{-1, 1, -cols, cols}[direction]; }

  int roll(int place, Direction direction, int other) const {
    const int by = step(direction);
    while (place != hole && cells[place + by] != '#' && (place + by != other || other == hole)) {
      place += by;
    }
    return place;
  }

  Marbles tilt(Marbles marbles, Direction direction) const {
    // Red rolls again in case blue was in its way.
    marbles.red = roll(marbles.red, direction, marbles.blue);
    marbles.blue = roll(marbles.blue, direction, marbles.red);
    marbles.red = roll(marbles.red, direction, marbles.blue);
    return marbles;
  }
};

struct Tilt {
  Direction direction = kLeft;
  Marbles before;
  Marbles after;
};

enum class Outcome { win, win_too_late, blue_follows, red_never_drops };

struct Play {
  Outcome outcome = Outcome::red_never_drops;
  // The fewest that drop red alone; failing that, the fewest that drop both; failing that, none.
  std::vector<Tilt> tilts;
  std::vector<bool> red_passes;  // by place, on any play; filled for red_never_drops
};

// Breadth-first, with no limit on the moves, so that it can tell why an answer is -1.
class Search {
 public:
  explicit Search(const Board& board)
      : board_(board), seen_(board.cells.size() * board.cells.size()) {}

  Play best_play() {
    Play play;
    play.red_passes.resize(board_.cells.size());
    visit({kLeft, board_.start, board_.start}, -1);
    for (int node = 0; node < static_cast<int>(nodes_.size()); ++node) {
      const Marbles before = nodes_[node].tilt.after;
      for (const Direction direction : {kLeft, kRight, kUp, kDown}) {
        const Tilt tilt{direction, before, board_.tilt(before, direction)};
        const bool red_drops = tilt.after.red == board_.hole;
        if (tilt.after.blue == board_.hole) {
          if (red_drops && play.tilts.empty()) play = {Outcome::blue_follows, line(node, tilt), {}};
        } else if (red_drops) {
          const std::vector<Tilt> tilts = line(node, tilt);
          return {tilts.size() <= kMoveLimit ? Outcome::win : Outcome::win_too_late, tilts, {}};
        } else {
          if (play.tilts.empty()) mark_track_of_red(tilt, play.red_passes);
          visit(tilt, node);
        }
      }
    }
    return play;
  }

 private:
  struct Node {
    Tilt tilt;
    int parent;
  };

  void visit(const Tilt& tilt, int parent) {
    const int key = tilt.after.red * board_.places() + tilt.after.blue;
    if (seen_[key]) return;
    seen_[key] = true;
    nodes_.push_back({tilt, parent});
  }

  void mark_track_of_red(const Tilt& tilt, std::vector<bool>& passes) const {
    for (int place = tilt.before.red; place != tilt.after.red;) {
      place += board_.step(tilt.direction);
      passes[place] = true;
    }
  }

  std::vector<Tilt> line(int node, const Tilt& last) const {
    std::vector<Tilt> tilts{last};
    for (; node > 0; node = nodes_[node].parent) tilts.push_back(nodes_[node].tilt);
    std::reverse(tilts.begin(), tilts.end());
    return tilts;
  }

  const Board& board_;
  std::vector<bool> seen_;
  std::vector<Node> nodes_;
};

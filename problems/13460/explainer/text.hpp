// The play for a terminal: the board after each tilt, side by side.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "game.hpp"
#include "words.hpp"

inline constexpr int kTextColumns = 76;

struct TextFrame {
  std::string caption;
  std::string cells;
};

inline std::string cells_after(const Board& board, const Tilt& tilt) {
  std::string cells = board.cells;
  cells[tilt.before.red] = 'r';
  cells[tilt.before.blue] = 'b';
  cells[tilt.after.red] = 'R';
  cells[tilt.after.blue] = 'B';
  cells[board.hole] = 'O';
  return cells;
}

inline std::string side_by_side(const Board& board, const std::vector<TextFrame>& frames) {
  constexpr int kGap = 3;
  int width = board.cols;
  for (const TextFrame& frame : frames) width = std::max(width, columns_of(frame.caption));
  const int across = (kTextColumns + kGap) / (width + kGap);
  const int count = static_cast<int>(frames.size());

  std::string text;
  for (int first = 0; first < count; first += across) {
    const int end = std::min(first + across, count);
    text += '\n';
    for (int row = -1; row < board.rows; ++row) {
      for (int i = first; i < end; ++i) {
        const int row_start = row * board.cols;
        const std::string part =
            row < 0 ? frames[i].caption : frames[i].cells.substr(row_start, board.cols);
        text += part + (i + 1 < end ? std::string(width + kGap - columns_of(part), ' ') : "\n");
      }
    }
  }
  return text;
}

// For a play too long to draw whole: a letter for each tilt.
inline std::string list_of_tilts(const Play& play, const Words& words) {
  constexpr int kOnALine = 30;
  std::string text = words.say("All the tilts:", "전체 순서:");
  int listed = 0;
  for (const Tilt& tilt : play.tilts) {
    text += listed++ % kOnALine == 0 ? "\n  " : " ";
    text += "LRUD"[tilt.direction];
  }
  return text + '\n';
}

inline std::string as_text(const Board& board, const Play& play, const Words& words) {
  std::vector<TextFrame> frames{
      {words.start(), cells_after(board, {kLeft, board.start, board.start})}};
  const int drawn = drawn_tilts(play);
  for (int i = 0; i < drawn; ++i) {
    const Tilt& tilt = play.tilts[i];
    frames.push_back({words.caption(i + 1, tilt.direction), cells_after(board, tilt)});
  }
  if (play.outcome == Outcome::red_never_drops) {
    for (int place = 0; place < board.places(); ++place) {
      if (play.red_passes[place] && frames[0].cells[place] == '.') frames[0].cells[place] = '*';
    }
  }

  std::string text;
  for (const std::string& line : words.summary(play)) text += line + '\n';
  text += side_by_side(board, frames);
  std::string shown;
  for (const TextFrame& frame : frames) shown += frame.cells;
  if (shown.find('*') != std::string::npos) {
    text += words.say("\n* marks the empty cells that red can reach.\n",
                      "\n*는 빨간 구슬이 갈 수 있는 빈 칸입니다.\n");
  } else if (shown.find_first_of("rb") != std::string::npos) {
    text += words.say("\nr and b mark where a marble was before the tilt.\n",
                      "\nr, b는 기울이기 전의 구슬 위치입니다.\n");
  }
  if (drawn < static_cast<int>(play.tilts.size())) {
    text += words.only_the_first(drawn) + ' ' + list_of_tilts(play, words);
  }
  return text;
}

// The play as an SVG picture, which follows the viewer's light or dark theme.
#pragma once

#include <algorithm>
#include <cstdio>
#include <string>
#include <vector>

#include "game.hpp"
#include "words.hpp"

inline constexpr const char* kStyle = R"(<style>
text { font: 14px system-ui, sans-serif; fill: #57606a }
.title { font-size: 18px; font-weight: 600; fill: #1f2328 }
.letter { font-size: 11px; font-weight: 700; text-anchor: middle; fill: #fff }
.page { fill: #fff } .wall { fill: #aeb8c4 } .floor { fill: #f3f5f8 }
.hole { fill: #14181d; stroke: #14181d; stroke-width: 1.5 }
.red { fill: #d92d3a; stroke: #d92d3a } .blue { fill: #1f6feb; stroke: #1f6feb }
.trail { stroke-width: 7; stroke-linecap: round; opacity: .35 }
.reach { opacity: .4 }
@media (prefers-color-scheme: dark) {
  text { fill: #9ea7b3 } .title { fill: #e6edf3 }
  .page { fill: #0d1117 } .wall { fill: #4a5563 } .floor { fill: #1b222c }
  .hole { fill: #000; stroke: #c9d1d9 }
  .red { fill: #f0525d; stroke: #f0525d } .blue { fill: #4090ff; stroke: #4090ff }
  .trail, .reach { opacity: .55 }
}
</style>)";

class Picture {
 public:
  Picture(const Board& board, const Play& play, const Words& words)
      : board_(board), play_(play), words_(words) {}

  void print() const {
    const int drawn = drawn_tilts(play_);
    std::vector<std::string> lines = words_.summary(play_);
    if (drawn < static_cast<int>(play_.tilts.size())) lines.push_back(words_.only_the_first(drawn));
    if (std::count(play_.red_passes.begin(), play_.red_passes.end(), true) > 0) {
      lines.push_back(words_.say("Dots mark the cells that red can reach.",
                                 "점은 빨간 구슬이 갈 수 있는 칸입니다."));
    }

    const int frame_width = board_.cols * kCell + kMargin;
    const int frame_height = board_.rows * kCell + kLine + kMargin;
    const int bands = drawn / (kMostWidth / frame_width) + 1;
    const int across = drawn / bands + 1;
    const int top = kMargin + static_cast<int>(lines.size()) * kLine + kLine / 2;
    int width = kMargin + across * frame_width;
    for (const std::string& line : lines) {
      width = std::max(width, 2 * kMargin + columns_of(line) * (line == lines[0] ? 11 : 8));
    }
    const int height = top + bands * frame_height;

    std::printf(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d' "
        "role='img'>\n<title>%s</title>\n%s\n<rect class='page' width='%d' height='%d' rx='10'/>\n",
        width, height, width, height, lines[0].c_str(), kStyle, width, height);
    for (int i = 0; i < static_cast<int>(lines.size()); ++i) {
      std::printf("<text%s x='%d' y='%d'>%s</text>\n", i == 0 ? " class='title'" : "", kMargin,
                  kMargin + 14 + i * kLine, lines[i].c_str());
    }
    for (int i = 0; i <= drawn; ++i) {
      std::printf("<g transform='translate(%d %d)'>\n", kMargin + i % across * frame_width,
                  top + i / across * frame_height + kLine);
      if (i == 0) {
        print_frame(words_.start(), {kLeft, board_.start, board_.start});
      } else {
        print_frame(words_.caption(i, play_.tilts[i - 1].direction), play_.tilts[i - 1]);
      }
      std::puts("</g>");
    }
    std::puts("</svg>");
  }

 private:
  static constexpr int kCell = 22;
  static constexpr int kMargin = 24;
  static constexpr int kLine = 24;
  static constexpr int kMostWidth = 1000;

  int x(int place) const { return place % board_.cols * kCell + kCell / 2; }
  int y(int place) const { return place / board_.cols * kCell + kCell / 2; }

  void print_circle(const char* style, int place, int radius, int shift = 0) const {
    std::printf("<circle class='%s' cx='%d' cy='%d' r='%d'/>\n", style, x(place) + shift, y(place),
                radius);
  }

  void print_trail(const char* colour, int from, int to) const {
    if (from == to) return;
    std::printf("<path class='trail %s' d='M%d %dL%d %d'/>\n", colour, x(from), y(from), x(to),
                y(to));
  }

  void print_marble(const char* colour, char letter, int place, int shift_in_hole) const {
    if (place == board_.hole) return print_circle(colour, place, 3, shift_in_hole);
    print_circle(colour, place, 8);
    std::printf("<text class='letter' x='%d' y='%d'>%c</text>\n", x(place), y(place) + 4, letter);
  }

  void print_frame(const std::string& caption, const Tilt& tilt) const {
    std::printf("<text y='-8'>%s</text>\n<rect class='wall' width='%d' height='%d' rx='8'/>\n",
                caption.c_str(), board_.cols * kCell, board_.rows * kCell);
    std::printf("<path class='floor' d='");
    for (int place = 0; place < board_.places(); ++place) {
      if (board_.cells[place] == '#') continue;
      std::printf("M%d %dh%dv%dh-%dz", x(place) - kCell / 2, y(place) - kCell / 2, kCell, kCell,
                  kCell);
    }
    std::puts("'/>");
    for (int place = 0; place < static_cast<int>(play_.red_passes.size()); ++place) {
      if (play_.red_passes[place]) print_circle("reach red", place, 3);
    }
    print_trail("blue", tilt.before.blue, tilt.after.blue);
    print_trail("red", tilt.before.red, tilt.after.red);
    print_circle("hole", board_.hole, 9);
    const int apart = tilt.after.red == tilt.after.blue ? 4 : 0;
    print_marble("red", 'R', tilt.after.red, -apart);
    print_marble("blue", 'B', tilt.after.blue, apart);
  }

  const Board& board_;
  const Play& play_;
  const Words& words_;
};

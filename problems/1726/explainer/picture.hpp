// The route as an SVG picture, which follows the viewer's light or dark theme.
#pragma once

#include <algorithm>
#include <cstdio>
#include <string>

#include "route.hpp"
#include "words.hpp"

inline constexpr const char* kStyle = R"(<style>
text { font: 14px system-ui, sans-serif; fill: #57606a }
.title { font-size: 18px; font-weight: 600 } .title, .name { fill: #1f2328 }
.axis { font-size: 11px }
.page { fill: #fff } .floor { fill: #f3f5f8 } .wall { fill: #aeb8c4 }
.lines { stroke: #dde2e8 }
.route { fill: none; stroke: #1f6feb; stroke-linejoin: round; stroke-linecap: round }
.stop { fill: #fff; stroke: #1f6feb }
.start { fill: #1a7f37 } .goal { fill: #d1500f } .arrow { fill: #fff }
@media (prefers-color-scheme: dark) {
  text { fill: #9ea7b3 } .title, .name { fill: #e6edf3 }
  .page { fill: #0d1117 } .floor { fill: #1b222c } .wall { fill: #4a5563 }
  .lines { stroke: #2b3440 }
  .route, .stop { stroke: #58a6ff } .stop, .arrow { fill: #0d1117 }
  .start { fill: #3fb950 } .goal { fill: #f0883e }
}
</style>)";

class Picture {
 public:
  Picture(const Trip& trip, const Route& route, const Words& words)
      : trip_(trip),
        route_(route),
        words_(words),
        cell_(std::clamp(640 / std::max(trip.rows, trip.cols), 9, 48)) {}

  void print() const {
    const std::string headline = words_.headline(trip_, route_);
    const int listed = route_.size() <= kMostNamedCommands ? static_cast<int>(route_.size()) : 0;
    const int list_left = kLeft + trip_.cols * cell_ + kMargin;
    const int width = std::max(
        {list_left + (listed > 0 ? 260 : 0), 2 * kMargin + columns_of(headline) * 11, 560});
    const int height = kTop + std::max(trip_.rows * cell_, listed * kLine) + kMargin;

    std::printf(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d' "
        "role='img'>\n<title>%s</title>\n%s\n<rect class='page' width='%d' height='%d' rx='10'/>\n",
        width, height, width, height, headline.c_str(), kStyle, width, height);
    print_text("class='title'", kMargin, 38, headline);
    print_legend();
    print_grid();
    print_axes();
    print_route();
    print_ends();
    for (int i = 0; i < listed; ++i) {
      const int baseline = kTop + 14 + i * kLine;
      print_text("text-anchor='end'", list_left + 20, baseline, std::to_string(i + 1));
      print_text("class='name'", list_left + 32, baseline, words_.name(route_[i]));
      print_text("", list_left + 120, baseline, words_.pose(route_[i].after));
    }
    std::puts("</svg>");
  }

 private:
  static constexpr int kMargin = 24;
  static constexpr int kLine = 22;
  // The grid's corner.
  static constexpr int kLeft = 48;
  static constexpr int kTop = 108;

  double x(int col) const { return kLeft + (col - 0.5) * cell_; }
  double y(int row) const { return kTop + (row - 0.5) * cell_; }
  bool is_roomy() const { return cell_ >= 16; }

  static void print_text(const char* attributes, double x, double y, const std::string& text) {
    std::printf("<text %s x='%g' y='%g'>%s</text>\n", attributes, x, y, text.c_str());
  }

  // A disc with an arrowhead that points along the heading.
  static void print_robot(const char* style, double x, double y, double radius, Heading heading) {
    std::printf(
        "<g transform='translate(%g %g) rotate(%d) scale(%g)'><circle class='%s' r='10'/>"
        "<path class='arrow' d='M0-6.5L5 5 0 2.5-5 5z'/></g>\n",
        x, y, heading * 90, radius / 10, style);
  }

  void print_legend() const {
    print_robot("start", kMargin + 8, 61, 8, trip_.start.heading);
    print_text("", kMargin + 22, 66, words_.say("start", "출발"));
    print_robot("goal", kMargin + 82, 61, 8, trip_.goal.heading);
    print_text("", kMargin + 96, 66, words_.say("goal", "도착"));
    std::printf("<rect class='wall' x='%d' y='54' width='14' height='14'/>\n", kMargin + 146);
    print_text("", kMargin + 166, 66, words_.say("no track", "선로 없음"));
    print_text("", kMargin + 260, 66, words_.tally(route_));
  }

  void print_grid() const {
    const int width = trip_.cols * cell_;
    const int height = trip_.rows * cell_;
    std::printf("<rect class='floor' x='%d' y='%d' width='%d' height='%d'/>\n", kLeft, kTop, width,
                height);
    if (is_roomy()) {
      std::printf("<path class='lines' d='");
      for (int i = 0; i <= height; i += cell_) std::printf("M%d %dh%d", kLeft, kTop + i, width);
      for (int i = 0; i <= width; i += cell_) std::printf("M%d %dv%d", kLeft + i, kTop, height);
      std::puts("'/>");
    }
    std::printf("<path class='wall' d='");
    for (int row = 0; row < trip_.rows; ++row) {
      for (int col = 0; col < trip_.cols; ++col) {
        if (trip_.is_track(row + 1, col + 1)) continue;
        std::printf("M%d %dh%dv%dh-%dz", kLeft + col * cell_, kTop + row * cell_, cell_, cell_,
                    cell_);
      }
    }
    std::puts("'/>");
  }

  void print_axes() const {
    const auto is_numbered = [&](int i) { return cell_ >= 20 || i == 1 || i % 5 == 0; };
    for (int row = 1; row <= trip_.rows; ++row) {
      if (!is_numbered(row)) continue;
      print_text("class='axis' text-anchor='end'", kLeft - 8, y(row) + 4, std::to_string(row));
    }
    for (int col = 1; col <= trip_.cols; ++col) {
      if (!is_numbered(col)) continue;
      print_text("class='axis' text-anchor='middle'", x(col), kTop - 8, std::to_string(col));
    }
  }

  void print_route() const {
    std::printf("<polyline class='route' stroke-width='%g' points='%g,%g",
                std::max(cell_ / 9.0, 2.5), x(trip_.start.col), y(trip_.start.row));
    for (const Command& command : route_) {
      if (!command.is_turn()) std::printf(" %g,%g", x(command.after.col), y(command.after.row));
    }
    std::puts("'/>");
    if (!is_roomy()) return;
    for (const Command& command : route_) {
      if (command.is_turn()) continue;
      std::printf("<circle class='stop' cx='%g' cy='%g' r='%g' stroke-width='%g'/>\n",
                  x(command.after.col), y(command.after.row), cell_ / 7.0, cell_ / 16.0);
    }
  }

  void print_ends() const {
    const Pose start = trip_.start;
    const Pose goal = trip_.goal;
    const bool share_a_cell = start.row == goal.row && start.col == goal.col;
    const double radius = std::max(cell_ * (share_a_cell ? 0.24 : 0.36), 8.0);
    const double apart = share_a_cell ? radius : 0;
    print_robot("start", x(start.col) - apart, y(start.row), radius, start.heading);
    print_robot("goal", x(goal.col) + apart, y(goal.row), radius, goal.heading);
  }

  const Trip& trip_;
  const Route& route_;
  const Words& words_;
  int cell_;  // in pixels
};

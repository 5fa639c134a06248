// Shows the fewest commands for a trip, and their route on the grid.
// Usage: explainer text|svg LANGUAGE VERSION < input

// A contestant waits for this to compile, which takes far longer than any run.
#ifndef __clang__
#pragma GCC optimize("O0")
#endif

#include <array>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "picture.hpp"
#include "route.hpp"
#include "text.hpp"
#include "words.hpp"

namespace {

int read_number() {
  int number = 0;
  if (std::scanf("%d", &number) != 1) std::exit(1);
  return number;
}

Pose read_pose() {
  Pose pose{read_number(), read_number()};
  pose.heading = std::array{kEast, kWest, kSouth, kNorth}[read_number() - 1];
  return pose;
}

Trip read_trip() {
  Trip trip;
  trip.rows = read_number();
  trip.cols = read_number();
  trip.cells.resize(static_cast<std::size_t>(trip.rows) * trip.cols);
  for (char& cell : trip.cells) cell = read_number() == 0 ? '0' : '1';
  trip.start = read_pose();
  trip.goal = read_pose();
  return trip;
}

}  // namespace

int main(int argc, char** argv) {
  const std::string format = argc > 1 ? argv[1] : "text";
  const Words words{.korean = argc > 2 && std::string(argv[2]) == "ko"};
  const Trip trip = read_trip();
  const Route route = shortest_route(trip);
  if (format == "text") std::fputs(as_text(trip, route, words).c_str(), stdout);
  if (format == "svg") Picture(trip, route, words).print();
}

// What the text and the picture say, in English or Korean.
#pragma once

#include <algorithm>
#include <array>
#include <string>

#include "route.hpp"

// A longer route is not spelled out command by command.
inline constexpr std::size_t kMostNamedCommands = 30;

// Hangul, which is all that these words have beyond ASCII, takes three bytes and two columns.
inline int columns_of(const std::string& text) {
  const auto beyond_ascii =
      std::count_if(text.begin(), text.end(), [](char c) { return c & 0x80; });
  return static_cast<int>(text.size()) - static_cast<int>(beyond_ascii / 3);
}

struct Words {
  bool korean = false;

  std::string say(const std::string& english, const std::string& in_korean) const {
    return korean ? in_korean : english;
  }

  // "(4, 2) south".
  std::string pose(Pose pose) const {
    return '(' + std::to_string(pose.row) + ", " + std::to_string(pose.col) + ") " +
           say(std::array{"north", "east", "south", "west"}[pose.heading],
               std::array{"북쪽", "동쪽", "남쪽", "서쪽"}[pose.heading]);
  }

  std::string name(const Command& command) const {
    if (!command.is_turn()) return say("Go ", "전진 ") + command.letter;
    return command.letter == 'L' ? say("Turn left", "좌회전") : say("Turn right", "우회전");
  }

  std::string headline(const Trip& trip, const Route& route) const {
    const std::string count = std::to_string(route.size());
    return say(count + (route.size() == 1 ? " command" : " commands") + " from " +
                   pose(trip.start) + " to " + pose(trip.goal) + '.',
               pose(trip.start) + "에서 " + pose(trip.goal) + "까지 명령 " + count + "번.");
  }

  std::string tally(const Route& route) const {
    const auto turning = std::count_if(route.begin(), route.end(),
                                       [](const Command& command) { return command.is_turn(); });
    const std::string turns = std::to_string(turning);
    const std::string moves = std::to_string(route.size() - turning);
    return say("Go: " + moves + ". Turn: " + turns + '.',
               "전진 " + moves + "번, 회전 " + turns + "번.");
  }
};

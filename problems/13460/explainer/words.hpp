// What the text and the picture say, in English or Korean.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "game.hpp"

// Of a longer play only the start is drawn: enough to pass the limit.
inline int drawn_tilts(const Play& play) {
  return std::min(static_cast<int>(play.tilts.size()), kMoveLimit + 1);
}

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

  std::string start() const { return say("start", "처음"); }

  std::string caption(int number, Direction direction) const {
    return std::to_string(number) + ' ' +
           say(std::array{"left", "right", "up", "down"}[direction],
               std::array{"왼쪽", "오른쪽", "위", "아래"}[direction]);
  }

  // A headline, then any further lines.
  std::vector<std::string> summary(const Play& play) const {
    const std::string count = std::to_string(play.tilts.size());
    const std::string tilts = count + (play.tilts.size() == 1 ? " tilt" : " tilts");
    switch (play.outcome) {
      case Outcome::win:
        return {say("Red drops after " + tilts + ", and blue stays.",
                    count + "번 기울이면 빨간 구슬만 빠집니다.")};
      case Outcome::win_too_late:
        return {
            say("The shortest win takes " + tilts + ".", "최소 " + count + "번 기울여야 합니다."),
            say("Only 10 are allowed, so the answer is -1.", "10번을 넘으므로 답은 -1입니다.")};
      case Outcome::blue_follows:
        return {say("Whenever red drops, blue drops too.",
                    "빨간 구슬이 빠질 때마다 파란 구슬도 빠집니다."),
                say("So the answer is -1. The shortest such play takes " + tilts + ".",
                    "그래서 답은 -1입니다. 가장 짧은 예는 " + count + "번입니다.")};
      case Outcome::red_never_drops:
        break;
    }
    return {say("Red cannot reach the hole while blue is on the board.",
                "파란 구슬이 남아 있는 동안 빨간 구슬은 구멍에 닿지 못합니다."),
            say("So the answer is -1, however many tilts are allowed.",
                "몇 번을 기울여도 안 되므로 답은 -1입니다.")};
  }

  std::string only_the_first(int drawn) const {
    const std::string count = std::to_string(drawn);
    return say("Only the first " + count + " tilts are drawn.",
               "처음 " + count + "번만 그렸습니다.");
  }
};

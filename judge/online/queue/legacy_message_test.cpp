#include "online/queue/legacy_message.hpp"

#include <gmock/gmock.h>

namespace judge {
namespace {

Message recovered(std::string_view english) {
  return recover_message(
      english, {"segmentation fault", "uncaught {}", "uncaught {}: index {}, but the size is {}",
                "expected {}, got {} {}", "(line {}, column {})", "line {}", "{} of the tests",
                "Accepted", "remove the {{}} here"});
}

TEST(LegacyMessage, TheIdWithTheMostTextOfItsOwnWins) {
  EXPECT_EQ(recovered("segmentation fault"), msg("segmentation fault"));
  EXPECT_EQ(recovered("uncaught KeyError: {}"), msg("uncaught {}", "KeyError: {}"));
  EXPECT_EQ(recovered("uncaught out_of_range: index 3, but the size is 2"),
            msg("uncaught {}: index {}, but the size is {}", "out_of_range", 3, 2));
}

TEST(LegacyMessage, AValueMayBeAMessageButATokenIsNot) {
  EXPECT_EQ(recovered("expected Accepted, got 5 (line 1, column 2)"),
            msg("expected {}, got {} {}", "Accepted", 5, msg("(line {}, column {})", 1, 2)));
  EXPECT_EQ(recovered("expected 1, got ' ' (line 1, column 2)"),
            msg("expected {}, got {} {}", 1, "' '", msg("(line {}, column {})", 1, 2)));
}

TEST(LegacyMessage, APlaceMayStandBeforeOrAfter) {
  EXPECT_EQ(recovered("uncaught IndexError, main.py:1"),
            msg("{}, {}", msg("uncaught {}", "IndexError"), "main.py:1"));
  EXPECT_EQ(recovered("main.c:3: segmentation fault"),
            msg("{}: {}", "main.c:3", msg("segmentation fault")));
}

TEST(LegacyMessage, OtherTextStaysAsItIs) {
  for (const char* text : {"", "line 7 is odd", "half of the tests", "segmentation faults",
                           "expected 1 or 2", "remove the {x} here", ", :1"}) {
    EXPECT_EQ(recovered(text), Message::verbatim(text)) << text;
  }
}

}  // namespace
}  // namespace judge

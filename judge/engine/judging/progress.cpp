#include "engine/judging/progress.hpp"

namespace judge {

Message activity_of(Stage stage) {
  switch (stage) {
    case Stage::compiling:
      return msg("Compiling");
    case Stage::generating:
      return msg("Generating the tests");
    case Stage::timing:
      return msg("Timing the solutions");
    case Stage::trying_samples:
      return msg("Trying each problem's samples");
    case Stage::sanitizing:
      return msg("Testing with sanitizers");
    case Stage::testing:
      break;
  }
  return msg("Testing");
}

}  // namespace judge

#include "setter/mutate/grid_images.hpp"

#include <gmock/gmock.h>

namespace judge {
namespace {

using ::testing::Contains;
using ::testing::IsEmpty;
using ::testing::UnorderedElementsAre;

TEST(GridImages, AreTheSevenOtherSymmetries) {
  EXPECT_THAT(grid_images("2 3\nabc\ndef\n"),
              UnorderedElementsAre("2 3\ndef\nabc\n", "2 3\ncba\nfed\n", "2 3\nfed\ncba\n",
                                   "3 2\nad\nbe\ncf\n", "3 2\ncf\nbe\nad\n", "3 2\nda\neb\nfc\n",
                                   "3 2\nfc\neb\nda\n"));
}

TEST(GridImages, KeepTheLayoutAndTheOtherNumbers) {
  EXPECT_THAT(grid_images("1 2 9\n10 20\n7\n"), Contains("2 1 9\n10\n20\n7\n"));
  EXPECT_THAT(grid_images("3 1\nabc\n"), Contains("1 3\na\nb\nc\n"));
  EXPECT_THAT(grid_images("2 9\nab\ncd\n"), Contains("2 9\nac\nbd\n"));
}

TEST(GridImages, NeedAGrid) {
  for (const char* input :
       {"", "5\n", "\n\n", "3\n1 2 3\n", "2 2\nab\nc\n", "0 0\n\n", "-1 x\na\n"}) {
    EXPECT_THAT(grid_images(input), IsEmpty()) << input;
  }
}

}  // namespace
}  // namespace judge

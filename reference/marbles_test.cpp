#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "13460/board.hpp"
#include "13460/random_board.hpp"
#include "comparison.hpp"
#include "kit/random.hpp"

int main_13460_bfs();
int main_13460_backtracking();

namespace marbles {
namespace {

class MarbleReferences : public testing::Test {
 protected:
  void compare_on_every_board(int rows, int cols) {
    Board board(rows, cols);
    const std::vector<Cell> inside = board.inside();
    const int plain_cells = static_cast<int>(inside.size()) - 3;
    for (int walls = 0; walls <= plain_cells; ++walls) {
      std::string filling = std::string(walls, kWall) + std::string(plain_cells - walls, kEmpty) +
                            kRed + kBlue + kHole;
      std::sort(filling.begin(), filling.end());
      do {
        for (std::size_t i = 0; i < inside.size(); ++i) board[inside[i]] = filling[i];
        ASSERT_TRUE(references_.agree_on(board.text()));
      } while (std::next_permutation(filling.begin(), filling.end()));
    }
  }

  Comparison references_{main_13460_bfs, main_13460_backtracking};
};

TEST_F(MarbleReferences, GiveTheOfficialAnswers) {
  references_.expect_official_answers("13460", 7);
}

TEST_F(MarbleReferences, AgreeOnEveryBoardOfUpToTenInnerCells) {
  for (int rows = kMinSide; rows <= kMaxSide; ++rows) {
    for (int cols = kMinSide; cols <= kMaxSide && (rows - 2) * (cols - 2) <= 10; ++cols) {
      if (!holds_the_pieces(rows, cols)) continue;
      ASSERT_NO_FATAL_FAILURE(compare_on_every_board(rows, cols));
    }
  }
  // A size with k inner cells has k (k - 1) (k - 2) 2^(k - 3) boards.
  EXPECT_EQ(references_.inputs(), 270'780);
}

TEST_F(MarbleReferences, AgreeOnRandomBoardsOfEverySize) {
  kit::Random random(13460);
  for (int rows = kMinSide; rows <= kMaxSide; ++rows) {
    for (int cols = kMinSide; cols <= kMaxSide; ++cols) {
      for (int i = 0; i < 600; ++i) {
        const int wall_percent = random.between(0, 45);
        ASSERT_TRUE(references_.agree_on(random_board(random, rows, cols, wall_percent).text()));
      }
    }
  }
  EXPECT_EQ(references_.answers(), (std::set<int>{-1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10}));
}

}  // namespace
}  // namespace marbles

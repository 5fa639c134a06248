#include <gtest/gtest.h>

#include <vector>

#include "1726/grid.hpp"
#include "1726/random_trip.hpp"
#include "comparison.hpp"
#include "kit/random.hpp"

int main_1726_bfs();
int main_1726_dijkstra();

namespace robot {
namespace {

Grid grid_from_bits(int rows, int cols, unsigned blocked) {
  Grid grid(rows, cols);
  for (const Cell cell : grid.cells()) {
    if ((blocked >> (cell.row * cols + cell.col) & 1) != 0) grid.block(cell);
  }
  return grid;
}

std::vector<Pose> poses_in(const std::vector<Cell>& region) {
  std::vector<Pose> poses;
  for (const Cell cell : region) {
    for (const Heading heading : {Heading::east, Heading::west, Heading::south, Heading::north}) {
      poses.push_back({cell, heading});
    }
  }
  return poses;
}

class RobotReferences : public testing::Test {
 protected:
  void compare_on_every_trip(const Grid& grid) {
    Trip trip{grid, {}, {}};
    for (const std::vector<Cell>& region : grid.regions()) {
      const std::vector<Pose> poses = poses_in(region);
      for (const Pose start : poses) {
        for (const Pose goal : poses) {
          trip.start = start;
          trip.goal = goal;
          ASSERT_TRUE(references_.agree_on(trip.text()));
        }
      }
    }
  }

  Comparison references_{main_1726_bfs, main_1726_dijkstra};
};

TEST_F(RobotReferences, GiveTheOfficialAnswer) {
  references_.expect_official_answers("1726", 1);
}

TEST_F(RobotReferences, AgreeOnEveryInputOfUpToEightCells) {
  for (int rows = 1; rows <= 8; ++rows) {
    for (int cols = 1; rows * cols <= 8; ++cols) {
      for (unsigned blocked = 0; blocked < 1U << rows * cols; ++blocked) {
        ASSERT_NO_FATAL_FAILURE(compare_on_every_trip(grid_from_bits(rows, cols, blocked)));
      }
    }
  }
  // A region of k cells has 16 k^2 trips.
  EXPECT_EQ(references_.inputs(), 274'576);
}

TEST_F(RobotReferences, AgreeOnRandomGridsOfAllSizes) {
  const struct {
    int min_side, max_side, count;
  } batches[] = {{3, 10, 8000}, {1, 30, 1000}, {1, kMaxSide, 100}, {kMaxSide, kMaxSide, 20}};
  kit::Random random(1726);
  for (const auto& batch : batches) {
    for (int i = 0; i < batch.count; ++i) {
      const int rows = random.between(batch.min_side, batch.max_side);
      const int cols = random.between(batch.min_side, batch.max_side);
      const int wall_percent = random.between(0, 45);
      ASSERT_TRUE(references_.agree_on(random_trip(random, rows, cols, wall_percent).text()));
    }
  }
  // No route on an open grid takes more than 33 + 33 goes and 5 turns, so walls forced detours.
  EXPECT_GT(*references_.answers().rbegin(), 71);
}

TEST_F(RobotReferences, AgreeOnALongWindingRoute) {
  Grid grid(kMaxSide - 1, kMaxSide);
  for (const Cell cell : grid.cells()) {
    const int gap = cell.row % 4 == 1 ? kMaxSide - 1 : 0;
    if (cell.row % 2 == 1 && cell.col != gap) grid.block(cell);
  }
  const Trip trip{grid, {{0, 0}, Heading::east}, {{kMaxSide - 2, 0}, Heading::west}};
  ASSERT_TRUE(references_.agree_on(trip.text()));
  // 50 rows of 33 commands, and between each two a turn, a go and a turn.
  EXPECT_EQ(*references_.answers().begin(), 50 * 33 + 49 * 3);
}

}  // namespace
}  // namespace robot

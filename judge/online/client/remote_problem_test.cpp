#include "online/client/remote_problem.hpp"

#include <gmock/gmock.h>

#include "base/error.hpp"

namespace judge::server {
namespace {

std::string chosen(const std::string& wanted, const fs::path& file) {
  return choose_problem({{"1726", "A", "Robot"}, {"maze", "B", "The Maze"}}, wanted, file).id;
}

TEST(RemoteProblems, AnIdALabelOrANameChoosesOne) {
  EXPECT_EQ(chosen("b", "/x/1726.c"), "maze");
  EXPECT_EQ(chosen("ROBOT", "/x/main.c"), "1726");
  EXPECT_EQ(chosen("", "/x/boj1726.c"), "1726");
  EXPECT_EQ(chosen("", "/1726/B.c"), "maze");
  EXPECT_EQ(chosen("", "/maze/main.c"), "maze");
  EXPECT_EQ(choose_problem({{"maze", "A", "The Maze"}}, "", "/x/main.c").id, "maze");
}

TEST(RemoteProblems, NothingIsGuessed) {
  for (const char* file : {"/x/main.c", "/x/17260.c", "/x/amazed.c", "/x/maze_1726.c"})
    EXPECT_THROW(chosen("", file), UserError) << file;
  EXPECT_THAT([] { chosen("C", "/x/maze.c"); },
              ::testing::ThrowsMessage<UserError>(::testing::HasSubstr("-p A (Robot) or -p B")));
  EXPECT_THROW(choose_problem({}, "", "/x/a.c"), UserError);
}

}  // namespace
}  // namespace judge::server

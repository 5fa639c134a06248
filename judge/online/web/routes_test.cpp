#include "online/web/routes.hpp"

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "tests/support/files.hpp"

namespace judge::web {
namespace {

TEST(WebRoutes, EachHasARowInTheTableOfAccess) {
  const fs::path table = fs::path(__FILE__).parent_path() / "../../../tests/online/access.txt";
  std::vector<std::string> listed;
  for (const std::string& line : split(testing::read_text(table), '\n')) {
    const std::vector<std::string> words = split_words(line);
    if (!words.empty() && words[0] != "#") listed.push_back(words[0] + " " + words[1]);
  }
  std::vector<std::string> served;
  for (const Route& route : all_routes()) served.push_back(route.method + " " + route.path);
  EXPECT_THAT(listed, ::testing::UnorderedElementsAreArray(served));
}

}  // namespace
}  // namespace judge::web

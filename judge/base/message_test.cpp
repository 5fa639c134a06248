#include "base/message.hpp"

#include <gtest/gtest.h>

#include "base/error.hpp"
#include "base/wire.hpp"

namespace judge {
namespace {

TEST(Message, KeepsItsIdApartFromItsValues) {
  const Message message = msg("{} takes {} s, not {}", std::string("a.c"), 0.25, -3);
  EXPECT_EQ(message.id(), "{} takes {} s, not {}");
  EXPECT_EQ(message.values().size(), 3);
  EXPECT_EQ(message.english(), "a.c takes 0.25 s, not -3");
}

TEST(Message, NeverTakesAValueForAPattern) {
  EXPECT_EQ(msg("{1} {{{0}}}", "{1}", msg("got {}", "{}")).english(), "got {} {{1}}");
  EXPECT_EQ(Message::verbatim("{{}} {0}").english(), "{{}} {0}");
}

TEST(Message, LeavesAPlaceThatHasNoValue) {
  EXPECT_EQ(Message("{} {7} {} {", {Message::verbatim("a")}).english(), "a {7} {} {");
}

TEST(Message, ChoosesThePluralByTheCount) {
  const auto passed = [](int total) {
    return plural(total, "{1} of one test", "{1} of {0} tests", 0).english();
  };
  EXPECT_EQ(passed(0), "0 of 0 tests");
  EXPECT_EQ(passed(1), "0 of one test");
  EXPECT_EQ(passed(2), "0 of 2 tests");
}

TEST(Message, ListsChoices) {
  using Texts = std::vector<std::string>;
  EXPECT_EQ(one_of(Texts{"a"}).english(), "a");
  EXPECT_EQ(one_of(Texts{"a", "b", "c"}).english(), "a, b or c");
  EXPECT_TRUE(one_of(Texts{}).empty());
}

TEST(Message, SurvivesTheCache) {
  const Message message = plural(2, "{} test: {}", "{} tests: {}", msg("got {}", 7));
  EXPECT_EQ(wire::decode<Message>(wire::encode(message)), message);
}

TEST(Message, CountsThePlacesOfAPattern) {
  EXPECT_EQ(count_values("{} and {} {{}}"), 2);
  EXPECT_EQ(count_values("{2} {0}"), 3);
  EXPECT_EQ(count_values("{:g}"), -1);
  EXPECT_EQ(count_values("a } b"), -1);
}

TEST(Error, ReadsAsPlaceCauseAndFixInEnglish) {
  const UserError error("a.yaml:3", msg("{} is missing", "name"), msg("add it"));
  EXPECT_STREQ(error.what(), "a.yaml:3: name is missing\n  fix: add it");
  EXPECT_EQ(error.summary().english(), "a.yaml:3: name is missing");
}

}  // namespace
}  // namespace judge

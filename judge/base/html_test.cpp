#include "base/html.hpp"

#include <gtest/gtest.h>

#include <cstdint>

namespace judge {
namespace {

TEST(Html, ValuesAreEscapedOnceAndNeverReadAsAPattern) {
  const Html inner = html("<b>{}</b>", "<{0}'&");
  EXPECT_EQ(html("<p title='{1}'>{0}{1}", inner, INT64_MIN).text(),
            "<p title='-9223372036854775808'><b>&#60;{0}&#39;&#38;</b>-9223372036854775808");
}

TEST(Html, ADoubledBraceIsOne) {
  EXPECT_EQ(html("{{{}}} {{0}}", "{{").text(), "{{{} {0}");
}

}  // namespace
}  // namespace judge

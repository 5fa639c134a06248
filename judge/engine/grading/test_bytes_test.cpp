#include "engine/grading/test_bytes.hpp"

#include <gtest/gtest.h>

#include "tests/support/temp_dir.hpp"

namespace judge {
namespace {

using namespace std::string_literals;

TEST(TestBytes, LoseOnlyWhatEditorsAdd) {
  const struct {
    const char* why;
    std::string bytes, in_package, in_plain_folder;
  } cases[] = {{"clean", "1\n", "1\n", "1\n"},
               {"CRLF", "1\r\n2\r3\r\n", "1\r\n2\r3\r\n", "1\n2\r3\n"},
               {"Notepad",
                "\xef\xbb\xbf"
                "1\r\n",
                "1\n", "1\n"},
               {"a mark alone", "\xef\xbb\xbf", "", ""},
               {"CP949", "\xb0\xa1\n", "\xb0\xa1\n", "\xb0\xa1\n"},
               {"binary",
                "\xff\xfe"
                "1\0\r\n"s,
                "\xff\xfe"
                "1\0\r\n"s,
                "\xff\xfe"
                "1\0\r\n"s}};
  Spool spool;
  for (const auto& c : cases) {
    EXPECT_EQ(settled_bytes(Blob(c.bytes), LineEnds::keep, spool).text(), c.in_package) << c.why;
    EXPECT_EQ(settled_bytes(Blob(c.bytes), LineEnds::to_lf, spool).text(), c.in_plain_folder)
        << c.why;
  }
}

TEST(TestBytes, OneCrlfIsFoundAnywhere) {
  const testing::TempDir temp;
  const std::string line(128 * kKiB - 1, 'x');
  EXPECT_TRUE(has_crlf(Blob::of_file(temp.write("1.in", line + "\r\n" + line))));
  EXPECT_FALSE(has_crlf(Blob::of_file(temp.write("2.in", line + "\r" + line + "\n"))));
}

TEST(TestBytes, ALargeFileKeepsItsNameAndLosesACrAtTheEndOfAPiece) {
  const testing::TempDir temp;
  const std::string line(64 * kKiB - 1, 'x');
  const fs::path file = temp.write("1.in", line + "\r\n" + line + "\r\n");
  Spool spool;
  const Blob settled = settled_bytes(Blob::of_file(file), LineEnds::to_lf, spool);
  EXPECT_EQ(settled.text(), line + '\n' + line + '\n');
  EXPECT_EQ(settled.size(), 2 * line.size() + 2);
  EXPECT_EQ(settled.path(), file);
}

}  // namespace
}  // namespace judge

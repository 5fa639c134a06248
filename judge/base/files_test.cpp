// Files, and the bytes that go into them: blobs, hashes and the wire encoding.

#include "base/files.hpp"

#include <gmock/gmock.h>

#include "base/blob.hpp"
#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/wire.hpp"
#include "tests/support/temp_dir.hpp"

namespace judge {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::ThrowsMessage;

class Files : public ::testing::Test {
 protected:
  testing::TempDir temp;
  const fs::path& root = temp.path();
};

TEST_F(Files, ErrorsSayWhereWhyAndWhatToDo) {
  const auto refused = [](const char* text) { return ThrowsMessage<UserError>(HasSubstr(text)); };
  EXPECT_THAT([&] { read_file(root / "absent"); }, refused("absent: no such file\n  fix: "));
  EXPECT_THAT([&] { read_file(root); }, refused("is a folder"));
  EXPECT_THAT([&] { write_file(temp.write("a", "") / "b", ""); }, refused("cannot be written"));
  EXPECT_FALSE(try_read_file(root));
}

TEST_F(Files, ReadingStopsJustPastTheLimit) {
  const std::size_t size = read_file(temp.write("a", std::string(kMiB, 'x')), 64 * kKiB).size();
  EXPECT_GT(size, 64 * kKiB);
  EXPECT_LT(size, kMiB);
}

TEST_F(Files, AnAtomicFileAppearsWholeOrNotAtAll) {
  const fs::path path = temp.write("a", "old");
  for (const bool commit : {false, true}) {
    {
      AtomicFile file(path);
      write_all(file.fd(), "new");
      EXPECT_EQ(read_file(path), "old");
      if (commit) file.commit();
    }
    EXPECT_EQ(read_file(path), commit ? "new" : "old");
    EXPECT_THAT(list_folder(root), ElementsAre(path));
  }
}

TEST_F(Files, ListsAreOrderedAndSkipHiddenFilesAndLinkedFolders) {
  for (const char* name : {"b", "B", "a/2", "a/10", ".hidden", ".git/x"}) temp.write(name, "");
  fs::create_symlink(".", root / "loop");
  EXPECT_THAT(list_files_below(root), ElementsAre("B", "a/10", "a/2", "b"));
  EXPECT_THAT(list_folder(root / "absent"), IsEmpty());
}

TEST_F(Files, PathsAreComparedByWholeNames) {
  fs::create_symlink(temp.write("real/a", "").parent_path(), root / "link");
  EXPECT_EQ(resolved(root / "link/./absent/"), root / "real/absent");
  EXPECT_EQ(resolved("/"), "/");
  EXPECT_TRUE(is_within("/a/b", "/a"));
  EXPECT_TRUE(is_within("/a", "/a"));
  EXPECT_TRUE(is_within("/a/b", "/a/"));
  EXPECT_FALSE(is_within("/ab", "/a"));
  EXPECT_FALSE(is_within("/", "/a"));
}

TEST_F(Files, AStampChangesWithTheFile) {
  EXPECT_EQ(file_stamp(root / "a"), "");
  const std::string before = file_stamp(temp.write("a", "1"));
  fs::last_write_time(root / "a", fs::last_write_time(root / "a") - std::chrono::hours(1));
  EXPECT_NE(file_stamp(root / "a"), before);
}

TEST_F(Files, BlobsReadAlikeWhereverTheyAreKept) {
  for (const std::size_t size : {std::size_t{0}, std::size_t{70000}, std::size_t{5 * kMiB}}) {
    const std::string bytes = "<" + std::string(size, 'x') + ">";
    const fs::path file = temp.write("a", bytes);
    const auto padded = std::make_shared<const UniqueFd>(open_anonymous_file());
    write_all(padded->get(), "ab" + bytes + "c");
    for (const Blob& blob : {Blob(bytes), Blob::of_file(file), Blob::of_range(padded, 2, size + 2),
                             Blob::drain(open_for_reading(file).get())}) {
      EXPECT_EQ(blob.size(), bytes.size());
      EXPECT_EQ(blob.head(1) + blob.tail(1), "<>");
      EXPECT_TRUE(blob.text() == bytes);
      EXPECT_TRUE(blob == Blob(bytes));
      EXPECT_FALSE(blob == Blob(bytes + "!"));
      EXPECT_FALSE(blob == Blob(bytes.substr(0, size + 1) + "!"));
      const UniqueFd sealed = blob.sealed_copy();
      EXPECT_EQ(::write(sealed.get(), "!", 1), -1);
      EXPECT_TRUE(read_all(sealed.get(), UINT64_MAX) == bytes);
    }
  }
}

TEST(Hash, IsWhatB2sumPrints) {
  EXPECT_EQ(hash_of(Blob("abc")),
            "bddd813c634239723171ef3fee98579b94964e3bb1cb3e427262c8c068d52319");
}

TEST(Hash, FramesEachValue) {
  using Words = std::vector<std::string>;
  EXPECT_NE(Hasher().add("ab").add("c").finish(), Hasher().add("a").add("bc").finish());
  EXPECT_NE(Hasher().add(1).add(23).finish(), Hasher().add(12).add(3).finish());
  EXPECT_NE(Hasher().add(Words{"a"}).add(Words{}).finish(),
            Hasher().add(Words{}).add(Words{"a"}).finish());
  EXPECT_NE(Hasher().add(FileSet{{"a", Blob("1")}}).finish(),
            Hasher().add(FileSet{{"b", Blob("1")}}).finish());
}

struct Message {
  int number = 0;
  std::vector<std::string> words;

  void fields(auto& visit) { visit(number, words); }
};

TEST(Wire, DecodesWholeMessagesOnly) {
  const std::string bytes = wire::encode(Message{-7, {"a", "", "bc"}});
  EXPECT_EQ(wire::decode<Message>(bytes).number, -7);
  EXPECT_THAT(wire::decode<Message>(bytes).words, ElementsAre("a", "", "bc"));
  for (std::size_t size = 0; size < bytes.size(); ++size) {
    EXPECT_THROW(wire::decode<Message>(bytes.substr(0, size)), wire::Malformed) << size;
  }
  EXPECT_THROW(wire::decode<Message>(bytes + "x"), wire::Malformed);
  EXPECT_THROW(wire::decode<Message>(std::string(64, '\xff')), wire::Malformed);
}

}  // namespace
}  // namespace judge

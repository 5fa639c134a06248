#include "engine/toolchain/cache.hpp"

#include <gtest/gtest.h>
#include <sys/stat.h>

#include "base/parallel.hpp"
#include "tests/support/temp_dir.hpp"

namespace judge {
namespace {

FileSet one_file(std::size_t size, char fill = 'x') {
  return {{"file", Blob(std::string(size, fill))}};
}

class CacheTest : public ::testing::Test {
 protected:
  std::vector<fs::path> entries() const {
    std::vector<fs::path> paths = list_folder(folder / "v1");
    std::erase_if(paths, [](const fs::path& path) { return path.filename().native().size() < 64; });
    return paths;
  }

  testing::TempDir temp;
  fs::path folder = temp.path() / "deep/cache";
  Cache cache{folder};
};

TEST_F(CacheTest, GivesBackWhatWasStored) {
  const FileSet sets[] = {
      {},
      {{"empty", Blob()}, {"a/b", Blob("abc")}, {"odd", Blob(std::string(70001, '\0'))}},
      {{"a", Blob("1")}, {"large", Blob(std::string(5 * kMiB + 3, 'y'))}, {"z", Blob("2")}},
  };
  EXPECT_FALSE(cache.load("../any key"));
  for (const FileSet& files : sets) {
    cache.store("../any key", files);
    EXPECT_TRUE(Cache(folder).load("../any key") == files) << files.size();
  }
  EXPECT_TRUE(cache.contains("../any key"));
  EXPECT_FALSE(cache.contains("another key"));
}

TEST_F(CacheTest, FoldersArePrivate) {
  cache.store("key", one_file(1));
  EXPECT_EQ(fs::status(folder).permissions(), fs::perms{0700});
  EXPECT_EQ(fs::status(entries().at(0)).permissions(), fs::perms{0644});
}

TEST_F(CacheTest, AnyDamageIsAMiss) {
  cache.store("key", {{"a", Blob("first file")}, {"b", Blob(std::string(9, '\0'))}});
  const fs::path entry = entries().at(0);
  const std::string whole = read_file(entry);
  for (std::size_t at = 0; at < whole.size(); ++at) {
    std::string changed = whole;
    changed[at] ^= '\x80';
    for (const std::string& bytes : {changed, whole.substr(0, at), whole + whole.substr(at)}) {
      write_file(entry, bytes);
      EXPECT_FALSE(cache.load("key")) << at;
    }
  }
  fs::remove(entry);
  ASSERT_EQ(::mkfifo(entry.c_str(), 0644), 0);
  EXPECT_FALSE(cache.load("key"));
  cache.store("key", one_file(1));
  EXPECT_TRUE(cache.load("key"));
}

TEST_F(CacheTest, AnEntryUnderAnotherNameIsAMiss) {
  cache.store("one", one_file(1));
  cache.store("two", one_file(2));
  const std::vector<fs::path> paths = entries();
  fs::rename(paths.at(0), paths.at(1));
  EXPECT_FALSE(cache.load("one") || cache.load("two"));
}

TEST_F(CacheTest, OneThatCannotBeWrittenOnlyMisses) {
  for (const Cache& useless : {Cache::disabled(), Cache(temp.write("file", "") / "cache")}) {
    useless.store("key", one_file(1));
    useless.store_large("large", Blob("bytes"));
    EXPECT_FALSE(useless.load("key"));
    EXPECT_FALSE(useless.find_large("large"));
    EXPECT_FALSE(useless.try_lock("lock"));
  }
}

TEST_F(CacheTest, DropsTheLeastRecentlyUsedAndNothingElse) {
  const Cache small(folder, kMiB);
  const fs::path stranger = temp.write("deep/cache/v1/notes.txt", "mine");
  small.store("favourite", one_file(100 * kKiB));
  small.store_large("large favourite", Blob("bytes"));
  for (int i = 0; i < 30; ++i) {
    if (i == 15) fs::remove(folder / "v1/usage");
    small.store(std::to_string(i), one_file(100 * kKiB));
    ASSERT_TRUE(small.load("favourite") && small.find_large("large favourite")) << i;
    std::uint64_t total = 0;
    for (const fs::path& entry : entries()) total += fs::file_size(entry);
    ASSERT_LE(total, kMiB) << i;
  }
  small.store("too large", one_file(kMiB));
  EXPECT_FALSE(small.load("too large"));
  EXPECT_FALSE(small.load("0"));
  EXPECT_TRUE(small.load("29"));
  EXPECT_TRUE(is_file(stranger));
}

TEST_F(CacheTest, ALargeFileIsRefusedOnceChanged) {
  cache.store_large("key", Blob("bytes"));
  const fs::path file = cache.find_large("key").value_or("");
  EXPECT_EQ(read_file(file), "bytes");
  write_file(file, "BYTES");
  EXPECT_FALSE(cache.find_large("key"));
}

TEST_F(CacheTest, ReadersSeeWholeEntriesWhileOthersWrite) {
  parallel_for(100, 4, [&](std::size_t item, std::size_t) {
    cache.store("key", one_file(100000, item % 2 == 0 ? 'a' : 'b'));
    const auto loaded = cache.load("key");
    EXPECT_TRUE(loaded == one_file(100000, 'a') || loaded == one_file(100000, 'b'));
  });
  EXPECT_EQ(entries().size(), 1U);
}

TEST_F(CacheTest, ALockHasOneHolder) {
  UniqueFd held = cache.try_lock("job");
  EXPECT_TRUE(held);
  EXPECT_FALSE(cache.try_lock("job"));
  held.reset();
  EXPECT_TRUE(cache.try_lock("job"));
}

}  // namespace
}  // namespace judge

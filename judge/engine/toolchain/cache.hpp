#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

#include "base/file_set.hpp"

namespace judge {

// Sets of files by key, kept on disk between runs. Entries appear atomically and are checked when
// read, so any number of threads and processes may share a folder. A damaged, full or read-only
// cache only misses: nothing here throws for it. The least recently used entries go first.
class Cache {
 public:
  static constexpr std::uint64_t kDefaultCapacity = 2048 * kMiB;

  // $JUDGE_CACHE, else $XDG_CACHE_HOME/judge, else ~/.cache/judge; empty when there is no home.
  static fs::path default_folder();
  // Reads and writes nothing.
  static Cache disabled() { return Cache(fs::path()); }

  // The folder is made by the first store().
  explicit Cache(const fs::path& folder = default_folder(),
                 std::uint64_t capacity_bytes = kDefaultCapacity);

  bool enabled() const { return !folder_.empty(); }
  const fs::path& folder() const { return folder_; }

  // A key is any text that covers all that the entry depends on, such as a Hasher's result.
  std::optional<FileSet> load(std::string_view key) const;
  void store(std::string_view key, const FileSet& files) const;
  // A cheap guess at whether load() would succeed: the entry is not checked.
  bool contains(std::string_view key) const { return enabled() && is_file(path_of(key)); }

  // For a file too large to read on every use, which is handed on by its path. It is checked by
  // its size and date alone.
  std::optional<fs::path> find_large(std::string_view key) const;
  void store_large(std::string_view key, const Blob& content) const;

  // Holds the lock of that name until the descriptor is closed. None when another holds it, or
  // when the cache cannot be written.
  UniqueFd try_lock(std::string_view name) const;

 private:
  using Writer = std::function<void(int fd, const fs::path& path)>;

  fs::path path_of(std::string_view key) const;
  void write(std::string_view key, const Writer& writer) const;
  void count_usage(std::uint64_t added_bytes) const;

  fs::path folder_;
  std::uint64_t capacity_bytes_;
};

}  // namespace judge

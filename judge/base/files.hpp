#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/unique_fd.hpp"

namespace judge {

namespace fs = std::filesystem;

inline constexpr std::uint64_t kKiB = 1024;
inline constexpr std::uint64_t kMiB = 1024 * kKiB;

// Opens a file that the user named or wrote. Throws UserError.
UniqueFd open_for_reading(const fs::path& path);

// Reads up to `size` bytes; 0 means the end.
std::size_t read_some(int fd, char* buffer, std::size_t size, std::string_view name = {});

// Reads to the end, or stops once it has more than `max_bytes`.
std::string read_all(int fd, std::uint64_t max_bytes, std::string_view name = {});
std::string read_file(const fs::path& path, std::uint64_t max_bytes = UINT64_MAX);
std::optional<std::string> try_read_file(const fs::path& path);

// `name` is for errors, and is left out for a temporary file.
void write_all(int fd, std::string_view bytes, std::string_view name = {});

// Writes a file that the user asked for, such as a report, making its folder. Throws UserError.
void write_file(const fs::path& path, std::string_view bytes);

// A file that appears under its name whole, on commit(), or not at all.
class AtomicFile {
 public:
  explicit AtomicFile(fs::path path);
  AtomicFile(const AtomicFile&) = delete;
  ~AtomicFile();

  int fd() const { return fd_.get(); }
  void commit();

 private:
  fs::path path_;
  std::string temporary_;
  UniqueFd fd_;
};

// A file on disk with no name, which vanishes with its last descriptor.
UniqueFd open_anonymous_file();

// These answer false for a path that cannot be examined.
bool is_file(const fs::path& path);
bool is_folder(const fs::path& path);

// Entries in byte order of their names, without hidden ones. Empty when there is no such folder.
std::vector<fs::path> list_folder(const fs::path& folder);

// list_folder(), with what the listing itself tells of each entry, which saves examining it.
struct FolderEntry {
  std::string name;
  // Both are false when in doubt, and for a link.
  bool is_plain_file = false;
  bool is_plain_folder = false;
};
std::vector<FolderEntry> scan_folder(const fs::path& folder);

// Every file at or below `folder` by the same rules, relative to it. Links to folders are skipped.
std::vector<fs::path> list_files_below(const fs::path& folder);

// Absolute, with links resolved as far as the path exists.
fs::path resolved(const fs::path& path);

// Whether `path` is `folder` or lies below it, going by their text alone.
bool is_within(const fs::path& path, const fs::path& folder);

// The path as a user would type it: relative to the current folder when it lies below that.
std::string display_path(const fs::path& path);

// From now on, display_path() shows what lies in `folder` as lying in `name`: an unpacked archive.
void display_as(const fs::path& folder, const std::string& name);

// Size and modification time: changes when the file does. Empty for a missing file.
std::string file_stamp(const fs::path& path);

// The variable's value, or "" when it is not set.
std::string environment(const char* name);

}  // namespace judge

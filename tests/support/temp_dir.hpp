#pragma once

#include <filesystem>
#include <string_view>

namespace judge::testing {

// A new, private folder, removed with all that is in it on destruction.
class TempDir {
 public:
  TempDir();
  ~TempDir();
  TempDir(const TempDir&) = delete;
  TempDir& operator=(const TempDir&) = delete;

  // Absolute and free of symbolic links.
  const std::filesystem::path& path() const { return path_; }

  // Writes or replaces a file, making its parent folders, and returns its full path.
  std::filesystem::path write(const std::filesystem::path& relative, std::string_view text) const;

 private:
  std::filesystem::path path_;
};

}  // namespace judge::testing

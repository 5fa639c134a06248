#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"
#include "base/message.hpp"

struct zip;

namespace judge {

bool has_zip_extension(const fs::path& path);

// A zip from a stranger. Its faults are UserErrors. For one thread at a time.
class ZipReader {
 public:
  struct Entry {
    // In UTF-8, with forward slashes, whatever system made the zip. It may lead anywhere.
    std::string name;
    std::uint64_t size = 0;  // as stated; read() gives no more
    std::uint64_t index = 0;
    bool is_link = false;  // its content is then the target
    bool is_executable = false;
    std::int64_t modified = 0;  // in seconds
  };

  explicit ZipReader(const fs::path& file);
  // `name` is for messages.
  ZipReader(std::string name, std::string bytes);
  ZipReader(const ZipReader&) = delete;
  ~ZipReader();

  // Without folders.
  const std::vector<Entry>& entries() const { return entries_; }

  void read(const Entry& entry, const std::function<void(std::string_view)>& sink) const;
  std::string read(const Entry& entry) const;

 private:
  void list_entries();
  [[noreturn]] void fail(const Message& cause) const;

  std::string name_;
  std::string bytes_;
  std::unique_ptr<zip, void (*)(zip*)> archive_;
  std::vector<Entry> entries_;
};

}  // namespace judge

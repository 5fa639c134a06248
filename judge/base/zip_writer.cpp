#include "base/zip_writer.hpp"

#include <sys/stat.h>
#include <zip.h>

#include <algorithm>
#include <cstring>
#include <ctime>
#include <exception>
#include <list>
#include <memory>
#include <optional>
#include <tuple>

#include "base/error.hpp"
#include "base/interrupt.hpp"

namespace judge {
namespace {

// libzip pulls the bytes through serve() while it closes the archive.
struct Feed {
  Blob content;
  std::exception_ptr& failure;
  std::optional<BlobReader> reader;
  std::string_view pending;

  zip_int64_t read(void* buffer, zip_uint64_t size) {
    throw_if_interrupted();
    if (pending.empty() && reader) pending = reader->next();
    const std::size_t count = pending.copy(static_cast<char*>(buffer), size);
    pending.remove_prefix(count);
    return static_cast<zip_int64_t>(count);
  }

  zip_int64_t answer(void* data, zip_uint64_t size, zip_source_cmd_t command) {
    switch (command) {
      case ZIP_SOURCE_OPEN:
        reader.emplace(content);
        pending = {};
        return 0;
      case ZIP_SOURCE_READ:
        return read(data, size);
      case ZIP_SOURCE_CLOSE:
        reader.reset();
        return 0;
      case ZIP_SOURCE_STAT: {
        auto* status = static_cast<zip_stat_t*>(data);
        zip_stat_init(status);
        status->size = content.size();
        status->valid = ZIP_STAT_SIZE;
        return sizeof(zip_stat_t);
      }
      case ZIP_SOURCE_ERROR: {
        const int codes[] = {ZIP_ER_READ, 0};
        std::memcpy(data, codes, sizeof codes);
        return sizeof codes;
      }
      case ZIP_SOURCE_SUPPORTS:
        return ZIP_SOURCE_SUPPORTS_READABLE;
      default:
        return 0;
    }
  }
};

zip_int64_t serve(void* state, void* data, zip_uint64_t size, zip_source_cmd_t command) {
  Feed& feed = *static_cast<Feed*>(state);
  try {
    return feed.answer(data, size, command);
  } catch (...) {
    feed.failure = std::current_exception();
    return -1;
  }
}

// A zip holds local time, so this is the same date in every time zone.
std::time_t fixed_time() {
  std::tm noon{.tm_hour = 12, .tm_mday = 1, .tm_year = 100, .tm_isdst = -1};
  return std::mktime(&noon);
}

}  // namespace

void write_zip(const fs::path& path, const ZipFiles& files) {
  constexpr int kCompressionLevel = 6;
  std::exception_ptr failure;
  std::list<Feed> feeds;
  int code = 0;
  std::unique_ptr<zip_t, void (*)(zip_t*)> archive(
      zip_open(path.c_str(), ZIP_CREATE | ZIP_TRUNCATE, &code), zip_discard);
  const auto fail = [&] {
    if (failure) std::rethrow_exception(failure);
    throw UserError(display_path(path),
                    archive ? msg("cannot be written: {}", zip_strerror(archive.get()))
                            : msg("cannot be written"),
                    msg("name a place that you may write to, on a disk with room"));
  };
  if (!archive) fail();
  const std::time_t time = fixed_time();
  for (const auto& [name, file] : files) {
    feeds.push_back({file.content, failure});
    zip_source_t* source = zip_source_function(archive.get(), serve, &feeds.back());
    const zip_int64_t index = zip_file_add(archive.get(), name.c_str(), source, ZIP_FL_ENC_GUESS);
    if (index < 0) {
      zip_source_free(source);
      fail();
    }
    const zip_uint32_t mode = name.ends_with('/') ? S_IFDIR | 0755
                              : file.is_link      ? S_IFLNK | 0777
                                                  : S_IFREG | (file.is_executable ? 0755 : 0644);
    if (zip_file_set_mtime(archive.get(), index, time, 0) != 0 ||
        zip_set_file_compression(archive.get(), index, ZIP_CM_DEFLATE, kCompressionLevel) != 0 ||
        zip_file_set_external_attributes(archive.get(), index, 0, ZIP_OPSYS_UNIX, mode << 16U) !=
            0) {
      fail();
    }
  }
  if (zip_close(archive.get()) != 0) fail();
  std::ignore = archive.release();  // zip_close() has freed it
}

}  // namespace judge

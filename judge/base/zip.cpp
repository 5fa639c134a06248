#include "base/zip.hpp"

#include <sys/stat.h>
#include <zip.h>

#include <array>

#include "base/error.hpp"
#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

constexpr std::int64_t kMaxEntries = 100'000;

class ZipError {
 public:
  ZipError() { zip_error_init(&error_); }
  ZipError(const ZipError&) = delete;
  ~ZipError() { zip_error_fini(&error_); }

  zip_error_t* get() { return &error_; }
  Message text() { return Message::verbatim(to_lower(zip_error_strerror(&error_))); }

 private:
  zip_error_t error_{};
};

zip* open_source(zip_source_t* source, ZipError& error) {
  zip* archive =
      source == nullptr ? nullptr : zip_open_from_source(source, ZIP_RDONLY, error.get());
  if (archive == nullptr) zip_source_free(source);
  return archive;
}

// macOS stores names decomposed: each Hangul syllable as its two or three letters.
std::string portable_name(std::string_view raw) {
  const std::string text = is_utf8(raw) ? to_nfc(raw) : decode_text(raw).text;
  const std::string name = replace_all(text, "\\", "/");
  std::size_t start = 0;
  while (name.compare(start, 2, "./") == 0) start += 2;
  return name.substr(start);
}

}  // namespace

bool has_zip_extension(const fs::path& path) {
  return to_lower(path.extension().native()) == ".zip";
}

ZipReader::ZipReader(const fs::path& file)
    : name_(display_path(file)), archive_(nullptr, zip_discard) {
  open_for_reading(file);
  ZipError error;
  archive_.reset(open_source(zip_source_file_create(file.c_str(), 0, -1, error.get()), error));
  if (!archive_) fail(error.text());
  list_entries();
}

ZipReader::ZipReader(std::string name, std::string bytes)
    : name_(std::move(name)), bytes_(std::move(bytes)), archive_(nullptr, zip_discard) {
  ZipError error;
  archive_.reset(
      open_source(zip_source_buffer_create(bytes_.data(), bytes_.size(), 0, error.get()), error));
  if (!archive_) fail(error.text());
  list_entries();
}

ZipReader::~ZipReader() = default;

void ZipReader::fail(const Message& cause) const {
  throw UserError(name_, msg("cannot be read as a zip: {}", cause),
                  msg("download or make it again, with no password"));
}

void ZipReader::list_entries() {
  const std::int64_t count = zip_get_num_entries(archive_.get(), 0);
  if (count > kMaxEntries) {
    throw UserError(name_, msg("holds more than 100,000 files"),
                    msg("leave out what is not needed"));
  }
  for (std::int64_t index = 0; index < count; ++index) {
    zip_stat_t status;
    if (zip_stat_index(archive_.get(), index, ZIP_FL_ENC_RAW, &status) != 0) {
      fail(Message::verbatim(zip_strerror(archive_.get())));
    }
    std::uint8_t system = 0;
    std::uint32_t attributes = 0;
    zip_file_get_external_attributes(archive_.get(), index, 0, &system, &attributes);
    const mode_t mode = system == ZIP_OPSYS_UNIX ? attributes >> 16 : 0;
    std::string name = portable_name(status.name);
    if (name.empty() || name.ends_with('/') || S_ISDIR(mode)) continue;
    entries_.push_back({std::move(name), status.size, static_cast<std::uint64_t>(index),
                        S_ISLNK(mode), (mode & S_IXUSR) != 0, status.mtime});
  }
}

void ZipReader::read(const Entry& entry, const std::function<void(std::string_view)>& sink) const {
  const std::string name = printable_line(entry.name);
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
      zip_fopen_index(archive_.get(), entry.index, 0), zip_fclose);
  if (!file) fail(msg("{}: {}", name, to_lower(zip_strerror(archive_.get()))));
  std::array<char, 64 * kKiB> buffer;
  for (std::uint64_t left = entry.size;;) {
    throw_if_interrupted();
    const std::int64_t count = zip_fread(file.get(), buffer.data(), buffer.size());
    if (count < 0) fail(msg("{}: {}", name, to_lower(zip_file_strerror(file.get()))));
    if (static_cast<std::uint64_t>(count) > left) fail(msg("{} is larger than it claims", name));
    if (count == 0 && left > 0) fail(msg("{} is cut short", name));
    if (count == 0) return;
    left -= count;
    sink({buffer.data(), static_cast<std::size_t>(count)});
  }
}

std::string ZipReader::read(const Entry& entry) const {
  std::string bytes;
  read(entry, [&](std::string_view piece) { bytes += piece; });
  return bytes;
}

}  // namespace judge

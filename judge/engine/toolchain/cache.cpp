// Each entry is a file, FOLDER/v1/HASH, whose access time is its last use. Beside them, the length
// of the file `usage` counts the blocks that they take. A store appends to it, which needs no lock,
// and the folder is scanned only when that count passes the capacity.

#include "engine/toolchain/cache.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <ctime>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "engine/toolchain/cache_entry.hpp"

namespace judge {
namespace {

constexpr const char* kFormatFolder = "v1";
constexpr std::uint64_t kBlockBytes = 4 * kKiB;
constexpr std::size_t kHashLength = 64;
// A pipe or a link in place of one of our files must not block us or lead elsewhere.
constexpr int kOpenFlags = O_CLOEXEC | O_NONBLOCK | O_NOFOLLOW;

std::uint64_t blocks_of(std::uint64_t bytes) {
  return bytes / kBlockBytes + 1;
}

// A failure shows when a file is made there.
void make_private_folder(const fs::path& folder) {
  if (::mkdir(folder.c_str(), 0700) == 0 || errno != ENOENT || !folder.has_relative_path()) return;
  make_private_folder(folder.parent_path());
  ::mkdir(folder.c_str(), 0700);
}

// None unless `fd` is a regular file.
std::optional<struct stat> status_of(const UniqueFd& fd) {
  struct stat status {};
  if (!fd || ::fstat(fd.get(), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return status;
}

// If this fails, the entry is merely dropped sooner.
void mark_used(int fd, timespec modified = {.tv_nsec = UTIME_OMIT}) {
  timespec times[] = {{}, modified};
  ::clock_gettime(CLOCK_REALTIME, &times[0]);
  ::futimens(fd, times);
}

// A large entry is dated by its name and size, so any write to it shows. FAT keeps even seconds.
std::time_t seal_of(const fs::path& path, std::uint64_t size) {
  constexpr std::time_t kYear2001 = 1'000'000'000;
  const std::string hash = Hasher().add(path.filename().native()).add(size).finish();
  return kYear2001 + 2 * std::stol(hash.substr(0, 7), nullptr, 16);
}

// Returns the blocks that remain. Files that a killed writer left count as entries.
std::uint64_t drop_least_used(const fs::path& folder, std::uint64_t max_blocks) {
  struct Entry {
    std::pair<std::time_t, long> used;
    std::uint64_t blocks;
    std::string path;
  };
  std::vector<Entry> entries;
  std::uint64_t total = 0;
  for (const fs::path& path : list_folder(folder)) {
    const std::string name = path.filename();
    const bool ours =
        std::min(name.find_first_not_of("0123456789abcdef"), name.size()) == kHashLength;
    struct stat status {};
    if (!ours || ::lstat(path.c_str(), &status) != 0) continue;
    entries.push_back(
        {{status.st_atim.tv_sec, status.st_atim.tv_nsec}, blocks_of(status.st_size), path});
    total += entries.back().blocks;
  }
  if (total <= max_blocks) return total;
  std::ranges::sort(entries, {}, &Entry::used);
  for (const Entry& entry : entries) {
    if (total <= max_blocks * 4 / 5) break;  // leaves room, so that the next scan is far off
    if (::unlink(entry.path.c_str()) == 0) total -= entry.blocks;
  }
  return total;
}

}  // namespace

fs::path Cache::default_folder() {
  if (const std::string named = environment("JUDGE_CACHE"); !named.empty()) return named;
  if (const fs::path base = environment("XDG_CACHE_HOME"); base.is_absolute()) {
    return base / "judge";
  }
  const fs::path home = environment("HOME");
  return home.is_absolute() ? home / ".cache/judge" : fs::path();
}

Cache::Cache(const fs::path& folder, std::uint64_t capacity_bytes)
    : folder_(folder.empty() ? folder : resolved(folder)), capacity_bytes_(capacity_bytes) {}

fs::path Cache::path_of(std::string_view key) const {
  return folder_ / kFormatFolder / Hasher().add(key).finish();
}

std::optional<FileSet> Cache::load(std::string_view key) const {
  if (!enabled()) return std::nullopt;
  const fs::path path = path_of(key);
  UniqueFd fd{::open(path.c_str(), O_RDONLY | kOpenFlags)};
  const auto status = status_of(fd);
  if (!status) return std::nullopt;
  mark_used(fd.get());
  try {
    return read_cache_entry(std::move(fd), status->st_size, path.filename().native());
  } catch (const Error&) {
    return std::nullopt;
  }
}

void Cache::store(std::string_view key, const FileSet& files) const {
  write(key, [&](int fd, const fs::path& path) {
    write_cache_entry(fd, path.filename().native(), files);
    mark_used(fd);
  });
}

std::optional<fs::path> Cache::find_large(std::string_view key) const {
  if (!enabled()) return std::nullopt;
  fs::path path = path_of(key);
  const UniqueFd fd{::open(path.c_str(), O_RDONLY | kOpenFlags)};
  const auto status = status_of(fd);
  if (!status || (status->st_mode & S_IROTH) == 0 ||
      status->st_mtime != seal_of(path, status->st_size)) {
    return std::nullopt;
  }
  mark_used(fd.get());
  return path;
}

void Cache::store_large(std::string_view key, const Blob& content) const {
  write(key, [&](int fd, const fs::path& path) {
    content.write_to(fd);
    // With no checksum, nothing would show bytes that a power cut lost.
    if (::fdatasync(fd) != 0) throw_errno(msg("cannot write"), path.native());
    mark_used(fd, {.tv_sec = seal_of(path, content.size())});
  });
}

void Cache::write(std::string_view key, const Writer& writer) const {
  if (!enabled()) return;
  const fs::path path = path_of(key);
  try {
    make_private_folder(path.parent_path());
    AtomicFile file(path);
    writer(file.fd(), path);
    const off_t size = ::lseek(file.fd(), 0, SEEK_CUR);
    if (size < 0 || static_cast<std::uint64_t>(size) > capacity_bytes_ / 2) return;
    file.commit();
    count_usage(size);
  } catch (const Error&) {
    return;  // full or read-only: the next load misses
  }
}

void Cache::count_usage(std::uint64_t added_bytes) const {
  const fs::path entries = folder_ / kFormatFolder;
  const UniqueFd usage{
      ::open((entries / "usage").c_str(), O_WRONLY | O_APPEND | O_CREAT | kOpenFlags, 0644)};
  const auto status = status_of(usage);
  const std::uint64_t counted = status ? status->st_size : 0;
  const std::uint64_t added = blocks_of(added_bytes);
  const std::uint64_t max_blocks = capacity_bytes_ / kBlockBytes;
  if (status) write_all(usage.get(), std::string(added, '.'));
  // A count of zero may be a lost one.
  if (counted > 0 && counted + added <= max_blocks) return;
  if (const UniqueFd lock = try_lock("trim")) {
    const std::uint64_t remaining = drop_least_used(entries, max_blocks);
    if (::ftruncate(usage.get(), remaining) != 0)
      throw_errno(msg("cannot write the cache's usage"));
  }
}

UniqueFd Cache::try_lock(std::string_view name) const {
  if (!enabled()) return {};
  const fs::path path = folder_ / kFormatFolder / (std::string(name) + ".lock");
  make_private_folder(path.parent_path());
  UniqueFd fd{::open(path.c_str(), O_RDWR | O_CREAT | kOpenFlags, 0644)};
  if (fd && ::flock(fd.get(), LOCK_EX | LOCK_NB) != 0) fd.reset();
  return fd;
}

}  // namespace judge

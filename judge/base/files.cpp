#include "base/files.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <map>
#include <memory>
#include <mutex>

#include "base/error.hpp"
#include "base/interrupt.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

std::mutex display_names_mutex;
std::map<fs::path, std::string> display_names;

Message fix_for_missing(const fs::path& path) {
  std::vector<std::string> names;
  std::error_code error;
  for (fs::directory_iterator entry(path.has_parent_path() ? path.parent_path() : ".", error), end;
       !error && entry != end; entry.increment(error)) {
    names.push_back(entry->path().filename());
  }
  std::ranges::sort(names);
  const std::optional<std::string> meant = closest(path.filename().native(), names);
  if (!meant || *meant == path.filename()) return msg("check the name and the folder");
  return msg("check the name: did you mean {}?", display_path(path.parent_path() / *meant));
}

}  // namespace

UniqueFd open_for_reading(const fs::path& path) {
  UniqueFd fd{::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NOCTTY)};
  if (!fd) {
    const int error = errno;
    throw_if_interrupted();
    if (error == EMFILE || error == ENOMEM) throw_errno(msg("cannot open"), display_path(path));
    if (error == ENOENT || error == ENOTDIR) {
      throw UserError(display_path(path), msg("no such file"), fix_for_missing(path));
    }
    throw UserError(display_path(path), msg("cannot be read: {}", errno_message(error)),
                    msg("check the file's permissions"));
  }
  struct stat status {};
  if (::fstat(fd.get(), &status) == 0 && S_ISDIR(status.st_mode)) {
    throw UserError(display_path(path), msg("is a folder, not a file"), msg("name a file"));
  }
  return fd;
}

std::size_t read_some(int fd, char* buffer, std::size_t size, std::string_view name) {
  for (;;) {
    const ssize_t count = ::read(fd, buffer, size);
    if (count >= 0) return count;
    if (errno != EINTR) throw_errno(msg("cannot read"), name);
    throw_if_interrupted();
  }
}

std::string read_all(int fd, std::uint64_t max_bytes, std::string_view name) {
  std::string bytes;
  std::array<char, 64 * kKiB> buffer;
  while (bytes.size() <= max_bytes) {
    const std::size_t count = read_some(fd, buffer.data(), buffer.size(), name);
    if (count == 0) break;
    bytes.append(buffer.data(), count);
  }
  return bytes;
}

std::string read_file(const fs::path& path, std::uint64_t max_bytes) {
  return read_all(open_for_reading(path).get(), max_bytes, path.native());
}

std::optional<std::string> try_read_file(const fs::path& path) {
  const UniqueFd fd{::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)};
  if (!fd) return std::nullopt;
  try {
    return read_all(fd.get(), UINT64_MAX);
  } catch (const SystemError&) {
    return std::nullopt;
  }
}

void write_all(int fd, std::string_view bytes, std::string_view name) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(fd, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(count);
    } else if (errno == EINTR) {
      throw_if_interrupted();
    } else {
      throw_errno(name.empty() ? msg("cannot write a temporary file") : msg("cannot write"), name);
    }
  }
}

void write_file(const fs::path& path, std::string_view bytes) {
  std::error_code reported_by_open;
  fs::create_directories(path.parent_path(), reported_by_open);
  const UniqueFd fd{::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666)};
  if (!fd) {
    const Message cause = msg("cannot be written: {}", errno_message(errno));
    throw UserError(display_path(path), cause,
                    msg("name a file in a folder that you may write to"));
  }
  write_all(fd.get(), bytes, display_path(path));
}

AtomicFile::AtomicFile(fs::path path)
    : path_(std::move(path)), temporary_(path_.native() + ".partial-XXXXXX") {
  fd_.reset(::mkostemp(temporary_.data(), O_CLOEXEC));
  if (!fd_) throw_errno(msg("cannot create"), path_.native());
}

AtomicFile::~AtomicFile() {
  if (!temporary_.empty()) ::unlink(temporary_.c_str());
}

void AtomicFile::commit() {
  if (::fchmod(fd_.get(), 0644) != 0 || ::rename(temporary_.c_str(), path_.c_str()) != 0) {
    throw_errno(msg("cannot write"), path_.native());
  }
  temporary_.clear();
}

UniqueFd open_anonymous_file() {
  // /var/tmp comes before /tmp, which is often held in memory.
  for (const std::string& folder :
       {environment("TMPDIR"), std::string("/var/tmp"), std::string("/tmp")}) {
    if (folder.empty()) continue;
    std::string name = folder + "/judge-XXXXXX";
    UniqueFd fd{::mkostemp(name.data(), O_CLOEXEC)};
    if (fd && ::unlink(name.c_str()) == 0) return fd;
  }
  throw SystemError("/tmp", msg("cannot create a temporary file: {}", errno_message(errno)),
                    msg("set TMPDIR to a folder that you may write to"));
}

bool is_file(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

bool is_folder(const fs::path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

std::vector<FolderEntry> scan_folder(const fs::path& folder) {
  std::vector<FolderEntry> entries;
  const std::unique_ptr<DIR, int (*)(DIR*)> stream(::opendir(folder.c_str()), ::closedir);
  while (stream) {
    errno = 0;
    const dirent* entry = ::readdir(stream.get());
    if (entry == nullptr) break;
    if (entry->d_name[0] == '.') continue;
    entries.push_back({entry->d_name, entry->d_type == DT_REG, entry->d_type == DT_DIR});
  }
  if (const int error = errno; error != 0 && error != ENOENT && error != ENOTDIR) {
    throw UserError(display_path(folder), msg("cannot be listed: {}", errno_message(error)),
                    msg("check the folder's permissions"));
  }
  std::ranges::sort(entries, {}, &FolderEntry::name);
  return entries;
}

std::vector<fs::path> list_folder(const fs::path& folder) {
  std::vector<fs::path> paths;
  for (const FolderEntry& entry : scan_folder(folder)) paths.push_back(folder / entry.name);
  return paths;
}

std::vector<fs::path> list_files_below(const fs::path& folder) {
  std::vector<fs::path> files;
  for (const auto& [name, is_plain_file, is_plain_folder] : scan_folder(folder)) {
    std::error_code ignored;
    if (is_plain_folder ||
        (!is_plain_file && fs::is_directory(fs::symlink_status(folder / name, ignored)))) {
      for (const fs::path& file : list_files_below(folder / name)) files.push_back(name / file);
    } else if (is_plain_file || is_file(folder / name)) {
      files.emplace_back(name);
    }
  }
  return files;
}

fs::path resolved(const fs::path& path) {
  std::error_code error;
  const fs::path absolute = fs::absolute(path, error);
  fs::path result = fs::weakly_canonical(absolute, error);
  if (error) result = absolute.lexically_normal();
  return result.has_filename() ? result : result.parent_path();
}

bool is_within(const fs::path& path, const fs::path& folder) {
  const auto rest = std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first;
  return rest == folder.end() || rest->empty();  // a final slash is an empty part
}

void display_as(const fs::path& folder, const std::string& name) {
  const std::lock_guard lock(display_names_mutex);
  display_names[folder] = name;
}

std::string display_path(const fs::path& path) {
  {
    const std::lock_guard lock(display_names_mutex);
    for (const auto& [folder, name] : display_names) {
      if (is_within(path, folder)) return name + path.native().substr(folder.native().size());
    }
  }
  std::error_code error;
  const fs::path current = fs::current_path(error);
  if (error || current == "/" || !is_within(path, current)) return path;
  return path.lexically_relative(current);
}

std::string file_stamp(const fs::path& path) {
  struct stat status {};
  if (::stat(path.c_str(), &status) != 0) return {};
  return fmt::format("{} {}.{}", status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace judge

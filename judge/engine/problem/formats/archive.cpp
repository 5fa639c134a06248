#include "engine/problem/formats/archive.hpp"

#include <fcntl.h>

#include <algorithm>

#include "base/scratch_folder.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/zip.hpp"
#include "engine/problem/formats/formats.hpp"
#include "engine/problem/formats/readers.hpp"

namespace judge {
namespace {

using Entry = ZipReader::Entry;

constexpr std::size_t kMaxPathLength = 1024;
constexpr std::ptrdiff_t kMaxPathDepth = 32;

class Unpacker {
 public:
  explicit Unpacker(const fs::path& file) : name_(display_path(file)), zip_(file) {}

  // All is checked before anything is written.
  void check() const {
    std::uint64_t total = 0;
    for (const Entry& entry : zip_.entries()) {
      const fs::path path = entry.name;
      if (path.is_absolute() || std::count(path.begin(), path.end(), "..") > 0) {
        refuse(msg("\"{}\" leads out of the package", name_of(entry)));
      }
      if (entry.name.size() > kMaxPathLength ||
          std::ranges::count(entry.name, '/') > kMaxPathDepth ||
          (entry.is_link && entry.size > kMaxPathLength)) {
        refuse(msg("\"{}\" is too long a path", name_of(entry)));
      }
      total += std::min(entry.size, kMaxPackageBytes + 1);
    }
    if (total > kMaxPackageBytes) {
      throw UserError(name_, msg("unpacks to more than {}", format_bytes(kMaxPackageBytes)),
                      msg("if you trust it, unpack it yourself and name its folder"));
    }
  }

  // Links come last, so that no file is written through one.
  void unpack(const fs::path& root) const {
    for (const Entry& entry : zip_.entries()) {
      if (!entry.is_link && !entry.name.starts_with("__MACOSX/")) write(entry, root / entry.name);
    }
    for (const Entry& entry : zip_.entries()) {
      if (entry.is_link) link(entry, root);
    }
    for (const Entry& entry : zip_.entries()) {
      if (entry.is_link && !is_within(resolved(root / entry.name), root)) {
        refuse(msg("\"{}\" is a link that leaves the package", name_of(entry)));
      }
    }
  }

 private:
  static std::string name_of(const Entry& entry) { return printable_line(entry.name); }

  [[noreturn]] void refuse(const Message& cause) const {
    throw UserError(name_, cause,
                    msg("make the archive again, from ordinary files inside the package's folder"));
  }

  [[noreturn]] void fail_to_create(const Entry& entry, int error) const {
    if (error == ENOSPC || error == EDQUOT) {
      throw SystemError(name_, msg("cannot be unpacked: {}", errno_message(error)),
                        msg("set TMPDIR to a larger disk"));
    }
    refuse(msg("\"{}\" cannot be unpacked: {}", name_of(entry), errno_message(error)));
  }

  void write(const Entry& entry, const fs::path& path) const {
    std::error_code reported_by_open;
    fs::create_directories(path.parent_path(), reported_by_open);
    const UniqueFd file(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                               entry.is_executable ? 0755 : 0644));
    if (!file) fail_to_create(entry, errno);
    zip_.read(entry,
              [&](std::string_view bytes) { write_all(file.get(), bytes, display_path(path)); });
  }

  void link(const Entry& entry, const fs::path& root) const {
    const fs::path path = root / entry.name;
    const fs::path target = zip_.read(entry);
    fs::path folder = root;
    std::error_code error;
    for (const fs::path& part : fs::path(entry.name).parent_path()) {
      folder /= part;
      if (fs::is_symlink(folder, error)) refuse(msg("\"{}\" lies behind a link", name_of(entry)));
    }
    if (target.is_absolute() || !is_within((folder / target).lexically_normal(), root)) {
      refuse(msg("\"{}\" is a link that leaves the package", name_of(entry)));
    }
    fs::create_directories(folder, error);
    fs::create_symlink(target, path, error);
    if (error) fail_to_create(entry, error.value());
  }

  std::string name_;
  ZipReader zip_;
};

}  // namespace

bool is_package_archive(const fs::path& file) {
  return is_file(file) && is_one_of(to_lower(file.extension().native()), {".zip", ".kpp"});
}

ProblemLocation unpack_package(const fs::path& file) {
  const Unpacker unpacker(file);
  unpacker.check();
  const auto scratch = std::make_shared<ScratchFolder>();
  // A package right below /var/tmp would make that a workspace, for everyone who works there.
  fs::path folder = scratch->path() / "package";
  fs::create_directory(folder);
  display_as(folder, display_path(file));
  unpacker.unpack(folder);

  // Polygon names its archives NAME-REVISION$SYSTEM.
  std::string id = split(file.stem().native() + "$", '$').front();
  if (const std::vector<fs::path> entries = list_folder(folder);
      !has_description(folder) && entries.size() == 1 && is_folder(entries[0])) {
    folder = entries[0];
    id = folder.filename();
  }
  if (!is_problem_folder(folder)) {
    throw UserError(display_path(file), msg("holds no {}", format_signs()),
                    msg("name the archive of one problem; unpack that of a whole contest"));
  }
  ProblemLocation location = ProblemLocation::of_package(folder);
  if (!id.empty()) location.id = id;
  location.unpacked = scratch;
  return location;
}

}  // namespace judge

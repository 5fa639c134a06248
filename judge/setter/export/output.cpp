#include "setter/export/output.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <cerrno>
#include <set>

#include "base/hash.hpp"
#include "base/interrupt.hpp"
#include "base/scratch_folder.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/zip.hpp"
#include "base/zip_writer.hpp"
#include "setter/export/contest_files.hpp"
#include "setter/export/parts.hpp"
#include "setter/export/staging.hpp"

namespace judge {
namespace {

constexpr std::string_view kRecordHeading = "# judge export, version 1\n";

bool names_a_zip(const fs::path& path) {
  return is_one_of(to_lower(path.extension().native()), {".zip", ".kpp"});
}

std::string record_line(const std::string& hash, const std::string& name) {
  return fmt::format("{}  {}", hash, printable_line(name, 4096));
}

PackageFiles with_record(PackageFiles files) {
  std::string record(kRecordHeading);
  for (const auto& [name, file] : files) record += record_line(hash_of(file.content), name) + '\n';
  files[kExportRecord] = {Blob(record)};
  return files;
}

[[noreturn]] void refuse(const fs::path& path, const Message& cause) {
  throw UserError(display_path(path), cause,
                  msg("name a new path with -o, or remove this one yourself"));
}

class Record {
 public:
  Record(fs::path path, std::string_view text) : path_(std::move(path)) {
    if (!text.starts_with(kRecordHeading))
      refuse(path_, msg("exists, and is not an earlier export"));
    for (const std::string& line : split_lines(text)) lines_.insert(line);
  }

  void require(const std::string& name, const std::string& hash) const {
    if (name == kExportRecord || lines_.contains(record_line(hash, name))) return;
    refuse(path_,
           msg("holds {}, which was added or changed after the export", printable_line(name)));
  }

 private:
  fs::path path_;
  std::set<std::string> lines_;
};

void check_old_zip(const fs::path& path) {
  std::optional<ZipReader> zip;
  try {
    zip.emplace(path);
  } catch (const UserError&) {
    refuse(path, msg("exists, and is not an earlier export"));
  }
  std::string text;
  for (const ZipReader::Entry& entry : zip->entries()) {
    if (entry.name == kExportRecord && entry.size < 64 * kMiB) text = zip->read(entry);
  }
  const Record record(path, text);
  for (const ZipReader::Entry& entry : zip->entries()) {
    if (entry.name.ends_with('/')) continue;
    Hasher hasher;
    zip->read(entry, [&](std::string_view bytes) { hasher.append(bytes); });
    record.require(entry.name, hasher.finish());
  }
}

void check_old_folder(const fs::path& path) {
  if (fs::is_empty(path)) return;
  const Record record(path, is_file(path / kExportRecord) ? read_file(path / kExportRecord) : "");
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path)) {
    const fs::file_status status = entry.symlink_status();
    if (fs::is_directory(status)) continue;
    const Blob content = fs::is_symlink(status) ? Blob(fs::read_symlink(entry).native())
                                                : Blob::of_file(entry.path());
    record.require(entry.path().lexically_relative(path),
                   fs::is_other(status) ? "" : hash_of(content));
  }
}

void write_folder(const fs::path& path, const PackageFiles& files) {
  const bool exists = is_folder(path);
  const ExportStaging stage(exists ? path : path.parent_path());
  const fs::path fresh = stage.fresh();
  for (const auto& [name, file] : files) {
    throw_if_interrupted();
    fs::create_directories((fresh / name).parent_path());
    if (file.is_link) fs::create_symlink(file.content.text(), fresh / name);
    if (file.is_link || name.ends_with('/')) continue;
    const UniqueFd fd(::open((fresh / name).c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                             file.is_executable ? 0777 : 0666));
    if (!fd) fail_to_write(path / name, errno);
    file.content.write_to(fd.get(), display_path(path / name));
  }
  // The folder itself stays: it may be a mount point, or somebody's current folder.
  exists ? stage.replace_all_beside() : fs::rename(fresh, path);
}

void write_archive(const fs::path& path, const PackageFiles& files) {
  const ExportStaging stage(path.parent_path());
  write_zip(stage.fresh(), files);
  fs::rename(stage.fresh(), path);
}

void write_files(const fs::path& given, const PackageFiles& files) {
  const PackageFiles all = with_record(files);
  check_export_path(given, {});
  fs::path path = resolved(given);
  if (!path.has_filename()) path = path.parent_path();
  try {
    fs::create_directories(path.parent_path());
    names_a_zip(given) ? write_archive(path, all) : write_folder(path, all);
  } catch (const fs::filesystem_error& error) {
    fail_to_write(given, error.code().value());
  }
}

}  // namespace

void check_export_path(const fs::path& path, const std::vector<ProblemLocation>& problems) {
  for (const ProblemLocation& problem : problems) {
    for (const fs::path& folder : problem.folders()) {
      const bool is_zip_on_top =
          names_a_zip(path) && resolved(path).parent_path() == problem.description;
      if (is_zip_on_top ||
          (!is_within(resolved(path), folder) && !is_within(folder, resolved(path))))
        continue;
      throw UserError(display_path(path),
                      msg("overlaps the problem {}", printable_line(problem.id)),
                      msg("name a path outside its folders with -o"));
    }
  }
  try {
    ExportStaging::clear_up(resolved(path));
    ExportStaging::clear_up((resolved(path) / "..").lexically_normal());
    if (!fs::exists(fs::symlink_status(path))) return;
    if (names_a_zip(path) ? !is_file(path) : !is_folder(path)) {
      refuse(path, msg("exists, and is not an earlier export"));
    }
    names_a_zip(path) ? check_old_zip(path) : check_old_folder(path);
  } catch (const fs::filesystem_error& error) {
    fail_to_write(path, error.code().value());
  }
}

void write_package(const fs::path& path, const Package& package) {
  write_files(path, package.files);
}

void write_contest(const fs::path& path, const std::vector<Package>& packages,
                   const Programme& programme) {
  const ScratchFolder scratch;
  PackageFiles files = programme.contest ? contest_files(packages, programme) : PackageFiles();
  PackageFiles samples;
  const auto add_zip = [&](const std::string& name, const PackageFiles& content) {
    if (files.contains(name)) {
      throw UserError(display_path(path), msg("would hold {} twice", printable_line(name)),
                      msg("rename that problem, or export to a folder"));
    }
    write_zip(scratch.path() / name, content);
    files[name] = {Blob::of_file(scratch.path() / name)};
  };
  for (const Package& package : packages) {
    const fs::path id = package.id;
    // Contestants know a problem by its letter.
    const fs::path folder =
        programme.contest && !package.listing.label.empty()
            ? packaging::portable_path(replace_all(package.listing.label, "/", "-"))
            : package.id;
    for (const auto& [name, file] : package.samples) samples[folder / name] = file;
    if (names_a_zip(path)) {
      add_zip(package.id + ".zip", with_record(package.files));
      continue;
    }
    if (files.contains(id / "problem.yaml")) {
      throw UserError(display_path(path), msg("would hold {} twice", printable_line(package.id)),
                      msg("rename one"));
    }
    for (const auto& [name, file] : package.files) files[id / name] = file;
  }
  if (!samples.empty()) add_zip("samples.zip", samples);
  write_files(path, files);
}

}  // namespace judge

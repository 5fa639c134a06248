#include "contestant/class/roster.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <mutex>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/units.hpp"
#include "base/zip.hpp"

namespace judge {
namespace {

constexpr std::uint64_t kMaxSubmissionBytes = 16 * kMiB;
constexpr std::uint64_t kMaxInnerZipBytes = 64 * kMiB;

// A file of one submission, on disk or in a zip.
struct Part {
  std::string name;  // within the submission
  std::uint64_t size = 0;
  std::function<std::string()> read;
};

bool is_clutter(const fs::path& path) {
  return std::any_of(path.begin(), path.end(), [](const fs::path& part) {
    return part.native().starts_with('.') ||
           is_one_of(to_lower(part.native()), {"__macosx", "thumbs.db", "desktop.ini"});
  });
}

// Entries that are links, or that lead out of the zip, hold nothing of a student's.
std::vector<Part> parts_of(const std::shared_ptr<const ZipReader>& zip) {
  const auto mutex = std::make_shared<std::mutex>();
  std::vector<Part> parts;
  for (const ZipReader::Entry& entry : zip->entries()) {
    if (entry.is_link || entry.name.starts_with('/') || is_clutter(entry.name)) continue;
    parts.push_back({entry.name, entry.size, [zip, mutex, &entry] {
                       const std::lock_guard lock(*mutex);
                       return zip->read(entry);
                     }});
  }
  return parts;
}

// A link could lead to the answers, or to another student's work.
std::vector<Part> parts_below(const fs::path& folder) {
  std::vector<Part> parts;
  for (const fs::path& file : list_files_below(folder)) {
    const fs::path path = folder / file;
    std::error_code error;
    if (is_clutter(file) || fs::is_symlink(path, error)) continue;
    parts.push_back(
        {file, fs::file_size(path, error), [path] { return read_file(path, kMaxInnerZipBytes); }});
  }
  return parts;
}

class Reader {
 public:
  Reader(const fs::path& place, const RosterOptions& options)
      : name_(display_path(place)), languages_(options.languages), id_(options.language_id) {}

  Source of_parts(const std::vector<Part>& parts) const {
    if (parts.size() == 1 && has_zip_extension(parts[0].name)) return of_inner_zip(parts[0]);
    return of_sources(parts);
  }

  // A header beside it may be anyone's, so the file stands alone.
  Source of_file(const Part& part) const {
    if (has_zip_extension(part.name)) return of_inner_zip(part);
    const LanguagePtr language =
        id_.empty() ? languages_.by_extension(part.name) : languages_.by_id(id_);
    if (!language) refuse(msg("is not source code in a language that judge knows"));
    if (part.size > kMaxReadSourceBytes)
      refuse(msg("is larger than 512 KiB, the limit for a source file"));
    return make_source(name_, part.read(), language);
  }

  Source of_path(const fs::path& path) const {
    std::error_code error;
    if (fs::is_symlink(path, error)) refuse(msg("is a link"));
    if (is_folder(path)) return of_parts(parts_below(path));
    if (!is_file(path)) refuse(msg("is not an ordinary file"));
    return of_file({path.filename(), fs::file_size(path, error),
                    [path] { return read_file(path, kMaxInnerZipBytes); }});
  }

 private:
  [[noreturn]] void refuse(const Message& cause) const {
    throw UserError(name_, cause, msg("ask for the source files alone"));
  }

  bool is_source(const fs::path& name) const {
    const std::string extension = to_lower(name.extension().native());
    return languages_.by_extension(name) || name.filename() == "package.json" ||
           std::ranges::any_of(languages_.all(), [&](const LanguagePtr& language) {
             return is_one_of(extension, language->local_headers);
           });
  }

  Source of_sources(const std::vector<Part>& parts) const {
    FileSet files;
    std::uint64_t total = 0;
    for (const Part& part : parts) {
      if (!is_source(part.name)) continue;
      total += std::min(part.size, kMaxSubmissionBytes + 1);
      if (total > kMaxSubmissionBytes) refuse(msg("holds more than 16 MiB of source code"));
      files.emplace(part.name, Blob(part.read()));
    }
    return make_source(name_, files, languages_, id_);
  }

  Source of_inner_zip(const Part& part) const {
    if (part.size > kMaxInnerZipBytes)
      refuse(msg("is larger than {}", format_bytes(kMaxInnerZipBytes)));
    return of_sources(parts_of(std::make_shared<ZipReader>(name_, part.read())));
  }

  std::string name_;
  const Languages& languages_;
  std::string id_;
};

std::vector<BatchEntry> entries_in_folder(const fs::path& folder, const RosterOptions& options) {
  std::vector<BatchEntry> entries;
  for (const fs::path& path : list_folder(folder)) {
    const auto is_this = [&](const fs::path& other) { return resolved(other) == resolved(path); };
    if (is_clutter(path.filename()) || std::ranges::any_of(options.passed_over, is_this)) continue;
    entries.push_back({path.filename(), path,
                       [path, reader = Reader(path, options)] { return reader.of_path(path); }});
  }
  return entries;
}

// By the first part of their names, which the others lose. A top-level file keeps an empty name.
std::map<std::string, std::vector<Part>> by_top_level(std::vector<Part> parts) {
  std::map<std::string, std::vector<Part>> groups;
  for (Part& part : parts) {
    const std::string top = part.name.substr(0, part.name.find('/'));
    part.name.erase(0, top.size() + 1);
    groups[top].push_back(std::move(part));
  }
  return groups;
}

std::vector<BatchEntry> entries_in_zip(const fs::path& file, const RosterOptions& options) {
  auto groups = by_top_level(parts_of(std::make_shared<ZipReader>(file)));
  // Zipping the class's folder puts everyone below one entry, for which the zip is named.
  if (groups.size() == 1 && file.stem().native().starts_with(groups.begin()->first)) {
    groups = by_top_level(std::move(groups.begin()->second));
  }
  std::vector<BatchEntry> entries;
  for (auto& [name, parts] : groups) {
    const bool is_one_file = parts[0].name.empty();
    if (is_one_file) parts[0].name = name;
    entries.push_back(
        {name, file / name,
         [is_one_file, own = std::move(parts), reader = Reader(file / name, options)] {
           return is_one_file ? reader.of_file(own[0]) : reader.of_parts(own);
         }});
  }
  return entries;
}

// A file that the user names brings its headers, unless they are part of another submission.
Source read_named(const fs::path& path, const std::vector<fs::path>& all_resolved,
                  const RosterOptions& options) {
  const Reader reader(path, options);
  if (is_folder(path)) return reader.of_parts(parts_below(path));
  if (has_zip_extension(path)) return reader.of_parts(parts_of(std::make_shared<ZipReader>(path)));
  Source source = read_source(path, options.languages, options.language_id);
  std::erase_if(source.files, [&](const auto& file) {
    const fs::path header = resolved(path.parent_path() / file.first);
    return file.first != source.main_file &&
           std::ranges::any_of(all_resolved,
                               [&](const fs::path& other) { return is_within(header, other); });
  });
  return source;
}

}  // namespace

bool is_batch(const std::vector<fs::path>& paths) {
  return paths.size() > 1 || is_folder(paths.at(0)) || has_zip_extension(paths.at(0));
}

std::vector<BatchEntry> list_batch_entries(const std::vector<fs::path>& paths,
                                           const RosterOptions& options) {
  if (!options.language_id.empty()) options.languages.by_id(options.language_id);
  std::vector<BatchEntry> entries;
  if (paths.size() == 1 && is_batch(paths)) {
    entries = is_folder(paths[0]) ? entries_in_folder(paths[0], options)
                                  : entries_in_zip(paths[0], options);
    if (!entries.empty()) return entries;
    throw UserError(display_path(paths[0]), msg("holds no submissions"),
                    msg("put a file, a folder or a zip there for each student"));
  }
  const auto all = std::make_shared<std::vector<fs::path>>();
  for (const fs::path& path : paths) {
    all->push_back(resolved(path));
    entries.push_back({display_path(path), path,
                       [path, all, options] { return read_named(path, *all, options); }});
  }
  return entries;
}

}  // namespace judge

#include "contestant/class/handed_in.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <mutex>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "contestant/class/program_choice.hpp"

namespace judge {
namespace {

constexpr std::uint64_t kMaxSubmissionBytes = 16 * kMiB;
constexpr std::uint64_t kMaxInnerZipBytes = 64 * kMiB;

// Those that a teacher may want to read. Build products are not worth a word.
std::vector<std::string> documents_among(const HandedFiles& files) {
  static const std::vector<std::string> extensions =
      split_words(".pdf .doc .docx .odt .hwp .hwpx .html .ipynb .zip .rar .7z .gz .png .jpg");
  std::vector<std::string> names;
  for (const HandedFile& file : files) {
    if (is_one_of(to_lower(fs::path(file.name).extension().native()), extensions))
      names.push_back(file.name);
  }
  return names;
}

}  // namespace

bool is_clutter(const fs::path& path) {
  return std::any_of(path.begin(), path.end(), [](const fs::path& part) {
    return part.native().starts_with('.') ||
           is_one_of(to_lower(part.native()), {"__macosx", "thumbs.db", "desktop.ini"});
  });
}

HandedFiles files_in_zip(const std::shared_ptr<const ZipReader>& zip) {
  const auto mutex = std::make_shared<std::mutex>();
  HandedFiles files;
  for (const ZipReader::Entry& entry : zip->entries()) {
    if (entry.is_link || entry.name.starts_with('/') || is_clutter(entry.name)) continue;
    const auto read = [zip, mutex, &entry] {
      const std::lock_guard lock(*mutex);
      return zip->read(entry);
    };
    files.push_back({entry.name, entry.size, read, entry.modified});
  }
  return files;
}

HandedFile file_at(const fs::path& path) {
  struct stat status {};
  ::stat(path.c_str(), &status);
  return {path.filename(), static_cast<std::uint64_t>(status.st_size),
          [path] { return read_file(path, kMaxInnerZipBytes); }, status.st_mtime};
}

HandedFiles files_below(const fs::path& folder) {
  HandedFiles files;
  for (const fs::path& name : list_files_below(folder)) {
    std::error_code error;
    if (is_clutter(name) || fs::is_symlink(folder / name, error)) continue;
    files.emplace_back(file_at(folder / name)).name = name;
  }
  return files;
}

void HandedInReader::refuse(const Message& cause) const {
  throw UserError(name_, cause, msg("ask for the source files alone"));
}

bool HandedInReader::is_source(const fs::path& name) const {
  const std::string extension = to_lower(name.extension().native());
  return languages_.by_extension(name) || name.filename() == "package.json" ||
         std::ranges::any_of(languages_.all(), [&](const LanguagePtr& language) {
           return is_one_of(extension, language->local_headers);
         });
}

HandedFiles HandedInReader::unzipped(const HandedFile& file) const {
  if (file.size > kMaxInnerZipBytes)
    refuse(msg("is larger than {}", format_bytes(kMaxInnerZipBytes)));
  return files_in_zip(std::make_shared<ZipReader>(name_, file.read()));
}

Source HandedInReader::of_files(const HandedFiles& files) const {
  ProgramChoice choice(languages_);
  HandedFiles own = files;
  std::erase_if(own, [](const HandedFile& file) { return is_junk(file.name); });
  const auto is_not_source = [&](const HandedFile& file) { return !is_source(file.name); };
  if (std::ranges::all_of(own, is_not_source)) {
    HandedFiles zips = own;
    std::erase_if(zips, [](const HandedFile& file) { return !has_zip_extension(file.name); });
    std::erase_if(own, [](const HandedFile& file) { return has_zip_extension(file.name); });
    choice.keep_newest_versions(zips);
    if (zips.size() > 1) refuse(msg("holds several zips"));
    if (!zips.empty()) std::ranges::move(unzipped(zips.front()), std::back_inserter(own));
    std::erase_if(own, [](const HandedFile& file) { return is_junk(file.name); });
  }
  const std::string documents = printable_line(join(documents_among(own), ", "));
  const bool has_zip = std::ranges::any_of(own, has_zip_extension, &HandedFile::name);
  std::erase_if(own, is_not_source);
  if (own.empty() && !documents.empty()) refuse(msg("holds no source code, only {}", documents));
  std::uint64_t total = 0;
  for (const HandedFile& file : own) total += std::min(file.size, kMaxSubmissionBytes + 1);
  if (total > kMaxSubmissionBytes) refuse(msg("holds more than 16 MiB of source code"));

  Source source = choice.program_among(name_, std::move(own), id_);
  if (!documents.empty()) {
    source.notes.push_back(
        {msg("left aside: {}", documents), has_zip ? Note::Kind::guess : Note::Kind::choice});
  }
  return source;
}

Source HandedInReader::of_file(const HandedFile& file) const {
  if (has_zip_extension(file.name)) return of_files({file});
  const LanguagePtr language =
      id_.empty() ? languages_.by_extension(file.name) : languages_.by_id(id_);
  if (!language) refuse(msg("is not source code in a language that judge knows"));
  if (file.size > kMaxReadSourceBytes)
    refuse(msg("is larger than 512 KiB, the limit for a source file"));
  return make_source(name_, file.read(), language);
}

Source HandedInReader::of_path(const fs::path& path) const {
  std::error_code error;
  if (fs::is_symlink(path, error)) refuse(msg("is a link"));
  if (is_folder(path)) return of_files(files_below(path));
  if (!is_file(path)) refuse(msg("is not an ordinary file"));
  return of_file(file_at(path));
}

}  // namespace judge

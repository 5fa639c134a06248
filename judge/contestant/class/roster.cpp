#include "contestant/class/roster.hpp"

#include <algorithm>
#include <map>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "contestant/class/handed_in.hpp"

namespace judge {
namespace {

// An entry at the top of the class's folder or zip.
struct TopEntry {
  std::string name;
  std::function<HandedFiles()> list;  // one with an empty name for a file
  std::function<Source()> read;       // as a submission by itself
};

HandedInReader reader_at(const fs::path& place, const RosterOptions& options) {
  return {place, options.languages, options.language_id};
}

std::vector<TopEntry> top_of_folder(const fs::path& folder, const RosterOptions& options) {
  std::vector<TopEntry> entries;
  for (const fs::path& path : list_folder(folder)) {
    const auto is_this = [&](const fs::path& other) { return resolved(other) == resolved(path); };
    if (is_clutter(path.filename()) || std::ranges::any_of(options.passed_over, is_this)) continue;
    const auto list = [path] {
      if (fs::is_symlink(path)) return HandedFiles();
      if (!is_file(path)) return files_below(path);
      HandedFile file = file_at(path);
      file.name.clear();
      return HandedFiles{file};
    };
    entries.push_back({path.filename(), list,
                       [path, reader = reader_at(path, options)] { return reader.of_path(path); }});
  }
  return entries;
}

// By the first part of their names, which they lose.
std::map<std::string, HandedFiles> by_top_level(HandedFiles files) {
  std::map<std::string, HandedFiles> groups;
  for (HandedFile& file : files) {
    const std::string top = file.name.substr(0, file.name.find('/'));
    file.name.erase(0, top.size() + 1);
    groups[top].push_back(std::move(file));
  }
  return groups;
}

std::vector<TopEntry> top_of_zip(const fs::path& zip, const RosterOptions& options) {
  auto groups = by_top_level(files_in_zip(std::make_shared<ZipReader>(zip)));
  // Zipping the class's folder puts everyone below one entry, for which the zip is named.
  if (groups.size() == 1 && zip.stem().native().starts_with(groups.begin()->first))
    groups = by_top_level(std::move(groups.begin()->second));
  std::vector<TopEntry> entries;
  for (const auto& group : groups) {
    const auto read = [group, reader = reader_at(zip / group.first, options)] {
      HandedFile only = group.second.front();
      if (!only.name.empty()) return reader.of_files(group.second);
      only.name = group.first;
      return reader.of_file(only);
    };
    entries.push_back({group.first, [files = group.second] { return files; }, read});
  }
  return entries;
}

// A name such as hw_1_2027_kim.c fits Canvas's pattern by chance. So most names must fit, each
// id must have one name, and there must be several ids or few files.
bool is_from_canvas(const std::vector<TopEntry>& entries) {
  std::map<std::string, std::string> names_by_id;
  std::size_t fitting = 0;
  for (const TopEntry& entry : entries) {
    const std::optional<LmsName> name = canvas_name(entry.name);
    if (!name) continue;
    ++fitting;
    if (names_by_id.emplace(name->student.id, name->student.name).first->second !=
        name->student.name)
      return false;
  }
  const bool has_students =
      names_by_id.size() > 1 ||
      (names_by_id.size() == 1 && names_by_id.begin()->first.size() > 2 && fitting < 6);
  return has_students && 2 * fitting > entries.size();
}

Source read_student(const std::vector<std::pair<LmsName, TopEntry>>& parts,
                    const HandedInReader& reader) {
  HandedFiles files;
  for (const auto& [name, entry] : parts) {
    for (HandedFile& file : entry.list()) {
      if (file.name.empty()) file.name = name.original;
      // What was typed into the browser is a web page, whatever it says.
      if (name.is_online_text && !file.name.ends_with(".html")) continue;
      file.upload = name.upload;
      files.push_back(std::move(file));
    }
  }
  return reader.of_files(files);
}

std::string without_extension(const std::string& name, const Languages& languages) {
  const fs::path path = fs::path(name).filename();
  return languages.by_extension(path) || has_zip_extension(path) ? path.stem() : path;
}

std::vector<BatchEntry> students_among(const std::vector<TopEntry>& top, const fs::path& place,
                                       const RosterOptions& options) {
  const bool reads_canvas = is_from_canvas(top);
  std::vector<BatchEntry> entries;
  std::map<std::string, std::vector<std::pair<LmsName, TopEntry>>> students;
  for (const TopEntry& entry : top) {
    std::optional<LmsName> name = moodle_name(entry.name);
    if (!name && reads_canvas) name = canvas_name(entry.name);
    if (name) {
      students[name->student.name + '\0' + name->student.id].emplace_back(*name, entry);
    } else {
      entries.push_back({entry.name,
                         place / entry.name,
                         entry.read,
                         {.name = without_extension(entry.name, options.languages)}});
    }
  }
  std::map<std::string, int> namesakes;
  for (const auto& [key, parts] : students) ++namesakes[parts.front().first.student.name];
  for (const auto& one : students) {
    const auto& [name, first] = one.second.front();
    const Student& student = name.student;
    const std::string shown =
        student.name + (namesakes[student.name] > 1 ? " (" + student.id + ')' : "");
    const auto read = [parts = one.second, reader = reader_at(place / first.name, options)] {
      return read_student(parts, reader);
    };
    entries.push_back({shown, place / first.name, read, student, name.feedback_name});
  }
  return entries;
}

// A file that the user names brings its headers, unless they are part of another submission.
Source read_named(const fs::path& path, const std::vector<fs::path>& all_resolved,
                  const RosterOptions& options) {
  const HandedInReader reader = reader_at(path, options);
  if (is_folder(path)) return reader.of_files(files_below(path));
  if (has_zip_extension(path))
    return reader.of_files(files_in_zip(std::make_shared<ZipReader>(path)));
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
    const fs::path& place = paths[0];
    entries = students_among(
        is_folder(place) ? top_of_folder(place, options) : top_of_zip(place, options), place,
        options);
    if (!entries.empty()) return entries;
    throw UserError(display_path(place), msg("holds no submissions"),
                    msg("put a file, a folder or a zip there for each student"));
  }
  const auto all = std::make_shared<std::vector<fs::path>>();
  for (const fs::path& path : paths) {
    all->push_back(resolved(path));
    entries.push_back({display_path(path),
                       path,
                       [path, all, options] { return read_named(path, *all, options); },
                       {.name = without_extension(all->back(), options.languages)}});
  }
  return entries;
}

}  // namespace judge

#include "engine/toolchain/library.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/toolchain/code.hpp"
#include "engine/toolchain/directives.hpp"
#include "engine/toolchain/python_imports.hpp"
#include "engine/toolchain/source_text.hpp"

namespace judge {
namespace {

constexpr std::size_t kMaxLibraryFiles = 4096;

bool has_hidden_part(const fs::path& path) {
  return std::any_of(path.begin(), path.end(),
                     [](const fs::path& part) { return part.native().starts_with('.'); });
}

// Copies files of a library into one source.
class LibraryReader {
 public:
  LibraryReader(const std::vector<fs::path>& folders, const Library::Withholds& withholds,
                Source& source, const fs::path& place)
      : folders_(folders),
        withholds_(withholds),
        source_(source),
        home_(resolved(is_folder(place) ? place : "." / place.parent_path())) {
    // A header beside the source came without a question, but the library's rule is stricter.
    const bool is_strict =
        source.files.size() > 1 && is_file(place) && !withholds_(resolved(place), home_);
    for (const auto& [name, content] : FileSet(source.files)) {
      const fs::path file = resolved(home_ / name);
      if (is_strict && name != source.main_file && folder_of(file) && withholds_(file, home_)) {
        source.files.erase(name);
      } else {
        names_.emplace(file, name);
        unread_.push_back({name, home_ / name});
      }
    }
  }

  bool read() {
    while (!unread_.empty()) {
      const File file = std::move(unread_.back());
      unread_.pop_back();
      source_.language->syntax == Syntax::c ? follow_includes(file) : follow_imports(file);
    }
    return !copies_.empty();
  }

 private:
  struct File {
    std::string name;  // in the source
    fs::path path;
  };

  // Each file has one copy, as #pragma once needs, and each include is made to name that copy.
  void follow_includes(const File& includer) {
    const std::string text = source_.files.at(includer.name).text();
    const fs::path its_folder = fs::path(includer.name).parent_path();
    std::string edited;
    std::size_t copied = 0;
    for (const HeaderName& header : header_names(text)) {
      if (header.is_quoted && is_own((its_folder / header.name).lexically_normal(), includer))
        continue;
      const std::string name = find_header(header, includer.path.parent_path());
      if (name.empty()) continue;
      if (includer.name == source_.main_file) note_for_baekjoon(header.name, text, header.offset);
      edited += text.substr(copied, header.offset - copied) + '"' +
                fs::path(name).lexically_relative(its_folder).native() + '"';
      copied = header.offset + header.name.size() + 2;
    }
    if (copied > 0) source_.files[includer.name] = Blob(edited + text.substr(copied));
  }

  // Whether both came with the source, so that the one finds the other as it is.
  bool is_own(const std::string& name, const File& includer) const {
    return source_.files.contains(name) && !copies_.contains(name) &&
           !copies_.contains(includer.name);
  }

  // Its name in the source; empty when the compiler is left to find it.
  std::string find_header(const HeaderName& header, const fs::path& includers_folder) {
    std::vector<fs::path> places = folders_;
    if (header.is_quoted) places.insert(places.begin(), includers_folder);
    for (const fs::path& place : places) {
      const fs::path path = place / header.name;
      if (!is_file(path)) continue;
      const fs::path file = resolved(path);
      if (const auto known = names_.find(file); known != names_.end()) return known->second;
      const std::optional<std::string> bytes = read_if_allowed(path);
      if (!bytes) continue;
      std::string name = free_name(file);
      add({name, path}, *bytes);
      names_.emplace(file, name);
      source_.included.push_back(name);
      return name;
    }
    return {};
  }

  std::string free_name(const fs::path& file) const {
    const fs::path base = is_within(file, home_) ? home_ : folder_of(file)->parent_path();
    std::string name = replace_all(file.lexically_relative(base).native(), "\"", "_");
    // The first part may be the name of a file too.
    while (source_.files.contains(name) || source_.files.contains(*fs::path(name).begin())) {
      name.insert(0, "_");
    }
    return name;
  }

  // A module's name is its path, so each keeps the one that it has in its folder.
  void follow_imports(const File& importer) {
    const std::string text = source_.files.at(importer.name).text();
    for (const fs::path& module : imported_modules(text, fs::path(importer.name).parent_path())) {
      for (const fs::path& name : {module / "__init__.py", fs::path(module) += ".py"}) {
        for (const fs::path& folder : folders_) {
          if (source_.files.contains(name) || !is_file(folder / name)) continue;
          const std::optional<std::string> bytes = read_if_allowed(folder / name);
          if (!bytes) continue;
          add({name, folder / name}, *bytes);
          note_for_baekjoon(name.native());
        }
      }
    }
  }

  const fs::path* folder_of(const fs::path& file) const {
    const auto folder = std::ranges::find_if(folders_, [&](const fs::path& one) {
      return is_within(file, one) && !has_hidden_part(file.lexically_relative(one));
    });
    return folder == folders_.end() ? nullptr : &*folder;
  }

  std::optional<std::string> read_if_allowed(const fs::path& path) {
    const fs::path file = resolved(path);
    const std::string shown = printable_line(display_path(path.lexically_normal()));
    if (folder_of(file) == nullptr) {
      if (folder_of(path.lexically_normal()) != nullptr) {
        note(msg("{} was left out, as a link leads it out of the folders of --include", shown));
      }
      return std::nullopt;
    }
    if (withholds_(file, home_)) {
      note(msg("{} was left out: --include gives no file of a problem or of another submission",
               shown));
      return std::nullopt;
    }
    std::string bytes = read_file(file, kMaxReadSourceBytes);
    // Such as a compiled program named queue, which must not hide <queue>.
    if (looks_binary(decode_text(bytes).text)) return std::nullopt;
    check_source_size(display_path(file), bytes.size());
    return bytes;
  }

  void add(File file, std::string_view bytes) {
    if (copies_.size() == kMaxLibraryFiles) {
      throw UserError(source_.name,
                      msg("brings more than {} files with its includes", kMaxLibraryFiles),
                      msg("include only the headers that it needs"));
    }
    // The limit on a solution's files is not for these.
    const std::uint64_t largest = source_.largest_file_bytes;
    add_file(source_, file.name, bytes);
    source_.largest_file_bytes = largest;
    copies_.insert(file.name);
    unread_.push_back(std::move(file));
  }

  void note(const Message& text) {
    const auto is_it = [&](const Note& other) { return other.text == text; };
    if (std::ranges::none_of(source_.notes, is_it)) source_.notes.push_back({text});
  }

  void note_for_baekjoon(const std::string& name) {
    if (std::exchange(has_noted_, true)) return;
    source_.notes.push_back(
        {msg("Baekjoon takes one file, so it would lack {}; paste it in", printable_line(name)),
         Note::Kind::other_site});
  }

  // Not for a header that only #ifdef LOCAL asks for.
  void note_for_baekjoon(const std::string& name, std::string_view text, std::size_t offset) {
    if (!has_noted_ && code_of(text, Syntax::c)[offset] != ' ') note_for_baekjoon(name);
  }

  const std::vector<fs::path>& folders_;
  const Library::Withholds& withholds_;
  Source& source_;
  const fs::path home_;
  std::map<fs::path, std::string> names_;  // by the resolved path
  std::set<std::string> copies_;
  std::vector<File> unread_;
  bool has_noted_ = false;
};

}  // namespace

Library::Library(const std::vector<fs::path>& folders, Withholds withholds)
    : withholds_(std::move(withholds)) {
  for (const fs::path& folder : folders) {
    if (!is_folder(folder)) {
      throw UserError(display_path(folder),
                      is_file(folder) ? msg("is a file, not a folder") : msg("no such folder"),
                      msg("name a folder of headers or modules, with --include or JUDGE_INCLUDE"));
    }
    folders_.push_back(resolved(folder));
  }
}

bool Library::serves(const Language& language) {
  return language.syntax == Syntax::c || language.syntax == Syntax::python;
}

bool Library::add_to(Source& source, const fs::path& place) const {
  return !folders_.empty() && serves(*source.language) &&
         LibraryReader(folders_, withholds_, source, place).read();
}

}  // namespace judge

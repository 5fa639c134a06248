#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/file_set.hpp"
#include "engine/toolchain/language.hpp"
#include "result/note.hpp"

namespace judge {

// For a file of a solution, unless its problem allows more; and for any source file.
inline constexpr std::uint64_t kMaxSourceBytes = 512 * kKiB;
inline constexpr std::uint64_t kMaxReadSourceBytes = 8 * kMiB;

// A submission, generator or validator, ready to compile.
struct Source {
  std::string name;  // as the user knows it; not yet printable()
  LanguagePtr language;
  // All that the compiler sees. Callers may add to it: `#include "kit/random.hpp"` finds
  // files["kit/random.hpp"]. Every file with one of the language's extensions is compiled.
  FileSet files;
  std::string main_file;  // a key of `files`
  std::string entry;      // the class to run; empty when that is named for the main file
  // Files that others include as text, and that are therefore not compiled by themselves.
  std::vector<std::string> included;
  // Never compiled by themselves. The compiler sees them, and a run finds them both beside the
  // program and in its working folder.
  FileSet data_files;
  std::vector<Note> notes;               // what reading it showed; Build::notes repeats them
  std::uint64_t largest_file_bytes = 0;  // as it was saved

  struct SavedFile {
    Blob bytes;
    std::string encoding;
  };
  // For as_saved(): those of `files` that were converted, and that the compiler would take as
  // they were.
  std::map<std::string, SavedFile> saved;

  std::string main_text() const { return files.at(main_file).text(); }
  // The files to name to the compiler, the main one first.
  std::vector<std::string> units() const;
};

// For a problem whose answers are not UTF-8: the source in the encoding that it was saved in, so
// that its literals give the bytes that its author saw. Only C and C++ compilers take that.
Source as_saved(Source source);

// Throws UserError if a file that was read is larger.
void check_file_sizes(const Source& source, std::uint64_t max_bytes = kMaxSourceBytes);

// Reads a source file and the headers that it names at or below its own folder. Without a
// `language_id`, the extension decides. Throws UserError for a file that is missing, empty, binary
// or too large, and for an unknown language.
Source read_source(const fs::path& path, const Languages& languages,
                   std::string_view language_id = {});

// The same for a single file that is not on disk, such as standard input or an upload.
Source make_source(const std::string& name, std::string_view bytes, LanguagePtr language);

// Reads standard input to its end. Without a `language_id`, the text decides.
Source read_source_from_stdin(const Languages& languages, std::string_view language_id = {});

// One program from the files of a folder or an archive, by their relative paths. It picks the
// language and the main file, and leaves out all that is not source code: __MACOSX, IDE files,
// binaries. Throws UserError when there is no program, or more than one and none is `main_file`.
Source make_source(const std::string& name, const FileSet& files, const Languages& languages,
                   std::string_view language_id = {}, const std::string& main_file = {});

// What archivers, editors and build tools leave among a student's files. Some of it is source code.
bool is_junk(const fs::path& path);

}  // namespace judge

#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"
#include "base/units.hpp"

namespace judge {

// Advice for a compile error that has one of the texts of `when` in a line of its log.
struct HintRule {
  struct Header {
    std::string name;
    std::vector<std::string> declares;
  };

  std::vector<std::string> when;
  // If there are any, the line must be about a name that one of these declares.
  std::vector<Header> headers;
  std::vector<std::string> unless_source_has;
  std::string text;  // may hold {names}, or {includes} for the headers that the source lacks
};

// Flags for a second try after an error that only a newer compiler reports.
struct RetryRule {
  std::vector<std::string> when;        // texts, of which an error's line must have one
  std::vector<std::string> names;       // if there are any, the error must be about one
  std::vector<std::string> source_has;  // if there are any, the source must have one
  std::vector<std::string> flags;
};

// A remark on a source that has one of the phrases of `source_has`, whatever its verdict.
struct NoteRule {
  std::vector<std::string> source_has;
  std::vector<std::string> unless_source_has;
  std::string text;
};

// What a slower language gets in place of a problem's limit: limit * factor + extra.
struct Allowance {
  double time_factor = 1;
  Duration extra_time{};
  double memory_factor = 1;
  std::uint64_t extra_memory_bytes = 0;
};

// How comments and strings look. `c` also has a preprocessor, `java` has classes that decide the
// files' names, and `slashes` has nothing but // and /* */.
enum class Syntax : std::uint8_t { plain, slashes, c, java, python };

// One row of the language table. docs/languages.md explains the keys and the placeholders.
struct Language {
  std::string id;                       // "cpp17"
  std::string name;                     // "C++17"
  std::vector<std::string> extensions;  // in lower case, with the dot
  // These count only in this letter case, and then before any language's `extensions`.
  std::vector<std::string> exact_extensions;
  std::vector<std::string> aliases;
  std::string icpc_code;  // the package format's name for it

  Syntax syntax = Syntax::plain;
  // Phrases that mark the file with which a program starts, and that give the language away.
  std::vector<std::string> entry_marks;
  std::vector<std::string> signs;
  // Whether the compiler passes over a file with an unusual name or extension.
  bool strict_names = false;
  std::vector<std::string> refused_encodings;  // by Baekjoon: "bom", "cp949"

  std::string tool;     // the compiler or interpreter, looked for on PATH
  std::string package;  // the Debian package that holds it
  // A second program, found beside the tool or on PATH, that runs what the tool makes.
  std::string runtime;
  // Patterns for what the sandbox must show, beyond the usual folders of software.
  std::vector<std::string> needs;
  // Those of `needs` that the user's table added. Their files may change at any time.
  std::vector<std::string> own_needs;
  // Patterns for further files whose change means a new toolchain.
  std::vector<std::string> witnesses;
  // A source that any working installation compiles.
  std::string probe;

  // A source to compile once, and patterns for what it leaves that speeds up later builds.
  std::string warm_up;
  std::vector<std::string> warm_up_files;

  std::vector<std::string> flags;
  std::vector<std::string> single_file_flags;  // added for a program of one file
  std::vector<std::string> quiet_flags;        // added when warnings pass the limit on messages
  std::vector<std::string> compile;            // empty when the sources are run as they are
  std::vector<std::string> artifacts;          // patterns for the files that the compiler makes
  bool runs_sources = false;  // whether `compile`, if there is one, only checks them
  std::vector<std::string> run;
  std::vector<std::string> run_entry;  // if any, replaces `run` for a source that has an entry
  std::vector<std::string> environment;
  std::vector<std::string> run_environment;  // wins over `environment`, and has run's placeholders
  // Whether the program runs without the system's libraries and the toolchain in sight.
  bool standalone = false;
  bool may_start_processes = false;  // at every level of the sandbox, as a compiler may
  // What the runtime writes to standard error when it dies for lack of memory.
  std::vector<std::string> out_of_memory;
  // What the runtime takes beside its heap.
  std::uint64_t runtime_memory_bytes = 0;
  Allowance baekjoon_allowance;

  // The extensions of the files that `#include "..."` brings along.
  std::vector<std::string> local_headers;
  // The command that precompiles a header, and the standard headers that it may hold.
  std::vector<std::string> precompile;
  std::vector<std::string> standard_headers;
  // A linker to use when it is installed, by its -fuse-ld name.
  std::string fast_linker;
  // Flags to add for a build that finds undefined behaviour; empty when there is no such build.
  std::vector<std::string> sanitize;

  std::vector<RetryRule> retries;
  std::vector<HintRule> hints;
  std::vector<NoteRule> notes;

  std::vector<std::string> flags_for(std::size_t file_count) const;
  bool has_extension_of(const fs::path& file) const;
};

using LanguagePtr = std::shared_ptr<const Language>;

class Languages {
 public:
  // The built-in table, then the user's: $JUDGE_LANGUAGES, else
  // $XDG_CONFIG_HOME/judge/languages.yaml if it exists. Throws UserError for a broken one.
  static Languages load();
  // A later table adds to the earlier ones, and overrides them key by key.
  static Languages load(const std::vector<fs::path>& tables);

  const std::vector<LanguagePtr>& all() const { return languages_; }

  // Takes the name, an alias or the ICPC code too, and ignores case. Throws UserError, with a
  // suggestion.
  LanguagePtr by_id(std::string_view id) const;
  // For an id that was stored: it must match exactly, and gives null when the language is gone.
  LanguagePtr find(std::string_view id) const;
  // The first language with the file's extension; null when there is none.
  LanguagePtr by_extension(const fs::path& file) const;

 private:
  std::vector<LanguagePtr> languages_;
};

}  // namespace judge

// What decides whether an output is right, beyond comparing it with the answer.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/file_set.hpp"
#include "base/message.hpp"
#include "base/units.hpp"
#include "engine/problem/location.hpp"

namespace judge {

// Values for {{name}}, by name.
using Constants = std::map<std::string, std::string>;

// Undefined names stay as they are. Throws UserError, naming `file`, if it grows by over 8 MiB.
std::string with_constants(std::string_view text, const Constants& constants,
                           const std::string& file = {});

// The names in each {{name}} of the text.
std::vector<std::string> constant_names_in(std::string_view text);
// For one that is not defined.
Message fix_for_constant(const std::string& name, const Constants& constants);

// A checker, interactor, validator or grader.
struct PackageProgram {
  fs::path path;         // a file or a folder
  std::string language;  // empty to go by the extension
  // Whether it is known to follow testlib's conventions. Otherwise its source tells.
  bool is_testlib = false;
};

// A file that is added to programs of one kind, as a grader is to solutions.
struct Resource {
  std::string name;
  Blob content;
  std::vector<std::string> languages;  // the ICPC format's codes; empty for all
  bool is_entry_point = false;
  bool is_for_functions = false;  // only a source without a main gets it
};

struct Checking {
  // All must accept. With none and no interactor, the default validator decides.
  std::vector<PackageProgram> checkers;
  std::optional<PackageProgram> interactor;
  std::size_t max_passes = 1;
  // For a problem whose solutions use files in place of the standard streams.
  std::string input_file, output_file;
  // Whether CRLF in the tests stands for LF, as in a plain folder, which no validator has seen.
  bool converts_crlf = false;
  bool points_are_percent = false;  // of the test's, from a testlib checker
  // Phrases that verify looks for in the checker's messages, which are otherwise cut short.
  std::vector<std::string> sought_phrases;

  Duration time = std::chrono::seconds(60);
  std::uint64_t memory_mib = 2048;
  std::uint64_t output_mib = 8;
  ProblemLocation location;
  Constants constants;
  std::map<fs::path, std::vector<Resource>> resources;  // by the program's path
  Constants params;                                     // Library Checker's, as C++ has them

  bool is_default() const { return checkers.empty() && !interactor; }
  // Whether a solution's output on the input alone would be no answer.
  bool is_dialogue() const { return interactor || max_passes > 1; }
};

}  // namespace judge

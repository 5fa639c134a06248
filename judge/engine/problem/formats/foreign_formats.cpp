// Folders of other judges' formats. Their tests alone would pass for a plain folder, with limits
// and a comparison that are not theirs.

#include <algorithm>

#include "base/text.hpp"
#include "engine/problem/formats/readers.hpp"

namespace judge {
namespace {

struct ForeignFormat {
  const char *name, *file;
  const char* signs;  // words of which that file has one
};

constexpr ForeignFormat kForeignFormats[] = {
    {"CMS", "task.yaml", "time_limit timeout n_input"},
    {"DMOJ", "init.yml", "test_cases archive"},
    {"ejudge", "problem.cfg", "time_limit short_name"},
    {"Hydro", "config.yaml", "time: subtasks: checker_type:"},
    {"Hydro", "testdata/config.yaml", "time: subtasks: checker_type:"},
    {"Pisek", "config", "[task]"},
    {"rbx", "problem.rbx.yml", "timeLimit"},
    {"Rime", "PROBLEM", "problem("},
    {"SIO2", "config.yml", "time_limit sinol_"},
    {"SYZOJ", "data.yml", "subtasks inputFile"},
    {"TPS", "problem.json", "time_limit"},
    {"UOJ", "problem.conf", "n_tests time_limit"},
};

const ForeignFormat* foreign_format_of(const fs::path& folder) {
  // With this, its owner has taken it for a plain folder.
  if (is_file(folder / "judge.yaml")) return nullptr;
  for (const ForeignFormat& format : kForeignFormats) {
    if (!is_file(folder / format.file)) continue;
    const std::string text = read_file(folder / format.file, 64 * kKiB);
    if (std::ranges::any_of(split_words(format.signs),
                            [&](const std::string& sign) { return contains(text, sign); }))
      return &format;
  }
  return nullptr;
}

}  // namespace

bool is_of_foreign_format(const fs::path& folder) {
  return foreign_format_of(folder) != nullptr;
}

void refuse_foreign_format(Problem& problem) {
  const fs::path& folder = problem.location.description;
  const ForeignFormat* format = foreign_format_of(folder);
  if (format == nullptr) return;
  throw UserError(
      display_path(folder / format->file),
      msg("shows a problem in the format of {}, which judge does not read", format->name),
      msg("convert it to an ICPC package; or, to judge on its NAME.in files alone, add a "
          "judge.yaml with time_limit and memory_limit"));
}

}  // namespace judge

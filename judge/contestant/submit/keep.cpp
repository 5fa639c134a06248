#include "contestant/submit/keep.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "engine/problem/added.hpp"

namespace judge {

void require_room_for_tests(const Problem* problem) {
  if (problem == nullptr) {
    throw UserError("", msg("--keep needs a problem to keep the test with"),
                    msg("add one with judge add ID and name it with -p, or use --save FILE"));
  }
  if (!folder_for_additions(*problem).empty()) return;
  throw UserError(
      display_path(problem->location.description),
      msg("is a package or a zip, which judge does not change"),
      msg("use --save FILE; --keep is for added problems, plain folders and added collections"));
}

fs::path keep_test(const Problem& problem, const TestCase& test) {
  const fs::path folder = folder_for_additions(problem);
  const std::string input = test.input.text();
  for (const fs::path& name : list_files_below(folder)) {
    fs::path file = folder / name;
    if (name.extension() == ".in" && fs::file_size(file) == input.size() &&
        read_file(file) == input)
      return file;
  }
  for (int number = 1;; ++number) {
    fs::path file = folder / fmt::format("secret/kept-{}.in", number);
    const fs::path answer = fs::path(file).replace_extension(".ans");
    if (is_file(file) || is_file(answer)) continue;
    write_file(answer, test.answer.text());
    write_file(file, input);
    return file;
  }
}

}  // namespace judge

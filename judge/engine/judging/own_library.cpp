#include "engine/judging/own_library.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <memory>
#include <mutex>
#include <set>

#include "base/text.hpp"
#include "engine/problem/added.hpp"

namespace judge {
namespace {

using FileId = std::pair<dev_t, ino_t>;

FileId id_of_file(const fs::path& path) {
  struct stat status {};
  return ::stat(path.c_str(), &status) == 0 ? FileId(status.st_dev, status.st_ino) : FileId();
}

class WithheldFiles {
 public:
  WithheldFiles(Engine& engine, LibraryOptions options)
      : engine_(engine), options_(std::move(options)) {}

  bool has(const fs::path& file, const fs::path& source_folder) {
    const std::lock_guard lock(mutex_);
    if (!is_listed_) list();
    const auto holds_it = [&](const fs::path& folder) { return is_within(file, folder); };
    // A plain folder may be where the user works, with the library beside the tests.
    const bool is_in_plain_folder = !plain_folder_.empty() && holds_it(plain_folder_) &&
                                    !is_within(source_folder, plain_folder_);
    return is_in_plain_folder || tests_.contains(id_of_file(file)) ||
           is_one_of(to_lower(file.extension().native()), {".in", ".ans", ".out"}) ||
           std::ranges::any_of(folders_, holds_it) || engine_.catalogue().containing(file);
  }

 private:
  void list() {
    for (const fs::path& folder :
         {Cache::default_folder(), engine_.cache().folder(), added_problems_folder()}) {
      if (!folder.empty()) folders_.push_back(resolved(folder));
    }
    for (const fs::path& place : options_.submissions) folders_.push_back(resolved(place));
    for (const fs::path& folder : engine_.catalogue().outlying_folders()) {
      folders_.push_back(resolved(folder));
    }
    if (!options_.problem.empty()) add(engine_.load(engine_.catalogue().find(options_.problem)));
    is_listed_ = true;
  }

  void add_folders(const ProblemLocation& location) {
    for (const fs::path& folder : location.folders()) folders_.push_back(resolved(folder));
  }

  void add(const Problem& problem) {
    if (problem.format == Format::plain) {
      plain_folder_ = problem.location.description;
    } else {
      add_folders(problem.location);
    }
    // By these, a hard link to a test shows too.
    for (const TestCase& test : problem.tests) {
      tests_.insert({id_of_file(test.input.path()), id_of_file(test.answer.path())});
    }
  }

  Engine& engine_;
  const LibraryOptions options_;
  std::mutex mutex_;
  bool is_listed_ = false;
  std::vector<fs::path> folders_;
  fs::path plain_folder_;
  std::set<FileId> tests_;
};

}  // namespace

Library own_library(Engine& engine, LibraryOptions options) {
  const std::vector<fs::path> folders = options.folders;
  const auto withheld = std::make_shared<WithheldFiles>(engine, std::move(options));
  return {folders, [withheld](const fs::path& file, const fs::path& source_folder) {
            return withheld->has(file, source_folder);
          }};
}

}  // namespace judge

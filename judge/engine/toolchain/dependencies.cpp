#include "engine/toolchain/dependencies.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <set>

#include "base/hash.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

using SystemTime = std::chrono::system_clock::time_point;

constexpr const char* kDependencyList = "judge-dependencies.d";

std::string record_key(const std::string& inputs_key) {
  return "dependencies " + inputs_key;
}

// Unlike the modification time, the time of the last change cannot be set back. Returns that time.
SystemTime add_stamp(Hasher& hasher, const std::string& path) {
  struct stat status {};
  if (::stat(path.c_str(), &status) != 0) status = {};
  const auto changed = std::chrono::seconds(status.st_ctim.tv_sec) +
                       std::chrono::nanoseconds(status.st_ctim.tv_nsec);
  hasher.add(path).add(status.st_size).add(status.st_mtim.tv_sec).add(changed.count());
  return SystemTime(changed);
}

}  // namespace

Dependencies::Dependencies(Cache cache, std::string inputs_key)
    : cache_(std::move(cache)), inputs_key_(std::move(inputs_key)) {
  std::optional<FileSet> entry = cache_.load(record_key(inputs_key_));
  if (!entry) return;
  version_ = (*entry)["version"].text();
  files_ = split_lines((*entry)["files"].text());
  Hasher stamps;
  for (const std::string& file : files_) add_stamp(stamps, file);
  const std::string digest = stamps.finish();
  are_current_ = digest == (*entry)["stamps"].text();
  if (!are_current_) version_ = Hasher().add(version_).add(digest).finish();
}

std::string Dependencies::key() const {
  return version_.empty() ? inputs_key_ : Hasher().add(inputs_key_).add(version_).finish();
}

void Dependencies::record(std::vector<std::string> files) const {
  if (!cache_.enabled()) return;
  std::ranges::sort(files);
  files.erase(std::unique(files.begin(), files.end()), files.end());
  Hasher stamps;
  for (const std::string& file : files) {
    const SystemTime changed = add_stamp(stamps, file);
    // The compiler may have read it before the change, so the record must not match again.
    if (changed >= made_ && changed <= std::chrono::system_clock::now()) stamps.add("changing");
  }
  cache_.store(record_key(inputs_key_), {{"version", Blob(version_)},
                                         {"files", Blob(join(files, "\n"))},
                                         {"stamps", Blob(stamps.finish())}});
}

void ask_for_dependencies(RunRequest& request) {
  // Unlike -MD, this adds up the lists of several units.
  request.environment.push_back(std::string("SUNPRO_DEPENDENCIES=") + kDependencyList);
  request.collect.emplace_back(kDependencyList);
}

std::vector<std::string> take_dependencies(RunResult& result, const std::vector<fs::path>& mounts) {
  const auto list = result.files.extract(kDependencyList);
  if (list.empty()) return {};
  const auto is_mounted = [&](const fs::path& path) {
    return std::ranges::any_of(mounts, [&](const fs::path& one) { return is_within(path, one); });
  };
  // It is a rule for make, in which a backslash keeps a blank within a name.
  constexpr const char* kKeptBlank = "\x01";
  std::set<std::string> paths;
  for (const std::string& word :
       split_words(replace_all(list.mapped().text(), "\\ ", kKeptBlank))) {
    fs::path path = fs::path(replace_all(word, kKeptBlank, " ")).lexically_normal();
    while (!paths.contains(path) && is_mounted(path)) {
      paths.insert(path);
      path = path.parent_path();
    }
  }
  return {paths.begin(), paths.end()};
}

std::string tree_stamp(const fs::path& path) {
  Hasher stamps;
  add_stamp(stamps, path);
  std::error_code error;
  for (fs::recursive_directory_iterator
           entry(path, fs::directory_options::skip_permission_denied, error),
       end;
       !error && entry != end; entry.increment(error)) {
    add_stamp(stamps, entry->path());
  }
  return stamps.finish();
}

}  // namespace judge

#include "e2e/installation.hpp"

namespace judge::e2e {

namespace fs = std::filesystem;

namespace {

void copy_for_everyone(const fs::path& from, const fs::path& to) {
  if (fs::is_directory(from)) {
    fs::create_directory(to);
    for (const auto& entry : fs::directory_iterator(from)) {
      if (entry.exists()) copy_for_everyone(entry.path(), to / entry.path().filename());
    }
  } else {
    fs::copy_file(from, to);
  }
  const bool executable = (fs::status(to).permissions() & fs::perms::owner_exec) != fs::perms::none;
  fs::permissions(to, fs::perms{executable ? 0755U : 0644U});
}

}  // namespace

fs::path checkout() {
  return JUDGE_CHECKOUT;
}

fs::path build_folder() {
  return JUDGE_BUILD;
}

fs::path built_judge() {
  return build_folder() / "bin/judge";
}

fs::path install_judge(const fs::path& prefix) {
  fs::create_directories(prefix / "bin");
  for (const fs::path& folder : {prefix, prefix / "bin"}) fs::permissions(folder, fs::perms{0755});
  for (const char* part : {"bin/judge", "libexec", "share"}) {
    copy_for_everyone(build_folder() / part, prefix / part);
  }
  return prefix / "bin/judge";
}

}  // namespace judge::e2e

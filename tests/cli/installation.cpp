#include "tests/cli/installation.hpp"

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

fs::path install_judge(const fs::path& prefix, BuiltIns built_ins) {
  for (const char* folder : {".", "bin", "share", "share/judge"}) {
    fs::create_directories((prefix / folder).lexically_normal());
    fs::permissions(prefix / folder, fs::perms{0755});
  }
  for (const char* part : {"bin/judge", "libexec"}) {
    copy_for_everyone(build_folder() / part, prefix / part);
  }
  for (const auto& entry : fs::directory_iterator(build_folder() / "share/judge")) {
    const fs::path name = entry.path().filename();
    const bool is_built_in = name == "problems" || name == "reference" || name == "testdata";
    if (is_built_in && built_ins == BuiltIns::without) continue;
    copy_for_everyone(entry, prefix / "share/judge" / name);
  }
  return prefix / "bin/judge";
}

}  // namespace judge::e2e

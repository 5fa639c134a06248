#include "base/installation.hpp"

#include "base/error.hpp"

namespace judge {
namespace {

// judge is in PREFIX/bin, and judge-server one deeper, in PREFIX/libexec/judge.
fs::path prefix() {
  const fs::path above = own_executable().parent_path().parent_path();
  return own_executable().parent_path().filename() == "judge" ? above.parent_path() : above;
}

}  // namespace

const fs::path& own_executable() {
  static const fs::path path = [] {
    std::error_code error;
    fs::path target = fs::read_symlink("/proc/self/exe", error);
    if (error)
      throw SystemError("/proc/self/exe", errno_message(error.value()), msg("mount /proc"));
    return target;
  }();
  return path;
}

fs::path sandbox_helper_path() {
  return prefix() / "libexec/judge/judge-sandbox";
}

fs::path derive_library_path() {
  return prefix() / "libexec/judge/libjudge-derive.a";
}

fs::path ctd_interpreter_path() {
  return prefix() / "libexec/judge/judge-ctd";
}

fs::path shared_data_folder() {
  return prefix() / "share/judge";
}

}  // namespace judge

// Where judge's own parts are. They are found relative to the executable, and the build folder has
// the same shape as an installed prefix, so either can be moved as a whole.
#pragma once

#include "base/files.hpp"

namespace judge {

const fs::path& own_executable();

// PREFIX/libexec/judge/judge-sandbox
fs::path sandbox_helper_path();

// PREFIX/libexec/judge/libjudge-derive.a, which makes a validator run backwards.
fs::path derive_library_path();

// PREFIX/libexec/judge/judge-ctd, which runs checktestdata scripts.
fs::path ctd_interpreter_path();

// PREFIX/share/judge: the language table, and a workspace of the built-in problems.
fs::path shared_data_folder();

}  // namespace judge

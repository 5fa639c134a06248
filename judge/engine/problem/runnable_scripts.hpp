// The two kinds of a problem's programs that are in no language of the table.
#pragma once

#include <string>

#include "engine/problem/checking.hpp"
#include "engine/toolchain/source.hpp"

namespace judge {

// The files of a folder with a script `build`, `run` or both.
Source with_build_and_run(const std::string& name, FileSet files);
bool has_build_and_run(const Source& source);

// The path itself if it is a checktestdata script, or the one that a folder consists of. Else
// empty.
fs::path find_ctd_script(const fs::path& program);
// A syntax error is a compile error. Throws UserError.
Source read_ctd_script(const fs::path& file, const Constants& constants);
bool is_ctd_script(const Language& language);

}  // namespace judge

#pragma once

#include <map>
#include <string>

#include "base/blob.hpp"
#include "base/files.hpp"

namespace judge {

struct ZipFile {
  Blob content;
  bool is_executable = false;
};
using ZipFiles = std::map<std::string, ZipFile>;  // by relative path

// The same files give the same bytes. Each is read in pieces, and the zip appears whole or not at
// all. Throws UserError.
void write_zip(const fs::path& path, const ZipFiles& files);

}  // namespace judge

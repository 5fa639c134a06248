#pragma once

#include <map>
#include <string>

#include "base/blob.hpp"
#include "base/files.hpp"

namespace judge {

struct ZipFile {
  Blob content;
  bool is_executable = false;
  bool is_link = false;  // to the path in `content`
};
using ZipFiles = std::map<std::string, ZipFile>;  // by relative path

// The same files give the same bytes. Each is read in pieces, and the zip appears whole or not at
// all. A name that ends in a slash is a folder. Throws UserError.
void write_zip(const fs::path& path, const ZipFiles& files);

}  // namespace judge

// The Contest API carries a submission's files as a zip.
#pragma once

#include <string>

#include "base/file_set.hpp"

namespace judge::web {

std::string zip_of(const FileSet& files);

// Throws http::Refusal for one that is damaged, or unpacks to more than a submission may have.
FileSet unzipped(std::string bytes);

}  // namespace judge::web

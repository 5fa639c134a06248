#pragma once

#include <string>
#include <vector>

#include "base/blob.hpp"
#include "base/http/request.hpp"

namespace judge::web {

// A large one is sent as it is read.
http::Response blob_response(const Blob& blob, std::string content_type);

// For a file that a user or a package supplied: nothing in it can run as the site.
http::Response foreign_file_response(const Blob& blob, const fs::path& name);

// The address of one of judge/online/web/static's files. It changes with the file, so it can be
// cached.
std::string asset_url(const std::string& name);

// The files of Debian's CodeMirror that the editor needs, in order. None if it is not installed.
std::vector<std::string> editor_urls();

}  // namespace judge::web

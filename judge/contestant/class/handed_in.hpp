// From what one student handed in to the one program that is judged.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "base/zip.hpp"
#include "engine/toolchain/source.hpp"

namespace judge {

// A file of one submission, on disk or in a zip.
struct HandedFile {
  std::string name;  // within the submission
  std::uint64_t size = 0;
  std::function<std::string()> read;
  std::int64_t modified = 0;  // in seconds
  std::int64_t upload = 0;    // as in LmsName
};

using HandedFiles = std::vector<HandedFile>;

// Hidden files, and what archivers and file managers add.
bool is_clutter(const fs::path& path);
// Both leave out clutter, and links, which could lead to the answers or to another's work.
HandedFiles files_in_zip(const std::shared_ptr<const ZipReader>& zip);
HandedFiles files_below(const fs::path& folder);
HandedFile file_at(const fs::path& path);

// Its calls throw UserError for a submission that is unusable.
class HandedInReader {
 public:
  HandedInReader(const fs::path& place, const Languages& languages, std::string language_id)
      : name_(display_path(place)), languages_(languages), id_(std::move(language_id)) {}

  // Takes the newest of several versions, and passes over documents and the student's own tests.
  // The source has a note for each such choice.
  Source of_files(const HandedFiles& files) const;
  // A header beside it may be anyone's, so the file stands alone.
  Source of_file(const HandedFile& file) const;
  Source of_path(const fs::path& path) const;

 private:
  [[noreturn]] void refuse(const Message& cause) const;
  bool is_source(const fs::path& name) const;
  HandedFiles unzipped(const HandedFile& file) const;

  std::string name_;
  const Languages& languages_;
  std::string id_;
};

}  // namespace judge

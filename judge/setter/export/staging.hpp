#pragma once

#include "base/files.hpp"

namespace judge {

[[noreturn]] void fail_to_write(const fs::path& path, int error);

// A hidden folder that holds an export until all of it is written, so that a failure leaves the old
// one. It is locked while in use, so the next export knows one that a killed judge has left.
class ExportStaging {
 public:
  // Throws UserError.
  explicit ExportStaging(const fs::path& parent);
  ExportStaging(const ExportStaging&) = delete;
  ~ExportStaging();

  // Where to write the new file or folder.
  fs::path fresh() const { return path_ / "new"; }
  // Puts what fresh() holds in place of all else in the parent.
  void replace_all_beside() const;

  // Removes those in `folder` that nobody uses. It then holds the old export or the new one, whole.
  static void clear_up(const fs::path& folder);

 private:
  fs::path path_;
  UniqueFd lock_;
};

}  // namespace judge

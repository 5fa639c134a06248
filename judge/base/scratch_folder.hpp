#pragma once

#include "base/files.hpp"

namespace judge {

// A private temporary folder, removed with all that it holds. It is locked while in use, so the
// next one removes what a killed judge has left.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
  UniqueFd lock_;
};

}  // namespace judge

// The user's own headers and modules, from the folders that --include names.
#pragma once

#include <functional>
#include <vector>

#include "engine/toolchain/source.hpp"

namespace judge {

// No sandbox sees the folders. The files that a source asks for are copied into it, so no directive
// can reach any other, and its key covers them.
class Library {
 public:
  // Whether a source in that folder must not get the file. Both paths are resolved.
  using Withholds = std::function<bool(const fs::path& file, const fs::path& source_folder)>;

  Library() = default;
  // Throws UserError for a path that is no folder.
  Library(const std::vector<fs::path>& folders, Withholds withholds);

  static bool serves(const Language& language);

  // Adds what the source includes or imports, directly or not, and returns whether there was any.
  // `place` is the file or the folder that it was read from. Throws UserError.
  bool add_to(Source& source, const fs::path& place) const;

 private:
  std::vector<fs::path> folders_;
  Withholds withholds_;
};

}  // namespace judge

#pragma once

#include "base/files.hpp"

namespace judge {

// A hidden folder in `store`, from which a finished one can be renamed into place.
class Staging {
 public:
  explicit Staging(const fs::path& store);
  Staging(const Staging&) = delete;
  ~Staging();

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace judge

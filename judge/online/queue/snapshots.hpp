#pragma once

#include <functional>
#include <mutex>
#include <set>
#include <string>

#include "base/blob.hpp"
#include "engine/problem/location.hpp"

namespace judge {

// Frozen copies of problems, so that an edit changes no verdict until the admin asks for that, and
// so that every worker judges by the same bytes. Each file is a blob named by its hash. A manifest
// is a blob that lists them, and its hash names the problem. Safe to share between threads and
// processes.
class Snapshots {
 public:
  using Sink = std::function<void(std::string_view bytes)>;
  using Fetch = std::function<void(const std::string& hash, const Sink& sink)>;

  explicit Snapshots(const fs::path& folder);

  // Returns the hash.
  std::string take(const ProblemLocation& location);

  // As a self-contained package. Blobs that are not here come through `fetch`, and are checked.
  ProblemLocation open(const std::string& hash, const Fetch& fetch = {});

  // Empty when there is none of that name.
  fs::path find_blob(const std::string& hash) const;

  // For when nothing else is using the folder.
  void remove_all_but(const std::set<std::string>& hashes);

 private:
  std::string add_blob(const std::function<void(const Sink&)>& produce);
  std::string add_file(const Blob& content);
  fs::path require_blob(const std::string& hash, const Fetch& fetch);

  fs::path blobs_, trees_;
  std::mutex open_mutex_;
};

}  // namespace judge

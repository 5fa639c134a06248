#pragma once

#include <functional>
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

  // As a self-contained package. It checks every byte, and repairs what is missing or damaged.
  // Blobs that are not here come through `fetch`.
  ProblemLocation open(const std::string& hash, const Fetch& fetch = {});

  // Changes when any of the snapshot's files does, and reads none but the manifest. Empty when one
  // is missing.
  std::string stamp(const std::string& hash) const;

  const fs::path& folder() const { return folder_; }

  // Empty when there is none of that name.
  fs::path find_blob(const std::string& hash) const;

  // False, and nothing is removed, while a snapshot is being taken or opened.
  bool remove_all_but(const std::set<std::string>& hashes);

 private:
  UniqueFd lock_folder(int operation) const;
  std::string add_blob(const std::function<void(const Sink&)>& produce);
  std::string add_file(const Blob& content);
  fs::path require_blob(const std::string& hash, const Fetch& fetch);

  fs::path folder_, blobs_, trees_;
};

}  // namespace judge

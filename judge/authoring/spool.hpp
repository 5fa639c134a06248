#pragma once

#include <cstdint>
#include <memory>
#include <mutex>

#include "base/blob.hpp"

namespace judge {

// Holds any number of blobs at the price of little memory and one descriptor: small ones in
// memory, and the rest end to end in a temporary file. Safe to share between threads.
class Spool {
 public:
  // The same bytes. They outlive the spool.
  Blob keep(const Blob& blob);

 private:
  std::mutex mutex_;
  std::shared_ptr<const UniqueFd> file_;
};

}  // namespace judge

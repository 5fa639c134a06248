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
  explicit Spool(std::uint64_t largest_in_memory = 32 * kKiB)
      : largest_in_memory_(largest_in_memory) {}

  // The same bytes. They outlive the spool.
  Blob keep(const Blob& blob);

 private:
  std::uint64_t largest_in_memory_;
  std::mutex mutex_;
  std::shared_ptr<const UniqueFd> file_;
};

}  // namespace judge

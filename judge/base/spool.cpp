#include "base/spool.hpp"

#include "base/error.hpp"

namespace judge {

Blob Spool::keep(const Blob& blob) {
  const std::uint64_t size = blob.size();
  if (size <= largest_in_memory_) return Blob(blob.text());

  const std::lock_guard lock(mutex_);
  if (!file_) file_ = std::make_shared<const UniqueFd>(open_anonymous_file());
  const off_t offset = ::lseek(file_->get(), 0, SEEK_END);
  if (offset < 0) throw_errno(msg("cannot extend a temporary file"));
  blob.write_to(file_->get());
  return Blob::of_range(file_, offset, size);
}

}  // namespace judge

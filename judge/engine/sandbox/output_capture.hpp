#pragma once

#include <cstdint>

#include "base/blob.hpp"
#include "base/unique_fd.hpp"

namespace judge {

// One of a program's output streams. It is a pipe because a file's pages would be charged to the
// program's memory.
class OutputCapture {
 public:
  OutputCapture();

  int write_end() const { return write_end_.get(); }
  void close_write_end() { write_end_.reset(); }
  // -1 once the stream has ended, which poll() skips.
  int read_end() const { return read_end_.get(); }

  // Reads what has come, without waiting, and takes its size from `allowance`. Bytes beyond the
  // allowance are dropped, and leave it negative. False when there was nothing to read.
  bool read_some(std::int64_t& allowance);

  Blob finish() { return writer_.finish(); }

 private:
  UniqueFd read_end_;
  UniqueFd write_end_;
  BlobWriter writer_;
};

}  // namespace judge

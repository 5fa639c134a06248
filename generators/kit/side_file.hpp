// Files that judge names in environment variables to exchange draws and bounds with a program.
#pragma once

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>

#include "error.hpp"

namespace kit::detail {

class SideFile {
 public:
  // Opens nothing when the variable is unset or empty.
  SideFile(const char* variable, const char* mode) : variable_(variable) {
    const char* path = std::getenv(variable);
    if (path == nullptr || *path == '\0') return;
    path_ = path;
    file_ = std::fopen(path, mode);
    if (file_ == nullptr) fail("open");
  }
  SideFile(const SideFile&) = delete;
  SideFile& operator=(const SideFile&) = delete;
  ~SideFile() {
    if (file_ != nullptr) std::fclose(file_);
  }

  explicit operator bool() const { return file_ != nullptr; }

  std::string read_all() {
    std::string text;
    for (int byte = std::getc(file_); byte != EOF; byte = std::getc(file_)) {
      text += static_cast<char>(byte);
    }
    if (std::ferror(file_) != 0) fail("read");
    return text;
  }

  void write(const std::string& text) {
    if (std::fputs(text.c_str(), file_) == EOF) fail("write");
  }

  void flush() {
    if (std::fflush(file_) != 0) fail("write");
  }

 private:
  [[noreturn]] void fail(const char* action) const {
    const std::string cause = std::strerror(errno);
    throw Error(std::string(variable_) + ": cannot " + action + " " + path_ + ": " + cause);
  }

  const char* variable_;
  std::string path_;
  std::FILE* file_ = nullptr;
};

}  // namespace kit::detail

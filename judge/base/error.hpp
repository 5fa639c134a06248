#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace judge {

// Reads "WHERE: CAUSE\n  fix: FIX". `where` is a file, perhaps with ":LINE"; it and `fix` may be
// empty.
class Error : public std::runtime_error {
 public:
  Error(std::string where, std::string cause, std::string fix = {});

  const std::string& where() const { return where_; }
  const std::string& cause() const { return cause_; }
  const std::string& fix() const { return fix_; }

 private:
  std::string where_, cause_, fix_;
};

// The call or one of the user's files is wrong: exit code 2.
class UserError : public Error {
 public:
  using Error::Error;
};

// The judge or the machine failed: exit code 3, and never a contestant's verdict.
class SystemError : public Error {
 public:
  using Error::Error;
};

// Something is well formed, but judge cannot handle it. verify names it as not checked.
class Unsupported : public UserError {
 public:
  using UserError::UserError;
};

// A language's compiler or interpreter is not installed. verify names its programs as not checked.
class MissingTool : public SystemError {
 public:
  using SystemError::SystemError;
};

// Throws a SystemError that reads "WHERE: ACTION: <errno in words>".
[[noreturn]] void throw_errno(std::string_view action, std::string_view where = {});

std::string errno_text(int error_number);

}  // namespace judge

#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

#include "base/message.hpp"

namespace judge {

// A failure, with its place, its cause and what to do about it. `where` is a file, perhaps with
// ":LINE"; it and `fix` may be empty. what() reads "WHERE: CAUSE\n  fix: FIX", in English.
class Error : public std::runtime_error {
 public:
  Error(std::string where, Message cause, Message fix = {});

  const std::string& where() const { return parts_->where; }
  const Message& cause() const { return parts_->cause; }
  const Message& fix() const { return parts_->fix; }
  // "WHERE: CAUSE".
  Message summary() const;
  // what(), to be translated.
  Message full_message() const;

 private:
  struct Parts {
    std::string where;
    Message cause, fix;
  };
  std::shared_ptr<const Parts> parts_;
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
[[noreturn]] void throw_errno(const Message& action, std::string_view where = {});

// As strerror() has it. The common ones can be translated.
Message errno_message(int error_number);
std::string errno_text(int error_number);

}  // namespace judge

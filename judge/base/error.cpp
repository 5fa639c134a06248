#include "base/error.hpp"

#include <cerrno>
#include <system_error>
#include <utility>

#include "base/unicode.hpp"

namespace judge {
namespace {

std::string compose(const std::string& where, const Message& cause, const Message& fix) {
  return (where.empty() ? "" : where + ": ") + cause.english() +
         (fix.empty() ? "" : "\n  fix: " + fix.english());
}

Message usual_fix(int error_number) {
  switch (error_number) {
    case ENOSPC:
    case EDQUOT:
      return msg("free some disk space and try again");
    case EACCES:
    case EPERM:
    case EROFS:
      return msg("check the permissions of that file and its folders");
    case EMFILE:
      return msg("lower --jobs, or raise the limit with ulimit -n");
    default:
      return {};
  }
}

}  // namespace

Error::Error(std::string where, Message cause, Message fix)
    : std::runtime_error(compose(where, cause, fix)),
      parts_(std::make_shared<Parts>(Parts{std::move(where), std::move(cause), std::move(fix)})) {}

Message Error::summary() const {
  return where().empty() ? cause() : msg("{}: {}", printable_line(where(), 4096), cause());
}

Message errno_message(int error_number) {
  constexpr std::pair<int, std::string_view> kCommon[] = {
      {EACCES, message_id("Permission denied")},
      {EADDRINUSE, message_id("Address already in use")},
      {EAGAIN, message_id("Resource temporarily unavailable")},
      {EDQUOT, message_id("Disk quota exceeded")},
      {EEXIST, message_id("File exists")},
      {EFBIG, message_id("File too large")},
      {EIO, message_id("Input/output error")},
      {EISDIR, message_id("Is a directory")},
      {ELOOP, message_id("Too many levels of symbolic links")},
      {EMFILE, message_id("Too many open files")},
      {ENAMETOOLONG, message_id("File name too long")},
      {ENOENT, message_id("No such file or directory")},
      {ENOMEM, message_id("Cannot allocate memory")},
      {ENOSPC, message_id("No space left on device")},
      {ENOTDIR, message_id("Not a directory")},
      {ENOTEMPTY, message_id("Directory not empty")},
      {EPERM, message_id("Operation not permitted")},
      {EROFS, message_id("Read-only file system")},
  };
  for (const auto& [number, id] : kCommon) {
    if (number == error_number) return {id, {}};
  }
  return Message::verbatim(errno_text(error_number));
}

Message Error::full_message() const {
  return fix().empty() ? summary() : msg("{}\n  fix: {}", summary(), fix());
}

std::string errno_text(int error_number) {
  return std::generic_category().message(error_number);
}

void throw_errno(const Message& action, std::string_view where) {
  const int error_number = errno;
  throw SystemError(std::string(where), msg("{}: {}", action, errno_message(error_number)),
                    usual_fix(error_number));
}

}  // namespace judge

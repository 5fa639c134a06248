#include "base/error.hpp"

#include <cerrno>
#include <system_error>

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

std::string errno_text(int error_number) {
  return std::generic_category().message(error_number);
}

void throw_errno(const Message& action, std::string_view where) {
  const int error_number = errno;
  throw SystemError(std::string(where), msg("{}: {}", action, errno_text(error_number)),
                    usual_fix(error_number));
}

}  // namespace judge

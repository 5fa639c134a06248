#include "base/error.hpp"

#include <cerrno>
#include <system_error>

namespace judge {
namespace {

std::string compose(const std::string& where, const std::string& cause, const std::string& fix) {
  return (where.empty() ? "" : where + ": ") + cause + (fix.empty() ? "" : "\n  fix: " + fix);
}

std::string usual_fix(int error_number) {
  switch (error_number) {
    case ENOSPC:
    case EDQUOT:
      return "free some disk space and try again";
    case EACCES:
    case EPERM:
    case EROFS:
      return "check the permissions of that file and its folders";
    case EMFILE:
      return "lower --jobs, or raise the limit with ulimit -n";
    default:
      return {};
  }
}

}  // namespace

Error::Error(std::string where, std::string cause, std::string fix)
    : std::runtime_error(compose(where, cause, fix)),
      where_(std::move(where)),
      cause_(std::move(cause)),
      fix_(std::move(fix)) {}

std::string errno_text(int error_number) {
  return std::generic_category().message(error_number);
}

void throw_errno(std::string_view action, std::string_view where) {
  const int error_number = errno;
  throw SystemError(std::string(where), std::string(action) + ": " + errno_text(error_number),
                    usual_fix(error_number));
}

}  // namespace judge

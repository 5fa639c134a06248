#include "contestant/add/staging.hpp"

#include <cerrno>
#include <cstdlib>

#include "base/error.hpp"

namespace judge {

Staging::Staging(const fs::path& store) {
  std::error_code reported_by_mkdtemp;
  fs::create_directories(store, reported_by_mkdtemp);
  std::string name = store / ".partial-XXXXXX";
  if (::mkdtemp(name.data()) == nullptr) {
    const Message cause = msg("cannot be written: {}", errno_message(errno));
    throw UserError(store, cause, msg("set XDG_DATA_HOME to a folder that you may write to"));
  }
  path_ = name;
}

Staging::~Staging() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace judge

#include "online/serve/data_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "engine/problem/added.hpp"
#include "online/contest/secrets.hpp"
#include "online/store/store.hpp"

namespace judge::server {

fs::path default_data_folder(const fs::path& contest_file, const fs::path& workspace,
                             const std::string& contest_id) {
  const fs::path parent = contest_file.empty() ? workspace : resolved(contest_file).parent_path();
  if (!parent.empty()) return parent / ".judge-data" / contest_id;
  if (added_problems_folder().empty())
    throw UserError("", msg("there is no workspace and no home folder to keep the data in"),
                    msg("give --data DIR"));
  return added_problems_folder().parent_path() / "server" / contest_id;
}

UniqueFd lock_data_folder(const fs::path& folder) {
  std::error_code error;
  if (fs::create_directories(folder, error)) {
    fs::permissions(folder, fs::perms::owner_all);
    write_file(folder / ".gitignore", "*\n");
  }
  UniqueFd lock(error ? -1 : ::open((folder / "lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
  if (!lock) {
    throw UserError(display_path(folder),
                    msg("cannot be written: {}", errno_message(error ? error.value() : errno)),
                    msg("give --data a folder that you may write to"));
  }
  if (::flock(lock.get(), LOCK_EX | LOCK_NB) != 0) {
    throw UserError(display_path(folder), msg("is in use by another judge serve"),
                    msg("stop that one, or give --data another folder"));
  }
  return lock;
}

std::string worker_token_in(const fs::path& folder) {
  const fs::path file = folder / "worker-token";
  std::string token(trim(try_read_file(file).value_or("")));
  if (!token.empty()) return token;
  token = random_token();
  const UniqueFd fd(::open(file.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600));
  if (!fd) throw_errno(msg("cannot create"), display_path(file));
  write_all(fd.get(), token + '\n', display_path(file));
  if (::fsync(fd.get()) != 0) throw_errno(msg("cannot write"), display_path(file));
  return token;
}

std::int64_t back_up_data(const fs::path& folder, const fs::path& copy) {
  const fs::path database = folder / kDatabaseName;
  if (!is_file(database)) {
    throw UserError(display_path(database), msg("no such file"),
                    msg("give --data the folder that judge serve names when it starts"));
  }
  if (fs::exists(fs::symlink_status(copy)))
    throw UserError(display_path(copy), msg("exists already"), msg("name a new file"));
  back_up(database, copy);
  return Database(copy, Database::Mode::read).integer("SELECT count(*) FROM submissions");
}

}  // namespace judge::server

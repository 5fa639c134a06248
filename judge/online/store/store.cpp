#include "online/store/store.hpp"

#include <fcntl.h>
#include <unistd.h>

#include "base/error.hpp"
#include "online/store/schema.hpp"

namespace judge {
namespace {

// SQLite gives its journals the mode of the database, and would make that readable by all.
const fs::path& created_private(const fs::path& file) {
  const UniqueFd fd(::open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
  if (!fd && errno != EEXIST) {
    throw UserError(display_path(file), msg("cannot be created: {}", errno_message(errno)),
                    msg("name a place in a folder that you may write to"));
  }
  return file;
}

void flush_to_disk(const fs::path& path) {
  const UniqueFd fd(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!fd || ::fsync(fd.get()) != 0) throw_errno(msg("cannot write"), display_path(path));
}

}  // namespace

Store::Store(const fs::path& file)
    : file_(file), writer_(created_private(file), Database::Mode::write) {
  migrate(writer_, file);
  writer_.run_script(
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
}

Store::Reader::Reader(Store& store) : store_(store) {
  std::unique_lock lock(store.readers_mutex_);
  if (store.idle_readers_.empty()) {
    lock.unlock();
    database_ = std::make_unique<Database>(store.file_, Database::Mode::read);
    return;
  }
  database_ = std::move(store.idle_readers_.back());
  store.idle_readers_.pop_back();
}

Store::Reader::~Reader() {
  const std::lock_guard lock(store_.readers_mutex_);
  store_.idle_readers_.push_back(std::move(database_));
}

Store::Transaction::Transaction(Store& store)
    : store_(store), lock_(store.writer_mutex_), database_(store.writer_) {
  run("BEGIN IMMEDIATE");
}

void Store::Transaction::run(const std::string& sql) {
  try {
    database_.require_in_place();
    database_.execute(sql);
  } catch (const SystemError&) {
    store_.has_failed_ = true;
    throw;
  }
}

void Store::Transaction::commit() {
  run("COMMIT");
  store_.has_failed_ = false;
}

void Store::require_writable() {
  if (!has_failed_ && is_file(file_)) return;
  Transaction transaction = write();
  set_setting(transaction, "last trial write", format_instant(current_time()));
  transaction.commit();
}

void back_up(const fs::path& file, const fs::path& copy) {
  const fs::path partial = resolved(copy).native() + ".partial";
  ::unlink(partial.c_str());
  try {
    Database(file, Database::Mode::write)
        .execute("VACUUM INTO ?", {created_private(partial).native()});
    flush_to_disk(partial);
    if (::rename(partial.c_str(), copy.c_str()) != 0)
      throw_errno(msg("cannot write"), display_path(copy));
    flush_to_disk(partial.parent_path());
  } catch (...) {
    ::unlink(partial.c_str());
    throw;
  }
}

std::string setting(Database& database, std::string_view key) {
  Database::Rows rows = database.query("SELECT value FROM settings WHERE key = ?", {key});
  return rows.next() ? rows.text() : "";
}

void set_setting(Database& database, std::string_view key, std::string_view value) {
  database.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", {key, value});
}

}  // namespace judge

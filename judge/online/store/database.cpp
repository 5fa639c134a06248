#include "online/store/database.hpp"

#include <sqlite3.h>

#include "base/error.hpp"

namespace judge {
namespace {

constexpr int kBusyMilliseconds = 10'000;

struct Binder {
  sqlite3_stmt* statement;
  int place;

  // A null pointer would bind as NULL.
  static const char* start_of(std::string_view text) { return text.empty() ? "" : text.data(); }

  int operator()(std::nullptr_t) const { return sqlite3_bind_null(statement, place); }
  int operator()(std::int64_t value) const { return sqlite3_bind_int64(statement, place, value); }
  int operator()(double value) const { return sqlite3_bind_double(statement, place, value); }
  int operator()(std::string_view text) const {
    return sqlite3_bind_text64(statement, place, start_of(text), text.size(), SQLITE_TRANSIENT,
                               SQLITE_UTF8);
  }
  int operator()(SqlBlob blob) const {
    return sqlite3_bind_blob64(statement, place, start_of(blob.bytes), blob.bytes.size(),
                               SQLITE_TRANSIENT);
  }
};

}  // namespace

Database::Rows::~Rows() {
  sqlite3_reset(statement_);
  sqlite3_clear_bindings(statement_);
}

bool Database::Rows::next() {
  column_ = 0;
  const int status = sqlite3_step(statement_);
  if (status != SQLITE_ROW && status != SQLITE_DONE) database_.fail();
  return status == SQLITE_ROW;
}

std::int64_t Database::Rows::integer() {
  return sqlite3_column_int64(statement_, column_++);
}

std::string Database::Rows::text() {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_, column_));
  const int size = sqlite3_column_bytes(statement_, column_++);
  return bytes == nullptr ? std::string() : std::string(bytes, size);
}

std::optional<double> Database::Rows::number() {
  const int column = column_++;
  if (sqlite3_column_type(statement_, column) == SQLITE_NULL) return std::nullopt;
  return sqlite3_column_double(statement_, column);
}

Database::Database(const fs::path& file, Mode mode)
    : file_(file), connection_(nullptr, sqlite3_close) {
  sqlite3* opened = nullptr;
  const int flags = mode == Mode::read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE;
  const int status = sqlite3_open_v2(file.c_str(), &opened, flags | SQLITE_OPEN_NOMUTEX, nullptr);
  connection_.reset(opened);
  if (status != SQLITE_OK) fail();
  sqlite3_busy_timeout(opened, kBusyMilliseconds);
}

void Database::fail() const {
  const int code = sqlite3_errcode(connection_.get());
  const bool is_damaged = code == SQLITE_CORRUPT || code == SQLITE_NOTADB;
  throw SystemError(display_path(file_), Message::verbatim(sqlite3_errmsg(connection_.get())),
                    is_damaged ? msg("move it aside, and put a file from judge backup in its place")
                               : msg("check the disk's free space, and the folder's permissions"));
}

Database::Rows Database::query(const std::string& sql, SqlValues values) {
  auto known = statements_.find(sql);
  if (known == statements_.end()) {
    sqlite3_stmt* compiled = nullptr;
    if (sqlite3_prepare_v2(connection_.get(), sql.c_str(), -1, &compiled, nullptr) != SQLITE_OK)
      fail();
    known = statements_.try_emplace(sql, compiled, sqlite3_finalize).first;
  }
  Binder binder{known->second.get(), 0};
  for (const SqlValue& value : values) {
    ++binder.place;
    if (std::visit(binder, value) != SQLITE_OK) fail();
  }
  return {*this, binder.statement};
}

std::int64_t Database::integer(const std::string& sql, SqlValues values) {
  Rows rows = query(sql, values);
  return rows.next() ? rows.integer() : 0;
}

std::int64_t Database::execute(const std::string& sql, SqlValues values) {
  query(sql, values).next();
  return sqlite3_changes(connection_.get());
}

std::int64_t Database::insert(const std::string& sql, SqlValues values) {
  execute(sql, values);
  return sqlite3_last_insert_rowid(connection_.get());
}

void Database::run_script(const std::string& sql) {
  if (sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK) fail();
}

void Database::require_in_place() const {
  int has_moved = 0;
  sqlite3_file_control(connection_.get(), "main", SQLITE_FCNTL_HAS_MOVED, &has_moved);
  if (has_moved == 0) return;
  throw SystemError(display_path(file_), msg("was deleted or moved while the server ran"),
                    msg("put it back, or restore a file from judge backup and start again"));
}

void Database::roll_back() noexcept {
  if (sqlite3_get_autocommit(connection_.get()) == 0) {
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
  }
}

}  // namespace judge

// SQLite. Its failures are SystemErrors.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <variant>

#include "base/files.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace judge {

struct SqlBlob {
  std::string_view bytes;
};
using SqlValue = std::variant<std::nullptr_t, std::int64_t, double, std::string_view, SqlBlob>;
using SqlValues = std::initializer_list<SqlValue>;

// One connection. For one thread at a time.
class Database {
 public:
  // The result of a query. Its accessors each take the next column.
  class Rows {
   public:
    Rows(const Database& database, sqlite3_stmt* statement)
        : database_(database), statement_(statement) {}
    Rows(const Rows&) = delete;
    ~Rows();

    bool next();
    // Null reads as 0, or as empty.
    std::int64_t integer();
    std::string text();
    std::optional<double> number();

   private:
    const Database& database_;
    sqlite3_stmt* statement_;
    int column_ = 0;
  };

  enum class Mode : std::uint8_t { read, write };

  Database(const fs::path& file, Mode mode);

  // `sql` is the program's own text, with a ? for each value. It is compiled once, so one query
  // must end before the same begins again.
  Rows query(const std::string& sql, SqlValues values = {});
  // The first column of the first row; 0 when there is none.
  std::int64_t integer(const std::string& sql, SqlValues values = {});
  // Returns the number of rows changed.
  std::int64_t execute(const std::string& sql, SqlValues values = {});
  // Returns the new row's id.
  std::int64_t insert(const std::string& sql, SqlValues values = {});
  void run_script(const std::string& sql);
  // Does nothing outside a transaction.
  void roll_back() noexcept;
  // Throws if the file has been deleted or renamed. SQLite would go on writing to it.
  void require_in_place() const;

 private:
  [[noreturn]] void fail() const;

  fs::path file_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
  std::unordered_map<std::string, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>>
      statements_;
};

// Null for 0.
inline SqlValue id_or_null(std::int64_t id) {
  return id == 0 ? SqlValue() : SqlValue(id);
}

}  // namespace judge

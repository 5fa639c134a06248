// The server's record. The other headers here have the queries, each on a Database from a Store.
#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "base/time.hpp"
#include "online/store/database.hpp"

namespace judge {

inline constexpr const char* kDatabaseName = "judge.db";

// Readers go side by side, and never wait for the one writer. Safe to share between threads.
class Store {
 public:
  class Reader {
   public:
    explicit Reader(Store& store);
    Reader(const Reader&) = delete;
    ~Reader();
    operator Database&() const { return *database_; }

   private:
    Store& store_;
    std::unique_ptr<Database> database_;
  };

  // Without commit(), nothing changes. After it, the change is on disk.
  class Transaction {
   public:
    explicit Transaction(Store& store);
    Transaction(const Transaction&) = delete;
    ~Transaction() { database_.roll_back(); }
    operator Database&() const { return database_; }
    void commit();

   private:
    void run(const std::string& sql);

    Store& store_;
    std::lock_guard<std::mutex> lock_;
    Database& database_;
  };

  // Creates or migrates the file.
  explicit Store(const fs::path& file);

  Reader read() { return Reader(*this); }
  Transaction write() { return Transaction(*this); }

  // Throws SystemError unless writing works. It tries only when there is a reason for doubt.
  void require_writable();
  const fs::path& file() const { return file_; }

 private:
  fs::path file_;
  std::mutex writer_mutex_;
  Database writer_;
  std::atomic<bool> has_failed_ = false;  // at the last write
  std::mutex readers_mutex_;
  std::vector<std::unique_ptr<Database>> idle_readers_;
};

// A consistent copy, also of a database in use. It appears whole or not at all.
void back_up(const fs::path& file, const fs::path& copy);

// Empty when it is not set.
std::string setting(Database& database, std::string_view key);
void set_setting(Database& database, std::string_view key, std::string_view value);

inline std::int64_t stored(Instant time) {
  return time.time_since_epoch().count();
}
inline Instant instant_of(std::int64_t stored_time) {
  return Instant(Span(stored_time));
}

}  // namespace judge

#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <optional>
#include <semaphore>
#include <string>
#include <unordered_map>

#include "base/http/request.hpp"
#include "online/http/rate_limit.hpp"
#include "online/store/accounts.hpp"

namespace judge::web {

// Checks passwords, and limits the attempts. All its refusals are http::Refusals. Safe to share
// between threads.
class Authenticator {
 public:
  explicit Authenticator(Store& store);

  // Nothing for a wrong username or password.
  std::optional<Account> check(const std::string& username, const std::string& password,
                               const std::string& address);
  // check() on the request's Basic credentials. API clients send them each time, so a right pair
  // is remembered for a minute.
  std::optional<Account> check_basic(const http::Request& request);

  // Refuses a weak one.
  std::string hash_new_password(const std::string& password, const std::string& address);

  // The link that creates an admin holds this token. It lasts until it is used, or the server ends.
  std::string issue_admin_token();
  bool is_admin_token(std::string_view token) const;
  // Runs `create`, unless the token is wrong or spent. If that throws, the token stays good.
  bool spend_admin_token(std::string_view token, const std::function<void()>& create);

 private:
  void with_hashing_slot(const std::function<void()>& work);

  Store& store_;
  const std::string cache_key_;
  const std::string decoy_hash_;
  http::RateLimit failures_by_pair_{10}, failures_by_address_{100}, failures_by_account_{200};
  http::RateLimit new_passwords_{120};
  std::counting_semaphore<> hashing_slots_;
  std::atomic<int> hashers_ = 0;

  struct Remembered {
    Id account = 0;
    std::string password_hash;
    Clock::time_point since;
  };
  std::mutex cache_mutex_;
  std::unordered_map<std::string, Remembered> remembered_;  // by a keyed hash of the credentials
  mutable std::mutex token_mutex_;
  std::string admin_token_;
};

}  // namespace judge::web

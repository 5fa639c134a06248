#include "online/web/authenticator.hpp"

#include <algorithm>
#include <array>

#include "base/parallel.hpp"
#include "base/scope_exit.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "online/contest/names.hpp"
#include "online/contest/secrets.hpp"

namespace judge::web {
namespace {

constexpr std::size_t kMaxHashingAtOnce = 4;
// Including those that wait. It leaves a third of the server's threads for other work.
constexpr int kMaxHashers = 40;
constexpr std::size_t kMinPasswordLength = 8;
constexpr std::size_t kMaxPasswordLength = 1000;
constexpr Duration kRememberFor = std::chrono::minutes(1);
constexpr std::size_t kMaxRemembered = 50'000;

// The challenge asks for UTF-8. Python's requests, and so DOMjudge's client, sends Latin-1 anyway.
std::string decoded_credentials(const std::string& bytes) {
  return is_utf8(bytes) ? bytes : decode_text(bytes, "ISO-8859-1").text;
}

}  // namespace

Authenticator::Authenticator(Store& store)
    : store_(store),
      cache_key_(random_token()),
      decoy_hash_(hash_password(random_token())),
      hashing_slots_(static_cast<std::ptrdiff_t>(std::min(available_cores(), kMaxHashingAtOnce))) {}

void Authenticator::with_hashing_slot(const std::function<void()>& work) {
  const ScopeExit uncount([&] { --hashers_; });
  if (++hashers_ > kMaxHashers)
    throw http::Refusal(429, msg("Many people are signing in. Try again shortly."));
  hashing_slots_.acquire();
  const ScopeExit release([&] { hashing_slots_.release(); });
  work();
}

std::optional<Account> Authenticator::check(const std::string& username,
                                            const std::string& password,
                                            const std::string& address) {
  std::optional<Account> account =
      account_by_username(store_.read(), username.substr(0, kMaxPasswordLength));
  // With the password's hash in it, a new password lifts a lock-out.
  const std::string name = keyed_hash(cache_key_, folded(username.substr(0, kMaxPasswordLength)) +
                                                      (account ? account->password_hash : ""));
  // The tightest limit is on the pair, so that a rival cannot lock a team out from elsewhere.
  const std::array<std::pair<http::RateLimit*, std::string>, 3> limits = {
      {{&failures_by_pair_, address + name},
       {&failures_by_address_, address},
       {&failures_by_account_, name}}};

  bool is_right = false;
  with_hashing_slot([&] {
    for (std::size_t i = 0; i < limits.size(); ++i) {
      if (limits[i].first->try_take(limits[i].second)) continue;
      while (i-- > 0) limits[i].first->give_back(limits[i].second);
      throw http::Refusal(429, msg("Too many wrong passwords. Wait a minute, then try again."));
    }
    // An unknown name takes as long as a known one.
    is_right = is_password_of(account ? account->password_hash : decoy_hash_, password);
  });
  if (!is_right || !account || !account->is_enabled) return std::nullopt;
  for (const auto& [limit, key] : limits) limit->give_back(key);
  return account;
}

std::optional<Account> Authenticator::check_basic(const http::Request& request) {
  const std::vector<std::string> words = split_words(request.header("authorization"));
  if (words.size() != 2 || to_lower(words[0]) != "basic") return std::nullopt;
  const std::string credentials = decoded_credentials(from_base64(words[1]).value_or(""));
  const std::size_t colon = credentials.find(':');
  if (colon == std::string::npos) return std::nullopt;

  const std::string key = keyed_hash(cache_key_, credentials);
  std::unique_lock lock(cache_mutex_);
  const auto found = remembered_.find(key);
  const Remembered known = found == remembered_.end() ? Remembered() : found->second;
  lock.unlock();
  if (known.account != 0 && elapsed_since(known.since) < kRememberFor) {
    std::optional<Account> account = account_by_id(store_.read(), known.account);
    if (account && account->is_enabled && account->password_hash == known.password_hash)
      return account;
  }

  std::optional<Account> account =
      check(credentials.substr(0, colon), credentials.substr(colon + 1), request.address);
  if (!account) return std::nullopt;
  lock.lock();
  if (remembered_.size() == kMaxRemembered) remembered_.clear();
  remembered_[key] = {account->id, account->password_hash, Clock::now()};
  return account;
}

std::string Authenticator::hash_new_password(const std::string& password,
                                             const std::string& address) {
  if (password.size() < kMinPasswordLength || password.size() > kMaxPasswordLength) {
    throw http::Refusal(400, msg("A password has 8 to 1,000 characters."));
  }
  if (!new_passwords_.try_take(address)) {
    throw http::Refusal(429, msg("Too many accounts were made from your address. Wait a minute."));
  }
  std::string hash;
  with_hashing_slot([&] { hash = hash_password(password); });
  return hash;
}

std::string Authenticator::issue_admin_token() {
  const std::lock_guard lock(token_mutex_);
  return admin_token_ = random_token();
}

bool Authenticator::is_admin_token(std::string_view token) const {
  const std::lock_guard lock(token_mutex_);
  return !admin_token_.empty() && is_same_secret(token, admin_token_);
}

bool Authenticator::spend_admin_token(std::string_view token, const std::function<void()>& create) {
  const std::lock_guard lock(token_mutex_);
  if (admin_token_.empty() || !is_same_secret(token, admin_token_)) return false;
  create();
  admin_token_.clear();
  return true;
}

}  // namespace judge::web

#include "online/store/accounts.hpp"

#include <algorithm>
#include <tuple>

#include "base/hash.hpp"
#include "base/parallel.hpp"
#include "online/contest/names.hpp"
#include "online/contest/secrets.hpp"
#include "online/store/events.hpp"

namespace judge {
namespace {

constexpr const char* kImportedSetting = "imported_accounts";

std::vector<Account> select_accounts(Database& database, const std::string& condition,
                                     SqlValues values = {}) {
  std::vector<Account> accounts;
  auto rows = database.query(
      "SELECT id, username, name, role, password_hash, is_enabled, organization, seat "
      "FROM accounts " +
          condition,
      values);
  while (rows.next()) {
    accounts.push_back({rows.integer(), rows.text(), rows.text(),
                        role_named(rows.text()).value_or(Role::team), rows.text(),
                        rows.integer() != 0, rows.text(), rows.text()});
  }
  return accounts;
}

std::optional<Account> select_one(Database& database, const std::string& condition,
                                  SqlValues values) {
  std::vector<Account> found = select_accounts(database, condition, values);
  return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

std::string hash_of_token(std::string_view token) {
  return Hasher().add(token).finish();
}

std::string digest_of(const std::vector<ListedAccount>& listed) {
  Hasher hasher;
  for (const ListedAccount& account : listed) {
    hasher.add(account.username).add(account.password).add(account.name).add(name_of(account.role));
    if (!account.organization.empty() || !account.seat.empty())
      hasher.add(account.organization).add(account.seat);
  }
  return hasher.finish();
}

struct ListedPassword {
  std::string hash;
  bool is_new = false;  // the file has not had it before, and neither has the account
};

// A password that was set on the site stands until the file's is changed.
ListedPassword listed_password(Database& database, const ListedAccount& listed, bool is_same_file) {
  const std::optional<Account> known = account_by_username(database, listed.username);
  if (!known) return {hash_password(listed.password), true};
  auto row = database.query("SELECT listed_hash FROM accounts WHERE id = ?", {known->id});
  for (const std::string& hash : {row.next() ? row.text() : "", known->password_hash}) {
    if (is_password_of(hash, listed.password)) return {hash};
  }
  return {hash_password(listed.password), !is_same_file};
}

void import_one(Database& database, const ListedAccount& listed, const ListedPassword& password) {
  const std::optional<Account> known = account_by_username(database, listed.username);
  const Id id =
      known ? known->id : add_account(database, {0, listed.username, listed.name, listed.role});
  database.execute(
      "UPDATE accounts SET username = ?, name = ?, role = ?, organization = ?, seat = ?, "
      "listed_hash = ?, is_enabled = NOT is_suspended, is_listed = 1 WHERE id = ?",
      {listed.username, listed.name, name_of(listed.role), listed.organization, listed.seat,
       password.hash, id});
  if (password.is_new) set_password(database, id, password.hash);
}

bool shows_alike(const Account& one, const Account& other) {
  return std::tie(one.name, one.role, one.is_enabled, one.organization) ==
         std::tie(other.name, other.role, other.is_enabled, other.organization);
}

}  // namespace

Id add_account(Database& database, const Account& account) {
  if (account_by_username(database, account.username)) return 0;
  const Id id = database.insert(
      "INSERT INTO accounts (username, folded_username, name, role, password_hash, is_enabled, "
      "organization, seat) VALUES (?, ?, ?, ?, ?, 1, ?, ?)",
      {account.username, folded(account.username), account.name, name_of(account.role),
       account.password_hash, account.organization, account.seat});
  add_event(database, "teams", id);
  return id;
}

void set_password(Database& database, Id account, const std::string& hash) {
  database.execute("UPDATE accounts SET password_hash = ? WHERE id = ?", {hash, account});
  database.execute("DELETE FROM sessions WHERE account = ?", {account});
}

std::optional<Account> account_by_id(Database& database, Id id) {
  return select_one(database, "WHERE id = ?", {id});
}

std::optional<Account> account_by_username(Database& database, std::string_view username) {
  return select_one(database, "WHERE folded_username = ?", {folded(username)});
}

std::vector<Account> all_accounts(Database& database) {
  return select_accounts(database, "ORDER BY id");
}

bool has_admin(Database& database) {
  return select_one(database, "WHERE role = 'admin' AND is_enabled LIMIT 1", {}).has_value();
}

bool is_name_taken(Database& database, std::string_view name) {
  const std::string look = look_of(name);
  for (auto rows = database.query("SELECT name FROM accounts"); rows.next();) {
    if (look_of(rows.text()) == look) return true;
  }
  return false;
}

void set_enabled(Database& database, Id account, bool is_enabled) {
  // One that has left the file, and is enabled here, is the site's from now on.
  database.execute(
      "UPDATE accounts SET is_listed = is_listed AND (is_enabled OR is_suspended), "
      "is_enabled = ?1, is_suspended = NOT ?1 WHERE id = ?2",
      {std::int64_t{is_enabled ? 1 : 0}, account});
  if (!is_enabled) database.execute("DELETE FROM sessions WHERE account = ?", {account});
  add_event(database, "teams", account);
}

void import_accounts(Store& store, const std::vector<ListedAccount>& listed) {
  // Checking every password would hold up each restart. The digest covers passwords, so it is
  // stored as one.
  const std::string digest = digest_of(listed);
  const bool is_same_file = is_password_of(setting(store.read(), kImportedSetting), digest);
  const bool is_from_version_1 =
      select_one(store.read(), "WHERE is_listed AND is_enabled AND listed_hash = '' LIMIT 1", {})
          .has_value();
  if (is_same_file && !is_from_version_1) return;

  std::vector<ListedPassword> passwords(listed.size());
  parallel_for(listed.size(), available_cores(), [&](std::size_t item, std::size_t) {
    passwords[item] = listed_password(store.read(), listed[item], is_same_file);
  });
  Store::Transaction transaction = store.write();
  Database& database = transaction;
  const std::vector<Account> before = all_accounts(database);
  database.execute("UPDATE accounts SET is_enabled = 0 WHERE is_listed");
  for (std::size_t i = 0; i < listed.size(); ++i) import_one(database, listed[i], passwords[i]);
  const std::vector<Account> after = all_accounts(database);
  for (std::size_t i = 0; i < before.size(); ++i) {
    if (!shows_alike(before[i], after[i])) add_event(database, "teams", after[i].id);
  }
  set_setting(database, kImportedSetting, hash_password(digest));
  transaction.commit();
}

void add_session(Database& database, std::string_view token, Id account, Instant expires) {
  database.execute("DELETE FROM sessions WHERE account = ? AND expires < ?",
                   {account, stored(current_time())});
  database.execute("INSERT INTO sessions VALUES (?, ?, ?)",
                   {hash_of_token(token), account, stored(expires)});
}

void remove_session(Database& database, std::string_view token) {
  database.execute("DELETE FROM sessions WHERE token_hash = ?", {hash_of_token(token)});
}

std::optional<Account> account_by_session(Database& database, std::string_view token) {
  return select_one(
      database, "JOIN sessions ON account = id WHERE token_hash = ? AND expires > ? AND is_enabled",
      {hash_of_token(token), stored(current_time())});
}

}  // namespace judge

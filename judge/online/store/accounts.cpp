#include "online/store/accounts.hpp"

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
      "SELECT id, username, name, role, password_hash, is_enabled FROM accounts " + condition,
      values);
  while (rows.next()) {
    accounts.push_back({rows.integer(), rows.text(), rows.text(),
                        role_named(rows.text()).value_or(Role::team), rows.text(),
                        rows.integer() != 0});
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
  }
  return hasher.finish();
}

void import_one(Database& database, const ListedAccount& listed, const std::string& hash) {
  const std::optional<Account> known = account_by_username(database, listed.username);
  const Id id = known ? known->id
                      : add_account(database, {0, listed.username, listed.name, listed.role, hash});
  database.execute(
      "UPDATE accounts SET username = ?, name = ?, role = ?, is_enabled = 1, is_listed = 1 WHERE "
      "id = ?",
      {listed.username, listed.name, name_of(listed.role), id});
  if (!known) return;
  if (known->password_hash != hash) set_password(database, id, hash);
  add_event(database, "teams", id);
}

}  // namespace

Id add_account(Database& database, const Account& account) {
  if (account_by_username(database, account.username)) return 0;
  const Id id = database.insert(
      "INSERT INTO accounts (username, folded_username, name, role, password_hash, is_enabled) "
      "VALUES (?, ?, ?, ?, ?, 1)",
      {account.username, folded(account.username), account.name, name_of(account.role),
       account.password_hash});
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

void import_accounts(Store& store, const std::vector<ListedAccount>& listed) {
  // Checking every password would hold up each restart. The digest covers passwords, so it is
  // stored as one.
  const std::string digest = digest_of(listed);
  if (is_password_of(setting(store.read(), kImportedSetting), digest)) return;

  std::vector<std::string> hashes(listed.size());
  parallel_for(listed.size(), available_cores(), [&](std::size_t item, std::size_t) {
    const std::optional<Account> known = account_by_username(store.read(), listed[item].username);
    const bool is_unchanged = known && is_password_of(known->password_hash, listed[item].password);
    hashes[item] = is_unchanged ? known->password_hash : hash_password(listed[item].password);
  });

  Store::Transaction transaction = store.write();
  Database& database = transaction;
  database.execute("UPDATE accounts SET is_enabled = 0 WHERE is_listed");
  for (std::size_t i = 0; i < listed.size(); ++i) import_one(database, listed[i], hashes[i]);
  for (const Account& gone : select_accounts(database, "WHERE NOT is_enabled"))
    add_event(database, "teams", gone.id);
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

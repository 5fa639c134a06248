#pragma once

#include <optional>
#include <vector>

#include "online/contest/account.hpp"
#include "online/contest/accounts_file.hpp"
#include "online/store/store.hpp"

namespace judge {

// Returns its id; 0 when the username is taken.
Id add_account(Database& database, const Account& account);
// Also ends the account's sessions.
void set_password(Database& database, Id account, const std::string& hash);

std::optional<Account> account_by_id(Database& database, Id id);
std::optional<Account> account_by_username(Database& database, std::string_view username);
std::vector<Account> all_accounts(Database& database);
bool has_admin(Database& database);

// Whether another account's name looks the same.
bool is_name_taken(Database& database, std::string_view name);
// The admin's word, which later imports leave standing.
void set_enabled(Database& database, Id account, bool is_enabled);

// Takes up what has changed in the file. One that has left it is disabled, and keeps its
// submissions. Those that were made on the site stay as they are.
void import_accounts(Store& store, const std::vector<ListedAccount>& listed);

// Only the token's hash is stored, so a copy of the database signs nobody in.
void add_session(Database& database, std::string_view token, Id account, Instant expires);
void remove_session(Database& database, std::string_view token);
std::optional<Account> account_by_session(Database& database, std::string_view token);

}  // namespace judge

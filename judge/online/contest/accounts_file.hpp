#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"
#include "online/contest/account.hpp"

namespace judge {

struct ListedAccount {
  std::string username;
  std::string password;
  std::string name;
  Role role = Role::team;
  std::string organization;
  std::string seat;

  bool operator==(const ListedAccount&) const = default;
};

// A CSV or TSV file with a row of headings, or the ICPC's accounts.tsv. docs/contests.md has the
// format. Throws UserError, which never quotes a password. Adds to `warnings` whatever it may have
// misread.
std::vector<ListedAccount> parse_accounts(std::string_view bytes, const std::string& file_name,
                                          std::vector<Message>* warnings = nullptr);

}  // namespace judge

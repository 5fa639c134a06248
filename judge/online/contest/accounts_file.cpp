#include "online/contest/accounts_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <span>

#include "base/error.hpp"
#include "base/spreadsheet.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "online/contest/names.hpp"

namespace judge {
namespace {

constexpr std::size_t kAbsent = SIZE_MAX;
constexpr std::size_t kMaxHeadingBytes = 200;
constexpr std::string_view kNameHeadings = "displayname name fullname 이름 성명";

struct Columns {
  std::size_t username = kAbsent, password = kAbsent, name = kAbsent, role = kAbsent;
  std::size_t organization = kAbsent, seat = kAbsent;
  std::size_t count = 0;
};

// The first of `headings` that the row has.
std::size_t column_of(const SheetRow& row, std::string_view headings) {
  for (const std::string& heading : split_words(headings)) {
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      if (row.cells[column].size() > kMaxHeadingBytes) continue;
      std::string cell = folded(row.cells[column]);
      std::erase_if(cell, [](char c) { return is_space(c) || c == '_' || c == '-'; });
      if (cell == heading) return column;
    }
  }
  return kAbsent;
}

std::optional<Columns> columns_named_by(const SheetRow& row) {
  if (row.cells.size() >= 2 && to_lower(row.cells[0]) == "accounts" && row.cells[1] == "1") {
    return Columns{.username = 2, .password = 3, .name = 1, .role = 0, .count = kAbsent};
  }
  const std::size_t team = column_of(row, "teamname team 팀명 팀이름 팀");
  const Columns columns{
      .username = column_of(row, "username login user userid account 아이디 id studentid 학번"),
      .password = column_of(row, "password pass pw 비밀번호 암호"),
      .name = team != kAbsent ? team : column_of(row, kNameHeadings),
      .role = column_of(row, "role roles accounttype usertype accountrole userrole type 역할 권한"),
      .organization = column_of(
          row, "organization organisation affiliation institution university school 소속 학교"),
      .seat = column_of(row, "seat location room 좌석 자리"),
      .count = row.cells.size()};
  if (columns.username == kAbsent || columns.password == kAbsent) return std::nullopt;
  return columns;
}

// Beside a column of names, a column of teams may hold only their numbers.
void prefer_names_to_numbers(std::span<const SheetRow> rows, Columns& columns) {
  const std::size_t names = column_of(rows.front(), kNameHeadings);
  const auto has_only_a_number = [&](const SheetRow& row) {
    return columns.name >= row.cells.size() || columns_named_by(row) ||
           std::ranges::all_of(row.cells[columns.name], is_digit);
  };
  if (names != kAbsent && std::ranges::all_of(rows, has_only_a_number)) columns.name = names;
}

void warn_of_unread_columns(const SheetRow& headings, const Columns& columns,
                            const std::string& file_name, std::vector<Message>& warnings) {
  const std::array read = {columns.username, columns.password,     columns.name,
                           columns.role,     columns.organization, columns.seat};
  std::vector<std::string> unread;
  for (std::size_t column = 0; column < headings.cells.size(); ++column) {
    if (!headings.cells[column].empty() && std::ranges::count(read, column) == 0)
      unread.push_back(headings.cells[column]);
  }
  if (unread.empty() || columns.count == kAbsent) return;
  warnings.push_back(msg("{}: these columns are ignored: {}; the known ones are {}", file_name,
                         printable_line(join(unread, ", ")),
                         "username, password, name, role, organization, seat"));
}

// Two equal rows of a scoreboard could not be told apart.
void number_namesakes(std::vector<ListedAccount>& accounts, const std::string& file_name,
                      std::vector<Message>& warnings) {
  std::map<std::string, int> counts;
  for (ListedAccount& account : accounts) {
    const int count = account.role == Role::team ? ++counts[folded(account.name)] : 1;
    if (count == 1) continue;
    account.name += fmt::format(" ({})", count);
    warnings.push_back(msg("{}: {} has the name of another team, and is shown as {}", file_name,
                           account.username, account.name));
  }
}

std::optional<Role> role_in(const std::string& word) {
  if (is_one_of(word, {"", "student", "contestant", "팀", "학생", "참가자"})) return Role::team;
  if (is_one_of(word, {"jury", "심사위원"})) return Role::judge;
  return word == "관리자" ? Role::admin : role_named(word);
}

ListedAccount account_in(const SheetRow& row, const Columns& columns, const std::string& where) {
  refuse_extra_cells(where, row, columns.count);
  ListedAccount account{row.cell(columns.username), row.cell(columns.password),
                        row.cell(columns.name)};
  const std::string username = printable_line(account.username);
  refuse_rounded_number(where, account.username);
  refuse_rounded_number(where, account.password);
  if (const Message fault = username_error(account.username); !fault.empty()) {
    throw UserError(where, msg("\"{}\" cannot be a username", username), fault);
  }
  if (account.password.empty())
    throw UserError(where, msg("{} has no password", username), msg("give one"));
  account.name = account.name.empty() ? account.username : join(split_words(account.name), " ");
  if (const Message fault = display_name_error(account.name); !fault.empty()) {
    throw UserError(where, msg("\"{}\" cannot be a name", printable_line(account.name)), fault);
  }
  const std::optional<Role> role = role_in(to_lower(row.cell(columns.role)));
  if (!role) {
    throw UserError(where, msg("the role of {} is unknown", username),
                    msg("give team, judge or admin"));
  }
  account.role = *role;
  account.organization = printable_line(row.cell(columns.organization));
  account.seat = printable_line(row.cell(columns.seat));
  return account;
}

std::vector<ListedAccount> accounts_in(std::span<const SheetRow> rows, const Columns& columns,
                                       const std::string& file_name) {
  std::vector<ListedAccount> accounts;
  std::map<std::string, std::size_t> lines;
  for (const SheetRow& row : rows) {
    if (columns_named_by(row)) continue;  // sheets that were joined repeat their headings
    const std::string where = fmt::format("{}:{}", file_name, row.line);
    const ListedAccount& account = accounts.emplace_back(account_in(row, columns, where));
    if (const auto [first, is_new] = lines.emplace(folded(account.username), row.line); !is_new) {
      throw UserError(
          where, msg("{} is on line {} too", account.username, first->second),
          msg("give each account a username of its own; case does not tell them apart"));
    }
  }
  if (accounts.empty())
    throw UserError(file_name, msg("lists no accounts"), msg("add a row for each team"));
  return accounts;
}

}  // namespace

std::vector<ListedAccount> parse_accounts(std::string_view bytes, const std::string& file_name,
                                          std::vector<Message>* warnings) {
  const Sheet sheet = read_sheet(
      bytes, file_name, [](const SheetRow& row) { return columns_named_by(row).has_value(); });
  if (sheet.rows.empty()) {
    throw UserError(file_name, msg("has no row with both of the headings username and password"),
                    msg("start it with the line: username,password,name"));
  }
  std::vector<Message> unheard;
  std::vector<Message>& doubts = warnings != nullptr ? *warnings : unheard;
  for (const UserError& warning : sheet.warnings) doubts.push_back(warning.full_message());
  Columns columns = columns_named_by(sheet.rows.front()).value_or(Columns());
  prefer_names_to_numbers(sheet.rows, columns);
  warn_of_unread_columns(sheet.rows.front(), columns, file_name, doubts);
  std::vector<ListedAccount> accounts = accounts_in(sheet.rows, columns, file_name);
  number_namesakes(accounts, file_name, doubts);
  return accounts;
}

}  // namespace judge

#include "online/contest/accounts_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "online/contest/names.hpp"
#include "online/contest/spreadsheet.hpp"

namespace judge {
namespace {

constexpr std::size_t kAbsent = SIZE_MAX;
constexpr std::size_t kMaxHeadingBytes = 200;

struct Columns {
  std::size_t username = kAbsent, password = kAbsent, name = kAbsent, role = kAbsent;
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
  const Columns columns{
      .username = column_of(row, "username login user userid account 아이디 id studentid 학번"),
      .password = column_of(row, "password pass pw 비밀번호 암호"),
      .name = column_of(row, "teamname team 팀명 팀이름 팀 displayname name fullname 이름 성명"),
      .role = column_of(row, "role roles type 역할 권한"),
      .count = row.cells.size()};
  if (columns.username == kAbsent || columns.password == kAbsent) return std::nullopt;
  return columns;
}

// What a spreadsheet makes of a long number: 1.23457E+11.
bool is_mangled_number(const std::string& cell) {
  return contains(cell, "E+") && parse_number(replace_all(cell, ",", "."));
}

std::optional<Role> role_in(const std::string& word) {
  if (is_one_of(word, {"", "student", "contestant", "팀", "학생", "참가자"})) return Role::team;
  if (is_one_of(word, {"jury", "심사위원"})) return Role::judge;
  return word == "관리자" ? Role::admin : role_named(word);
}

ListedAccount account_in(const SheetRow& row, const Columns& columns, const std::string& where) {
  const auto cell = [&](std::size_t column) {
    return column < row.cells.size() ? row.cells[column] : "";
  };
  const auto extra = std::span(row.cells).subspan(std::min(columns.count, row.cells.size()));
  if (!std::ranges::all_of(extra, &std::string::empty)) {
    throw UserError(where, msg("the row has more cells than there are headings"),
                    msg("put quotes around a cell that holds the separator"));
  }
  ListedAccount account{cell(columns.username), cell(columns.password), cell(columns.name)};
  const std::string username = printable_line(account.username);
  if (is_mangled_number(account.username) || is_mangled_number(account.password)) {
    throw UserError(where, msg("the spreadsheet has rounded a long number, as in 1.23E+11"),
                    msg("format the column as text, and type the value again"));
  }
  if (const Message fault = username_error(account.username); !fault.empty()) {
    throw UserError(where, msg("\"{}\" cannot be a username", username), fault);
  }
  if (account.password.empty())
    throw UserError(where, msg("{} has no password", username), msg("give one"));
  account.name = account.name.empty() ? account.username : join(split_words(account.name), " ");
  if (const Message fault = display_name_error(account.name); !fault.empty()) {
    throw UserError(where, msg("\"{}\" cannot be a name", printable_line(account.name)), fault);
  }
  const std::optional<Role> role = role_in(to_lower(cell(columns.role)));
  if (!role) {
    throw UserError(where, msg("the role of {} is unknown", username),
                    msg("give team, judge or admin"));
  }
  account.role = *role;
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
  if (bytes.starts_with("PK\x03\x04")) {
    throw UserError(file_name, msg("is a workbook, not a text file"), msg("save it as CSV UTF-8"));
  }
  const DecodedText decoded = decode_text(bytes);
  const std::string& text = decoded.text;
  if (!is_utf8(text)) {
    throw UserError(file_name, msg("is in an unknown encoding"),
                    msg("save it as CSV UTF-8, or set JUDGE_ENCODING to its encoding"));
  }
  refuse_unmarked_utf16(file_name, text);
  if (decoded.used_setting() && warnings != nullptr)
    warnings->push_back(encoding_warning(file_name, decoded.encoding).full_message());

  // The separator is the one by which some row reads as the headings. A title may stand above it.
  std::optional<UserError> unreadable;
  for (const char separator : {',', '\t', ';', '|'}) {
    std::vector<SheetRow> rows;
    try {
      rows = parse_sheet(text, separator, file_name);
    } catch (const UserError& error) {
      if (!unreadable) unreadable = error;
    }
    for (std::size_t i = 0; i < rows.size(); ++i) {
      if (const std::optional<Columns> columns = columns_named_by(rows[i])) {
        return accounts_in(std::span(rows).subspan(i + 1), *columns, file_name);
      }
    }
  }
  if (unreadable) throw UserError(*unreadable);
  throw UserError(file_name, msg("has no row with both of the headings username and password"),
                  msg("start it with the line: username,password,name"));
}

}  // namespace judge

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace judge {

using Id = std::int64_t;  // from 1; 0 stands for none

// A judge sees everything and answers questions. An admin also rejudges, thaws and sets passwords.
enum class Role : std::uint8_t { team, judge, admin };

inline std::string_view name_of(Role role) {
  return role == Role::team ? "team" : role == Role::judge ? "judge" : "admin";
}

inline std::optional<Role> role_named(std::string_view name) {
  for (const Role role : {Role::team, Role::judge, Role::admin}) {
    if (name_of(role) == name) return role;
  }
  return std::nullopt;
}

// A team and its account are one thing, with one id.
struct Account {
  Id id = 0;
  std::string username;
  std::string name;
  Role role = Role::team;
  std::string password_hash;
  bool is_enabled = true;  // false once it has left the accounts file, or by the admin's word
  std::string organization;
  std::string seat;  // where its balloons go
};

}  // namespace judge

#pragma once

#include <map>
#include <string>
#include <string_view>

namespace judge {

// The version in that language, else in English, else in any, else `fallback`.
template <class T>
T in_language(const std::map<std::string, T>& versions, std::string_view language, T fallback) {
  for (const std::string_view choice : {language, std::string_view("en")}) {
    if (auto found = versions.find(std::string(choice)); found != versions.end()) {
      return found->second;
    }
  }
  return versions.empty() ? std::move(fallback) : versions.begin()->second;
}

}  // namespace judge

#include "contestant/add/problem_id.hpp"

#include <algorithm>
#include <vector>

#include "base/text.hpp"

namespace judge {
namespace {

constexpr std::size_t kMaxIdLength = 64;

// The host without "www.", then the parts of the path.
std::vector<std::string> parts_of(std::string_view url) {
  if (!is_url(url)) return {};
  url.remove_prefix(url.find("://") + 3);
  if (url.starts_with("www.")) url.remove_prefix(4);
  std::vector<std::string> parts = split(url.substr(0, url.find_first_of("?#")), '/');
  std::erase(parts, "");
  return parts;
}

bool is_number(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, is_digit);
}

std::string slug_of(std::string_view text) {
  std::string spaced = to_lower(text);
  std::ranges::replace_if(
      spaced, [](char c) { return !is_letter(c) && !is_digit(c); }, ' ');
  return join(split_words(spaced), "-").substr(0, kMaxIdLength);
}

}  // namespace

bool is_valid_id(std::string_view id) {
  return !id.empty() && id.size() <= kMaxIdLength && (is_letter(id[0]) || is_digit(id[0])) &&
         std::ranges::all_of(id, [](char c) { return is_word_character(c) || c == '-'; });
}

bool is_baekjoon_url(std::string_view url) {
  const std::vector<std::string> parts = parts_of(url);
  return !parts.empty() && is_one_of(to_lower(parts[0]), {"acmicpc.net", "boj.kr"});
}

std::string id_for(std::string_view url, std::string_view title) {
  const std::vector<std::string> parts = parts_of(url);
  std::string id = parts.size() > 1 ? parts.back() : "";
  const bool is_in_baekjoon_archive = is_baekjoon_url(url) && parts.size() <= 3;
  if (!id.empty() && id.size() <= 2) {  // a letter or a place within a contest
    const auto contest = std::find_if(parts.rbegin() + 1, parts.rend(), is_number);
    if (contest != parts.rend()) id = *contest + (is_digit(id[0]) ? "-" : "") + id;
  }
  if (is_number(id) && !is_in_baekjoon_archive) {
    id = slug_of(parts[0].substr(0, parts[0].find('.')) + '-' + id);
  }
  if (!is_valid_id(id) || id.size() <= 2) id = slug_of(title);
  if (id.empty()) return "problem";
  return is_number(id) && !is_in_baekjoon_archive ? slug_of("problem-" + id) : id;
}

}  // namespace judge

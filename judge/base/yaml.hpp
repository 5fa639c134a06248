// Every YAML file is read through here, so that all accept the same encodings and all errors name
// the file, the line, the value and the fix.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/files.hpp"

namespace judge {

// A value with its place in its file. The accessors throw UserError for a value of the wrong kind.
class Yaml {
 public:
  // What a number counts, for the advice in an error.
  enum class Unit : std::uint8_t { none, whole, seconds, minutes, kib, mib, whole_mib };

  static constexpr std::uint64_t kMaxFileBytes = 8 * kMiB;

  static Yaml load(const fs::path& path);
  // A repeated key is an error, unless `repeats` is given. Then it is noted there, and the last
  // value counts.
  static Yaml parse(std::string_view bytes, const std::string& file_name,
                    std::vector<UserError>* repeats = nullptr);

  // False for an absent key and for an empty value.
  explicit operator bool() const { return kind_ != Kind::null; }
  bool is_scalar() const { return kind_ == Kind::scalar; }
  bool is_list() const { return kind_ == Kind::list; }
  bool is_map() const { return kind_ == Kind::map; }

  // The key that this value stands under.
  const std::string& key() const { return key_; }
  // "FILE:LINE".
  std::string where() const;

  const Yaml& operator[](std::string_view key) const;
  const Yaml& required(std::string_view key, std::string_view example) const;
  // A map's values, or a list's items, in the file's order. Empty for an absent value.
  const std::vector<Yaml>& entries() const;
  const std::vector<Yaml>& items() const;

  const std::string& text() const;
  std::string text_or(std::string_view fallback) const;
  // A list of texts; a single text counts as a list of one.
  std::vector<std::string> texts() const;
  // A list of texts; a single text is split at its blanks.
  std::vector<std::string> words() const;
  bool boolean() const;
  double number(double low, double high, Unit unit = Unit::none) const;
  std::int64_t integer(std::int64_t low, std::int64_t high, Unit unit = Unit::whole) const;

  // One error for each key of this map that is not in `known`.
  std::vector<UserError> unknown_keys(const std::vector<std::string>& known) const;
  // That error, for this value's own key.
  UserError as_unknown_key(const std::vector<std::string>& known) const;
  void allow_only(const std::vector<std::string>& known) const;

  // Checks the `version` key of one of judge's own formats; absent means 1.
  void check_version(std::int64_t newest) const;

  // For a whole file: a warning if it was read by JUDGE_ENCODING, and a key or a value shows it.
  std::optional<UserError> encoding_warning() const;

  [[noreturn]] void fail(const Message& cause, const Message& fix) const;

 private:
  enum class Kind : std::uint8_t { null, scalar, list, map };
  struct File {
    std::string name;
    std::string assumed_encoding;  // when JUDGE_ENCODING decided
  };
  friend class YamlBuilder;

  const std::vector<Yaml>& children() const;
  const Yaml* first_beyond_ascii() const;

  Kind kind_ = Kind::null;
  int line_ = 0;
  std::shared_ptr<const File> file_;
  std::string key_;
  std::string scalar_;
  std::shared_ptr<const std::vector<Yaml>> children_;  // aliases share them
};

}  // namespace judge

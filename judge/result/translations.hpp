#pragma once

// gettext catalogues. The build compiles each po/LANGUAGE.po to share/judge/locale/LANGUAGE.mo.
// They are read here, since libintl serves one language to a whole process and needs its locale
// installed, while each request to the server may want another.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

class Translations {
 public:
  struct Entry {
    std::string_view id;
    std::string_view text;  // a plural's forms, with a NUL between each two
  };

  // Loaded on first use, and kept. Null when there is no catalogue. Safe between threads.
  static const Translations* of(std::string_view language);
  // "en", then each language that has a catalogue.
  static const std::vector<std::string>& languages();

  // From the bytes of a .mo file. Throws SystemError for a damaged one.
  Translations(std::string bytes, const std::string& file_name);
  Translations(const Translations&) = delete;

  // Empty when it has no translation. `count` chooses among a plural's forms.
  std::string_view find(std::string_view id, std::uint64_t count = 1) const;
  // By id, without the header.
  const std::vector<Entry>& entries() const { return entries_; }

 private:
  std::string bytes_;
  std::vector<Entry> entries_;
  std::string_view plural_rule_;
};

}  // namespace judge

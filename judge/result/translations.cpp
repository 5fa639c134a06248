#include "result/translations.hpp"

#include <algorithm>
#include <cstring>
#include <map>
#include <mutex>

#include "base/error.hpp"
#include "base/installation.hpp"
#include "base/text.hpp"
#include "result/plural_rule.hpp"

namespace judge {
namespace {

fs::path locale_folder() {
  return shared_data_folder() / "locale";
}

}  // namespace

const std::vector<std::string>& Translations::languages() {
  static const std::vector<std::string> all = [] {
    std::vector<std::string> found = {"en"};
    for (const fs::path& file : list_folder(locale_folder())) {
      if (file.extension() == ".mo") found.push_back(file.stem());
    }
    return found;
  }();
  return all;
}

const Translations* Translations::of(std::string_view language) {
  if (language == "en" || !is_one_of(language, languages())) return nullptr;
  static std::mutex mutex;
  static std::map<std::string, Translations, std::less<>> loaded;
  const std::lock_guard lock(mutex);
  auto found = loaded.find(language);
  if (found == loaded.end()) {
    const fs::path file = locale_folder() / (std::string(language) + ".mo");
    found = loaded.try_emplace(std::string(language), read_file(file), file).first;
  }
  return &found->second;
}

// The file has a count, and two tables of lengths and offsets: of the sorted ids, and of the texts.
Translations::Translations(std::string bytes, const std::string& file_name)
    : bytes_(std::move(bytes)) {
  const auto require = [&](bool holds) {
    if (!holds) throw SystemError(file_name, msg("is damaged"), msg("install judge again"));
  };
  const auto slice = [&](std::uint64_t offset, std::uint64_t size) {
    require(offset + size <= bytes_.size());
    return std::string_view(bytes_).substr(offset, size);
  };
  const auto word = [&](std::uint64_t offset) -> std::uint64_t {
    std::uint32_t value = 0;
    std::memcpy(&value, slice(offset, sizeof value).data(), sizeof value);
    return value;
  };
  const auto text = [&](std::uint64_t row) { return slice(word(row + 4), word(row)); };

  require(word(0) == 0x950412de);
  for (std::uint64_t i = 0; i < word(8); ++i) {
    const std::string_view ids = text(word(12) + 8 * i);
    const Entry entry{ids.substr(0, ids.find('\0')), text(word(16) + 8 * i)};
    if (entry.id.empty()) {
      plural_rule_ = between(entry.text, " plural=", "\n");
    } else {
      entries_.push_back(entry);
    }
  }
}

std::string_view Translations::find(std::string_view id, std::uint64_t count) const {
  const auto entry = std::ranges::lower_bound(entries_, id, {}, &Entry::id);
  if (entry == entries_.end() || entry->id != id) return {};
  std::string_view forms = entry->text;
  if (forms.find('\0') == std::string_view::npos) return forms;
  for (std::uint64_t form = plural_form(plural_rule_, count); form > 0; --form) {
    forms.remove_prefix(forms.find('\0') + 1);
  }
  return forms.substr(0, forms.find('\0'));
}

}  // namespace judge

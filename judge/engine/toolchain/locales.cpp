#include "engine/toolchain/locales.hpp"

#include <algorithm>
#include <clocale>

#include "base/text.hpp"
#include "engine/toolchain/lexer.hpp"

namespace judge {
namespace {

constexpr const char* kLocaleFolder = "/usr/lib/locale";
constexpr std::size_t kMaxMissingLocales = 4;

bool may_ask_for_locale(const Source& source) {
  const auto names_locale = [](const auto& file) { return contains(file.second.text(), "locale"); };
  return source.language->standalone && std::ranges::any_of(source.files, names_locale);
}

// "en_US.UTF-8" or "ko_KR.utf8".
bool is_utf8_locale_name(std::string_view name) {
  constexpr std::size_t kMaxSize = 16;
  const std::size_t dot = name.find('.');
  return name.size() <= kMaxSize && dot != std::string_view::npos && contains(name, "_") &&
         std::ranges::all_of(name.substr(0, dot), is_word_character) &&
         is_one_of(to_lower(name.substr(dot)), {".utf-8", ".utf8"});
}

bool is_installed_locale(const std::string& name) {
  const locale_t locale = ::newlocale(LC_ALL_MASK, name.c_str(), nullptr);
  if (locale != nullptr) ::freelocale(locale);
  return locale != nullptr;
}

}  // namespace

std::vector<std::string> missing_locales(const Source& source) {
  std::vector<std::string> names;
  if (!may_ask_for_locale(source)) return names;
  for (const auto& [file, content] : source.files) {
    const std::string text = content.text();
    Lexer lexer(text, source.language->syntax);
    while (const std::optional<Token> token = lexer.next()) {
      if (token->kind != Token::Kind::literal || names.size() == kMaxMissingLocales) continue;
      const std::string name(between(token->text, "\"", "\""));
      if (is_utf8_locale_name(name) && !is_one_of(name, names)) names.push_back(name);
    }
  }
  std::erase_if(names, is_installed_locale);
  return names;
}

void provide_locales(Program& program, const Source& source) {
  if (!may_ask_for_locale(source)) return;
  program.mounts.emplace_back(kLocaleFolder);
  for (const std::string& name : missing_locales(source)) {
    for (const char* spelling : {"C.utf8", "C.UTF-8"}) {
      const fs::path original = fs::path(kLocaleFolder) / spelling;
      for (const fs::path& file : list_files_below(original)) {
        program.locale_folder = "locales";
        program.files.emplace(fs::path(program.locale_folder) / name / file,
                              Blob::of_file(original / file));
      }
    }
  }
}

}  // namespace judge

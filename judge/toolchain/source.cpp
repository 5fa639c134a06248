#include "toolchain/source.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

constexpr std::size_t kMostFiles = 256;

bool is_control(char c) {
  return static_cast<unsigned char>(c) < ' ' && !is_space(c);
}

bool looks_binary(std::string_view text) {
  const std::size_t controls = std::ranges::count_if(text, is_control);
  return text.find('\0') != std::string_view::npos || controls > 4 + text.size() / 20;
}

void check_size(const std::string& name, std::string_view bytes) {
  if (bytes.size() <= kMostSourceBytes) return;
  throw UserError(name, "is larger than 512 KiB, the limit for a source file",
                  "check that this is the source, and compute large tables in the program");
}

std::string source_text(const std::string& name, std::string_view bytes) {
  std::string text = decode_text(bytes).text;
  if (looks_binary(text)) {
    throw UserError(name, "is a binary file, not source code",
                    "name the source file, not the compiled program");
  }
  check_size(name, bytes);
  if (trim(text).empty()) throw UserError(name, "is empty", "save the file, then try again");
  return text;
}

// The user's own name where it is safe, so that the compiler's messages speak of their file.
std::string name_in_sandbox(const std::string& name, const Language& language) {
  std::string file = fs::path(name).filename();
  if (file.find_first_not_of(".-") == std::string::npos) file = "main";
  if (file.starts_with('-') || file.starts_with('@')) file.front() = '_';  // not an option
  std::ranges::replace_if(
      file, [](unsigned char c) { return c < ' '; }, '_');
  // A name without an extension might be that of the compiler's output.
  return fs::path(file).has_extension() ? file : file + language.extensions.front();
}

Source single_file(const std::string& name, std::string text, LanguagePtr language) {
  Source source{.name = name, .language = std::move(language)};
  source.main_file = name_in_sandbox(name, *source.language);
  source.files.emplace(source.main_file, Blob(std::move(text)));
  return source;
}

std::vector<std::string> quoted_includes(std::string_view text) {
  std::vector<std::string> names;
  for (const std::string& line : split_lines(text)) {
    const std::size_t mark = line.find('#');
    if (mark == std::string::npos) continue;
    const std::string_view directive = trim(std::string_view(line).substr(mark + 1));
    const std::string_view name = between(directive, "\"", "\"");
    if (directive.starts_with("include") && !name.empty()) names.emplace_back(name);
  }
  return names;
}

// A link must not make a header of a file elsewhere, nor of an answer file beside the source.
bool is_local_header(const fs::path& relative, const fs::path& folder, const Language& language) {
  const auto has_header_extension = [&](const fs::path& path) {
    return is_one_of(to_lower(path.extension().native()), language.local_headers);
  };
  if (relative.is_absolute() || *relative.begin() == ".." || !has_header_extension(relative)) {
    return false;
  }
  const fs::path target = resolved(folder / relative);
  return is_within(target, folder) && has_header_extension(target) && is_file(target);
}

void add_local_headers(Source& source, const fs::path& folder) {
  std::vector<fs::path> unread = {source.main_file};
  while (!unread.empty()) {
    const fs::path includer = std::move(unread.back());
    unread.pop_back();
    for (const std::string& name : quoted_includes(source.files.at(includer).text())) {
      const fs::path header = (includer.parent_path() / name).lexically_normal();
      if (source.files.contains(header) || !is_local_header(header, folder, *source.language)) {
        continue;
      }
      if (source.files.size() == kMostFiles) {
        throw UserError(source.name,
                        fmt::format("brings more than {} files with its includes", kMostFiles),
                        "include only the headers that it needs");
      }
      const std::string bytes = read_file(folder / header, kMostSourceBytes);
      check_size(display_path(folder / header), bytes);
      source.files.emplace(header, Blob(decode_text(bytes).text));
      unread.push_back(header);
    }
  }
}

LanguagePtr language_of(const fs::path& path, const Languages& languages) {
  if (LanguagePtr language = languages.by_extension(path)) return language;
  std::vector<std::string> ids;
  for (const LanguagePtr& language : languages.all()) ids.push_back(language->id);
  const std::string extension = printable_line(path.extension().native());
  throw UserError(display_path(path),
                  extension.empty() ? "has no extension to tell its language by"
                                    : fmt::format("no language has the extension {}", extension),
                  "rename the file, or give --language with one of: " + join(ids, ", "));
}

}  // namespace

Source read_source(const fs::path& path, const Languages& languages, std::string_view language_id) {
  const std::string name = display_path(path);
  std::string text = source_text(name, read_file(path, kMostSourceBytes));
  Source source = single_file(
      name, std::move(text),
      language_id.empty() ? language_of(path, languages) : languages.by_id(language_id));
  if (!source.language->local_headers.empty()) {
    add_local_headers(source, resolved(path.has_parent_path() ? path.parent_path() : "."));
  }
  return source;
}

Source make_source(const std::string& name, std::string_view bytes, LanguagePtr language) {
  return single_file(name, source_text(name, bytes), std::move(language));
}

std::vector<std::string> Source::units() const {
  std::vector<std::string> names = {main_file};
  for (const auto& [file, content] : files) {
    const std::string extension = to_lower(fs::path(file).extension().native());
    if (file == main_file || !is_one_of(extension, language->extensions)) continue;
    names.push_back(file.starts_with('-') || file.starts_with('@') ? "./" + file : file);
  }
  return names;
}

}  // namespace judge

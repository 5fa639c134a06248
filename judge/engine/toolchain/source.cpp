#include "engine/toolchain/source.hpp"

#include <unistd.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/toolchain/code.hpp"
#include "engine/toolchain/directives.hpp"
#include "engine/toolchain/source_text.hpp"

namespace judge {
namespace {

void check_is_source(const std::string& name, std::string_view bytes) {
  const std::string text = decode_text(bytes).text;
  refuse_unmarked_utf16(name, text);
  if (looks_binary(text)) {
    throw UserError(name, msg("is a binary file, not source code"),
                    msg("name the source file, not the compiled program"));
  }
  check_source_size(name, bytes.size());
  if (trim(text).empty()) {
    throw UserError(name, msg("is empty"), msg("save the file, then try again"));
  }
}

Source single_file(const std::string& name, std::string_view bytes, LanguagePtr language) {
  Source source{.name = name, .language = std::move(language)};
  source.main_file = name_in_sandbox(name, *source.language);
  add_file(source, source.main_file, bytes);
  finish_source(source);
  return source;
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
      if (source.files.size() == kMaxSourceFiles) {
        throw UserError(source.name,
                        msg("brings more than {} files with its includes", kMaxSourceFiles),
                        msg("include only the headers that it needs"));
      }
      const std::string bytes = read_file(folder / header, kMaxReadSourceBytes);
      check_source_size(display_path(folder / header), bytes.size());
      add_file(source, header, bytes);
      refuse_unmarked_utf16(display_path(folder / header), source.files.at(header).text());
      unread.push_back(header);
      if (source.files.size() > 2) continue;
      source.notes.push_back(
          {msg("Baekjoon would refuse the include of {}, as it takes one file; paste it in",
               printable_line(name)),
           Note::Kind::other_site});
    }
  }
}

std::string ids_of(const Languages& languages) {
  std::vector<std::string> ids;
  for (const LanguagePtr& language : languages.all()) ids.push_back(language->id);
  return join(ids, ", ");
}

LanguagePtr language_of(const fs::path& path, const Languages& languages) {
  if (LanguagePtr language = languages.by_extension(path)) return language;
  const std::string extension = printable_line(path.extension().native());
  throw UserError(display_path(path),
                  extension.empty() ? msg("has no extension to tell its language by")
                                    : msg("no language has the extension {}", extension),
                  msg("rename the file, or give --language with one of: {}", ids_of(languages)));
}

LanguagePtr language_by_signs(const std::string& text, const Languages& languages) {
  for (const LanguagePtr& language : languages.all()) {
    const std::string code = code_of(text, language->syntax, Strings::blank);
    const auto is_there = [&](const std::string& sign) { return line_with(code, sign) != 0; };
    if (std::ranges::any_of(language->signs, is_there)) return language;
  }
  throw UserError("", msg("its text does not tell its language"),
                  msg("give --language with one of: {}", ids_of(languages)));
}

}  // namespace

Source read_source(const fs::path& path, const Languages& languages, std::string_view language_id) {
  const std::string name = display_path(path);
  const std::string bytes = read_file(path, kMaxReadSourceBytes);
  check_is_source(name, bytes);
  Source source = single_file(
      name, bytes,
      language_id.empty() ? language_of(path, languages) : languages.by_id(language_id));
  if (!source.language->local_headers.empty()) {
    add_local_headers(source, resolved(path.has_parent_path() ? path.parent_path() : "."));
  }
  return source;
}

Source make_source(const std::string& name, std::string_view bytes, LanguagePtr language) {
  check_is_source(name, bytes);
  return single_file(name, bytes, std::move(language));
}

Source read_source_from_stdin(const Languages& languages, std::string_view language_id) {
  const LanguagePtr named = language_id.empty() ? nullptr : languages.by_id(language_id);
  const std::string bytes = read_all(STDIN_FILENO, kMaxReadSourceBytes, "/dev/stdin");
  try {
    check_is_source("", bytes);
    if (named) return single_file("-", bytes, named);
    Source source = single_file("-", bytes, language_by_signs(decode_text(bytes).text, languages));
    source.notes.push_back(
        {msg("the source looks like {}; --language names another", source.language->name)});
    return source;
  } catch (const UserError& error) {
    if (!error.where().empty()) throw;
    throw UserError("", msg("standard input: {}", error.cause()), error.fix());
  }
}

void check_file_sizes(const Source& source, std::uint64_t max_bytes) {
  if (source.largest_file_bytes <= max_bytes) return;
  throw UserError(source.name,
                  msg("is larger than {}, the limit for a source file", format_bytes(max_bytes)),
                  msg("check that this is the source, and compute large tables in the program"));
}

std::vector<std::string> Source::units() const {
  std::vector<std::string> names = {main_file};
  for (const auto& [file, content] : files) {
    if (file == main_file || is_one_of(file, included)) continue;
    if (language->has_extension_of(file)) names.push_back(file);
  }
  for (std::string& file : names) {
    if (file.starts_with('-') || file.starts_with('@')) file.insert(0, "./");
  }
  return names;
}

}  // namespace judge

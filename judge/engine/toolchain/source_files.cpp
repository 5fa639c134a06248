// make_source() for a submission of several files.

#include <algorithm>
#include <functional>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/toolchain/code.hpp"
#include "engine/toolchain/directives.hpp"
#include "engine/toolchain/java_source.hpp"
#include "engine/toolchain/source.hpp"
#include "engine/toolchain/source_text.hpp"

namespace judge {
namespace {

using Names = std::vector<std::string>;

FileSet without_junk(const FileSet& files) {
  FileSet kept;
  for (const auto& [name, content] : files) {
    const fs::path path = fs::path(replace_all(name, "\\", "/")).lexically_normal();
    if (path.has_filename() && !is_junk(path)) kept.emplace(path, content);
  }
  return kept;
}

std::string text_in(const Blob& content) {
  return decode_text(content.head(kMaxSourceBytes)).text;
}

bool is_text(const Blob& content) {
  return !looks_binary(text_in(content));
}

bool is_blank(const Blob& content) {
  return trim(text_in(content)).empty();
}

bool has_extension(const fs::path& file, const Names& extensions) {
  return is_one_of(to_lower(file.extension().native()), extensions);
}

bool is_named_main(const std::string& file) {
  return is_one_of(to_lower(fs::path(file).stem().native()), {"main", "__main__"});
}

std::string listed(const Names& names) {
  return printable_line(join(names, ", "));
}

// Of several languages, that of the file named main.
LanguagePtr language_of(const std::string& name, const FileSet& files, const Languages& languages) {
  std::map<LanguagePtr, Names> found;
  for (const auto& [file, content] : files) {
    const LanguagePtr language = languages.by_extension(file);
    if (language && is_text(content) && !is_blank(content)) found[language].push_back(file);
  }
  if (found.empty()) {
    throw Unsupported(name, msg("holds no source in a known language"),
                      msg("add the program's source, with its language's extension"));
  }
  if (found.size() == 1) return found.begin()->first;
  Names examples;
  examples.reserve(found.size());
  for (const auto& [language, names] : found) examples.push_back(names.front());
  std::ranges::sort(examples);
  std::erase_if(found,
                [](const auto& its) { return std::ranges::none_of(its.second, is_named_main); });
  if (found.size() == 1) return found.begin()->first;
  throw UserError(name, msg("holds sources in more than one language: {}", listed(examples)),
                  msg("keep one program, or name its first file main"));
}

// The language's sources, its headers, and whatever else they include.
FileSet files_in(const Language& language, const std::string& name, const FileSet& files) {
  Names unread;
  for (const auto& [file, content] : files) {
    // Node learns from package.json whether its sources are modules.
    const bool is_manifest =
        language.icpc_code == "javascript" && fs::path(file).filename() == "package.json";
    if (language.has_extension_of(file) || has_extension(file, language.local_headers) ||
        is_manifest) {
      unread.push_back(file);
    }
  }
  // With --language, as for a single file, the extension does not matter.
  if (unread.empty() && files.size() == 1) unread.push_back(files.begin()->first);

  FileSet kept;
  while (!unread.empty()) {
    const fs::path file = std::move(unread.back());
    unread.pop_back();
    const auto found = files.find(file);
    if (found == files.end() || kept.contains(file) || !is_text(found->second)) continue;
    check_source_size(name + '/' + file.native(), found->second.size());
    if (kept.size() == kMaxSourceFiles) {
      throw UserError(name, msg("holds more than {} source files", kMaxSourceFiles),
                      msg("keep only those of the program"));
    }
    kept.insert(*found);
    if (language.local_headers.empty()) continue;
    for (const std::string& header : quoted_includes(text_in(found->second))) {
      unread.push_back((file.parent_path() / header).lexically_normal());
    }
  }
  return kept;
}

fs::path common_folder(const FileSet& files) {
  fs::path folder = files.empty() ? "" : fs::path(files.begin()->first).parent_path();
  for (const auto& [file, content] : files) {
    while (!folder.empty() && !is_within(fs::path(file).parent_path(), folder)) {
      folder = folder.parent_path();
    }
  }
  return folder;
}

// Other files may refer to this one, so its name changes only where the compiler would refuse it.
std::string name_among_others(const fs::path& file, const Language& language) {
  if (!language.strict_names || !language.has_extension_of(file)) return file;
  return file.parent_path() / name_in_sandbox(file, language);
}

void note_included_units(Source& source) {
  if (source.language->local_headers.empty()) return;
  for (const auto& [file, content] : source.files) {
    for (const std::string& name : quoted_includes(code_of(content.text(), Syntax::c))) {
      const std::string included = (fs::path(file).parent_path() / name).lexically_normal();
      if (included != file) source.included.push_back(included);
    }
  }
}

std::string choose_main(const Source& source) {
  const Language& language = *source.language;
  std::map<std::string, std::string> code;
  Names candidates;
  for (const auto& [file, content] : source.files) {
    if (is_blank(content) || is_one_of(file, source.included)) continue;
    if (source.files.size() > 1 && !language.has_extension_of(file)) continue;
    code[file] = code_of(content.text(), language.syntax);
    candidates.push_back(file);
  }
  if (candidates.empty()) {
    throw UserError(source.name, msg("holds no {} source", language.name),
                    msg("add the program's source, or give another --language"));
  }

  // Keeps the candidates that pass, unless none does.
  const auto prefer = [&](const std::function<bool(const std::string&)>& passes) {
    if (std::ranges::none_of(candidates, passes)) return false;
    std::erase_if(candidates, std::not_fn(passes));
    return true;
  };
  const auto has_entry = [&](const std::string& file) {
    if (language.syntax == Syntax::java && has_java_main(code[file])) return true;
    return std::ranges::any_of(language.entry_marks, [&](const std::string& mark) {
      return line_with(code[file], mark) != 0;
    });
  };
  const auto no_other_has = [&](const std::string& prefix, const std::string& suffix = "") {
    return [&, prefix, suffix](const std::string& file) {
      const std::string phrase = prefix + fs::path(file).stem().native() + suffix;
      return std::ranges::none_of(code, [&](const auto& other) {
        return other.first != file && line_with(other.second, phrase) != 0;
      });
    };
  };
  if (language.runs_sources) {
    prefer(is_named_main);
    // A file that another imports, by its path or by its name, is not the first.
    prefer(no_other_has("./"));
    prefer(no_other_has(""));
    prefer(has_entry);
  } else {
    const bool has_any_entry = prefer(has_entry);
    if (language.syntax == Syntax::java) {
      prefer([&](const std::string& file) { return has_java_main(code[file]); });
    }
    prefer(is_named_main);
    // A class or a module that another file uses may have a main to test itself with.
    if (language.syntax != Syntax::c) {
      for (const char* keyword : {"mod ", "new "}) prefer(no_other_has(keyword));
      prefer(no_other_has("", "."));
    }
    if (!has_any_entry) candidates.resize(1);  // the compiler will say what is missing
  }
  if (candidates.size() > 1) {
    throw UserError(source.name, msg("holds several programs: {}", listed(candidates)),
                    msg("keep one, or name the one to run main"));
  }
  return candidates.front();
}

// An archive may use one name for a file and for a folder.
void check_layout(const Source& source) {
  for (const auto& [file, content] : source.files) {
    const auto next = source.files.lower_bound(file + '/');
    if (next == source.files.end() || !next->first.starts_with(file + '/')) continue;
    throw UserError(source.name, msg("{} is both a file and a folder", printable_line(file)),
                    msg("rename one of them"));
  }
}

}  // namespace

bool is_junk(const fs::path& path) {
  static const Names names = split_words(
      "__macosx __pycache__ node_modules site-packages venv cmakefiles module-info.java "
      "package-info.java");
  return path.is_absolute() || std::any_of(path.begin(), path.end(), [](const fs::path& part) {
           const std::string name = to_lower(part.native());
           return name.starts_with('.') || name.starts_with("cmake-build-") ||
                  is_one_of(name, names);
         });
}

Source make_source(const std::string& name, const FileSet& files, const Languages& languages,
                   std::string_view language_id, const std::string& main_file) {
  const FileSet usable = without_junk(files);
  // Such a file would be passed over as binary, and the error would not say why.
  for (const auto& [file, content] : usable) {
    if (!languages.by_extension(file)) continue;
    refuse_unmarked_utf16(fs::path(name) / file, text_in(content));
  }
  Source source{.name = name,
                .language = language_id.empty() ? language_of(name, usable, languages)
                                                : languages.by_id(language_id)};
  const Language& language = *source.language;
  const FileSet own = files_in(language, name, usable);
  const fs::path folder = common_folder(own);
  for (const auto& [file, content] : own) {
    const fs::path relative = fs::path(file).lexically_relative(folder);
    const std::string wanted =
        own.size() == 1 ? name_in_sandbox(file, language) : name_among_others(relative, language);
    const bool is_taken = source.files.contains(wanted) || own.contains(folder / wanted);
    add_file(source, is_taken ? relative.native() : wanted, content.text());
  }
  check_layout(source);
  note_included_units(source);
  source.main_file = source.files.contains(main_file) ? main_file : choose_main(source);
  finish_source(source);
  return source;
}

}  // namespace judge

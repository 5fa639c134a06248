#include "contestant/class/program_choice.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "engine/toolchain/code.hpp"

namespace judge {
namespace {

// Files that were unpacked or downloaded together are dated within this of each other.
constexpr std::int64_t kSameMomentSeconds = 10;
// Telling which files use which takes time with the square of their number.
constexpr std::size_t kMaxFilesToRelate = 100;

struct Version {
  std::string name;  // without the mark
  std::int64_t number = 0;
};

// Browsers and file managers add " (1)" or " - Copy", and Canvas "-1".
Version version_of(const HandedFile& file) {
  const fs::path path = file.name;
  const std::string stem = path.stem();
  const auto unmarked = [&](std::size_t end, std::int64_t number) {
    const std::string kept(trim_end(stem.substr(0, end)));
    return Version{path.parent_path() / (kept + path.extension().native()), number};
  };
  for (const std::string_view mark : {" - copy", " copy", " - 복사본"}) {
    if (to_lower(stem).ends_with(mark)) return unmarked(stem.size() - mark.size(), 1);
  }
  const bool has_brackets = stem.ends_with(')');
  const std::size_t start = stem.rfind(has_brackets ? '(' : '-');
  if (start == 0 || start == std::string::npos || (!has_brackets && file.upload == 0))
    return {file.name};
  const auto number =
      parse_integer(stem.substr(start + 1, stem.size() - start - (has_brackets ? 2 : 1)));
  return number && *number < 100 ? unmarked(start, *number) : Version{file.name};
}

bool looks_like_a_test(const fs::path& name) {
  const std::string stem = name.stem();
  const std::string lower = to_lower(stem);
  return is_one_of(lower, {"test", "tests", "tester", "conftest"}) || lower.starts_with("test_") ||
         lower.ends_with("_test") || lower.ends_with("_tests") || lower.ends_with(".test") ||
         stem.ends_with("Test") || stem.ends_with("Tests") ||
         is_one_of(to_lower(name.parent_path().filename().native()), {"test", "tests"});
}

std::string names_of(const HandedFiles& files) {
  std::vector<std::string> names;
  for (const HandedFile& file : files) names.push_back(file.name);
  return printable_line(join(names, ", "));
}

bool reads_input(const std::string& script, Syntax syntax) {
  const std::string code = code_of(script, syntax);
  return std::ranges::any_of(split_words("input stdin readline readFileSync open(0 read(0"),
                             [&](const std::string& word) { return contains(code, word); });
}

bool is_among(const HandedFile& file, const HandedFiles& files) {
  return std::ranges::count(files, file.name, &HandedFile::name) > 0;
}

}  // namespace

void ProgramChoice::read_all(const HandedFiles& files) {
  texts_.clear();
  for (const HandedFile& file : files) texts_[file.name] = decode_text(file.read()).text;
}

void ProgramChoice::note_choice(const HandedFile& chosen, const HandedFiles& all, Note::Kind kind) {
  HandedFiles others = all;
  std::erase_if(others, [&](const HandedFile& file) {
    return file.name == chosen.name && file.upload == chosen.upload;
  });
  if (others.empty()) return;
  notes_.push_back(
      {msg("judged {}, and not {}", printable_line(chosen.name), names_of(others)), kind});
}

bool ProgramChoice::is_named_by_another(const std::string& word, const HandedFile& file) const {
  return std::ranges::any_of(texts_, [&](const auto& other) {
    if (other.first == file.name || !contains(other.second, word)) return false;
    const LanguagePtr language = languages_.by_extension(other.first);
    const Syntax syntax = language ? language->syntax : Syntax::c;
    const bool is_file_name = contains(word, ".");
    return contains(code_of(other.second, syntax), is_file_name ? word : "./" + word) ||
           is_one_of(word, tokens_of(code_of(other.second, syntax, Strings::blank)));
  });
}

void ProgramChoice::keep_newest_versions(HandedFiles& files) {
  std::map<std::string, HandedFiles> versions;
  for (const HandedFile& file : files) {
    const std::string name = version_of(file).name;
    const bool is_meant = name != file.name && files.size() <= kMaxFilesToRelate &&
                          is_named_by_another(fs::path(file.name).filename(), file);
    versions[is_meant ? file.name : name].push_back(file);
  }
  files.clear();
  for (const auto& [name, all] : versions) {
    const HandedFile& newest =
        *std::ranges::max_element(all, [](const auto& one, const auto& other) {
          if ((one.size == 0) != (other.size == 0)) return one.size == 0;
          if (one.upload != other.upload) return one.upload < other.upload;
          if (std::abs(one.modified - other.modified) > kSameMomentSeconds)
            return one.modified < other.modified;
          return version_of(one).number < version_of(other).number;
        });
    note_choice(newest, all, Note::Kind::choice);
    files.emplace_back(newest).name = name;
  }
}

bool ProgramChoice::has_entry(const HandedFile& file) const {
  const LanguagePtr language = languages_.by_extension(file.name);
  const std::string& text = texts_.at(file.name);
  if (!language || trim(text).empty()) return false;
  if (language->runs_sources) return true;
  const std::string code = code_of(text, language->syntax);
  return std::ranges::any_of(language->entry_marks,
                             [&](const std::string& mark) { return line_with(code, mark) != 0; });
}

void ProgramChoice::pass_over(const HandedFiles& unwanted, HandedFiles& files) {
  for (const HandedFile& file : unwanted) texts_.erase(file.name);
  std::erase_if(files, [&](const HandedFile& file) { return is_among(file, unwanted); });
}

// Any script could be run, but one that plots or makes inputs neither reads nor imports the reader.
void ProgramChoice::pass_over_side_scripts(HandedFiles& files) {
  HandedFiles silent;
  std::vector<std::string> readers;
  for (const HandedFile& file : files) {
    const LanguagePtr language = languages_.by_extension(file.name);
    if (!language || !language->runs_sources) continue;
    if (reads_input(texts_.at(file.name), language->syntax)) {
      readers.push_back(fs::path(file.name).stem());
    } else {
      silent.push_back(file);
    }
  }
  std::erase_if(silent, [&](const HandedFile& file) {
    const std::string stem = fs::path(file.name).stem();
    const auto is_used = [&](const std::string& one) {
      return contains(texts_.at(file.name), one);
    };
    return is_one_of(to_lower(stem), {"main", "__main__", "__init__"}) ||
           is_named_by_another(stem, file) || std::ranges::any_of(readers, is_used);
  });
  if (readers.empty() || silent.empty()) return;
  notes_.push_back({msg("left aside: {}", names_of(silent)), Note::Kind::guess});
  pass_over(silent, files);
}

// A file called test.c may well be the program, so tests go only if a program stays.
void ProgramChoice::pass_over_tests(HandedFiles& files) {
  HandedFiles tests;
  HandedFiles rest;
  for (const HandedFile& file : files) {
    const bool is_test =
        looks_like_a_test(file.name) && !is_named_by_another(fs::path(file.name).stem(), file);
    (is_test ? tests : rest).push_back(file);
  }
  const auto reads = [&](const HandedFile& file) {
    const LanguagePtr language = languages_.by_extension(file.name);
    return language &&
           (!language->runs_sources || reads_input(texts_.at(file.name), language->syntax));
  };
  if (tests.empty() ||
      std::ranges::none_of(rest, [&](const auto& one) { return has_entry(one); }) ||
      (std::ranges::any_of(tests, reads) && std::ranges::none_of(rest, reads))) {
    return;
  }
  notes_.push_back({msg("passed over as tests: {}", names_of(tests)), Note::Kind::choice});
  pass_over(tests, files);
}

HandedFiles ProgramChoice::programs_among(const HandedFiles& files) const {
  HandedFiles programs = files;
  std::erase_if(programs, [&](const HandedFile& file) {
    if (!has_entry(file)) return true;
    const fs::path name = fs::path(file.name).filename();
    const bool is_c = languages_.by_extension(name)->syntax == Syntax::c;
    return is_named_by_another(is_c ? name : name.stem(), file);
  });
  return programs;
}

bool ProgramChoice::keep_one_program(HandedFiles& files, bool may_go_by_name) {
  HandedFiles programs = programs_among(files);
  if (programs.size() < 2) return false;
  const auto age = [](const HandedFile& file) { return std::pair(file.upload, file.modified); };
  std::ranges::sort(programs, std::greater(), age);
  auto chosen = programs.begin();
  if (programs[0].upload == programs[1].upload &&
      programs[0].modified - programs[1].modified <= kSameMomentSeconds) {
    chosen = std::ranges::find(programs, "main", [](const HandedFile& file) {
      return to_lower(fs::path(file.name).stem().native());
    });
    if (!may_go_by_name || chosen == programs.end()) return false;
  }
  note_choice(*chosen, programs, Note::Kind::guess);
  std::erase_if(files, [&](const HandedFile& file) {
    return file.name != chosen->name && is_among(file, programs);
  });
  return true;
}

Source ProgramChoice::program_among(const std::string& name, HandedFiles files,
                                    const std::string& language_id) {
  read_all(files);
  if (!files.empty() &&
      std::ranges::all_of(texts_, [](const auto& one) { return trim(one.second).empty(); })) {
    throw UserError(name, msg("the file {} is empty", names_of(files)),
                    msg("ask for the source files alone"));
  }
  keep_newest_versions(files);
  read_all(files);
  const bool has_choice = files.size() > 1 && files.size() <= kMaxFilesToRelate;
  if (has_choice) {
    pass_over_tests(files);
    pass_over_side_scripts(files);
  }
  // A linker would refuse two of them, and the student would get CE.
  const auto is_c = [&](const HandedFile& file) {
    return languages_.by_extension(file.name)->syntax == Syntax::c;
  };
  if (has_choice && std::ranges::all_of(programs_among(files), is_c)) keep_one_program(files, true);

  const auto made = [&] {
    FileSet contents;
    for (const HandedFile& file : files) contents.emplace(file.name, Blob(file.read()));
    Source source = make_source(name, contents, languages_, language_id);
    source.notes.insert(source.notes.end(), notes_.begin(), notes_.end());
    return source;
  };
  try {
    Source source = made();
    if (const HandedFiles rivals = has_choice ? programs_among(files) : HandedFiles();
        rivals.size() > 1) {
      source.notes.push_back(
          {msg("of {}, judged {}", names_of(rivals), printable_line(source.main_file)),
           Note::Kind::guess});
    }
    return source;
  } catch (const UserError&) {
    if (!has_choice || !keep_one_program(files, false)) throw;
    return made();
  }
}

}  // namespace judge

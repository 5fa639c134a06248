#include "engine/problem/programs.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/installation.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/whole_file.hpp"
#include "engine/problem/formats/readers.hpp"
#include "engine/toolchain/directives.hpp"
#include "engine/toolchain/python_imports.hpp"

namespace judge {
namespace {

constexpr std::uint64_t kMaxScriptedBytes = 64 * kMiB;

fs::path kit_folder(const ProblemLocation& problem) {
  if (is_folder(problem.generators / "kit")) return problem.generators / "kit";
  fs::path in_workspace = problem.generators.parent_path() / "kit";
  if (!is_within(problem.generators, problem.description) && is_folder(in_workspace)) {
    return in_workspace;
  }
  return shared_data_folder() / "generators/kit";
}

// load_problem() has refused any link that leaves the package.
FileSet files_below(const fs::path& folder) {
  FileSet files;
  for (const fs::path& file : list_files_below(folder))
    files.emplace(file, Blob::of_file(folder / file));
  return files;
}

// The format promises a script cc, c++ and python3, so their change means a new build.
LanguagePtr scripted_language() {
  static const LanguagePtr language = std::make_shared<Language>(Language{
      .id = "scripts",
      .name = "build and run scripts",
      .tool = "sh",
      .package = "dash",
      .witnesses = {"/usr/bin/cc", "/usr/bin/c++", "/usr/bin/python3"},
      .compile =
          {"{tool}", "-ec",
           "if test -f build; then ./build; fi; test -f run || ! echo build made no file run"},
      .artifacts = {"*"},
      .run = {"{tool}", "-c", R"(exec "$0" "$@")", "{files}/run"},
      .may_start_processes = true});
  return language;
}

Source read_scripted(const fs::path& folder) {
  Source source{
      .name = display_path(folder), .language = scripted_language(), .files = files_below(folder)};
  source.main_file = source.files.contains("build") ? "build" : "run";
  std::uint64_t total = 0;
  for (auto& [name, content] : source.files) {
    total += content.size();
    if (total > kMaxScriptedBytes) {
      throw UserError(source.name, msg("is larger than 64 MiB"),
                      msg("keep only the program in it"));
    }
    const bool is_script =
        (name == "build" || name == "run") && content.head(5).find("#!") != std::string::npos;
    if (is_script) content = Blob(decode_text(content.text()).text);
  }
  return source;
}

[[noreturn]] void refuse_language(const fs::path& path, std::string_view language) {
  throw Unsupported(display_path(path), msg("is in {}, a language that judge lacks", language),
                    msg("add the language to languages.yaml, or check it with another tool"));
}

// A package may name any language, and the format tells two apart by more than their extensions.
std::string language_for(const fs::path& path, const Languages& languages, std::string id) {
  if (id.empty() && is_file(path)) {
    if (path.extension() == ".C") id = "cpp";
    const std::string start = Blob::of_file(path).head(200);
    if (start.starts_with("#!") && contains(start.substr(0, start.find('\n')), "python2"))
      id = "python2";
  }
  try {
    return id.empty() ? id : languages.by_id(id)->id;
  } catch (const UserError&) {
    refuse_language(path, printable_line(id));
  }
}

// Setters keep one copy for all of a problem's programs.
void add_testlib(Source& source, const fs::path& path, const ProblemLocation& problem) {
  const auto includes_it = [](const auto& file) {
    const std::string text = file.second.text();
    return contains(text, "\"testlib.h\"") || contains(text, "<testlib.h>");
  };
  if (source.language->local_headers.empty() || std::ranges::none_of(source.files, includes_it))
    return;
  for (auto& [name, content] : source.files) {
    content = Blob(replace_all(content.text(), "<testlib.h>", "\"testlib.h\""));
  }
  if (source.files.contains(kTestlib)) return;
  const fs::path& package = problem.description;
  for (const fs::path& folder :
       {path, path.parent_path(), package, package / "files", problem.generators,
        package / "input_validators", package / "output_validator",
        collection_testlib(package).parent_path()}) {
    if (folder.empty() || !is_file(folder / kTestlib)) continue;
    const std::string bytes = read_whole_file(folder / kTestlib, 8 * kMiB);
    source.files.emplace(kTestlib, Blob(decode_text(bytes).text));
    return;
  }
  if (contains(source.main_text(), "\"testlib.h\"")) {
    throw UserError(source.name, msg("includes testlib.h, which is not in the package"),
                    msg("put testlib.h beside it, or in the package's top folder"));
  }
}

// Most of testlib is unused in any one program. GCC skips that part only when it knows that no
// other file could call it, and -O2 makes the rest no faster than -O1 does.
void tune_for_testlib(Source& source) {
  if (!source.files.contains(kTestlib) || source.units().size() != 1 ||
      !contains(source.language->tool, "g++") || contains(source.language->tool, "clang")) {
    return;
  }
  Language language = *source.language;
  std::ranges::replace(language.flags, std::string("-O2"), std::string("-O1"));
  language.flags.insert(language.flags.end(), {"-fwhole-program", "-w"});
  source.language = std::make_shared<const Language>(std::move(language));
}

// The modules beside a Python program that it imports, directly or not.
void add_modules_beside(Source& source, const fs::path& path, const ProblemLocation& problem) {
  if (source.language->syntax != Syntax::python || !is_file(path)) return;
  // Generators are often named so, and must not hide Python's own modules from each other.
  static const std::vector<std::string> standard = split_words(
      "array bisect collections copy decimal enum fractions heapq itertools json math numbers "
      "operator queue random statistics string time types");
  for (std::vector<std::string> unread = {source.main_file}; !unread.empty();) {
    const fs::path importer = unread.back();
    unread.pop_back();
    for (const fs::path& module :
         imported_modules(source.files.at(importer).text(), importer.parent_path())) {
      for (const fs::path& name : {module / "__init__.py", fs::path(module) += ".py"}) {
        const fs::path file = path.parent_path() / name;
        if (is_one_of(module.native(), standard) || source.files.contains(name) || !is_file(file) ||
            !stays_inside(file, problem)) {
          continue;
        }
        source.files[name] = Blob(decode_text(read_whole_file(file, kMaxSourceBytes)).text);
        unread.push_back(name);
      }
    }
  }
}

void fill_in_constants(FileSet& files, const Constants& constants) {
  if (constants.empty()) return;
  for (auto& [name, content] : files)
    content = Blob(with_constants(content.text(), constants, name));
}

}  // namespace

void set_entry_point(Source& source, const std::string& entry) {
  if (source.files.contains(entry)) {
    source.main_file = entry;
  } else if (source.language->syntax == Syntax::java || source.language->id == "kotlin") {
    source.entry = entry;
  }
}

Source read_program(const fs::path& path, const Languages& languages,
                    std::string_view language_id) {
  const std::string id = language_for(path, languages, std::string(language_id));
  if (is_folder(path)) return make_source(display_path(path), files_below(path), languages, id);
  if (id.empty() && !languages.by_extension(path)) {
    throw Unsupported(display_path(path), msg("is in no language that judge knows"),
                      msg("add its language to languages.yaml, or move it out of this folder"));
  }
  Source source = read_source(path, languages, id);
  source.name = display_path(path);
  return source;
}

Source read_program_with_kit(const fs::path& path, const ProblemLocation& problem,
                             const Languages& languages, std::string_view language_id) {
  if (is_file(path / "build") || is_file(path / "run")) return read_scripted(path);
  Source source = read_program(path, languages, language_id);
  add_testlib(source, path, problem);
  tune_for_testlib(source);
  if (is_within(path, problem.generators)) add_modules_beside(source, path, problem);
  const auto mentions_kit = [](const auto& file) { return contains(file.second.text(), "kit/"); };
  if (std::ranges::none_of(source.files, mentions_kit)) return source;
  for (const fs::path& header : list_folder(kit_folder(problem))) {
    if (header.extension() != ".hpp") continue;
    source.files.emplace("kit" / header.filename(), Blob(read_whole_file(header, kMaxSourceBytes)));
  }
  return source;
}

Source read_package_program(const PackageProgram& program, const Checking& checking,
                            const Languages& languages) {
  Source source =
      read_program_with_kit(program.path, checking.location, languages, program.language);
  fill_in_constants(source.files, checking.constants);
  return source;
}

Source read_solution(const Solution& solution, const Problem& problem, const Languages& languages) {
  Source source = read_program(solution.path, languages, solution.language);
  fill_in_constants(source.files, problem.checking->constants);
  if (!solution.entry_point.empty()) set_entry_point(source, solution.entry_point);
  return source;
}

// Copies of testlib.h that were patched for DOMjudge accept with 42, some only when asked to.
bool follows_testlib(const PackageProgram& program, const Source& source) {
  if (program.is_testlib) return true;
  if (source.language == scripted_language()) return false;
  return std::ranges::any_of(source.files, [&](const auto& file) {
    if (fs::path(file.first).filename() != kTestlib) return false;
    const std::string text = join(split_words(file.second.text()), " ");
    if (!contains(text, "define OK_EXIT_CODE 42")) return true;
    const bool is_optional =
        contains(text, "ifdef DOMJUDGE") || contains(text, "defined(DOMJUDGE)");
    return is_optional && !contains(source.main_text(), "define DOMJUDGE");
  });
}

FileSet add_included_files(Source& source, const Problem& problem) {
  const Language& language = *source.language;
  const fs::path include = problem.location.description / "include";
  const fs::path own = include / (language.icpc_code.empty() ? language.id : language.icpc_code);
  FileSet files = files_below(is_folder(own) ? own : include / "default");
  fill_in_constants(files, problem.checking->constants);

  FileSet data;
  for (const auto& [name, content] : files) {
    const fs::path path = name;
    const std::string extension = to_lower(path.extension().native());
    if (!is_one_of(extension, language.extensions) &&
        !is_one_of(extension, language.local_headers)) {
      data.emplace(name, content);
      continue;
    }
    source.files[name] = content;
    source.saved.erase(name);
    const bool is_driver = is_one_of(to_lower(path.stem().native()), {"main", "__main__"}) &&
                           is_one_of(extension, language.extensions);
    if (!is_driver || language.syntax == Syntax::c) continue;
    source.main_file = name;
    source.entry = language.id == "kotlin" ? "MainKt" : "";
  }
  return data;
}

}  // namespace judge

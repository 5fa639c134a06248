#include "engine/problem/programs.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/installation.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/whole_file.hpp"
#include "engine/problem/formats/icpc.hpp"
#include "engine/problem/formats/library_checker.hpp"
#include "engine/problem/formats/readers.hpp"
#include "engine/problem/runnable_scripts.hpp"
#include "engine/toolchain/code.hpp"
#include "engine/toolchain/directives.hpp"
#include "engine/toolchain/python_imports.hpp"

namespace judge {
namespace {

constexpr std::uint64_t kMaxProgramFolderBytes = 64 * kMiB;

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

// An ICPC package is read as if it had no files with odd names.
FileSet files_of_part(const fs::path& folder, const ProblemLocation& problem) {
  FileSet files = files_below(folder);
  if (is_within(folder, problem.generators) || !icpc::ignores_odd_names(problem)) return files;
  std::erase_if(files, [](const auto& file) { return icpc::has_odd_name(file.first); });
  return files;
}

FileSet files_of_program(const fs::path& folder, const ProblemLocation& problem) {
  FileSet files = files_of_part(folder, problem);
  std::erase_if(files, [](const auto& file) { return contains(file.first, "__pycache__/"); });
  std::uint64_t total = 0;
  for (const auto& [name, content] : files) total += content.size();
  if (total > kMaxProgramFolderBytes) {
    throw UserError(display_path(folder), msg("is larger than 64 MiB"),
                    msg("keep only the program in it"));
  }
  return files;
}

void add_data_files(Source& source, const FileSet& files) {
  const Language& language = *source.language;
  for (const auto& [name, content] : files) {
    if (!source.files.contains(name) && !language.has_extension_of(name))
      source.data_files.emplace(name, content);
  }
}

[[noreturn]] void refuse_language(const fs::path& path, std::string_view language) {
  if (language == "python2") {
    throw Unsupported(display_path(path), msg("is written in Python 2, which judge does not run"),
                      msg("port it to Python 3, or add python2 to languages.yaml"));
  }
  throw Unsupported(display_path(path), msg("is in {}, a language that judge lacks", language),
                    msg("add the language to languages.yaml, or check it with another tool"));
}

// A package may name any language, and the format tells two apart by more than their extensions.
std::string language_for(const fs::path& path, const Languages& languages, std::string id) {
  if (id.empty() && is_file(path)) {
    if (path.extension() == ".C") id = "cpp";
    if (path.extension() == ".py2") id = "python2";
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

void fill_in_constants(Source& source, const Constants& constants) {
  fill_in_constants(source.files, constants);
  fill_in_constants(source.data_files, constants);
}

Source read_part(const fs::path& path, const Checking& checking, const Languages& languages,
                 const std::string& language_id, const std::string& main_file = {}) {
  const ProblemLocation& problem = checking.location;
  if (is_folder(path)) {
    const FileSet files = files_of_program(path, problem);
    Source source = make_source(display_path(path), files, languages,
                                language_for(path, languages, language_id), main_file);
    add_data_files(source, files);
    return source;
  }
  if (!library_checker::is_cpp_of(path, problem)) return read_program(path, languages, language_id);
  return library_checker::read_cpp(path, checking, languages.by_id("cpp17"));
}

void add_kit(Source& source, const ProblemLocation& problem) {
  const auto mentions_kit = [](const auto& file) { return contains(file.second.text(), "kit/"); };
  if (std::ranges::none_of(source.files, mentions_kit)) return;
  for (const fs::path& header : list_folder(kit_folder(problem))) {
    if (header.extension() != ".hpp") continue;
    source.files.emplace("kit" / header.filename(), Blob(read_whole_file(header, kMaxSourceBytes)));
  }
}

void add_resources(Source& source, const std::vector<Resource>& resources) {
  const Language& language = *source.language;
  const auto has_main = [&] {
    return line_with(code_of(source.main_text(), language.syntax), "main(") != 0;
  };
  const bool is_function =
      std::ranges::any_of(resources, &Resource::is_for_functions) && !has_main();
  for (const auto& [name, content, languages, is_entry_point, is_for_functions] : resources) {
    if (!languages.empty() && !is_one_of(language.icpc_code, languages)) continue;
    if (is_for_functions && !is_function) continue;
    source.data_files[name] = content;
    const std::string extension = to_lower(fs::path(name).extension().native());
    const bool is_unit = is_one_of(extension, language.extensions);
    if (!is_unit && !is_one_of(extension, language.local_headers) && !source.files.contains(name))
      continue;
    source.files[name] = content;
    source.saved.erase(name);
    if (!is_unit || !is_entry_point || language.syntax == Syntax::c) continue;
    source.main_file = name;
    std::string stem = fs::path(name).stem();
    if (is_letter(stem.front()))
      stem.front() = static_cast<char>(to_lower(stem.front()) - 'a' + 'A');
    source.entry = language.id == "kotlin" ? stem + "Kt" : "";
  }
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

Source read_package_program(const PackageProgram& program, const Checking& checking,
                            const Languages& languages) {
  const fs::path& path = program.path;
  const ProblemLocation& problem = checking.location;
  if (const fs::path script = find_ctd_script(path); !script.empty())
    return read_ctd_script(script, checking.constants);
  if (is_file(path / "build") || is_file(path / "run")) {
    Source source = with_build_and_run(display_path(path), files_of_program(path, problem));
    fill_in_constants(source, checking.constants);
    return source;
  }
  Source source = read_part(path, checking, languages, program.language);
  if (const auto own = checking.resources.find(path); own != checking.resources.end())
    add_resources(source, own->second);
  add_testlib(source, path, problem);
  tune_for_testlib(source);
  if (is_within(path, problem.generators)) add_modules_beside(source, path, problem);
  add_kit(source, problem);
  fill_in_constants(source, checking.constants);
  return source;
}

Source read_solution(const Solution& solution, const Problem& problem, const Languages& languages) {
  const std::string& entry = solution.entry_point;
  Source source = read_part(solution.path, *problem.checking, languages, solution.language, entry);
  fill_in_constants(source, problem.checking->constants);
  if (entry.empty()) return source;
  set_entry_point(source, entry);
  if (source.main_file != entry && source.entry != entry && solution.path.filename() != entry) {
    throw UserError(source.name,
                    msg("has no file {}, which is its entrypoint", printable_line(entry)),
                    msg("correct that in submissions.yaml"));
  }
  return source;
}

void complete_if_own(Source& source, const Problem& problem) {
  const ProblemLocation& location = problem.location;
  const fs::path path = resolved(source.name);
  if (!is_within(path, resolved(location.solutions))) return;
  if (is_folder(path) && source.data_files.empty())
    add_data_files(source, files_of_program(path, location));
  // One that read_solution() gave has its path for a name already, and may be a mutant by now.
  if (library_checker::is_cpp_of(path, location) && !contains(source.main_file, "/")) {
    source = library_checker::read_cpp(path, *problem.checking, source.language);
  }
  fill_in_constants(source, problem.checking->constants);
}

// Copies of testlib.h that were patched for DOMjudge accept with 42, some only when asked to.
bool follows_testlib(const PackageProgram& program, const Source& source) {
  if (program.is_testlib) return true;
  if (has_build_and_run(source)) return false;
  return std::ranges::any_of(source.files, [&](const auto& file) {
    if (fs::path(file.first).filename() != kTestlib) return false;
    const std::string text = join(split_words(file.second.text()), " ");
    if (!contains(text, "define OK_EXIT_CODE 42")) return true;
    const bool is_optional =
        contains(text, "ifdef DOMJUDGE") || contains(text, "defined(DOMJUDGE)");
    return is_optional && !contains(source.main_text(), "define DOMJUDGE");
  });
}

void add_included_files(Source& source, const Problem& problem) {
  const Language& language = *source.language;
  const fs::path include = problem.location.description / "include";
  const fs::path own = include / (language.icpc_code.empty() ? language.id : language.icpc_code);
  std::vector<Resource> resources = problem.resources;
  // Library Checker's generators keep their headers there.
  if (problem.format != Format::library_checker && is_folder(include)) {
    FileSet files = files_of_part(is_folder(own) ? own : include / "default", problem.location);
    fill_in_constants(files, problem.checking->constants);
    for (const auto& [name, content] : files) {
      const bool is_driver =
          is_one_of(to_lower(fs::path(name).stem().native()), {"main", "__main__"});
      resources.push_back({.name = name, .content = content, .is_entry_point = is_driver});
    }
  }
  add_resources(source, resources);
}

}  // namespace judge

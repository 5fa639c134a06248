#include "engine/problem/runnable_scripts.hpp"

#include "base/installation.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/whole_file.hpp"

namespace judge {
namespace {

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

// The interpreter travels with the script, since judge's own folder may be hidden from a sandbox.
LanguagePtr ctd_language() {
  static const LanguagePtr language = std::make_shared<Language>(
      Language{.id = "ctd",
               .name = "checktestdata",
               .tool = "sh",
               .package = "dash",
               .compile = {"{tool}", "-c", R"(exec ./judge-ctd "$0" --syntax-only)", "{main}"},
               .runs_sources = true,
               .run = {"{files}/judge-ctd", "{files}/{main}"},
               .standalone = true});
  return language;
}

}  // namespace

Source with_build_and_run(const std::string& name, FileSet files) {
  Source source{.name = name, .language = scripted_language(), .files = std::move(files)};
  source.main_file = source.files.contains("build") ? "build" : "run";
  for (auto& [file, content] : source.files) {
    if (file != "build" && file != "run") {
      source.data_files.emplace(file, content);
    } else if (contains(content.head(5), "#!")) {
      content = Blob(decode_text(content.text()).text);
    }
  }
  return source;
}

bool has_build_and_run(const Source& source) {
  return source.language == scripted_language();
}

fs::path find_ctd_script(const fs::path& program) {
  const std::vector<fs::path> files =
      is_folder(program) ? list_folder(program) : std::vector{program};
  return files.size() == 1 && to_lower(files[0].extension().native()) == ".ctd" ? files[0]
                                                                                : fs::path();
}

Source read_ctd_script(const fs::path& file, const Constants& constants) {
  Source source{
      .name = display_path(file), .language = ctd_language(), .main_file = file.filename()};
  const std::string text = decode_text(read_whole_file(file, kMaxSourceBytes)).text;
  refuse_unmarked_utf16(source.name, text);
  source.files = {{source.main_file, Blob(with_constants(text, constants, source.name))},
                  {"judge-ctd", Blob::of_file(ctd_interpreter_path())}};
  return source;
}

bool is_ctd_script(const Language& language) {
  return &language == ctd_language().get();
}

}  // namespace judge

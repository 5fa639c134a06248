// Validators, checkers, interactors and graders, each with all that it needs to compile.

#include "engine/problem/programs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/installation.hpp"
#include "base/text.hpp"
#include "engine/problem/runnable_scripts.hpp"
#include "setter/export/parts.hpp"

namespace judge::packaging {
namespace {

struct Tool {
  PackageProgram program;
  std::optional<Source> source;  // none for a .ctd script, and in a language that judge lacks
  bool is_testlib = false;
};

Tool read_tool(const Draft& draft, const PackageProgram& program) {
  if (!find_ctd_script(program.path).empty()) return {program};
  try {
    Source source =
        read_package_program(program, *draft.problem.checking, draft.engine.languages());
    const bool is_testlib = follows_testlib(program, source);
    return {program, std::move(source), is_testlib};
  } catch (const Unsupported&) {
    return {program, std::nullopt, program.is_testlib};
  }
}

std::string shell_word(std::string_view text) {
  return '\'' + replace_all(text, "'", "'\\''") + '\'';
}

// DOMjudge puts all of a validator's files into one folder, so kit/NAME becomes kit_NAME.
FileSet with_flat_kit(const FileSet& files) {
  if (!files.contains("kit/error.hpp")) return files;
  FileSet flat;
  for (const auto& [name, content] : files) {
    if (name.starts_with("kit/")) {
      flat["kit_" + name.substr(4)] =
          Blob(replace_all(content.text(), "#include \"", "#include \"kit_"));
    } else {
      flat[name] = Blob(replace_all(content.text(), "\"kit/", "\"kit_"));
    }
  }
  return flat;
}

// Empty unless it is C or C++.
std::string compile_line(const Source& source, const std::string& binary) {
  if (source.language->syntax != Syntax::c) return {};
  const std::string& id = source.language->id;
  std::string line =
      id == "c" ? "cc -std=gnu11"
                : "c++ -std=gnu++" +
                      (id.starts_with("cpp") && id.size() > 3 ? id.substr(3) : std::string("20"));
  line += " -O2 -o " + binary;
  for (const std::string& unit : source.units()) line += ' ' + shell_word("./" + unit);
  return line + " -lm\n";
}

struct Role {
  std::string name;  // of the shell function that templates/testlib/adapter.sh calls
  Message title;
  const Tool& tool;
};

void add_adapter(Draft& draft, const std::string& folder, const std::vector<Role>& roles,
                 const std::string& call) {
  std::string build = "#!/bin/sh\nset -e\n";
  std::string run = "#!/bin/sh\nhere=$(dirname \"$0\")\n";
  FileSet files;
  for (const auto& [role, title, tool] : roles) {
    const std::string name = tool.program.path.filename();
    const bool is_python = tool.source && tool.source->language->syntax == Syntax::python;
    if (!tool.source || (!is_python && tool.source->language->syntax != Syntax::c)) {
      draft.refuse(msg("the format {} cannot express {}, a testlib {} in that language",
                       draft.version(), name, title),
                   msg("rewrite it in C, C++ or Python 3"));
    }
    const Source& source = *tool.source;
    FileSet own = source.files;
    own.insert(source.data_files.begin(), source.data_files.end());
    for (const auto& [file, content] : own) {
      if (is_one_of(file, {"build", "run"}) ||
          files.emplace(file, content).first->second != content) {
        draft.refuse(msg("the format {} cannot express two programs that each have a file {}",
                         draft.version(), file),
                     msg("rename one of the files"));
      }
    }
    build += compile_line(source, role + ".bin");
    run += fmt::format("{}() {{ {}\"$here\"/{} \"$@\"; }}\n", role, is_python ? "python3 " : "",
                       is_python ? shell_word(source.main_file) : role + ".bin");
  }
  for (const auto& [name, content] : files) draft.package.files[folder + '/' + name] = {content};
  draft.add(folder + "/build", build, true);
  draft.add(folder + "/run", run + ". \"$here/adapter.sh\"\n" + call + " \"$@\"\n", true);
  draft.add(folder + "/adapter.sh",
            read_file(shared_data_folder() / "templates/testlib/adapter.sh"));
}

// `folder` is the program itself.
void add_as_folder(Draft& draft, const Tool& tool, const std::string& folder) {
  const fs::path& path = tool.program.path;
  draft.copy(path, is_folder(path) ? folder : folder + '/' + path.filename().native(), true);
  if (!tool.source) return;
  const Source& source = *tool.source;
  const bool uses_kit = source.files.contains("kit/error.hpp");
  if (!is_folder(path) || uses_kit) {
    std::erase_if(draft.package.files, [&](const auto& file) {
      return file.first.starts_with(folder + (is_folder(path) ? "/kit/" : "/"));
    });
  }
  for (const auto& [name, content] : with_flat_kit(source.files)) {
    PackageFile& file = draft.package.files[folder + '/' + name];
    file = {content, file.is_executable || name == "build" || name == "run"};
  }
  // The kit needs C++20, which other systems need not choose. DOMjudge builds only the first file.
  const bool needs_scripts =
      uses_kit || (draft.is_for(Target::domjudge) && source.files.size() > 1);
  const bool is_checker = folder.starts_with("output_validator");
  if (const std::string line = compile_line(source, "run"); needs_scripts && !line.empty()) {
    if (is_checker || draft.is_for(Target::kattis))
      draft.add(folder + "/build", "#!/bin/sh\n" + line, true);
  } else if (needs_scripts && is_checker && source.language->syntax == Syntax::python) {
    draft.add(folder + "/build", "#!/bin/sh\n", true);
    draft.add(folder + "/run",
              fmt::format("#!/bin/sh\nexec python3 \"$(dirname \"$0\")\"/{} \"$@\"\n",
                          shell_word(source.main_file)),
              true);
  } else if (source.files.contains("run") && !source.files.contains("build")) {
    draft.add(folder + "/build", "#!/bin/sh\n", true);  // problemtools looks for this one
  }
}

std::string folder_for(const Tool& tool, const std::string& parent) {
  const fs::path& path = tool.program.path;
  return parent + '/' + portable_path((is_folder(path) ? path.filename() : path.stem()).native());
}

void add_inside(Draft& draft, const Tool& tool, const std::string& parent) {
  const fs::path& path = tool.program.path;
  if (is_folder(path) || (tool.source && tool.source->files.size() > 1)) {
    add_as_folder(draft, tool, folder_for(tool, parent));
  } else {
    draft.copy(path, parent + '/' + portable_path(path.filename().native()), true);
  }
}

bool mentions(const Tool& tool, const Words& phrases) {
  return tool.source && std::ranges::any_of(tool.source->files, [&](const auto& file) {
           const std::string text = file.second.text();
           return fs::path(file.first).filename() != "testlib.h" &&
                  std::ranges::any_of(phrases,
                                      [&](const auto& one) { return contains(text, one); });
         });
}

bool gives_shares(const Problem& problem, const Tool& tool) {
  const Words of_testlib = {"quitp", "_pc(", "_points", "partially", "\"points", "'points"};
  return problem.has_scores && problem.grading == Grading::score_rules &&
         mentions(tool, tool.is_testlib ? of_testlib : Words{"score_multiplier"});
}

void add_output_validator(Draft& draft) {
  const Checking& checking = *draft.problem.checking;
  if (checking.is_default()) return;
  if (checking.max_passes > 1 && draft.has_legacy_folders() && !draft.is_for(Target::domjudge))
    draft.refuse(msg("the format {} cannot express several passes", draft.version()));
  if (checking.checkers.size() > 1) {
    draft.refuse(msg("the format {} cannot express several output validators", draft.version()),
                 msg("join them into one program"));
  }
  std::vector<Tool> tools;
  if (checking.interactor) tools.push_back(read_tool(draft, *checking.interactor));
  if (!checking.checkers.empty()) tools.push_back(read_tool(draft, checking.checkers.front()));
  const bool has_shares = std::ranges::any_of(
      tools, [&](const Tool& tool) { return gives_shares(draft.problem, tool); });
  if (has_shares && draft.is_legacy()) {
    draft.refuse(msg("the format {} cannot express a checker that gives a part of a test's points",
                     draft.version()));
  }

  const Tool& first = tools.front();
  const std::string folder =
      draft.has_legacy_folders() ? folder_for(first, "output_validators") : "output_validator";
  if (!first.is_testlib) {
    add_as_folder(draft, first, folder);
    return;
  }
  std::vector<Role> roles = {checking.interactor ? Role{"interactor", msg("interactor"), first}
                                                 : Role{"checker", msg("checker"), first}};
  if (tools.size() > 1) roles.push_back({"checker", msg("checker"), tools.back()});
  add_adapter(draft, folder, roles,
              checking.interactor
                  ? fmt::format("as_interactor {} {}", checking.max_passes, tools.size() - 1)
                  : "as_output_validator");
  for (TestCase& test : draft.problem.tests) {
    const bool is_all_or_nothing = test.scoring.given == TestScoring::Given::ignored;
    Words& flags = test.output_validator_args;
    if (!is_one_of("--testset", flags)) flags.clear();
    // A pass-fail group takes no credit, so the adapter must know what all of it is.
    if (has_shares && !is_all_or_nothing)
      flags.insert(flags.begin(), fmt::format("whole={}", test.scoring.accepted));
    if (checking.points_are_percent) flags.insert(flags.begin(), "percent");
    if (!is_all_or_nothing && (!draft.is_legacy() || draft.problem.grading != Grading::score_rules))
      flags.insert(flags.begin(), "credit");
  }
}

}  // namespace

void add_programs(Draft& draft) {
  add_output_validator(draft);
  for (const PackageProgram& program : draft.problem.input_validators) {
    const Tool tool = read_tool(draft, program);
    if (tool.is_testlib) {
      add_adapter(draft, folder_for(tool, "input_validators"),
                  {{"validator", msg("validator"), tool}}, "as_input_validator");
    } else {
      add_inside(draft, tool, "input_validators");
    }
  }
  if (draft.problem.input_validators.empty()) {
    draft.note("input_validators", msg("the problem has none, and Kattis's tools require one"));
  }
  if (draft.problem.grader && draft.is_legacy()) {
    add_inside(draft, read_tool(draft, *draft.problem.grader), "graders");
  }
}

}  // namespace judge::packaging

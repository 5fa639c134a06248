#include "setter/export/package.hpp"

#include <algorithm>

#include "base/installation.hpp"
#include "base/text.hpp"
#include "engine/judging/prepare.hpp"
#include "engine/suite/manifest.hpp"
#include "engine/suite/plan_settings.hpp"
#include "setter/export/output.hpp"
#include "setter/export/parts.hpp"

namespace judge {
namespace {

using packaging::Draft;

bool has_verdict_rules(const TestGroup& group) {
  const auto is_unusual = [](const std::string& flag) {
    return is_one_of(flag, {"always_accept", "accept_if_any_accepted", "ignore_sample"});
  };
  return group.grader.is_custom || std::ranges::any_of(group.grader.flags, is_unusual) ||
         std::ranges::any_of(group.groups, has_verdict_rules);
}

bool needs_graders(const Problem& problem) {
  return problem.grading == Grading::grader_rules &&
         (problem.has_scores || has_verdict_rules(problem.root_group));
}

// So that generate and verify go on working in the package.
void add_generators(Draft& draft, const SuiteProgress& on_progress) {
  const ProblemLocation& location = draft.problem.location;
  if (list_folder(location.generators).empty()) return;
  if (draft.is_legacy() || !draft.comes_from_icpc()) {
    draft.note("generators", msg("left out: the package holds the finished tests"));
    return;
  }
  draft.copy(location.generators, "generators", true);
  if (!is_file(location.plan_file())) return;
  for (const fs::path& kit : {location.generators / "kit", location.generators / "../kit",
                              shared_data_folder() / "generators/kit"}) {
    if (!is_folder(kit)) continue;
    for (const fs::path& file : list_folder(kit)) {
      if (file.extension() != ".hpp") continue;
      draft.package.files["generators/kit" / file.filename()] = {Blob::of_file(file)};
    }
    break;
  }
  const std::string manifest = std::string("data/") + kManifestName;
  draft.copy(location.tests / kManifestName, manifest);
  const Problem on_disk = load_problem(location);
  const Plan plan = load_plan(on_disk);
  if (plan.version < 2)
    draft.copy(location.plan_file(), "generators/plan.yaml");  // has no constants
  const auto add_data = [&](const FileSet& files) {
    for (const auto& [name, content] : files) draft.package.files["data/" + name] = {content};
  };
  // They say the same as those that add_tests() wrote, but generate --check compares bytes.
  if (!are_tests_absent(on_disk, plan)) {
    for (const auto& [name, content] : settings_files_of(plan))
      draft.copy(location.tests / name, "data/" + name);
    return;
  }
  const Suite suite = build_suite(draft.engine, on_disk, plan, on_progress);
  add_data(suite.other_files);
  add_data({{kManifestName, files_of(suite).at(kManifestName)}});
}

void add_other_parts(Draft& draft) {
  const Problem& problem = draft.problem;
  if (problem.allowances == Allowances::baekjoon) {
    draft.add("judge.yaml", "version: 1\nallowances: baekjoon\n");
    draft.note("judge.yaml", msg("other systems give slower languages no extra time or memory"));
  }
  if (!draft.comes_from_icpc()) return;
  const packaging::Words converted = split_words(
      "problem.yaml judge.yaml statement problem_statement data submissions generators graders "
      "input_validators input_format_validators output_validator output_validators testlib.h "
      "problem.md problem.tex problem.txt problem.html problem.pdf");
  for (const fs::path& path : list_folder(problem.location.description)) {
    const std::string name = path.filename();
    if (is_one_of(name, converted) || name == kExportRecord) continue;
    const bool is_newer =
        is_one_of(name, {"solution", "static_validator", "input_visualizer", "output_visualizer"});
    if (name == "include" && draft.is_legacy() && is_folder(path / "default")) {
      draft.refuse(msg("the format {} cannot express include/default", draft.version()));
    }
    if (is_one_of(name, {"attachments", "include", "domjudge-problem.ini"}) ||
        path.stem() == "explainer" || (is_newer && !draft.is_legacy())) {
      draft.copy(path, name, name == "include" || name == "solution");
    } else {
      draft.leave_out(name);
    }
  }
}

void note_unfit_names(Draft& draft) {
  packaging::Words names;
  for (const auto& [name, file] : draft.package.files) {
    if (name != ".timelimit" && packaging::portable_path(name) != name) names.push_back(name);
  }
  if (names.empty()) return;
  draft.note(names.front(),
             plural(names.size(), "other systems ignore or refuse such a name ({} file in all)",
                    "other systems ignore or refuse such a name ({} files in all)"));
}

}  // namespace

std::string format_name(Format format) {
  return format == Format::legacy ? "legacy" : "2025-09";
}

Package make_package(Engine& engine, const ProblemLocation& location, std::optional<Format> format,
                     const SuiteProgress& on_progress) {
  Draft draft{engine, engine.load(location), {.id = location.id, .origin = location}};
  Problem& problem = draft.problem;
  draft.package.format = format.value_or(needs_graders(problem) ? Format::legacy : Format::icpc);
  if (needs_graders(problem) && !draft.is_legacy())
    draft.refuse(msg("the format {} cannot express the graders of testdata.yaml", draft.version()));
  if (!problem.checking->input_file.empty() || !problem.checking->output_file.empty()) {
    draft.refuse(msg("the format {} cannot express solutions that read or write named files",
                     draft.version()),
                 msg("change the problem to standard input and output"));
  }
  if (draft.comes_from_icpc() && is_file(location.description / "problem.yaml")) {
    draft.metadata = Yaml::load(location.description / "problem.yaml");
  }
  const Progress progress{
      [&](Stage, std::size_t done, std::size_t total) { on_progress(done, total); }};
  problem = prepare(engine, problem, {}, progress)->problem();
  for (const Fault& fault : problem.faults) {
    if (fault.is_warning && draft.comes_from_icpc()) continue;
    draft.note(fault.error.where(), fault.error.cause());
  }

  add_programs(draft);
  add_tests(draft);
  add_solutions(draft, on_progress);
  add_statements(draft);
  add_metadata(draft);
  add_generators(draft, on_progress);
  add_other_parts(draft);
  note_unfit_names(draft);
  draft.package.time_limit = problem.limits.time;
  draft.package.tests = problem.tests.size();
  return std::move(draft.package);
}

}  // namespace judge

#include "setter/export/package.hpp"

#include <algorithm>

#include "base/installation.hpp"
#include "base/text.hpp"
#include "engine/judging/prepare.hpp"
#include "engine/problem/formats/icpc.hpp"
#include "engine/problem/programs.hpp"
#include "engine/suite/manifest.hpp"
#include "engine/suite/plan_settings.hpp"
#include "engine/toolchain/directives.hpp"
#include "setter/export/output.hpp"
#include "setter/export/parts.hpp"
#include "setter/verify/verify.hpp"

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

void check_tests(Draft& draft, const ExportOptions& options, const SuiteProgress& on_progress) {
  std::vector<Finding> findings =
      check_tests_alone(draft.engine, draft.package.listing.location, on_progress);
  for (const Finding& finding : findings) {
    if (finding.check == Check::not_checked)
      draft.note(finding.where(), msg("the tests went unchecked by it: {}", finding.message));
  }
  std::erase_if(findings, [](const Finding& finding) { return !finding.is_error(); });
  if (findings.empty()) return;
  const Finding& first = findings.front();
  const Message cause = findings.size() == 1
                            ? first.message
                            : plural(findings.size() - 1, "{1}; judge verify names {0} more error",
                                     "{1}; judge verify names {0} more errors", first.message);
  if (!options.takes_any_tests)
    throw UserError(first.where(), cause, msg("{}; or export it as it is with --force", first.fix));
  draft.note(first.where(), cause);
}

// The one copy that a problem's programs share is found in places that an export does not have.
void add_testlib_for_generators(Draft& draft) {
  const Problem& problem = draft.problem;
  for (const fs::path& path : list_folder(problem.location.generators)) {
    if (is_file(path) && !contains(read_file(path, kMaxSourceBytes), kTestlib)) continue;
    try {
      const Source source =
          read_package_program({path}, *problem.checking, draft.engine.languages());
      if (source.files.contains(kTestlib))
        draft.package.files.emplace(fs::path("generators") / kTestlib,
                                    PackageFile{source.files.at(kTestlib)});
    } catch (const UserError&) {
      continue;  // it is no program
    }
  }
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
  add_testlib_for_generators(draft);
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

void add_resources_as_includes(Draft& draft) {
  for (const Resource& resource : draft.problem.resources) {
    if (resource.is_for_functions) {
      draft.leave_out("grader/" + resource.name);
      continue;
    }
    const bool is_driver =
        is_one_of(to_lower(fs::path(resource.name).stem().native()), {"main", "__main__"});
    for (const std::string& code : resource.languages.empty()
                                       ? split_words("c cpp go java javascript kotlin python3 rust")
                                       : resource.languages) {
      if (resource.is_entry_point && !is_driver && !is_one_of(code, {"c", "cpp"})) {
        draft.refuse(msg("the format {} cannot express {} as a solution's entry point",
                         draft.version(), resource.name),
                     msg("rename it to main"));
      }
      draft.package.files["include" / fs::path(code) / resource.name] = {resource.content};
    }
  }
}

void add_other_parts(Draft& draft) {
  const Problem& problem = draft.problem;
  if (problem.allowances == Allowances::baekjoon) {
    draft.add("judge.yaml", "version: 1\nallowances: baekjoon\n");
    draft.note("judge.yaml", msg("other systems give slower languages no extra time or memory"));
  }
  add_resources_as_includes(draft);
  if (!draft.comes_from_icpc()) return;
  for (const fs::path& file : list_files_below(problem.location.description / "attachments")) {
    draft.package.samples[file] = {
        Blob::of_file(problem.location.description / "attachments" / file)};
  }
  const packaging::Words converted = split_words(
      "problem.yaml judge.yaml statement problem_statement data submissions generators graders "
      "input_validators input_format_validators output_validator output_validators testlib.h "
      "problem.md problem.tex problem.txt problem.html problem.pdf");
  for (const fs::path& path : list_folder(problem.location.description)) {
    const std::string name = path.filename();
    if (is_one_of(name, converted) || name == kExportRecord) continue;
    const bool is_newer =
        is_one_of(name, {"solution", "static_validator", "input_visualizer", "output_visualizer"});
    if (name == "include" && draft.has_legacy_folders() && is_folder(path / "default")) {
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
    if (name != ".timelimit" && icpc::has_odd_name(name)) names.push_back(name);
  }
  if (names.empty()) return;
  draft.note(names.front(),
             plural(names.size(), "other systems ignore or refuse such a name ({} file in all)",
                    "other systems ignore or refuse such a name ({} files in all)"));
}

void choose_format(Draft& draft, const ExportOptions& options) {
  const Problem& problem = draft.problem;
  Package& package = draft.package;
  const bool is_legacy = options.target != Target::any || needs_graders(problem);
  package.format = options.format.value_or(is_legacy ? Format::legacy : Format::icpc);
  const bool needs_newer_keys = problem.checking->max_passes > 1 || !problem.languages.empty() ||
                                problem.limits.allows_file_writing == true ||
                                is_folder(problem.location.description / "include/default");
  package.is_draft = options.target == Target::kattis && !options.format && needs_newer_keys &&
                     !problem.lower_score_is_better;
  if (options.target == Target::kattis) {
    package.id = to_lower(package.id);
    std::erase_if(package.id, [](char c) { return !is_letter(c) && !is_digit(c); });
    if (package.id.empty()) package.id = "problem" + to_lower(package.listing.label);
  }
  if (options.target == Target::domjudge && (problem.has_scores || needs_graders(problem))) {
    draft.refuse(msg("the format {} cannot express scores", draft.version()));
  }
}

}  // namespace

std::string Package::version() const {
  return is_draft ? "2023-07-draft" : format == Format::legacy ? "legacy" : "2025-09";
}

std::vector<std::string> Package::systems() const {
  if (target == Target::domjudge) return {"judge", "DOMjudge 9"};
  if (format == Format::legacy) return {"judge", "Kattis", "problemtools"};
  return {"judge", "BAPCtools"};
}

Package make_package(Engine& engine, const ListedProblem& listing, const ExportOptions& options,
                     const SuiteProgress& on_progress) {
  const ProblemLocation& location = listing.location;
  Draft draft{engine,
              engine.load(location),
              {.id = location.id, .listing = listing, .target = options.target}};
  Problem& problem = draft.problem;
  choose_format(draft, options);
  if (needs_graders(problem) && !draft.is_legacy())
    draft.refuse(msg("the format {} cannot express the graders of testdata.yaml", draft.version()));
  if (!problem.checking->input_file.empty() || !problem.checking->output_file.empty()) {
    draft.refuse(msg("the format {} cannot express solutions that read or write named files",
                     draft.version()),
                 msg("change the problem to standard input and output"));
  }
  if (draft.comes_from_icpc() && is_file(location.description / "problem.yaml")) {
    Problem warned_already;
    draft.metadata = icpc::load_yaml(location.description / "problem.yaml", warned_already);
  }
  const Progress progress{
      [&](Stage, std::size_t done, std::size_t total) { on_progress(done, total); }};
  problem = prepare(engine, problem, {}, progress)->problem();
  for (const Fault& fault : problem.faults) {
    if (fault.is_warning && draft.comes_from_icpc()) continue;
    draft.note(fault.error.where(), fault.error.cause());
  }
  check_tests(draft, options, on_progress);

  add_solutions(draft, on_progress);
  add_programs(draft);
  arrange_tests(draft);
  draft.package.tests = problem.tests.size();
  add_tests(draft);
  add_statements(draft);
  add_metadata(draft);
  add_generators(draft, on_progress);
  add_other_parts(draft);
  note_unfit_names(draft);
  if (draft.is_for(Target::domjudge)) fit_to_domjudge(draft, options.contest_title);
  draft.package.name = problem.name();
  draft.package.time_limit = problem.limits.time;
  return std::move(draft.package);
}

}  // namespace judge

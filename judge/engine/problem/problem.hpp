#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/blob.hpp"
#include "base/error.hpp"
#include "base/units.hpp"
#include "engine/problem/check.hpp"
#include "engine/problem/location.hpp"
#include "engine/problem/tests.hpp"
#include "result/note.hpp"
#include "result/verdict.hpp"

namespace judge {

class Yaml;

// What a solution must do on some of the tests.
struct PartRule {
  std::string tests;  // a glob, as in "secret/large"; empty for all
  Verdicts permitted, required;
  std::optional<std::pair<double, double>> score;  // from, to
  std::string message;                             // a part of some test's judge message
  bool must_be_fast = false;                       // as in Solution
  bool must_be_slow = false;

  bool applies_to(const std::string& test_name) const;
};

// One of the setter's solutions.
struct Solution {
  std::string name;      // "accepted/bfs.cpp"
  std::string category;  // "accepted"
  fs::path path;         // a file or a folder
  std::string language;  // the format's code for it; empty to go by the extension
  std::string entry_point;
  // In the format's terms: AC, WA, TLE and RTE. Each test's verdict must be permitted, and for each
  // list in `required`, some test's verdict must be in that list.
  Verdicts permitted;
  std::vector<Verdicts> required;
  std::vector<PartRule> part_rules;
  // Where the package speaks of the verdict of the whole: those that will do, CE and OLE included.
  Verdicts overall;
  bool is_partial = false;  // accepted, without the best score
  // Whether the time limit must be well above its slowest run, or well below it.
  bool must_be_fast = false;
  bool must_be_slow = false;
  bool is_model = false;
  bool has_expectation = false;  // from a standard folder, or from a rule
  bool is_users_own = false;     // given in the call, in place of the package's

  bool must_pass() const { return permitted == Verdicts{Verdict::accepted}; }
};

struct ProblemLimits {
  Duration time{};
  // The package gives none. Until infer_time_limit() has found it, `time` is a generous guess.
  bool time_is_unknown = false;
  bool margins_are_advice = false;
  std::optional<std::uint64_t> code_kib;
  // The margins that the time limit keeps from the solutions, as factors.
  double ac_to_time_limit = 2;
  double time_limit_to_tle = 1.5;
  Duration time_resolution = std::chrono::seconds(1);
  std::uint64_t memory_mib = 2048;
  std::uint64_t output_mib = 8;
  std::optional<bool> allows_file_writing;
  Duration compilation_time = std::chrono::seconds(30);
  std::uint64_t compilation_memory_mib = 2048;
  // For the problem's own programs: validators and generators.
  Duration validation_time = std::chrono::seconds(60);
  std::uint64_t validation_memory_mib = 2048;
};

// Whether slower languages get more than the stated time and memory.
enum class Allowances : std::uint8_t { none, baekjoon };

// Something wrong with a problem that did not keep it from being read.
struct Fault {
  UserError error;
  bool spoils_verdicts = false;
  Check check = Check::metadata;  // the one of verify's checks that reports it
  bool spoils_answers = false;    // that are made anew
  bool is_warning = false;
};

enum class Format : std::uint8_t { icpc, legacy, polygon, library_checker, collection, plain };

// Where the verdict and the score of the whole come from.
enum class Grading : std::uint8_t { first_failure, grader_rules, score_rules };

struct Problem {
  std::string id;
  ProblemLocation location;
  Format format = Format::icpc;
  std::map<std::string, std::string> names;    // by language, such as "en"
  std::map<std::string, fs::path> statements;  // by language; Markdown if there is a choice
  std::string source;                          // where it is from, with the address; may be empty
  std::string embargo_until;                   // in UTC, as ISO 8601 has it; may be empty
  ProblemLimits limits;
  Allowances allowances = Allowances::none;

  std::vector<TestCase> tests;  // in judging order: samples first
  TestGroup root_group;         // always holds "sample" and "secret", in that order
  std::vector<InvalidInput> invalid_inputs;
  // An interactive problem's samples as contestants see them, by their files' names. A line of the
  // interactor's starts with <, and one of the solution's with >.
  std::map<std::string, Blob> sample_dialogues;
  std::map<std::string, TestDisplay> displays;  // by the test's name; a sample may have only this

  std::vector<ExampleOutput> example_outputs;
  std::vector<MissingTest> missing_tests;
  std::vector<UnfinishedTest> unfinished_tests;
  // For a problem without a plan. Each takes a seed, and prints an input.
  std::vector<PackageProgram> generators;
  std::vector<Note> notes;  // to show with every verdict

  std::shared_ptr<const Checking> checking = std::make_shared<Checking>();
  Grading grading = Grading::first_failure;
  bool has_scores = false;
  bool lower_score_is_better = false;
  std::optional<PackageProgram> grader;
  std::vector<std::string> languages;  // the format's codes; empty for all

  std::vector<PackageProgram> input_validators;
  std::vector<Solution> solutions;
  std::vector<Resource> resources;  // for every solution, beside include/
  std::vector<Fault> faults;

  // In that language, else in English, else in any, else the id.
  std::string name(std::string_view language = "en") const;
  // Chosen in the same way; empty when there is none.
  fs::path statement(std::string_view language = "en") const;
  std::vector<TestCase> samples() const;
  // For a statement, beside sample_dialogues. They hold nothing that is the jury's alone.
  std::vector<ShownSample> shown_samples() const;
  // The model solution, else the first accepted one; null when there is neither.
  const Solution* main_reference() const;

  const TestGroup& sample_group() const { return root_group.groups.at(0); }
  const TestGroup& secret_group() const { return root_group.groups.at(1); }
  // With the settings that a test of that name would have, and no content.
  TestCase new_test(const std::string& name) const;
  // Puts tests that are not on disk in their places, unless their names are taken.
  void add_tests(const std::vector<TestCase>& more);

  // For a problem with no groups: these tests in this order, but with the samples first.
  void set_tests(std::vector<TestCase> all);
  // False for an added problem and for one of a collection.
  bool has_official_tests() const;
  // Whether making its tests takes compilers and many seconds.
  bool is_costly_to_prepare() const {
    return format == Format::collection || format == Format::library_checker;
  }

  // For verify: a part of the package that judge cannot check.
  void add_unchecked(const fs::path& part, const Message& cause, const Message& fix);
  void add_warning(const UserError& error);
  // An error for verify that changes no verdict.
  void add_error(const UserError& error, Check check = Check::metadata);
  // Warns if what the file says depends on JUDGE_ENCODING.
  void check_encoding(const Yaml& file);

  // Throws UserError if a verdict on this problem could be wrong: a test lacks its answer, a limit
  // is misspelt, there is no secret test. Call it before judging.
  void require_judgeable() const;
};

// The four that the package format knows: AC, WA, TLE and RTE.
Verdicts package_verdicts();
// One of those, for a verdict of a test.
Verdict in_format_terms(Verdict verdict);

// The folders of solutions that imply a verdict.
std::vector<std::string> standard_categories();

// Reads a package of any format, without opening its tests. Throws UserError when its description
// cannot be understood.
Problem load_problem(const ProblemLocation& location);

}  // namespace judge

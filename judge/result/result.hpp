#pragma once

// What judging a source gives. It is plain data, and all that is shown of a verdict comes from it:
// on a terminal, as JSON, on a page, and as a student's feedback.

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/blob.hpp"
#include "base/message.hpp"
#include "result/crash_cause.hpp"
#include "result/limits.hpp"
#include "result/note.hpp"
#include "result/verdict.hpp"

namespace judge {

// What the compiler said, and what that took.
struct BuildReport {
  std::string log;  // not yet printable()
  Duration time{};
  bool cached = false;
  bool precompiled_header = false;
  std::vector<Message> hints;  // for a compile error
};

// The first error in its log.
Message compile_error_reason(const BuildReport& build);

struct TestResult {
  // How the second run went, if the test had one with sanitizers.
  enum class Sanitized : std::uint8_t { not_run, clean, unfinished, fault };

  std::string name;
  Verdict verdict = Verdict::judge_error;
  Message reason;  // empty when accepted
  Usage usage;
  std::size_t index = 0;  // among the tests that were asked for
  double score = 0;       // if accepted, in a scoring problem
  std::string judge_message;
  bool reason_is_jurys = false;    // as in Evidence
  bool is_problems_fault = false;  // for JE
  Sanitized sanitized = Sanitized::not_run;
  bool is_derived = false;   // as in TestCase
  std::string wrong_output;  // for WA, a hash of its start; empty for a blank one
};

// The verdict and the score of a problem that has rules of its own for them.
struct Scorecard {
  struct Group {
    std::string name;
    Verdict verdict = Verdict::accepted;
    double score = 0;
    std::optional<double> max_score;
  };
  Group whole;
  std::vector<Group> groups;  // those below secret
  bool has_scores = false;
  bool is_best = true;   // false when a better score is known to exist
  bool adds_up = false;  // the whole is the sum of the groups, by the problem's rules
};

// A text of a failing test, or the start of one.
struct Excerpt {
  Blob text;
  std::optional<std::uint64_t> cut_from_bytes;  // the size of the whole, when `text` is less
  std::string file;                             // where the reader finds it; may be empty
  std::uint64_t differing_line = 0;             // from 1; 0 for none
};

// What there is to show of the test that decided the verdict. A text that would mean nothing, such
// as the answer of an interactive problem, is absent.
struct Evidence {
  std::size_t index = 0;  // as in TestResult
  std::string name;
  Verdict verdict = Verdict::judge_error;
  bool is_problems_fault = false;  // for JE
  std::optional<Excerpt> input, expected, output, errors;
  // Its last lines. The interactor's start with <, and the solution's with >.
  std::optional<Excerpt> dialogue;
  bool has_checker = false;  // so `expected` may be one right answer of many
  // What contestants get in place of those, where the problem says so.
  std::optional<Excerpt> shown_input, shown_expected;
  std::optional<bool> full_feedback;  // whether they see the test; by default, if it is a sample
  std::string hint;                   // the setter's, for one who fails this test
  std::string jury_message;           // the checker's, where the reason is another
  bool reason_is_jurys = false;       // the checker wrote nothing for contestants
};

// As much of a problem as a report names. The results on one problem share it.
struct ProblemOutline {
  std::string id;
  std::map<std::string, std::string> names;  // by language
  std::vector<std::string> test_names;
  // False when they are not all those that the problem's own judge has.
  bool has_official_tests = true;

  // In that language, else in English, else in any, else the id.
  std::string name(const std::string& language) const;
};

struct Result {
  Verdict verdict = Verdict::judge_error;
  Message reason;  // that of the failing test, or the compiler's first error

  std::string source_name;  // not yet printable()
  std::string language_id, language_name;
  std::shared_ptr<const ProblemOutline> problem;  // null when none was found or needed
  std::string problem_hash;                       // of the server's snapshot; empty elsewhere
  std::string isolation;
  Limits limits;
  BuildReport build;
  std::vector<Note> notes;

  // The problem's. The samples come first.
  std::size_t test_count = 0;
  std::size_t sample_count = 0;
  // Those that ran, in the problem's order.
  std::vector<TestResult> tests;
  Usage peak;  // the most time and the most memory of any of them
  std::optional<Scorecard> scorecard;
  std::optional<Evidence> evidence;
  std::optional<CrashCause> diagnosis;

  std::size_t passed() const;
  // Accepted, with the best score.
  bool is_perfect() const;
  bool ran_only_samples() const { return !tests.empty() && test_count == sample_count; }
  bool has_official_tests() const { return !problem || problem->has_official_tests; }
  // Null unless the problem has scores.
  const Scorecard::Group* score() const;
  // The test that the evidence is of; null without one.
  const TestResult* evidence_test() const;

  // They help one who tries a file at home, and are of no use once it has been handed in.
  void drop_notes_on_other_sites();
};

}  // namespace judge

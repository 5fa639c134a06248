// What a worker makes of a submission. Its JSON travels to the server and is stored there, so
// later releases must go on reading it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "online/store/submissions.hpp"
#include "result/result.hpp"

namespace judge {

struct StoredRun {
  std::size_t index = 0;  // among the problem's tests
  Verdict verdict = Verdict::judge_error;
  Duration cpu_time{};
  std::uint64_t memory_bytes = 0;
};

// How far a judging has come. It has no tests while the source compiles.
struct Tally {
  std::size_t tests = 0;
  std::size_t samples = 0;  // the first so many
  std::vector<StoredRun> runs;
};

// The start of a text that may be long.
struct Opening {
  std::string text;
  std::uint64_t whole_bytes = 0;
  bool is_cut = false;
};

struct FailedTest {
  std::size_t index = 0;
  std::string name;
  std::optional<Opening> input, expected, output, errors;
};

// It holds secrets; web/visibility.hpp says who sees what.
struct Outcome {
  Summary summary;  // a partial score is WA
  std::optional<double> max_score;
  std::string reason;
  std::string compile_log;
  std::vector<std::string> hints, notes;
  Tally tally;
  std::optional<FailedTest> failed_test;
  std::string problem_hash;
  std::string isolation;
};

StoredRun run_of(const TestResult& result);
Outcome outcome_of(const Result& result);
Outcome judge_error_outcome(const std::string& reason);

// "30 / 100", or "30"; empty without a score.
std::string score_text(const Outcome& outcome);

Json to_json(const Tally& tally);
Json to_json(const Outcome& outcome);
// These throw JsonError.
Tally read_tally(const Json& json);
Outcome read_outcome(const Json& json);

}  // namespace judge

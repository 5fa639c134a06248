#include "result/redact.hpp"

namespace judge {
namespace {

void drop_evidence(Result& result) {
  result.reason = {};
  result.evidence.reset();
  result.diagnosis.reset();
}

// A judge error's reason names the jury's files, and may quote the checker.
void hide_jurys_files(Result& result) {
  if (result.verdict == Verdict::judge_error) drop_evidence(result);
  for (TestResult& test : result.tests) {
    test.judge_message.clear();
    if (test.verdict == Verdict::judge_error) test.reason = {};
  }
  if (!result.evidence) return;
  for (std::optional<Excerpt>* text : {&result.evidence->input, &result.evidence->expected}) {
    if (*text) (*text)->file.clear();
  }
}

// A test's name, reason, time and memory could each carry something of its input out.
void hide_secret_details(Result& result) {
  if (result.evidence && result.evidence->index >= result.sample_count) drop_evidence(result);
  // Without an output, the input is the interactor's, which even a sample keeps secret.
  if (result.evidence && !result.evidence->output) result.evidence->input.reset();
  for (TestResult& test : result.tests) {
    if (test.index >= result.sample_count) test = {.verdict = test.verdict, .index = test.index};
  }
  result.peak = {};
  if (result.problem) {
    result.problem = std::make_shared<const ProblemOutline>(
        ProblemOutline{result.problem->id, result.problem->names});
  }
}

void hide_secret_tests(Result& result) {
  std::erase_if(result.tests,
                [&](const TestResult& test) { return test.index >= result.sample_count; });
  result.test_count = result.sample_count;
}

}  // namespace

Result redact(Result result, Audience audience) {
  if (audience >= Audience::learner) hide_jurys_files(result);
  if (audience >= Audience::student) hide_secret_details(result);
  if (audience >= Audience::team) hide_secret_tests(result);
  return result;
}

}  // namespace judge

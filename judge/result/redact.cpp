#include "result/redact.hpp"

namespace judge {
namespace {

void drop_evidence(Result& result) {
  result.reason = {};
  result.evidence.reset();
  result.diagnosis.reset();
}

bool is_shared(const Evidence& evidence, const Result& result) {
  return evidence.full_feedback.value_or(evidence.index < result.sample_count);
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

// A checker's message for the jury may give the answer away, and so may the files that a statement
// shows others in place of.
void hide_jurys_words(Result& result) {
  const Message rejection = msg("the checker rejects the output");
  for (TestResult& test : result.tests) {
    if (test.reason_is_jurys) test.reason = rejection;
  }
  if (!result.evidence) return;
  Evidence& evidence = *result.evidence;
  evidence.jury_message.clear();
  if (evidence.reason_is_jurys) result.reason = rejection;
  // Without an output, the input is the interactor's, which even a sample keeps secret.
  if (evidence.shown_input || !evidence.output) evidence.input = evidence.shown_input;
  if (evidence.shown_expected) evidence.expected = evidence.shown_expected;
}

// A test's name, reason, time and memory could each carry something of its input out.
void hide_secret_details(Result& result) {
  const bool hides_failure = result.evidence && !is_shared(*result.evidence, result);
  const std::size_t hidden = hides_failure ? result.evidence->index : SIZE_MAX;
  if (hides_failure) drop_evidence(result);
  for (TestResult& test : result.tests) {
    if (test.index >= result.sample_count || test.index == hidden)
      test = {.verdict = test.verdict, .index = test.index};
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
  if (audience >= Audience::student) {
    hide_jurys_words(result);
    hide_secret_details(result);
  }
  if (audience >= Audience::team) hide_secret_tests(result);
  return result;
}

}  // namespace judge

#include "result/common.hpp"
#include "result/result_text.hpp"
#include "result/score_report.hpp"

namespace judge {
namespace {

Json test_json(const TestResult& test) {
  Json json = Json::object({{"name", test.name}, {"verdict", code_of(test.verdict)}});
  add_usage(json, test.usage);
  return json;
}

}  // namespace

Json judgement_json(const Judgement& judgement) {
  const Grade& grade = judgement.grade;
  Json failed_test;
  Json reason;
  if (!judgement.build.program) reason = compile_error_reason(judgement.build);
  if (grade.first_failure) {
    failed_test = grade.first_failure->test.name;
    reason = grade.tests[grade.first_failure->index].reason;
  }
  Json::Array tests;
  tests.reserve(grade.tests.size());
  for (const TestResult& test : grade.tests) tests.push_back(test_json(test));

  Json json = Json::object({{"file", judgement.source.name},
                            {"problem", judgement.problem ? Json(judgement.problem->id) : Json()},
                            {"language", judgement.source.language->id},
                            {"verdict", code_of(judgement.verdict())},
                            {"failed_test", failed_test},
                            {"reason", reason},
                            {"samples_only", judgement.ran_only_samples()},
                            {"isolation", name_of(judgement.isolation)},
                            {"hints", judgement.build.hints},
                            {"notes", judgement.build.notes},
                            {"diagnosis", diagnosis_json(judgement.diagnosis)},
                            {"compile", build_json(judgement.build)},
                            {"tests", tests}});
  add_scores(json, grade.scorecard);
  if (judgement.verdict() == Verdict::judge_error) json.add("error", reason);
  return json;
}

}  // namespace judge

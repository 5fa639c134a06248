#include "result/result_json.hpp"

#include "result/common.hpp"
#include "result/score_report.hpp"

namespace judge {
namespace {

constexpr std::uint64_t kMaxFailureBytes = 16 * kKiB;

Json failure_json(const std::optional<Evidence>& evidence) {
  if (!evidence) return {};
  Json json = Json::object({});
  Json::Array cut;
  const auto add = [&](const char* key, const std::optional<Excerpt>& excerpt, const Json& absent) {
    json.add(key, excerpt ? Json(excerpt->text.head(kMaxFailureBytes)) : absent);
    if (excerpt && excerpt->cut_from_bytes.value_or(excerpt->text.size()) > kMaxFailureBytes) {
      cut.emplace_back(key);
    }
  };
  add("input", evidence->input, {});
  add("expected", evidence->expected, {});
  add("got", evidence->output, {});
  add("stderr", evidence->errors, "");
  add("dialogue", evidence->dialogue, {});
  json.add("cut", cut)
      .add("hint", text_or_null(evidence->hint))
      .add("jury_message", text_or_null(evidence->jury_message));
  return json;
}

}  // namespace

Json result_json(const Result& result) {
  Json::Array tests;
  tests.reserve(result.tests.size());
  for (const TestResult& test : result.tests) {
    tests.push_back(Json::object({{"name", test.name}, {"verdict", code_of(test.verdict)}}));
    add_usage(tests.back(), test.usage);
    tests.back().add("derived", test.is_derived);
  }
  const Json reason = text_or_null(result.reason.english());
  Json json = Json::object({{"file", result.source_name},
                            {"problem", result.problem ? Json(result.problem->id) : Json()},
                            {"language", result.language_id},
                            {"verdict", code_of(result.verdict)},
                            {"failed_test", result.evidence ? Json(result.evidence->name) : Json()},
                            {"reason", reason},
                            {"failure", failure_json(result.evidence)},
                            {"samples_only", result.ran_only_samples()},
                            {"official_tests", result.has_official_tests()},
                            {"isolation", result.isolation},
                            {"hints", result.build.hints},
                            {"notes", notes_json(result.notes)},
                            {"diagnosis", diagnosis_json(result.diagnosis)},
                            {"compile", build_json(result.build)},
                            {"tests", tests}});
  add_scores(json, result.scorecard);
  if (result.verdict == Verdict::judge_error) json.add("error", reason);
  return json;
}

}  // namespace judge

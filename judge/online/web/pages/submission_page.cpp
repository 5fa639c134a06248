#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "online/web/assets.hpp"
#include "online/web/findings.hpp"
#include "online/web/pages/result_parts.hpp"
#include "online/web/pages/rulings.hpp"
#include "online/web/routes.hpp"

namespace judge::web {
namespace {

// Numbering more lines would make a page of many megabytes.
constexpr std::ptrdiff_t kMaxNumberedLines = 5000;

// The failing test, while the problem is still the one that it was judged on.
struct KnownTest {
  std::shared_ptr<const ServedProblem> served;
  std::size_t index = 0;
};

std::optional<KnownTest> failing_test_of(const RequestContext& context,
                                         const Submission& submission,
                                         const std::optional<Result>& result) {
  auto served = context.site.parts.problems.find(submission.problem);
  if (!served || !result || !result->evidence || result->problem_hash != served->hash ||
      !context.viewer.sees_secret_tests()) {
    return std::nullopt;
  }
  if (result->evidence->index >= served->problem().tests.size())
    served = context.site.parts.problems.with_all_tests(served);
  const std::vector<TestCase>& tests = served->problem().tests;
  // A slower machine keeps fewer of a collection's tests.
  const bool may_differ = served->problem().format == Format::collection;
  if (result->evidence->index >= tests.size() ||
      (may_differ && tests[result->evidence->index].name != result->evidence->name)) {
    return std::nullopt;
  }
  return KnownTest{std::move(served), result->evidence->index};
}

KnownTest require_failing_test(const RequestContext& context) {
  const Submission submission = require_own_submission(context, context.parameters[0]);
  std::optional<KnownTest> test =
      failing_test_of(context, submission, status_of(context, submission).result);
  if (!test) refuse_as_unknown();
  return std::move(*test);
}

Html pending_summary(const RequestContext& context, const Status& status) {
  const std::string stage = status.result     ? context.say("Rejudging")
                            : status.progress ? context.say("Judging")
                                              : context.say("Waiting");
  return html("<h2 class='verdict waiting' data-announce>{}</h2>{}{}", stage,
              status.result ? html("<p>{} {}</p>", context.say("Until then:"),
                                   verdict_badge(context, status.result->verdict))
                            : Html(),
              status.progress ? tests_of(context, *status.progress) : Html());
}

// The first explanation of a problem takes seconds, and the verdict must not wait for it.
Html explanation_link(const RequestContext& context, const Submission& submission, bool is_small) {
  return html(
      "<div id='{0}' data-load><p><a href='/submissions/{1}/explanation{2}'>{3}</a></p></div>",
      is_small ? "small-explanation" : "explanation", submission.id, is_small ? "?small" : "",
      context.say("Explanation"));
}

Html failing_test_section(const RequestContext& context, const Submission& submission,
                          const Result& result) {
  if (!result.evidence) return {};
  const std::optional<KnownTest> known = failing_test_of(context, submission, result);
  const Html whole_input =
      when(known.has_value(), html("<a href='/submissions/{}/input'>{}</a>", submission.id,
                                   context.say("Download it all")));
  return html("<section class='card'><h2>{} <code>{}</code></h2>{}{}</section>",
              context.say("Failing test"), result.evidence->name,
              evidence_blocks(context, *result.evidence, whole_input),
              when(known && context.site.explanations.exists_for(*known->served),
                   explanation_link(context, submission, false)));
}

Html counterexample_section(const RequestContext& context, const Submission& submission,
                            const Findings& findings) {
  const std::optional<Result>& found = findings.counterexample;
  if (!found || !found->evidence) {
    if (findings.has_searched)
      return html("<p class='card muted'>{}</p>",
                  context.say("No small counterexample was found."));
    return when(
        findings.seeks_counterexample,
        html("<p class='card muted'>{}</p>", context.say("Looking for a small counterexample…")));
  }
  Evidence evidence = *found->evidence;
  evidence.jury_message.clear();
  const auto served = context.site.parts.problems.find(submission.problem);
  return html(
      "<section class='card counterexample'><h2>{}</h2><p class='reason'>{}</p>{}{}</section>",
      context.say("A small counterexample"), context.translate(found->reason),
      evidence_blocks(context, evidence),
      when(served && context.site.explanations.exists_for(*served),
           explanation_link(context, submission, true)));
}

Html result_section(const RequestContext& context, const Submission& submission,
                    const Status& status, const Findings& findings) {
  Html remarks =
      when(submission.is_ignored,
           notice(context.say("The jury has set this submission aside. It does not count.")));
  if (submission.time >= context.contest().end())
    remarks += notice(context.say("This was sent after the end, and is not ranked."));
  if (!status.is_final || !status.result)
    return html("{}<section class='card'>{}</section>", remarks, pending_summary(context, status));
  const Result& result = *status.result;
  Html details = cause_of_crash(context, findings.cause);
  if (findings.seeks_cause)
    details.add("<p class='muted'>{}…</p>", context.say("Looking for the cause"));
  if (result.verdict == Verdict::judge_error) {
    details.add("<p>{}</p>", context.say("This is the judge's fault, and costs you nothing. The "
                                         "admin can see it, and rejudge."));
  }
  const SubtaskScores best =
      context.site.parts.standings.best_subtasks(submission.account, submission.problem);
  return html("{}<section class='card'>{}{}{}{}</section>{}", remarks,
              result_summary(context, result), details, tests_of(context, result),
              compiler_messages(context, result), subtask_table(context, result, best));
}

Html numbered_source(const RequestContext& context, const std::string& name, const Blob& content,
                     std::uint64_t faulty_line) {
  const std::string text = decode_text(content.text()).text;
  if (std::ranges::count(text, '\n') > kMaxNumberedLines) return text_block(context, name, text);
  Html lines;
  std::uint64_t number = 0;
  for (const std::string& line : split_lines(text))
    lines +=
        ++number == faulty_line ? html("<mark>{}\n</mark>", line) : html("<span>{}\n</span>", line);
  return copyable_block(context, name, html("<pre class='numbered' tabindex='0'>{}</pre>", lines));
}

Html source_section(const RequestContext& context, const Submission& submission,
                    const FaultyLine& fault) {
  const FileSet files = files_of(context.read(), submission.id);
  Html sources;
  for (const auto& [name, content] : files) {
    const bool is_faulty =
        files.size() == 1 || fs::path(name).filename() == fs::path(fault.file).filename();
    sources += numbered_source(context, name, content, is_faulty ? fault.line : 0);
  }
  const Html edit =
      html("<a class='button small' href='{}?edit={}#submit'>{}</a>",
           problem_url(submission.problem), submission.id, context.say("Edit and resubmit"));
  return html("<section class='card source'><div class='heading'><h2>{}</h2>{}</div>{}</section>",
              context.say("Source code"),
              when(files.size() == 1 && context.viewer.may_submit(), edit), sources);
}

// Its author sees this once it has been rejudged.
Html history_of(const RequestContext& context, const Submission& submission) {
  const std::vector<JudgementRecord> judgements = judgements_of(context.read(), submission.id);
  const Html ruled = rulings_list(context, submission);
  if (!context.viewer.is_jury() && judgements.size() == 1 && ruled.empty()) return {};
  Html rows;
  for (const JudgementRecord& one : judgements) {
    rows += html("<li>{} {}</li>", result_badge(context, one.summary),
                 one.ended ? date_tag(*one.ended) : Html());
  }
  const Html button = html(
      "{}<input type='hidden' name='submission' value='{}'><button "
      "class='quiet'>{}</button></form>",
      form_start(context, "/admin/rejudge"), submission.id, context.say("Rejudge"));
  return html("<section class='card'><h2>{}</h2><ol class='history'>{}</ol>{}{}</section>",
              context.say("Judgements"), rows, ruled,
              when(context.viewer.is_admin() && !context.viewer.state.finalized,
                   html("{}{}", button, ruling_form(context, submission))));
}

http::Response submission(const RequestContext& context) {
  const Submission its = require_own_submission(context, context.parameters[0]);
  const Status status = status_of(context, its);
  const Findings findings = findings_on(context, its, status);
  const bool is_seeking = findings.seeks_cause || findings.seeks_counterexample;
  const std::string title = context.say("Submission {}", its.id);
  const Html byline =
      html("<p class='byline'><span>{}</span><span>{}</span><span>{}</span><span>{}</span></p>",
           problem_link(context, its.problem), its.account_name,
           language_name(context, its.language), time_tag(context, its.time));
  // A long queue is polled gently.
  const int interval = status.is_final ? (is_seeking ? 1000 : 0)
                       : status.progress || context.site.parts.dispatcher.metrics().waiting < 10
                           ? 300
                           : 3000;
  const Result& result = status.result.value_or(Result());
  // In parts, so that what is still being sought does not replace what is being read.
  const Html body = html(
      "{}<div id='result' data-refresh='{}'>{}</div><div id='small' data-refresh='0'>{}</div>"
      "<div id='failure' data-refresh='0'>{}</div><div id='history' data-refresh='0'>{}</div>"
      "<div id='sources' data-refresh='0'>{}</div>",
      heading(title, byline), interval, result_section(context, its, status, findings),
      counterexample_section(context, its, findings),
      when(status.is_final, failing_test_section(context, its, result)), history_of(context, its),
      source_section(context, its, faulty_line_of(result, findings.cause)));
  return page_response(context, {.title = title,
                                 .section = "/submissions",
                                 .body = body,
                                 .is_changing = !status.is_final || is_seeking});
}

// Of the failing test, or with ?small of the counterexample.
Explanations::Explanation explanation_for(const RequestContext& context) {
  if (!context.query.has("small")) {
    const KnownTest known = require_failing_test(context);
    return context.site.explanations.of(*known.served, known.served->problem().tests[known.index],
                                        context.language());
  }
  const Submission its = require_own_submission(context, context.parameters[0]);
  const auto found = findings_on(context, its, status_of(context, its)).counterexample;
  if (!found || !found->evidence || !found->evidence->input) refuse_as_unknown();
  const auto served = require_problem(context, its.problem);
  TestCase test = served->problem().new_test("secret/");
  test.input = found->evidence->input->text;
  return context.site.explanations.of(*served, test, context.language());
}

http::Response explanation(const RequestContext& context) {
  const auto [text, svg] = explanation_for(context);
  const std::string title = context.say("Explanation");
  const bool is_small = context.query.has("small");
  const Html picture =
      when(!svg.empty(), html("<a class='picture' href='/submissions/{0}/picture{1}'><img "
                              "src='/submissions/{0}/picture{1}' alt='{2}'></a>",
                              context.parameters[0], is_small ? "?small" : "", title));
  const Html words =
      text.empty() ? html("<p class='muted'>{}</p>", context.say("This test has no explanation."))
                   : text_block(context, context.say("How the answer is reached"), text);
  const Html body = html("{}<section class='card'><div id='{}'><h2>{}</h2>{}{}</div></section>",
                         heading(context.say("Submission {}", context.parameters[0])),
                         is_small ? "small-explanation" : "explanation", title, picture, words);
  return page_response(context, {title, "/submissions", body});
}

http::Response picture(const RequestContext& context) {
  const std::string svg = explanation_for(context).svg;
  if (svg.empty()) refuse_as_unknown();
  return foreign_file_response(Blob(svg), "picture.svg");
}

http::Response input(const RequestContext& context) {
  const KnownTest known = require_failing_test(context);
  const TestCase& test = known.served->problem().tests[known.index];
  return foreign_file_response(test.input, test.name + ".in");
}

}  // namespace

Routes submission_page() {
  return {{"GET", "/submissions/*", Access::account, submission},
          {"GET", "/submissions/*/explanation", Access::account, explanation},
          {"GET", "/submissions/*/picture", Access::account, picture},
          {"GET", "/submissions/*/input", Access::account, input},
          // The link that DOMjudge's client prints.
          {"GET", "/team/submission/*", Access::anyone, [](const RequestContext& context) {
             return http::redirect_to("/submissions/" + percent_encoded(context.parameters[0]));
           }}};
}

}  // namespace judge::web

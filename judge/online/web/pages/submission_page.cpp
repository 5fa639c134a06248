#include "online/web/actions.hpp"
#include "online/web/assets.hpp"
#include "online/web/pages/layout.hpp"
#include "online/web/routes.hpp"

namespace judge::web {
namespace {

// Beyond this, a bar says as much as a square for each test.
constexpr std::size_t kMaxSquares = 600;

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

Html squares_of(const RequestContext& context, const Result& result) {
  if (result.test_count > kMaxSquares)
    return html("<progress max='{}' value='{}'></progress>", result.test_count,
                result.tests.size());
  Html squares;
  auto run = result.tests.begin();
  for (std::size_t index = 0; index < result.test_count; ++index) {
    if (run == result.tests.end() || run->index != index) {
      squares += html("<li></li>");
      continue;
    }
    squares += html("<li class='{0}' title='{1} · {0} · {2}'></li>", code_of(run->verdict),
                    context.say("Test {}", index + 1), format_duration(run->usage.cpu_time));
    ++run;
  }
  return html("<ol class='tests' aria-hidden='true'>{}</ol>", squares);
}

Html tests_of(const RequestContext& context, const Result& result) {
  if (result.test_count == 0) return {};
  const std::size_t passed = result.passed();
  return html("{}<p class='muted'>{}</p>", squares_of(context, result),
              context.viewer.sees_secret_tests()
                  ? context.say("Passed {} of {} tests", passed, result.test_count)
                  : context.say("Passed {} of {} samples. The other tests are secret.", passed,
                                result.test_count));
}

Html verdict_summary(const RequestContext& context, const Result& result) {
  Html facts;
  const auto add = [&](const std::string& name, const std::string& value) {
    facts += html("<div><dt>{}</dt><dd>{}</dd></div>", name, value);
  };
  if (result.score() != nullptr) add(context.say("Score"), score_text(result));
  if (result.peak.memory_bytes > 0) {
    add(context.say("Time"), format_duration(result.peak.cpu_time));
    add(context.say("Memory"), format_bytes(result.peak.memory_bytes));
  }
  Html text = html(
      "<div class='heading'><h2 class='verdict {}' data-announce>{}</h2><dl "
      "class='facts'>{}</dl></div>",
      code_of(result.verdict), context.translate(title_of(result.verdict)), facts);
  if (!result.reason.empty())
    text += html("<p class='reason'>{}</p>", context.translate(result.reason));
  if (result.verdict == Verdict::judge_error)
    text += html("<p>{}</p>", context.say("This is the judge's fault, and costs you nothing. The "
                                          "admin can see it, and rejudge."));
  const auto add_remark = [&](const Message& remark) {
    text.add("<p class='remark'>{}</p>", context.translate(remark));
  };
  for (const Message& hint : result.build.hints) add_remark(hint);
  for (const Note& note : result.notes) add_remark(note.text);
  return text += tests_of(context, result);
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

Html evidence_of(const RequestContext& context, const Submission& submission,
                 const Result& result) {
  if (!result.evidence) return {};
  const Evidence& failed = *result.evidence;
  const std::optional<KnownTest> known = failing_test_of(context, submission, result);
  const auto block = [&](const std::string& title, const std::optional<Excerpt>& excerpt,
                         const Html& link = {}) {
    if (!excerpt) return Html();
    return text_block(
        context, title, excerpt->text.text(),
        when(is_cut(*excerpt), html("<p>{} {}</p>",
                                    context.say("The start of {}.",
                                                format_bytes(excerpt->cut_from_bytes.value_or(0))),
                                    link)));
  };
  const Html whole_input =
      when(known.has_value(), html("<a href='/submissions/{}/input'>{}</a>", submission.id,
                                   context.say("Download it all")));
  // The first explanation of a problem takes seconds, and the verdict must not wait for it.
  const Html explanation = when(known && context.site.explanations.exists_for(*known->served),
                                html("<div id='explanation' data-load><p><a "
                                     "href='/submissions/{}/explanation'>{}</a></p></div>",
                                     submission.id, context.say("Explanation")));
  return html(
      "<section class='card'><h2>{} <code>{}</code></h2><div "
      "class='triple'>{}{}{}</div>{}{}</section>",
      context.say("Failing test"), failed.name,
      block(context.say("Input"), failed.input, whole_input),
      block(context.say("Expected"), failed.expected),
      failed.dialogue ? block(context.say("The end of the dialogue (> is yours)"), failed.dialogue)
                      : block(context.say("Your output"), failed.output),
      block(context.say("Standard error"), failed.errors), explanation);
}

Html result_section(const RequestContext& context, const Submission& submission,
                    const Status& status) {
  if (!status.is_final || !status.result)
    return html("<section class='card'>{}</section>", pending_summary(context, status));
  const Result& result = *status.result;
  return html("<section class='card'>{}{}</section>{}", verdict_summary(context, result),
              when(!result.build.log.empty(),
                   text_block(context, context.say("The compiler's messages"), result.build.log)),
              evidence_of(context, submission, result));
}

// Its author sees this once it has been rejudged.
Html history_of(const RequestContext& context, const Submission& submission) {
  const std::vector<JudgementRecord> judgements = judgements_of(context.read(), submission.id);
  if (!context.viewer.is_jury() && judgements.size() == 1) return {};
  Html rows;
  for (const JudgementRecord& one : judgements) {
    rows += html("<li>{} {}</li>", verdict_badge(context, verdict_in(one.summary)),
                 one.ended ? date_tag(*one.ended) : Html());
  }
  const Html button = html(
      "{}<input type='hidden' name='submission' value='{}'><button "
      "class='quiet'>{}</button></form>",
      form_start(context, "/admin/rejudge"), submission.id, context.say("Rejudge"));
  return html("<section class='card'><h2>{}</h2><ol class='history'>{}</ol>{}</section>",
              context.say("Judgements"), rows,
              when(context.viewer.is_admin() && !context.viewer.state.finalized, button));
}

http::Response submission(const RequestContext& context) {
  const Submission its = require_own_submission(context, context.parameters[0]);
  const Status status = status_of(context, its);
  Html sources;
  for (const auto& [name, content] : files_of(context.read(), its.id))
    sources += text_block(context, name, content.text());
  const std::string title = context.say("Submission {}", its.id);
  const Html byline =
      html("<p class='byline'><span>{}</span><span>{}</span><span>{}</span><span>{}</span></p>",
           problem_link(context, its.problem), its.account_name,
           language_name(context, its.language), time_tag(context, its.time));
  // A long queue is polled gently.
  const int interval = status.is_final ? 0
                       : status.progress || context.site.parts.dispatcher.metrics().waiting < 10
                           ? 300
                           : 3000;
  const Html body = html(
      "{}<div id='result' data-refresh='{}'>{}{}</div><section class='card "
      "source'><h2>{}</h2>{}</section>",
      heading(title, byline), interval, result_section(context, its, status),
      history_of(context, its), context.say("Source code"), sources);
  return page_response(
      context,
      {.title = title, .section = "/submissions", .body = body, .is_changing = !status.is_final});
}

Explanations::Explanation explanation_for(const RequestContext& context) {
  const KnownTest test = require_failing_test(context);
  return context.site.explanations.of(*test.served, test.index, context.language());
}

http::Response explanation(const RequestContext& context) {
  const auto [text, svg] = explanation_for(context);
  const std::string title = context.say("Explanation");
  const Html picture = when(
      !svg.empty(),
      html("<div class='picture' tabindex='0'><img src='/submissions/{}/picture' alt='{}'></div>",
           context.parameters[0], title));
  const Html words =
      text.empty() ? html("<p class='muted'>{}</p>", context.say("This test has no explanation."))
                   : text_block(context, context.say("How the answer is reached"), text);
  const Html body =
      html("{}<section class='card'><div id='explanation'><h2>{}</h2>{}{}</div></section>",
           heading(context.say("Submission {}", context.parameters[0])), title, picture, words);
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

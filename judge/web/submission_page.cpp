#include <algorithm>

#include "grading/wording.hpp"
#include "web/actions.hpp"
#include "web/assets.hpp"
#include "web/layout.hpp"
#include "web/routes.hpp"

namespace judge::web {
namespace {

// Beyond this, a bar says as much as a square for each test.
constexpr std::size_t kMostSquares = 600;

// The failing test, while the problem is still the one that it was judged on.
struct KnownTest {
  std::shared_ptr<const ServedProblem> served;
  std::size_t index = 0;
};

std::optional<KnownTest> failing_test_of(const Visit& visit, const Submission& submission,
                                         const std::optional<Outcome>& outcome) {
  auto served = visit.site.parts.problems.find(submission.problem);
  if (!served || !outcome || !outcome->failed_test || outcome->problem_hash != served->hash ||
      outcome->failed_test->index >= served->problem.tests.size() ||
      !visit.viewer.sees_secret_tests()) {
    return std::nullopt;
  }
  return KnownTest{std::move(served), outcome->failed_test->index};
}

KnownTest require_failing_test(const Visit& visit) {
  const Submission submission = require_own_submission(visit, visit.parameters[0]);
  std::optional<KnownTest> test =
      failing_test_of(visit, submission, status_of(visit, submission).outcome);
  if (!test) refuse_as_unknown();
  return std::move(*test);
}

Html squares_of(const Visit& visit, const Tally& tally) {
  if (tally.tests > kMostSquares)
    return html("<progress max='{}' value='{}'></progress>", tally.tests, tally.runs.size());
  Html squares;
  auto run = tally.runs.begin();
  for (std::size_t index = 0; index < tally.tests; ++index) {
    if (run == tally.runs.end() || run->index != index) {
      squares += html("<li></li>");
      continue;
    }
    squares += html("<li class='{0}' title='{1} · {0} · {2}'></li>", code_of(run->verdict),
                    visit.words.fill("Test {}", index + 1), format_duration(run->cpu_time));
    ++run;
  }
  return html("<ol class='tests' aria-hidden='true'>{}</ol>", squares);
}

Html tests_of(const Visit& visit, const Tally& tally) {
  if (tally.tests == 0) return {};
  const auto passed = std::ranges::count(tally.runs, Verdict::accepted, &TestRun::verdict);
  return html("{}<p class='muted'>{}</p>", squares_of(visit, tally),
              visit.viewer.sees_secret_tests()
                  ? visit.words.fill("Passed {} of {} tests", passed, tally.tests)
                  : visit.words.fill("Passed {} of {} samples. The other tests are secret.", passed,
                                     tally.tests));
}

Html summary_of(const Visit& visit, const Outcome& outcome) {
  const Summary& summary = outcome.summary;
  Html facts;
  const auto add = [&](const std::string& name, const std::string& value) {
    facts += html("<div><dt>{}</dt><dd>{}</dd></div>", name, value);
  };
  if (summary.score) add(visit.say("Score"), score_text(outcome));
  if (summary.memory_bytes > 0) {
    add(visit.say("Time"), format_duration(summary.cpu_time));
    add(visit.say("Memory"), format_bytes(summary.memory_bytes));
  }
  Html text = html(
      "<div class='heading'><h2 class='verdict {}' data-announce>{}</h2><dl "
      "class='facts'>{}</dl></div>",
      code_of(summary.verdict), visit.words.translate(title_of(summary.verdict)), facts);
  if (!outcome.reason.empty())
    text += html("<p class='reason'>{}</p>", visit.words.translate(outcome.reason));
  if (summary.verdict == Verdict::judge_error)
    text += html("<p>{}</p>", visit.say("This is the judge's fault, and costs you nothing. The "
                                        "admin can see it, and rejudge."));
  for (const auto* remarks : {&outcome.hints, &outcome.notes}) {
    for (const std::string& remark : *remarks)
      text += html("<p class='remark'>{}</p>", visit.words.translate(remark));
  }
  return text += tests_of(visit, outcome.tally);
}

Html pending_summary(const Visit& visit, const Status& status) {
  const std::string stage = status.outcome    ? visit.say("Rejudging")
                            : status.progress ? visit.say("Judging")
                                              : visit.say("Waiting");
  return html("<h2 class='verdict waiting' data-announce>{}</h2>{}{}", stage,
              status.outcome ? html("<p>{} {}</p>", visit.say("Until then:"),
                                    verdict_badge(visit, status.outcome->summary.verdict))
                             : Html(),
              status.progress ? tests_of(visit, *status.progress) : Html());
}

Html evidence_of(const Visit& visit, const Submission& submission, const Outcome& outcome) {
  if (!outcome.failed_test) return {};
  const FailedTest& failed = *outcome.failed_test;
  const std::optional<KnownTest> known = failing_test_of(visit, submission, outcome);
  const auto block = [&](const std::string& title, const std::optional<Opening>& opening,
                         const Html& link = {}) {
    if (!opening) return Html();
    return text_block(
        visit, title, opening->text,
        when(opening->is_cut,
             html("<p>{} {}</p>",
                  visit.words.fill("The start of {}.", format_bytes(opening->whole_bytes)), link)));
  };
  const Html whole_input = when(
      known.has_value(),
      html("<a href='/submissions/{}/input'>{}</a>", submission.id, visit.say("Download it all")));
  // The first explanation of a problem takes seconds, and the verdict must not wait for it.
  const Html explanation = when(known && visit.site.explanations.exists_for(*known->served),
                                html("<div id='explanation' data-load><p><a "
                                     "href='/submissions/{}/explanation'>{}</a></p></div>",
                                     submission.id, visit.say("Explanation")));
  return html(
      "<section class='card'><h2>{} <code>{}</code></h2><div "
      "class='triple'>{}{}{}</div>{}{}</section>",
      visit.say("Failing test"), failed.name, block(visit.say("Input"), failed.input, whole_input),
      block(visit.say("Expected"), failed.expected), block(visit.say("Your output"), failed.output),
      block(visit.say("Standard error"), failed.errors), explanation);
}

Html result_of(const Visit& visit, const Submission& submission, const Status& status) {
  if (!status.is_final || !status.outcome)
    return html("<section class='card'>{}</section>", pending_summary(visit, status));
  const Outcome& outcome = *status.outcome;
  return html("<section class='card'>{}{}</section>{}", summary_of(visit, outcome),
              when(!outcome.compile_log.empty(),
                   text_block(visit, visit.say("The compiler's messages"), outcome.compile_log)),
              evidence_of(visit, submission, outcome));
}

// Its author sees this once it has been rejudged.
Html history_of(const Visit& visit, const Submission& submission) {
  const std::vector<JudgementRecord> judgements = judgements_of(visit.read(), submission.id);
  if (!visit.viewer.is_jury() && judgements.size() == 1) return {};
  Html rows;
  for (const JudgementRecord& one : judgements) {
    rows += html("<li>{} {}</li>", verdict_badge(visit, verdict_in(one.summary)),
                 one.ended ? date_tag(*one.ended) : Html());
  }
  const Html button = html(
      "{}<input type='hidden' name='submission' value='{}'><button "
      "class='quiet'>{}</button></form>",
      form_start(visit, "/admin/rejudge"), submission.id, visit.say("Rejudge"));
  return html("<section class='card'><h2>{}</h2><ol class='history'>{}</ol>{}</section>",
              visit.say("Judgements"), rows,
              when(visit.viewer.is_admin() && !visit.viewer.state.finalized, button));
}

http::Response submission(const Visit& visit) {
  const Submission its = require_own_submission(visit, visit.parameters[0]);
  const Status status = status_of(visit, its);
  Html sources;
  for (const auto& [name, content] : files_of(visit.read(), its.id))
    sources += text_block(visit, name, content.text());
  const std::string title = visit.words.fill("Submission {}", its.id);
  const Html byline =
      html("<p class='byline'><span>{}</span><span>{}</span><span>{}</span><span>{}</span></p>",
           problem_link(visit, its.problem), its.account_name, language_name(visit, its.language),
           time_tag(visit, its.time));
  // A long queue is polled gently.
  const int interval = status.is_final ? 0
                       : status.progress || visit.site.parts.dispatcher.figures().waiting < 10
                           ? 300
                           : 3000;
  const Html body = html(
      "{}<div id='result' data-refresh='{}'>{}{}</div><section class='card "
      "source'><h2>{}</h2>{}</section>",
      heading(title, byline), interval, result_of(visit, its, status), history_of(visit, its),
      visit.say("Source code"), sources);
  return page_response(
      visit,
      {.title = title, .section = "/submissions", .body = body, .is_changing = !status.is_final});
}

Explanations::Explanation explanation_for(const Visit& visit) {
  const KnownTest test = require_failing_test(visit);
  return visit.site.explanations.of(*test.served, test.index, std::string(visit.words.language()));
}

http::Response explanation(const Visit& visit) {
  const auto [text, svg] = explanation_for(visit);
  const std::string title = visit.say("Explanation");
  const Html picture = when(
      !svg.empty(),
      html("<div class='picture' tabindex='0'><img src='/submissions/{}/picture' alt='{}'></div>",
           visit.parameters[0], title));
  const Html words =
      text.empty() ? html("<p class='muted'>{}</p>", visit.say("This test has no explanation."))
                   : text_block(visit, visit.say("How the answer is reached"), text);
  const Html body =
      html("{}<section class='card'><div id='explanation'><h2>{}</h2>{}{}</div></section>",
           heading(visit.words.fill("Submission {}", visit.parameters[0])), title, picture, words);
  return page_response(visit, {title, "/submissions", body});
}

http::Response picture(const Visit& visit) {
  const std::string svg = explanation_for(visit).svg;
  if (svg.empty()) refuse_as_unknown();
  return foreign_file_response(Blob(svg), "picture.svg");
}

http::Response input(const Visit& visit) {
  const KnownTest known = require_failing_test(visit);
  const TestCase& test = known.served->problem.tests[known.index];
  return foreign_file_response(test.input, test.name + ".in");
}

}  // namespace

Routes submission_page() {
  return {{"GET", "/submissions/*", Access::account, submission},
          {"GET", "/submissions/*/explanation", Access::account, explanation},
          {"GET", "/submissions/*/picture", Access::account, picture},
          {"GET", "/submissions/*/input", Access::account, input},
          // The link that DOMjudge's client prints.
          {"GET", "/team/submission/*", Access::anyone, [](const Visit& visit) {
             return http::redirect_to("/submissions/" + http::percent_encoded(visit.parameters[0]));
           }}};
}

}  // namespace judge::web

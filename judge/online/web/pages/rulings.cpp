#include "online/web/pages/rulings.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "online/web/actions.hpp"
#include "online/web/routes.hpp"

namespace judge::web {
namespace {

constexpr std::int64_t kRulingsListed = 20;
constexpr std::size_t kMaxReasonBytes = 1000;

Html ruling_line(const RequestContext& context, const Ruling& ruling) {
  const std::optional<Verdict> verdict = verdict_with_code(ruling.decision);
  const std::string decision = verdict ? context.say("Set by the jury: {}", title_of(*verdict))
                               : ruling.decision == Ruling::kIgnore
                                   ? context.say("Ignored by the jury")
                                   : context.say("Counted again");
  return html("<b>{}</b> {}{}", decision, date_tag(ruling.time),
              when(context.viewer.is_jury(), html(" · {}: {}", ruling.author_name, ruling.reason)));
}

Result result_set_by_jury(const RequestContext& context, const Submission& submission,
                          Verdict verdict) {
  Result result{.verdict = verdict, .reason = msg("the jury has set this verdict")};
  const auto served = require_problem(context, submission.problem);
  if (!served->problem().has_scores) return result;
  const std::optional<double> most = served->max_score();
  const std::string_view typed = trim(context.form["score"]);
  const std::optional<double> score = !typed.empty()                 ? parse_number(typed)
                                      : verdict == Verdict::accepted ? most
                                                                     : 0.0;
  if (!score || *score < 0 || *score > most.value_or(*score))
    throw http::Refusal(400, msg("Give a score from 0 to the problem's highest."));
  result.scorecard = Scorecard{.whole = {.verdict = verdict, .score = *score, .max_score = most},
                               .has_scores = true};
  return result;
}

http::Response post_ruling(const RequestContext& context) {
  context.site.require_updates_open();
  const Ruling ruling{.submission = parse_id(context.form["submission"]),
                      .author = context.viewer.id(),
                      .decision = context.form["decision"],
                      .reason = printable_line(trim(context.form["reason"]), kMaxReasonBytes)};
  const std::optional<Verdict> verdict = verdict_with_code(ruling.decision);
  if (ruling.reason.empty() || verdict == Verdict::judge_error ||
      (!verdict && ruling.decision != Ruling::kIgnore && ruling.decision != Ruling::kCount)) {
    throw http::Refusal(400, msg("Choose a decision, and give the reason."));
  }
  const Submission submission = require_own_submission(context, context.form["submission"]);
  context.site.parts.dispatcher.rule(
      ruling,
      verdict ? std::optional(result_set_by_jury(context, submission, *verdict)) : std::nullopt);
  return http::redirect_to("/submissions/" + std::to_string(submission.id));
}

}  // namespace

Html rulings_list(const RequestContext& context, const Submission& submission) {
  Html lines;
  for (const Ruling& ruling : rulings_on(context.read(), submission.id))
    lines.add("<p class='remark'>{}</p>", ruling_line(context, ruling));
  return lines;
}

Html latest_rulings_part(const RequestContext& context) {
  Html lines;
  for (const Ruling& ruling : latest_rulings(context.read(), kRulingsListed)) {
    lines.add("<p><a href='/submissions/{0}'>#{0}</a> {1}</p>", ruling.submission,
              ruling_line(context, ruling));
  }
  return when(!lines.empty(), html("<h2>{}</h2><div class='card'>{}</div>",
                                   context.say("The jury's decisions"), lines));
}

Html ruling_form(const RequestContext& context, const Submission& submission) {
  Html options = submission.is_ignored ? option(Ruling::kCount, context.say("Count it again"), "")
                                       : option(Ruling::kIgnore, context.say("Ignore it"), "");
  for (const Verdict verdict : kAllVerdicts) {
    if (verdict != Verdict::judge_error)
      options += option(code_of(verdict), context.translate(title_of(verdict)), "");
  }
  const auto served = context.site.parts.problems.find(submission.problem);
  return html(
      "<h2>{0}</h2>{1}<input type='hidden' name='submission' value='{2}'><label>{3}<select "
      "name='decision'>{4}</select></label>{5}<label>{6}<input name='reason' required></label>"
      "<div class='actions'><button class='quiet'>{0}</button></div></form>",
      context.say("Overrule"),
      form_start(context, "/admin/rule", "stack", "ruling " + std::to_string(submission.id)),
      submission.id, context.say("Decision"), options,
      when(served && served->problem().has_scores,
           html("<label>{}<input name='score' inputmode='decimal'></label>", context.say("Score"))),
      context.say("Reason"));
}

Routes rulings() {
  return {{"POST", "/admin/rule", Access::admin, post_ruling}};
}

}  // namespace judge::web

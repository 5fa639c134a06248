#include <fmt/format.h>

#include "base/text.hpp"
#include "online/web/actions.hpp"
#include "online/web/pages/rulings.hpp"
#include "online/web/routes.hpp"

namespace judge::web {
namespace {

using http::Refusal;

constexpr std::int64_t kMaxListed = 20;

Html tile(const std::string& name, std::size_t value) {
  return html("<div class='card'><dt>{}</dt><dd>{}</dd></div>", name, value);
}

Html troubles_part(const RequestContext& context) {
  const Site::Parts& parts = context.site.parts;
  Html alerts =
      when(context.site.lacks_room(), alert(context.say("The server's disk is nearly full.")));
  const auto add = [&](const std::string& text) {
    alerts += html("<p class='alert as-typed' role='alert'>{}</p>", text);
  };
  for (const auto& [id, fault] : parts.problems.faults())
    add(context.say("Problem {} is unusable: {}", id, fault));
  for (const Message& reason : parts.dispatcher.obstacles())
    add(context.say("Submissions are kept, and wait: {}", reason));
  for (const WorkerStatus& worker :
       parts.broker != nullptr ? parts.broker->workers() : std::vector<WorkerStatus>()) {
    if (!worker.has_broker) add(context.say("Worker {} cannot reach the broker.", worker.name));
    if (!worker.has_room) add(context.say("The disk of worker {} is nearly full.", worker.name));
  }
  return alerts;
}

Html queue_part(const RequestContext& context) {
  const Site::Parts& parts = context.site.parts;
  const Dispatcher::Metrics metrics = parts.dispatcher.metrics();
  const std::size_t slots = context.site.slots();
  Html workers;
  for (const WorkerStatus& worker :
       parts.broker != nullptr ? parts.broker->workers() : std::vector<WorkerStatus>()) {
    workers += html("<tr><td>{}</td><td class='number'>{} / {}</td></tr>", worker.name, worker.busy,
                    worker.slots);
  }
  const bool is_broker_down = parts.broker != nullptr && !parts.broker->is_connected();
  return html(
      "{}{}<dl class='tiles'>{}{}{}{}</dl>{}",
      when(is_broker_down,
           alert(context.say("The broker cannot be reached. Submissions are kept, and wait."))),
      when(slots == 0, alert(context.say("No worker is running. Submissions are kept, and wait."))),
      tile(context.say("Waiting"), metrics.waiting),
      tile(context.say("Rejudges waiting"), metrics.waiting_rejudges),
      tile(context.say("Judging"), metrics.out), tile(context.say("Judging slots"), slots),
      when(!workers.empty(),
           table(context.say("Worker"), "",
                 html("{}{}", column(context.say("Worker")), column(context.say("Busy"), "number")),
                 workers)));
}

Html submission_cells(const RequestContext& context, const Submission& submission) {
  return html("<td><a href='/submissions/{0}'>#{0}</a></td><td class='name'>{1}</td><td>{2}</td>",
              submission.id, submission.account_name, problem_link(context, submission.problem));
}

Html submission_columns(const RequestContext& context) {
  return html("{}{}{}", column(context.say("No.")), column(context.say("Team")),
              column(context.say("Problem")));
}

Html judge_errors_part(const RequestContext& context) {
  Html rows;
  for (const Submission& one :
       submissions_before(context.read(), {.verdict = "JE"}, INT64_MAX, kMaxListed)) {
    rows += html("<tr>{}<td class='as-typed'>{}</td></tr>", submission_cells(context, one),
                 context.translate(status_of(context, one).result.value_or(Result()).reason));
  }
  const std::string title = context.say("Judge errors");
  return when(
      !rows.empty(),
      html("<h2><a href='/submissions?verdict=JE'>{}</a></h2>{}", title,
           table(title, "", html("{}{}", submission_columns(context), column(context.say("Cause"))),
                 rows)));
}

Html rejudgings_part(const RequestContext& context) {
  Html rows;
  for (const Rejudging& one : rejudgings_up_to(context.read(), INT64_MAX, kMaxListed)) {
    rows += html(
        "<tr><td><a href='/admin/rejudgings/{0}'>#{0}</a></td><td>{1}</td><td "
        "class='wide'>{2}</td><td class='number'>{3} / {4}</td><td class='number'>{5}</td></tr>",
        one.id, one.subject.empty() ? context.say("All submissions") : one.subject,
        date_tag(one.time), one.done, one.total, one.changed);
  }
  const std::string title = context.say("Rejudgings");
  const Html headings =
      html("{}{}{}{}{}", column(context.say("No.")), column(context.say("Submissions")),
           column(context.say("Started"), "wide"), column(context.say("Done"), "number"),
           column(context.say("Changed"), "number"));
  return when(!rows.empty(), html("<h2>{}</h2>{}", title, table(title, "", headings, rows)));
}

Html rejudge_form(const RequestContext& context) {
  if (context.viewer.state.finalized) return {};
  return html(
      "<section class='card'><h2>{0}</h2><p class='muted'>{1}</p>{2}<label>{3}<select "
      "name='problem'>{4}</select></label>"
      "<label>{5}<select name='verdict'>{6}</select></label><div "
      "class='actions'><button>{0}</button>"
      "<button class='quiet' formaction='/admin/reload'>{7}</button></div></form></section>",
      context.say("Rejudge"),
      context.say(
          "This first reads the problems' files again. Each verdict stands until its new one "
          "is in."),
      form_start(context, "/admin/rejudge", "stack"), context.say("Problem"),
      problem_options(context, context.say("All problems"), ""), context.say("Verdict"),
      verdict_options(context, ""), context.say("Only reload the problems"));
}

Html extension_form(const RequestContext& context) {
  const ContestState& state = context.viewer.state;
  if (context.contest().is_practice || state.thawed || state.finalized) return {};
  return html(
      "<section class='card'><h2>{0}</h2><p class='muted'>{1} {2}</p>{3}<label>{4}<input "
      "type='number' name='minutes' min='1' required></label>{5}<div "
      "class='actions'><button>{0}</button>"
      "</div></form></section>",
      context.say("Extend the contest"), context.say("It ends at"),
      date_tag(context.contest().end()), form_start(context, "/admin/extend", "stack"),
      context.say("Minutes to add"),
      when(state.ended.has_value(),
           html("<label class='check'><input type='checkbox' required>{}</label>",
                context.say("What teams have submitted since the end will count too."))));
}

Html downloads_part(const RequestContext& context) {
  return html(
      "<section class='card'><h2>{}</h2><ul><li><a href='/admin/results.csv'>{}</a></li><li><a "
      "href='/admin/sources.zip'>{}</a></li></ul><form class='filters' action='/admin/similarity'>"
      "<select name='problem' aria-label='{}' required>{}</select><button class='quiet'>{}</button>"
      "</form></section>",
      context.say("Results and sources"), context.say("The results, as CSV"),
      context.say("All sources, as a zip"), context.say("Problem to compare"),
      problem_options(context, context.say("Problem"), ""), context.say("Compare the sources"));
}

Html ending_forms(const RequestContext& context) {
  const ContestState& state = context.viewer.state;
  if (!state.ended) return {};
  const auto step = [&](std::string_view path, const std::string& name,
                        const std::string& warning) {
    return html(
        "{}<label class='check'><input type='checkbox' required>{}</label><div "
        "class='actions'><button>{}</button></div></form>",
        form_start(context, path, "stack"), warning, name);
  };
  return html("<section class='card'><h2>{}</h2>{}{}</section>", context.say("After the contest"),
              when(state.is_frozen(), step("/admin/thaw", context.say("Thaw the scoreboard"),
                                           context.say("Everyone will see the frozen results."))),
              state.finalized
                  ? html("<p class='muted'>{}</p>", context.say("The contest's results are final."))
                  : step("/admin/finalize", context.say("Make the results final"),
                         context.say("Nothing can be rejudged afterwards.")));
}

http::Response overview(const RequestContext& context) {
  const Html body = html(
      "{}{}<div id='overview' data-refresh='5000'>{}{}{}{}{}</div><div class='pair'>{}{}</div>",
      heading(context.say("Admin"), admin_menu(context)),
      when(context.query.has("done"), notice(context.say("Done."))), troubles_part(context),
      queue_part(context), judge_errors_part(context), rejudgings_part(context),
      latest_rulings_part(context),
      when(context.viewer.is_admin(),
           html("{}{}{}", rejudge_form(context), extension_form(context), ending_forms(context))),
      downloads_part(context));
  return page_response(context, {context.say("Admin"), "/admin", body});
}

http::Response rejudging(const RequestContext& context) {
  const Id id = parse_id(context.parameters[0]);
  const std::vector<Rejudging> found = rejudgings_up_to(context.read(), id, 1);
  if (found.empty() || found.front().id != id) refuse_as_unknown();
  const Rejudging& its = found.front();
  Html rows;
  for (const VerdictChange& change : changes_by(context.read(), id)) {
    rows += html(
        "<tr>{}<td>{}</td><td>{}</td></tr>",
        submission_cells(
            context, submission_by_id(context.read(), change.submission).value_or(Submission())),
        verdict_badge(context, change.before), verdict_badge(context, change.after));
  }
  const std::string title = context.say("Rejudging {}", id);
  const Html changes =
      rows.empty() ? empty_state(context.say("No verdict has changed."))
                   : table(title, "",
                           html("{}{}{}", submission_columns(context),
                                column(context.say("Before")), column(context.say("After"))),
                           rows);
  const Html body =
      html("{}<div id='changes' data-refresh='{}'><dl class='tiles'>{}{}{}</dl>{}</div>",
           heading(title, html("<p class='muted'>{}</p>", its.subject)),
           its.done < its.total ? 1000 : 0, tile(context.say("Submissions"), its.total),
           tile(context.say("Done"), its.done), tile(context.say("Changed"), its.changed), changes);
  return page_response(
      context,
      {.title = title, .section = "/admin", .body = body, .is_changing = its.done < its.total});
}

void reload_problems(const RequestContext& context) {
  context.site.require_updates_open();
  try {
    context.site.parts.problems.reload();
  } catch (const UserError& error) {
    throw Refusal(409, error.full_message());
  }
}

http::Response rejudge(const RequestContext& context) {
  const SubmissionFilter filter{.id = parse_id(context.form["submission"]),
                                .problem = context.form["problem"],
                                .verdict = context.form["verdict"]};
  if (context.form.has("submission") && filter.id == 0) refuse_as_unknown();
  reload_problems(context);
  const auto served = context.site.parts.problems.find(filter.problem);
  const std::string problem = served ? served->label + " " + served->problem().name() : "";
  const std::string subject = filter.id != 0 ? fmt::format("#{}", filter.id)
                                             : std::string(trim(problem + " " + filter.verdict));
  Id id = 0;
  try {
    id = context.site.parts.dispatcher.rejudge(filter, subject);
  } catch (const SystemError& error) {
    throw Refusal(500, msg("The rejudge stopped before it had queued every submission: {}",
                           error.full_message()));
  }
  if (id == 0)
    throw Refusal(409, msg("No judged submission matches, so there is nothing to rejudge."));
  return http::redirect_to("/admin/rejudgings/" + std::to_string(id));
}

void extend_contest(const RequestContext& context) {
  constexpr std::int64_t kMaxMinutes = 100'000;
  const std::int64_t minutes = parse_integer(trim(context.form["minutes"])).value_or(0);
  if (minutes < 1 || minutes > kMaxMinutes)
    throw Refusal(400, msg("Give a number of minutes from 1 to {}.", kMaxMinutes));
  context.site.extend(std::chrono::minutes(minutes));
}

Route command(const std::string& path, void (*act)(const RequestContext&)) {
  return {"POST", path, Access::admin, [act](const RequestContext& context) {
            act(context);
            return http::redirect_to("/admin?done");
          }};
}

}  // namespace

Routes admin_pages() {
  return {
      {"GET", "/admin", Access::jury, overview},
      {"GET", "/admin/rejudgings/*", Access::jury, rejudging},
      {"POST", "/admin/rejudge", Access::admin, rejudge},
      command("/admin/reload", reload_problems),
      command("/admin/extend", extend_contest),
      command("/admin/thaw", [](const RequestContext& context) { context.site.thaw(); }),
      command("/admin/finalize", [](const RequestContext& context) { context.site.finalize(); })};
}

}  // namespace judge::web

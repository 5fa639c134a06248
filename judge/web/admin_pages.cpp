#include "base/text.hpp"
#include "web/actions.hpp"
#include "web/layout.hpp"
#include "web/routes.hpp"

namespace judge::web {
namespace {

using http::Refusal;

constexpr std::int64_t kMostListed = 20;

Html tile(const std::string& name, std::size_t value) {
  return html("<div class='card'><dt>{}</dt><dd>{}</dd></div>", name, value);
}

Html queue_part(const Visit& visit) {
  const Site::Parts& parts = visit.site.parts;
  const Dispatcher::Figures figures = parts.dispatcher.figures();
  const std::size_t slots = visit.site.slots();
  Html workers;
  for (const WorkerStatus& worker :
       parts.broker != nullptr ? parts.broker->workers() : std::vector<WorkerStatus>()) {
    workers += html("<tr><td>{}</td><td class='number'>{} / {}</td></tr>", worker.name, worker.busy,
                    worker.slots);
  }
  const bool is_cut_off = parts.broker != nullptr && !parts.broker->is_connected();
  return html(
      "{}{}<dl class='tiles'>{}{}{}{}</dl>{}",
      when(is_cut_off,
           alert(visit.say("The broker cannot be reached. Submissions are kept, and wait."))),
      when(slots == 0, alert(visit.say("No worker is running. Submissions are kept, and wait."))),
      tile(visit.say("Waiting"), figures.waiting),
      tile(visit.say("Rejudges waiting"), figures.waiting_rejudges),
      tile(visit.say("Judging"), figures.out), tile(visit.say("Judging slots"), slots),
      when(!workers.empty(),
           table(visit.say("Worker"), "",
                 html("{}{}", column(visit.say("Worker")), column(visit.say("Busy"), "number")),
                 workers)));
}

Html submission_cells(const Visit& visit, const Submission& submission) {
  return html("<td><a href='/submissions/{0}'>#{0}</a></td><td class='name'>{1}</td><td>{2}</td>",
              submission.id, submission.account_name, problem_link(visit, submission.problem));
}

Html submission_columns(const Visit& visit) {
  return html("{}{}{}", column(visit.say("No.")), column(visit.say("Team")),
              column(visit.say("Problem")));
}

Html judge_errors_part(const Visit& visit) {
  Html rows;
  for (const Submission& one :
       submissions_before(visit.read(), {.verdict = "JE"}, INT64_MAX, kMostListed)) {
    rows += html("<tr>{}<td class='as-typed'>{}</td></tr>", submission_cells(visit, one),
                 status_of(visit, one).outcome.value_or(Outcome()).reason);
  }
  const std::string title = visit.say("Judge errors");
  return when(
      !rows.empty(),
      html("<h2><a href='/submissions?verdict=JE'>{}</a></h2>{}", title,
           table(title, "", html("{}{}", submission_columns(visit), column(visit.say("Cause"))),
                 rows)));
}

Html rejudgings_part(const Visit& visit) {
  Html rows;
  for (const Rejudging& one : rejudgings_up_to(visit.read(), INT64_MAX, kMostListed)) {
    rows += html(
        "<tr><td><a href='/admin/rejudgings/{0}'>#{0}</a></td><td>{1}</td><td "
        "class='wide'>{2}</td><td class='number'>{3} / {4}</td><td class='number'>{5}</td></tr>",
        one.id, one.subject.empty() ? visit.say("All submissions") : one.subject,
        date_tag(one.time), one.done, one.total, one.changed);
  }
  const std::string title = visit.say("Rejudgings");
  const Html headings =
      html("{}{}{}{}{}", column(visit.say("No.")), column(visit.say("Submissions")),
           column(visit.say("Started"), "wide"), column(visit.say("Done"), "number"),
           column(visit.say("Changed"), "number"));
  return when(!rows.empty(), html("<h2>{}</h2>{}", title, table(title, "", headings, rows)));
}

Html rejudge_form(const Visit& visit) {
  if (visit.viewer.state.finalized) return {};
  return html(
      "<section class='card'><h2>{0}</h2><p class='muted'>{1}</p>{2}<label>{3}<select "
      "name='problem'>{4}</select></label>"
      "<label>{5}<select name='verdict'>{6}</select></label><div "
      "class='actions'><button>{0}</button>"
      "<button class='quiet' formaction='/admin/reload'>{7}</button></div></form></section>",
      visit.say("Rejudge"),
      visit.say("This first reads the problems' files again. Each verdict stands until its new one "
                "is in."),
      form_start(visit, "/admin/rejudge", "stack"), visit.say("Problem"),
      problem_options(visit, visit.say("All problems"), ""), visit.say("Verdict"),
      verdict_options(visit, ""), visit.say("Only reload the problems"));
}

Html password_form(const Visit& visit) {
  return html(
      "<section class='card'><h2>{0}</h2>{1}<label>{2}<input name='username' autocomplete='off' "
      "required></label>"
      "<label>{3}<input type='password' name='password' autocomplete='new-password' minlength='8' "
      "required></label>"
      "<div class='actions'><button>{0}</button></div></form></section>",
      visit.say("Set a password"), form_start(visit, "/admin/password", "stack"),
      visit.say("Username"), visit.say("New password"));
}

Html ending_forms(const Visit& visit) {
  const ContestState& state = visit.viewer.state;
  if (!state.ended) return {};
  const auto step = [&](std::string_view path, const std::string& name,
                        const std::string& warning) {
    return html(
        "{}<label class='check'><input type='checkbox' required>{}</label><div "
        "class='actions'><button>{}</button></div></form>",
        form_start(visit, path, "stack"), warning, name);
  };
  return html("<section class='card'><h2>{}</h2>{}{}</section>", visit.say("After the contest"),
              when(state.is_frozen(), step("/admin/thaw", visit.say("Thaw the scoreboard"),
                                           visit.say("Everyone will see the frozen results."))),
              state.finalized
                  ? html("<p class='muted'>{}</p>", visit.say("The contest's results are final."))
                  : step("/admin/finalize", visit.say("Make the results final"),
                         visit.say("Nothing can be rejudged afterwards.")));
}

http::Response overview(const Visit& visit) {
  const Html body =
      html("{}{}<div id='overview' data-refresh='5000'>{}{}{}</div>{}", heading(visit.say("Admin")),
           when(visit.query.has("done"),
                html("<p class='notice' role='status'>{}</p>", visit.say("Done."))),
           queue_part(visit), judge_errors_part(visit), rejudgings_part(visit),
           when(visit.viewer.is_admin(), html("<div class='pair'>{}{}{}</div>", rejudge_form(visit),
                                              password_form(visit), ending_forms(visit))));
  return page_response(visit, {visit.say("Admin"), "/admin", body});
}

http::Response rejudging(const Visit& visit) {
  const Id id = parse_id(visit.parameters[0]);
  const std::vector<Rejudging> found = rejudgings_up_to(visit.read(), id, 1);
  if (found.empty() || found.front().id != id) refuse_as_unknown();
  const Rejudging& its = found.front();
  Html rows;
  for (const VerdictChange& change : changes_by(visit.read(), id)) {
    rows +=
        html("<tr>{}<td>{}</td><td>{}</td></tr>",
             submission_cells(
                 visit, submission_by_id(visit.read(), change.submission).value_or(Submission())),
             verdict_badge(visit, change.before), verdict_badge(visit, change.after));
  }
  const std::string title = visit.words.fill("Rejudging {}", id);
  const Html changes = rows.empty()
                           ? empty_state(visit.say("No verdict has changed."))
                           : table(title, "",
                                   html("{}{}{}", submission_columns(visit),
                                        column(visit.say("Before")), column(visit.say("After"))),
                                   rows);
  const Html body =
      html("{}<div id='changes' data-refresh='{}'><dl class='tiles'>{}{}{}</dl>{}</div>",
           heading(title, html("<p class='muted'>{}</p>", its.subject)),
           its.done < its.total ? 1000 : 0, tile(visit.say("Submissions"), its.total),
           tile(visit.say("Done"), its.done), tile(visit.say("Changed"), its.changed), changes);
  return page_response(
      visit,
      {.title = title, .section = "/admin", .body = body, .is_changing = its.done < its.total});
}

void reload_problems(const Visit& visit) {
  visit.site.require_updates_open();
  try {
    visit.site.parts.problems.reload();
  } catch (const UserError& error) {
    throw Refusal(409, error.what());
  }
}

http::Response rejudge(const Visit& visit) {
  const SubmissionFilter filter{.id = parse_id(visit.form["submission"]),
                                .problem = visit.form["problem"],
                                .verdict = visit.form["verdict"]};
  if (visit.form.has("submission") && filter.id == 0) refuse_as_unknown();
  reload_problems(visit);
  const auto served = visit.site.parts.problems.find(filter.problem);
  const std::string problem = served ? served->label + " " + served->problem.name() : "";
  const std::string subject = filter.id != 0 ? fmt::format("#{}", filter.id)
                                             : std::string(trim(problem + " " + filter.verdict));
  const Id id = visit.site.parts.dispatcher.rejudge(filter, subject);
  if (id == 0) throw Refusal(409, "No judged submission matches, so there is nothing to rejudge.");
  return http::redirect_to("/admin/rejudgings/" + std::to_string(id));
}

void set_password_of_another(const Visit& visit) {
  const std::optional<Account> account =
      account_by_username(visit.read(), trim(visit.form["username"]));
  if (!account) throw Refusal(400, "No account has that username.");
  replace_password(visit, account->id);
}

Route command(const std::string& path, void (*act)(const Visit&)) {
  return {"POST", path, Access::admin, [act](const Visit& visit) {
            act(visit);
            return http::redirect_to("/admin?done");
          }};
}

}  // namespace

Routes admin_pages() {
  return {{"GET", "/admin", Access::jury, overview},
          {"GET", "/admin/rejudgings/*", Access::jury, rejudging},
          {"POST", "/admin/rejudge", Access::admin, rejudge},
          command("/admin/reload", reload_problems),
          command("/admin/password", set_password_of_another),
          command("/admin/thaw", [](const Visit& visit) { visit.site.thaw(); }),
          command("/admin/finalize", [](const Visit& visit) { visit.site.finalize(); })};
}

}  // namespace judge::web

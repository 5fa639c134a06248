#include <algorithm>
#include <map>

#include "online/web/pages/layout.hpp"
#include "online/web/routes.hpp"

namespace judge::web {
namespace {

constexpr std::size_t kMaxDeliveredShown = 20;

struct Balloon {
  Id submission = 0, team = 0;
  std::size_t place = 0;  // of the problem
  std::int64_t minute = 0;
  bool is_first = false;
};

// By the public's scoreboard, since a balloon would give a frozen result away. The oldest first.
std::vector<Balloon> earned_balloons(const RequestContext& context) {
  const auto view =
      context.viewer.state.is_frozen() ? Standings::View::frozen : Standings::View::live;
  std::vector<Balloon> balloons;
  for (const Standings::Row& row : context.site.parts.standings.rows(view, 0, SIZE_MAX)) {
    for (std::size_t place = 0; place < row.cells.size(); ++place) {
      const Standings::Cell& cell = row.cells[place];
      if (cell.minute) balloons.push_back({cell.solved_by, row.team, place, *cell.minute});
    }
  }
  std::ranges::sort(balloons, {}, &Balloon::submission);
  std::set<std::size_t> solved;
  for (Balloon& balloon : balloons) balloon.is_first = solved.insert(balloon.place).second;
  return balloons;
}

Html balloon_row(const RequestContext& context, const Balloon& balloon, bool is_delivered) {
  const Account team = account_by_id(context.read(), balloon.team).value_or(Account());
  const ContestProblem& problem = context.contest().problems[balloon.place];
  const std::string& paint = problem.rgb.empty() ? problem.color : problem.rgb;
  return html(
      "<tr><td class='wide'>{}</td><th scope='row' class='name'>{}<small>{}</small></th><td>{}"
      "<span class='label'>{}</span> {}{}</td><td>{}<input type='hidden' name='team' value='{}'>"
      "<input type='hidden' name='problem' value='{}'><button class='small{}' name='delivered' "
      "value='{}'>{}</button></form></td></tr>",
      balloon.minute, team.name, team.seat,
      when(!paint.empty(), html("<svg class='balloon' viewBox='0 0 2 2' aria-hidden='true'><circle "
                                "cx='1' cy='1' r='1' fill='{}'/></svg>",
                                paint)),
      problem.label, problem.color,
      when(balloon.is_first, html(" <span class='badge AC'>{}</span>", context.say("First"))),
      form_start(context, "/admin/balloons"), team.id, problem.id, is_delivered ? " quiet" : "",
      is_delivered ? "" : "yes", is_delivered ? context.say("Undo") : context.say("Delivered"));
}

http::Response balloons(const RequestContext& context) {
  const std::set<BalloonKey> delivered = delivered_balloons(context.read());
  Html waiting;
  std::vector<Balloon> done;
  for (const Balloon& balloon : earned_balloons(context)) {
    if (delivered.contains({balloon.team, context.contest().problems[balloon.place].id})) {
      done.push_back(balloon);
    } else {
      waiting += balloon_row(context, balloon, false);
    }
  }
  Html latest;
  for (std::size_t i = 0; i < std::min(done.size(), kMaxDeliveredShown); ++i)
    latest += balloon_row(context, done[done.size() - 1 - i], true);

  const std::string title = context.say("Balloons");
  const Html headings = html("{}{}{}<td></td>", column(context.say("Minute"), "wide"),
                             column(context.say("Team")), column(context.say("Problem")));
  const Html body = html(
      "{}<div id='balloons' data-refresh='10000'>{}{}{}</div>", heading(title, admin_menu(context)),
      when(context.viewer.state.is_frozen(),
           notice(context.say("Balloons from the freeze are held back until the thaw."))),
      waiting.empty() ? empty_state(context.say("No balloon is waiting."))
                      : table(title, "balloons", headings, waiting),
      when(!latest.empty(), html("<h2>{}</h2>{}", context.say("Delivered"),
                                 table(context.say("Delivered"), "balloons", headings, latest))));
  return page_response(context, {title, "/admin", body});
}

http::Response post_delivery(const RequestContext& context) {
  const BalloonKey key(parse_id(context.form["team"]), context.form["problem"]);
  if (!account_by_id(context.read(), key.first) ||
      context.site.parts.problems.entry_of(key.second) == nullptr) {
    throw http::Refusal(400, msg("There is no such balloon."));
  }
  Store::Transaction transaction = context.site.parts.store.write();
  set_delivered(transaction, key, !context.form["delivered"].empty());
  transaction.commit();
  return http::redirect_to("/admin/balloons");
}

}  // namespace

Routes balloon_page() {
  return {{"GET", "/admin/balloons", Access::jury, balloons},
          {"POST", "/admin/balloons", Access::jury, post_delivery}};
}

}  // namespace judge::web

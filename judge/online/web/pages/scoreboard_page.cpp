#include <algorithm>

#include "online/web/pages/layout.hpp"
#include "online/web/routes.hpp"

namespace judge::web {
namespace {

constexpr std::size_t kRowsPerPage = 100;

// A cell's sign says what its colour says, as ICPC scoreboards have it.
void add_cell(Html& table, const Standings::Cell& cell, bool shows_times) {
  if (cell.minute) {
    table.add("<td class='solved'>+");
    if (cell.penalised > 0) table.add("{}", cell.penalised);
    shows_times ? table.add("<small>{}</small></td>", *cell.minute) : table.add("</td>");
  } else if (cell.pending > 0) {
    table.add("<td class='pending'>?{}</td>", cell.penalised + cell.pending);
  } else if (cell.penalised > 0) {
    table.add("<td class='failed'>−{}</td>", cell.penalised);
  } else {
    table.add("<td></td>");
  }
}

void add_score_cell(Html& table, const Standings::Cell& cell) {
  if (cell.judged + cell.pending == 0) return table.add("<td></td>");
  const char* look = cell.pending > 0 ? "pending"
                     : cell.minute    ? "solved"
                     : cell.score > 0 ? "partial"
                                      : "failed";
  table.add("<td class='{}'>{}{}</td>", look, format_points(cell.score),
            cell.pending > 0 ? "?" : "");
}

void add_row(Html& table, const RequestContext& context, const Standings::Row& row) {
  const bool by_score = context.contest().ranks_by_score;
  const bool shows_times = !context.contest().is_practice && !by_score;
  table.add("<tr class='{}'><td>{}</td><th scope='row' class='name'>{}</th><td><b>{}</b></td>",
            row.team == context.viewer.id() ? "own" : "", row.rank, row.name,
            by_score ? format_points(row.score) : std::to_string(row.solved));
  if (shows_times) table.add("<td>{}</td>", row.total_minutes);
  if (context.viewer.sees_problems()) {
    for (const Standings::Cell& cell : row.cells)
      by_score ? add_score_cell(table, cell) : add_cell(table, cell, shows_times);
  }
  table.add("</tr>");
}

Html headings_of(const RequestContext& context) {
  const bool is_practice = context.contest().is_practice;
  const bool by_score = context.contest().ranks_by_score;
  Html headings = html("{}{}{}{}", column(context.say("Rank")),
                       column(is_practice ? context.say("Name") : context.say("Team"), "name"),
                       column(by_score ? context.say("Score") : context.say("Solved")),
                       when(!is_practice && !by_score, column(context.say("Penalty"))));
  if (!context.viewer.sees_problems()) return headings;
  const auto problems = context.site.parts.problems.all();
  for (const ServedProblem& served : *problems) {
    if (served.opened_on_use) break;
    headings +=
        html("<th scope='col' class='problem'><a href='{}' title='{}'>{}</a></th>",
             problem_url(served.id), served.problem().name(context.language()), served.label);
  }
  return headings;
}

Html notice_of(const RequestContext& context) {
  const ContestState& state = context.viewer.state;
  if (context.contest().is_practice) {
    return html("<p class='muted'>{}</p>",
                context.say("Ranked by problems solved. Among equals, whoever solved theirs sooner "
                            "on average comes first. Rejections cost nothing."));
  }
  if (!state.is_frozen()) {
    return when(state.finalized.has_value(),
                html("<p class='notice'>{}</p>", context.say("The contest's results are final.")));
  }
  return html(
      "<p class='notice'>{}</p>",
      context.viewer.is_jury()
          ? context.say("Teams see a frozen scoreboard. You see the live one.")
          : context.say("The scoreboard is frozen. Submissions since {} show as pending.",
                        format_clock(state.frozen.value_or(Instant()) - context.contest().start)));
}

Html legend(const RequestContext& context) {
  if (context.contest().ranks_by_score) {
    return html(
        "<p class='legend'><span><b class='partial'>30</b> {}</span><span><b "
        "class='pending'>30?</b> {}</span></p>",
        context.say("each subtask's best, added up"), context.say("with results not yet known"));
  }
  return html(
      "<p class='legend'><span><b class='solved'>+2</b> {}</span><span><b class='failed'>−2</b> "
      "{}</span><span><b class='pending'>?2</b> {}</span></p>",
      context.say("solved after two rejections"), context.say("rejected twice"),
      context.say("two tries, result not yet known"));
}

http::Response scoreboard(const RequestContext& context) {
  const Standings& standings = context.site.parts.standings;
  const std::size_t pages =
      std::max<std::size_t>(1, (standings.team_count() + kRowsPerPage - 1) / kRowsPerPage);
  const std::size_t page = std::clamp<std::size_t>(parse_id(context.query["page"]), 1, pages);
  std::vector<Standings::Row> rows =
      standings.rows(context.viewer.scoreboard(), (page - 1) * kRowsPerPage, kRowsPerPage);
  if (std::ranges::count(rows, context.viewer.id(), &Standings::Row::team) == 0) {
    if (auto own = standings.row_of(context.viewer.scoreboard(), context.viewer.id()))
      rows.insert(rows.begin(), std::move(*own));
  }
  Html lines;
  for (const Standings::Row& row : rows) add_row(lines, context, row);

  const std::string title = context.say("Scoreboard");
  const Html board = rows.empty() ? empty_state(context.say("Nobody has registered yet."))
                                  : table(title, "board", headings_of(context), lines);
  const Html body =
      html("{}<div id='board' data-refresh='{}'>{}{}</div>{}", heading(title, legend(context)),
           context.viewer.state.end_of_updates ? 0 : 15'000, notice_of(context), board,
           page_links(context, page, pages));
  return page_response(context, {title, "/scoreboard", body});
}

}  // namespace

Routes scoreboard_page() {
  return {{"GET", "/scoreboard", Access::anyone, scoreboard}};
}

}  // namespace judge::web

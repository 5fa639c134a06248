#include <algorithm>

#include "web/layout.hpp"
#include "web/routes.hpp"

namespace judge::web {
namespace {

constexpr std::size_t kRowsInAPage = 100;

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

void add_row(Html& table, const Visit& visit, const Standings::Row& row) {
  const bool shows_times = !visit.contest().is_practice;
  table.add("<tr class='{}'><td>{}</td><th scope='row' class='name'>{}</th><td><b>{}</b></td>",
            row.team == visit.viewer.id() ? "own" : "", row.rank, row.name, row.solved);
  if (shows_times) table.add("<td>{}</td>", row.total_minutes);
  if (visit.viewer.sees_problems()) {
    for (const Standings::Cell& cell : row.cells) add_cell(table, cell, shows_times);
  }
  table.add("</tr>");
}

Html headings_of(const Visit& visit) {
  const bool is_practice = visit.contest().is_practice;
  Html headings =
      html("{}{}{}{}", column(visit.say("Rank")),
           column(is_practice ? visit.say("Name") : visit.say("Team"), "name"),
           column(visit.say("Solved")), when(!is_practice, column(visit.say("Penalty"))));
  if (!visit.viewer.sees_problems()) return headings;
  const auto problems = visit.site.parts.problems.all();
  for (const ServedProblem& served : *problems) {
    headings +=
        html("<th scope='col' class='problem'><a href='{}' title='{}'>{}</a></th>",
             problem_url(served.id), served.problem.name(visit.words.language()), served.label);
  }
  return headings;
}

Html notice_of(const Visit& visit) {
  const ContestState& state = visit.viewer.state;
  if (!state.is_frozen()) {
    return when(state.finalized.has_value(),
                html("<p class='notice'>{}</p>", visit.say("The contest's results are final.")));
  }
  return html(
      "<p class='notice'>{}</p>",
      visit.viewer.is_jury()
          ? visit.say("Teams see a frozen scoreboard. You see the live one.")
          : visit.words.fill("The scoreboard is frozen. Submissions since {} show as pending.",
                             format_clock(visit.contest().length - visit.contest().freeze)));
}

Html legend(const Visit& visit) {
  return html(
      "<p class='legend'><span><b class='solved'>+2</b> {}</span><span><b class='failed'>−2</b> "
      "{}</span><span><b class='pending'>?2</b> {}</span></p>",
      visit.say("solved after two rejections"), visit.say("rejected twice"),
      visit.say("two tries, result not yet known"));
}

http::Response scoreboard(const Visit& visit) {
  const Standings& standings = visit.site.parts.standings;
  const std::size_t pages =
      std::max<std::size_t>(1, (standings.team_count() + kRowsInAPage - 1) / kRowsInAPage);
  const std::size_t page = std::clamp<std::size_t>(parse_id(visit.query["page"]), 1, pages);
  std::vector<Standings::Row> rows =
      standings.rows(visit.viewer.scoreboard(), (page - 1) * kRowsInAPage, kRowsInAPage);
  if (std::ranges::count(rows, visit.viewer.id(), &Standings::Row::team) == 0) {
    if (auto own = standings.row_of(visit.viewer.scoreboard(), visit.viewer.id()))
      rows.insert(rows.begin(), std::move(*own));
  }
  Html lines;
  for (const Standings::Row& row : rows) add_row(lines, visit, row);

  const std::string title = visit.say("Scoreboard");
  const Html board = rows.empty() ? empty_state(visit.say("Nobody has registered yet."))
                                  : table(title, "board", headings_of(visit), lines);
  const Html pager =
      html("<div class='pager'>{}<span class='muted'>{} / {}</span>{}</div>",
           when(page > 1, html("<a class='button quiet' rel='prev' href='?page={}'>{}</a>",
                               page - 1, visit.say("Previous"))),
           page, pages,
           when(page < pages, html("<a class='button quiet' rel='next' href='?page={}'>{}</a>",
                                   page + 1, visit.say("Next"))));
  const Html body =
      html("{}<div id='board' data-refresh='{}'>{}{}</div>{}", heading(title, legend(visit)),
           visit.viewer.state.end_of_updates ? 0 : 15'000, notice_of(visit), board,
           when(pages > 1, pager));
  return page_response(visit, {title, "/scoreboard", body});
}

}  // namespace

Routes scoreboard_page() {
  return {{"GET", "/scoreboard", Access::anyone, scoreboard}};
}

}  // namespace judge::web

#include <algorithm>

#include <span>
#include "base/text.hpp"
#include "online/web/actions.hpp"
#include "online/web/pages/layout.hpp"
#include "online/web/routes.hpp"

namespace judge::web {
namespace {

constexpr std::size_t kProblemsPerPage = 100;

Html own_progress(const RequestContext& context, const Standings::Cell& cell, bool is_upsolved) {
  if (cell.minute) return html("<span class='badge AC'>{}</span>", context.say("Solved"));
  if (is_upsolved) return html("<span class='badge AC'>{}</span>", context.say("Upsolved"));
  if (cell.score > 0)
    return result_badge(context, Summary{.verdict = Verdict::wrong_answer, .score = cell.score});
  if (cell.pending > 0) return verdict_badge(context, std::nullopt);
  return when(cell.judged > 0, html("<span class='badge WA'>{}</span>", context.say("Tried")));
}

// `places` are in the contest's list.
Html problem_table(const RequestContext& context, std::span<const std::size_t> places) {
  const Site::Parts& parts = context.site.parts;
  const std::vector<int> solvers = parts.standings.solvers(context.viewer.scoreboard());
  const auto own = parts.standings.row_of(Standings::View::live, context.viewer.id());
  const std::vector<std::string> solved =
      context.viewer.state.ended ? problems_solved_by(context.read(), context.viewer.id())
                                 : std::vector<std::string>();
  Html rows;
  for (const std::size_t place : places) {
    const ContestProblem& entry = parts.contest.problems[place];
    const auto summary = parts.problems.summary_of(entry);
    rows += html(
        "<tr><th scope='row'>{}</th><td>{}</td><td class='number wide'>{}</td><td class='number "
        "wide'>{} MiB</td><td class='number'>{}</td></tr>",
        problem_link(context, entry.id),
        own ? own_progress(context, own->cell_at(place), is_one_of(entry.id, solved)) : Html(),
        summary->time_is_unknown ? "–" : format_duration(summary->time_limit), summary->memory_mib,
        solvers[place]);
  }
  return table(context.say("Problems"), "",
               html("{}{}{}{}{}", column(context.say("Problem")),
                    own ? column(context.say("You")) : html("<td></td>"),
                    column(context.say("Time limit"), "number wide"),
                    column(context.say("Memory limit"), "number wide"),
                    column(context.say("Solved by"), "number")),
               rows);
}

Html page_of_problems(const RequestContext& context) {
  const std::vector<ContestProblem>& entries = context.contest().problems;
  if (entries.empty()) return empty_state(context.say("There are no problems yet."));
  const std::string& search = context.query["q"];
  std::vector<std::size_t> places;
  for (std::size_t place = 0; place < entries.size(); ++place) {
    if (search.empty() || context.site.parts.problems.summary_of(entries[place])->matches(search))
      places.push_back(place);
  }
  if (places.empty()) return empty_state(context.say("No problem matches."));
  const std::size_t pages = (places.size() + kProblemsPerPage - 1) / kProblemsPerPage;
  const std::size_t page = std::clamp<std::size_t>(parse_id(context.query["page"]), 1, pages);
  const auto rest = std::span(places).subspan((page - 1) * kProblemsPerPage);
  return html(
      "{}{}", problem_table(context, rest.first(std::min(rest.size(), kProblemsPerPage))),
      page_links(context, page, pages, search.empty() ? "" : "q=" + percent_encoded(search) + '&'));
}

Html search_form(const RequestContext& context) {
  return html(
      "<form class='filters' role='search' action='/problems'><input type='search' name='q' "
      "value='{0}' "
      "maxlength='100' aria-label='{1}' placeholder='{1}'><button "
      "class='quiet'>{2}</button></form>",
      context.query["q"], context.say("Id or title"), context.say("Search"));
}

http::Response problem_list(const RequestContext& context) {
  const Contest& contest = context.contest();
  const bool is_waiting = !context.viewer.sees_problems();
  const Html times =
      when(!contest.is_practice, html("<p id='times' data-refresh='0' class='muted'>{} – {}</p>",
                                      date_tag(contest.start), date_tag(contest.end())));
  const bool is_long = !is_waiting && contest.problems.size() > kProblemsPerPage;
  const Html body = html(
      "{}<div id='problems' data-refresh='{}'>{}</div>",
      heading(context.say("Problems"), html("{}{}", times, when(is_long, search_form(context)))),
      is_waiting ? 5000 : 30'000,
      is_waiting ? empty_state(context.say("The problems appear here when the contest starts."))
                 : page_of_problems(context));
  return page_response(context, {context.say("Problems"), "/", body});
}

}  // namespace

Routes problem_list_page() {
  return {{"GET", "/", Access::anyone, problem_list},
          {"GET", "/problems", Access::anyone, problem_list}};
}

}  // namespace judge::web

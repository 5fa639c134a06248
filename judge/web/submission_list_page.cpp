#include <algorithm>
#include <map>

#include "web/layout.hpp"
#include "web/routes.hpp"

namespace judge::web {
namespace {

constexpr std::int64_t kRowsInAPage = 100;

// Most rows repeat a few problems and verdicts.
template <class Key>
const Html& remembered(std::map<Key, Html>& known, const Key& key, const auto& make) {
  const auto found = known.find(key);
  return found != known.end() ? found->second : known[key] = make();
}

Html rows_of(const Visit& visit, const std::vector<Submission>& submissions) {
  std::map<std::string, Html> problems;
  std::map<std::optional<Verdict>, Html> badges;
  Html rows;
  for (const Submission& one : submissions) {
    const std::optional<Summary>& summary = one.summary;
    const auto verdict = verdict_in(summary);
    rows.add("<tr><td><a href='/submissions/{0}'>#{0}</a></td>", one.id);
    if (visit.viewer.is_jury())
      rows.add("<td class='name'><a href='?team={}'>{}</a></td>", one.account, one.account_name);
    rows.add(
        "<td>{}</td><td><a href='/submissions/{}' tabindex='-1'>{}</a></td><td "
        "class='wide'>{}</td>",
        remembered(problems, one.problem, [&] { return problem_link(visit, one.problem); }), one.id,
        remembered(badges, verdict, [&] { return verdict_badge(visit, verdict); }),
        language_name(visit, one.language));
    if (visit.viewer.sees_secret_tests()) {
      const bool ran = summary && summary->memory_bytes > 0;
      rows.add("<td class='number wide'>{}</td><td class='number wide'>{}</td>",
               ran ? format_duration(summary->cpu_time) : "",
               ran ? format_bytes(summary->memory_bytes) : "");
    }
    rows.add("<td class='number wide'>{}</td></tr>", time_tag(visit, one.time));
  }
  return rows;
}

Html headings_of(const Visit& visit) {
  return html(
      "{}{}{}{}{}{}{}", column(visit.say("No.")),
      when(visit.viewer.is_jury(), column(visit.say("Team"))), column(visit.say("Problem")),
      column(visit.say("Verdict")), column(visit.say("Language"), "wide"),
      when(visit.viewer.sees_secret_tests(), html("{}{}", column(visit.say("Time"), "number wide"),
                                                  column(visit.say("Memory"), "number wide"))),
      column(visit.say("Submitted"), "number wide"));
}

Html filter_form(const Visit& visit) {
  return html(
      "<form class='filters' action='/submissions'>{}<select name='problem' "
      "aria-label='{}'>{}</select>"
      "<select name='verdict' aria-label='{}'>{}</select><button class='quiet'>{}</button></form>",
      when(visit.query.has("team"),
           html("<input type='hidden' name='team' value='{}'>", visit.query["team"])),
      visit.say("Problem"),
      problem_options(visit, visit.say("All problems"), visit.query["problem"]),
      visit.say("Verdict"), verdict_options(visit, visit.query["verdict"]), visit.say("Filter"));
}

Html pager(const Visit& visit, Id older_than) {
  std::string filters;
  for (const char* name : {"team", "problem", "verdict"}) {
    if (!visit.query[name].empty())
      filters += fmt::format("{}={}&", name, http::percent_encoded(visit.query[name]));
  }
  return html(
      "<div class='pager'>{}{}</div>",
      when(visit.query.has("before"), html("<a class='button quiet' href='/submissions?{}'>{}</a>",
                                           filters, visit.say("Newest"))),
      when(older_than != 0,
           html("<a class='button quiet' rel='next' href='/submissions?{}before={}'>{}</a>",
                filters, older_than, visit.say("Older"))));
}

http::Response submission_list(const Visit& visit) {
  const SubmissionFilter filter{
      .account = visit.viewer.is_jury() ? parse_id(visit.query["team"]) : visit.account().id,
      .problem = visit.query["problem"],
      .verdict = visit.query["verdict"]};
  const Id before = parse_id(visit.query["before"]);
  std::vector<Submission> submissions =
      submissions_before(visit.read(), filter, before != 0 ? before : INT64_MAX, kRowsInAPage + 1);
  const bool has_more = std::ssize(submissions) > kRowsInAPage;
  if (has_more) submissions.pop_back();
  const bool is_changing = !std::ranges::all_of(submissions, &Submission::judgement);

  const std::string title =
      visit.viewer.is_jury() ? visit.say("All submissions") : visit.say("Your submissions");
  const Html list = submissions.empty()
                        ? empty_state(visit.say("There are no submissions here yet."))
                        : table(title, "", headings_of(visit), rows_of(visit, submissions));
  const Html body =
      html("{}<div id='list' data-refresh='{}'>{}</div>{}", heading(title, filter_form(visit)),
           is_changing ? 2000 : 0, list, pager(visit, has_more ? submissions.back().id : 0));
  return page_response(visit, {title, "/submissions", body});
}

}  // namespace

Routes submission_list_page() {
  return {{"GET", "/submissions", Access::account, submission_list}};
}

}  // namespace judge::web

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "online/web/pages/layout.hpp"
#include "online/web/routes.hpp"

namespace judge::web {
namespace {

constexpr std::int64_t kSubmissionsPerPage = 100;

// Most rows repeat a few problems and verdicts.
template <class Key>
const Html& remembered(std::map<Key, Html>& known, const Key& key, const auto& make) {
  const auto found = known.find(key);
  return found != known.end() ? found->second : known[key] = make();
}

Html rows_of(const RequestContext& context, const std::vector<Submission>& submissions) {
  std::map<std::string, Html> problems;
  std::map<std::optional<Verdict>, Html> badges;
  const Html ignored = html("<span class='badge JE'>{}</span>", context.say("Ignored"));
  Html rows;
  for (const Submission& one : submissions) {
    const std::optional<Summary>& summary = one.summary;
    const auto verdict = verdict_in(summary);
    rows.add("<tr><td><a href='/submissions/{0}'>#{0}</a></td>", one.id);
    if (context.viewer.is_jury())
      rows.add("<td class='name'><a href='?team={}'>{}</a></td>", one.account, one.account_name);
    rows.add(
        "<td>{}</td><td><a href='/submissions/{}' tabindex='-1'>{}</a></td><td "
        "class='wide'>{}</td>",
        remembered(problems, one.problem, [&] { return problem_link(context, one.problem); }),
        one.id,
        one.is_ignored ? ignored
        : is_partial(context, summary)
            ? result_badge(context, summary)
            : remembered(badges, verdict, [&] { return verdict_badge(context, verdict); }),
        language_name(context, one.language));
    if (context.viewer.sees_secret_tests()) {
      const bool ran = summary && summary->memory_bytes > 0;
      rows.add("<td class='number wide'>{}</td><td class='number wide'>{}</td>",
               ran ? format_duration(summary->cpu_time) : "",
               ran ? format_bytes(summary->memory_bytes) : "");
    }
    rows.add("<td class='number wide'>{}</td></tr>", time_tag(context, one.time));
  }
  return rows;
}

Html list_headings(const RequestContext& context) {
  return html("{}{}{}{}{}{}{}", column(context.say("No.")),
              when(context.viewer.is_jury(), column(context.say("Team"))),
              column(context.say("Problem")), column(context.say("Verdict")),
              column(context.say("Language"), "wide"),
              when(context.viewer.sees_secret_tests(),
                   html("{}{}", column(context.say("Time"), "number wide"),
                        column(context.say("Memory"), "number wide"))),
              column(context.say("Submitted"), "number wide"));
}

Html filter_form(const RequestContext& context) {
  return html(
      "<form class='filters' action='/submissions'>{}<select name='problem' "
      "aria-label='{}'>{}</select>"
      "<select name='verdict' aria-label='{}'>{}</select><button class='quiet'>{}</button></form>",
      when(context.query.has("team"),
           html("<input type='hidden' name='team' value='{}'>", context.query["team"])),
      context.say("Problem"),
      problem_options(context, context.say("All problems"), context.query["problem"]),
      context.say("Verdict"), verdict_options(context, context.query["verdict"]),
      context.say("Filter"));
}

Html pager(const RequestContext& context, Id older_than) {
  std::string filters;
  for (const char* name : {"team", "problem", "verdict"}) {
    if (!context.query[name].empty())
      filters += fmt::format("{}={}&", name, percent_encoded(context.query[name]));
  }
  return html("<div class='pager'>{}{}</div>",
              when(context.query.has("before"),
                   html("<a class='button quiet' href='/submissions?{}'>{}</a>", filters,
                        context.say("Newest"))),
              when(older_than != 0,
                   html("<a class='button quiet' rel='next' href='/submissions?{}before={}'>{}</a>",
                        filters, older_than, context.say("Older"))));
}

http::Response submission_list(const RequestContext& context) {
  const SubmissionFilter filter{
      .account = context.viewer.is_jury() ? parse_id(context.query["team"]) : context.account().id,
      .problem = context.query["problem"],
      .verdict = context.query["verdict"]};
  const Id before = parse_id(context.query["before"]);
  std::vector<Submission> submissions = submissions_before(
      context.read(), filter, before != 0 ? before : INT64_MAX, kSubmissionsPerPage + 1);
  const bool has_more = std::ssize(submissions) > kSubmissionsPerPage;
  if (has_more) submissions.pop_back();
  const bool is_changing = !std::ranges::all_of(submissions, &Submission::judgement);

  const std::string title =
      context.viewer.is_jury() ? context.say("All submissions") : context.say("Your submissions");
  const Html list = submissions.empty()
                        ? empty_state(context.say("There are no submissions here yet."))
                        : table(title, "", list_headings(context), rows_of(context, submissions));
  const Html body =
      html("{}<div id='list' data-refresh='{}'>{}</div>{}", heading(title, filter_form(context)),
           is_changing ? 2000 : 0, list, pager(context, has_more ? submissions.back().id : 0));
  return page_response(context, {title, "/submissions", body});
}

}  // namespace

Routes submission_list_page() {
  return {{"GET", "/submissions", Access::account, submission_list}};
}

}  // namespace judge::web

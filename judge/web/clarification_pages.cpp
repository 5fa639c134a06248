#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "web/actions.hpp"
#include "web/layout.hpp"
#include "web/routes.hpp"

namespace judge::web {
namespace {

using Thread = std::vector<Clarification>;

// Each with its first message in front, by the id of its last.
std::map<Id, Thread> threads_for(const Visit& visit) {
  std::map<Id, Id> roots;
  std::map<Id, Thread> by_root;
  for (Clarification& one : all_clarifications(visit.read())) {
    if (!visit.viewer.sees(one)) continue;
    const auto parent = roots.find(one.reply_to);
    const Id root = roots[one.id] = parent == roots.end() ? one.id : parent->second;
    by_root[root].push_back(std::move(one));
  }
  std::map<Id, Thread> threads;
  for (auto& [root, thread] : by_root) threads[thread.back().id].swap(thread);
  return threads;
}

Html message_of(const Visit& visit, const Clarification& one) {
  const std::optional<Account> team =
      account_by_id(visit.read(), std::max(one.sender, one.recipient));
  const std::string who = !team             ? visit.say("The jury, to everyone")
                          : one.sender != 0 ? team->name
                                            : visit.words.fill("The jury, to {}", team->name);
  return html(
      "<div class='message {}'><p class='byline'><b>{}</b>{}<span>{}</span></p><p "
      "class='as-typed'>{}</p></div>",
      one.sender != 0 ? "question" : "answer", who,
      when(!one.problem.empty(), html("<span>{}</span>", problem_link(visit, one.problem))),
      time_tag(visit, one.time), one.text);
}

Html reply_form(const Visit& visit, const Clarification& question) {
  return html(
      "{}<input type='hidden' name='reply_to' value='{}'>"
      "<label>{}<textarea name='text' rows='2' required></textarea></label><div class='actions'>"
      "<select name='to_all' aria-label='{}'>{}{}{}</select><button>{}</button></div></form>",
      form_start(visit, "/clarifications", "stack"), question.id, visit.say("Answer"),
      visit.say("Recipients"), option("", visit.say("To this team"), ""),
      option("quoting", visit.say("To everyone, with the question"), ""),
      option("plain", visit.say("To everyone, without the question"), ""), visit.say("Send"));
}

Html new_message_form(const Visit& visit, const std::string& error) {
  if (!visit.viewer.account) return {};
  return html(
      "<section class='card'><h2>{}</h2>{}{}<label>{}<select name='problem'>{}</select></label>"
      "<label>{}<textarea name='text' rows='5' required>\n{}</textarea></label><div "
      "class='actions'><button>{}</button></div></form></section>",
      visit.viewer.is_jury() ? visit.say("Tell everyone") : visit.say("Ask the jury"),
      form_start(visit, "/clarifications", "stack"), alert(error), visit.say("Problem"),
      problem_options(visit, visit.say("General"), visit.form["problem"]), visit.say("Message"),
      decode_text(visit.form["text"]).text, visit.say("Send"));
}

http::Response clarifications(const Visit& visit, const std::string& error = "", int status = 200) {
  const std::map<Id, Thread> threads = threads_for(visit);
  Html list;
  for (auto entry = threads.rbegin(); entry != threads.rend(); ++entry) {
    const Thread& thread = entry->second;
    Html messages;
    for (const Clarification& one : thread) messages += message_of(visit, one);
    const bool awaits_answer = visit.viewer.is_jury() && thread.back().sender != 0;
    list += html("<article class='card'>{}{}</article>", messages,
                 when(awaits_answer, reply_form(visit, thread.back())));
  }
  const std::string title = visit.say("Clarifications");
  // A refresh would wipe out an answer that is being written.
  const Html body =
      html("{}<div class='split form-first'><div id='threads' data-refresh='{}'>{}</div>{}</div>",
           heading(title), visit.viewer.is_jury() ? 0 : 15'000,
           threads.empty() ? empty_state(visit.say("There are no clarifications yet.")) : list,
           new_message_form(visit, error));
  const Id seen = threads.empty() ? 0 : threads.rbegin()->first;
  return page_response(visit, {title, "/clarifications", body, status})
      .with("Set-Cookie",
            visit.cookie_setting("seen", std::to_string(seen), std::chrono::days(30)));
}

http::Response post_message(const Visit& visit) {
  Clarification message{.reply_to = parse_id(visit.form["reply_to"]),
                        .problem = visit.form["problem"],
                        .text = visit.form["text"]};
  const auto question = clarification_by_id(visit.read(), message.reply_to);
  if (question && visit.viewer.is_jury()) {
    if (visit.form["to_all"].empty()) message.recipient = question->sender;
    if (visit.form["to_all"] == "quoting" && !trim(message.text).empty())
      message.text = "> " + replace_all(question->text, "\n", "\n> ") + "\n\n" + message.text;
  }
  try {
    post_clarification(visit, message);
  } catch (const http::Refusal& refusal) {
    // The form on the page would tell everyone what was meant for one team.
    if (message.reply_to != 0) throw;
    return clarifications(visit, visit.say(refusal.what()), refusal.status());
  }
  return http::redirect_to("/clarifications");
}

}  // namespace

Routes clarification_pages() {
  return {{"GET", "/clarifications", Access::anyone,
           [](const Visit& visit) { return clarifications(visit); }},
          {"POST", "/clarifications", Access::account, post_message}};
}

}  // namespace judge::web

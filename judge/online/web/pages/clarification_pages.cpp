#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "online/web/actions.hpp"
#include "online/web/pages/layout.hpp"
#include "online/web/routes.hpp"

namespace judge::web {
namespace {

using Thread = std::vector<Clarification>;

// Each with its first message in front, by the id of its last.
std::map<Id, Thread> threads_for(const RequestContext& context) {
  std::map<Id, Id> roots;
  std::map<Id, Thread> by_root;
  for (Clarification& one : all_clarifications(context.read())) {
    if (!context.viewer.sees(one)) continue;
    const auto parent = roots.find(one.reply_to);
    const Id root = roots[one.id] = parent == roots.end() ? one.id : parent->second;
    by_root[root].push_back(std::move(one));
  }
  std::map<Id, Thread> threads;
  for (auto& [root, thread] : by_root) threads[thread.back().id].swap(thread);
  return threads;
}

Html message_of(const RequestContext& context, const Clarification& one) {
  const std::optional<Account> team =
      account_by_id(context.read(), std::max(one.sender, one.recipient));
  const std::string who = !team             ? context.say("The jury, to everyone")
                          : one.sender != 0 ? team->name
                                            : context.say("The jury, to {}", team->name);
  return html(
      "<div class='message {}'><p class='byline'><b>{}</b>{}<span>{}</span></p><p "
      "class='as-typed'>{}</p></div>",
      one.sender != 0 ? "question" : "answer", who,
      when(!one.problem.empty(), html("<span>{}</span>", problem_link(context, one.problem))),
      time_tag(context, one.time), one.text);
}

Html reply_form(const RequestContext& context, const Clarification& question) {
  return html(
      "{}<input type='hidden' name='reply_to' value='{}'>"
      "<label>{}<textarea name='text' rows='2' required></textarea></label><div class='actions'>"
      "<select name='to_all' aria-label='{}'>{}{}{}</select><button>{}</button></div></form>",
      form_start(context, "/clarifications", "stack"), question.id, context.say("Answer"),
      context.say("Recipients"), option("", context.say("To this team"), ""),
      option("quoting", context.say("To everyone, with the question"), ""),
      option("plain", context.say("To everyone, without the question"), ""), context.say("Send"));
}

Html new_message_form(const RequestContext& context, const std::string& error) {
  if (!context.viewer.account) return {};
  return html(
      "<section class='card'><h2>{}</h2>{}{}<label>{}<select name='problem'>{}</select></label>"
      "<label>{}<textarea name='text' rows='5' required>\n{}</textarea></label><div "
      "class='actions'><button>{}</button></div></form></section>",
      context.viewer.is_jury() ? context.say("Tell everyone") : context.say("Ask the jury"),
      form_start(context, "/clarifications", "stack"), alert(error), context.say("Problem"),
      problem_options(context, context.say("General"), context.form["problem"]),
      context.say("Message"), decode_text(context.form["text"]).text, context.say("Send"));
}

http::Response clarifications(const RequestContext& context, const std::string& error = "",
                              int status = 200) {
  const std::map<Id, Thread> threads = threads_for(context);
  Html list;
  for (auto entry = threads.rbegin(); entry != threads.rend(); ++entry) {
    const Thread& thread = entry->second;
    Html messages;
    for (const Clarification& one : thread) messages += message_of(context, one);
    const bool awaits_answer = context.viewer.is_jury() && thread.back().sender != 0;
    list += html("<article class='card'>{}{}</article>", messages,
                 when(awaits_answer, reply_form(context, thread.back())));
  }
  const std::string title = context.say("Clarifications");
  // A refresh would wipe out an answer that is being written.
  const Html body =
      html("{}<div class='split form-first'><div id='threads' data-refresh='{}'>{}</div>{}</div>",
           heading(title), context.viewer.is_jury() ? 0 : 15'000,
           threads.empty() ? empty_state(context.say("There are no clarifications yet.")) : list,
           new_message_form(context, error));
  const Id seen = threads.empty() ? 0 : threads.rbegin()->first;
  return page_response(context, {title, "/clarifications", body, status})
      .with("Set-Cookie",
            context.cookie_setting("seen", std::to_string(seen), std::chrono::days(30)));
}

http::Response post_message(const RequestContext& context) {
  Clarification message{.reply_to = parse_id(context.form["reply_to"]),
                        .problem = context.form["problem"],
                        .text = context.form["text"]};
  const auto question = clarification_by_id(context.read(), message.reply_to);
  if (question && context.viewer.is_jury()) {
    if (context.form["to_all"].empty()) message.recipient = question->sender;
    if (context.form["to_all"] == "quoting" && !trim(message.text).empty())
      message.text = "> " + replace_all(question->text, "\n", "\n> ") + "\n\n" + message.text;
  }
  try {
    post_clarification(context, message);
  } catch (const http::Refusal& refusal) {
    // The form on the page would tell everyone what was meant for one team.
    if (message.reply_to != 0) throw;
    return clarifications(context, context.translate(refusal.message()), refusal.status());
  }
  return http::redirect_to("/clarifications");
}

}  // namespace

Routes clarification_pages() {
  return {{"GET", "/clarifications", Access::anyone,
           [](const RequestContext& context) { return clarifications(context); }},
          {"POST", "/clarifications", Access::account, post_message}};
}

}  // namespace judge::web

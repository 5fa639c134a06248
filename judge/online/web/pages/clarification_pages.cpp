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

// The jury corrects its own word by replying to it.
bool is_corrected(const Clarification& one, const Thread& thread) {
  return one.sender == 0 && std::ranges::any_of(thread, [&](const Clarification& later) {
           return later.sender == 0 && later.reply_to == one.id;
         });
}

Html correction_form(const RequestContext& context, const Clarification& answer) {
  return html(
      "<details><summary>{0}</summary>{1}<input type='hidden' name='reply_to' value='{2}'>"
      "<label>{3}<textarea name='text' rows='2' required>\n{4}</textarea></label><div "
      "class='actions'><button>{5}</button></div></form></details>",
      context.say("Correct this"),
      form_start(context, "/clarifications", "stack", "reply " + std::to_string(answer.id)),
      answer.id, context.say("The same recipients get this in its place"), answer.text,
      context.say("Send"));
}

Html message_of(const RequestContext& context, const Clarification& one, const Thread& thread) {
  const bool is_void = is_corrected(one, thread);
  const std::optional<Account> team =
      account_by_id(context.read(), std::max(one.sender, one.recipient));
  const std::string who = !team             ? context.say("The jury, to everyone")
                          : one.sender != 0 ? team->name
                                            : context.say("The jury, to {}", team->name);
  return html(
      "<div class='message {}'><p class='byline'><b>{}</b>{}<span>{}</span></p><p "
      "class='as-typed'>{}</p>{}</div>",
      one.sender != 0 ? "question" : "answer", who,
      when(!one.problem.empty(), html("<span>{}</span>", problem_link(context, one.problem))),
      time_tag(context, one.time),
      is_void ? html("<s>{}</s> {}", one.text, context.say("(corrected below)"))
              : html("{}", one.text),
      when(context.viewer.is_jury() && one.sender == 0 && !is_void, correction_form(context, one)));
}

Html reply_form(const RequestContext& context, const Clarification& question) {
  return html(
      "{}<input type='hidden' name='reply_to' value='{}'>"
      "<label>{}<textarea name='text' rows='2' required></textarea></label><div class='actions'>"
      "<select name='to_all' aria-label='{}'>{}{}{}</select><button>{}</button></div></form>",
      form_start(context, "/clarifications", "stack", "reply " + std::to_string(question.id)),
      question.id, context.say("Answer"), context.say("Recipients"),
      option("", context.say("To this team"), ""),
      option("quoting", context.say("To everyone, with the question"), ""),
      option("plain", context.say("To everyone, without the question"), ""), context.say("Send"));
}

Html recipient_menu(const RequestContext& context) {
  if (!context.viewer.is_jury()) return {};
  const std::string& chosen = context.form["recipient"];
  Html options = option("", context.say("Everyone"), chosen);
  for (const Account& team : all_accounts(context.read())) {
    if (team.role == Role::team && team.is_enabled)
      options += option(std::to_string(team.id), team.name, chosen);
  }
  return html("<label>{}<select name='recipient'>{}</select></label>", context.say("Recipients"),
              options);
}

Html new_message_form(const RequestContext& context, const std::string& error) {
  if (!context.viewer.account) return {};
  return html(
      "<section class='card'><h2>{}</h2>{}{}{}<label id='subject' data-refresh='0'>{}<select "
      "name='problem'>{}</select></label>"
      "<label>{}<textarea name='text' rows='5' required>\n{}</textarea></label><div "
      "class='actions'><button>{}</button></div></form></section>",
      context.viewer.is_jury() ? context.say("Write to the teams") : context.say("Ask the jury"),
      form_start(context, "/clarifications", "stack", "message"), alert(error),
      recipient_menu(context), context.say("Problem"),
      problem_options(context, context.say("General"), context.form["problem"]),
      context.say("Message"), decode_text(context.form["text"]).text, context.say("Send"));
}

http::Response clarifications(const RequestContext& context, const std::string& error = "",
                              int status = 200) {
  // Before the threads, so that one that comes in between is not taken for read.
  const std::int64_t seen =
      count_answers(context.read(), context.viewer.id(), context.viewer.sees_problems());
  const std::map<Id, Thread> threads = threads_for(context);
  Html list;
  for (auto entry = threads.rbegin(); entry != threads.rend(); ++entry) {
    const Thread& thread = entry->second;
    Html messages;
    for (const Clarification& one : thread) messages += message_of(context, one, thread);
    const bool awaits_answer = context.viewer.is_jury() && thread.back().sender != 0;
    list += html("<article class='card'>{}{}</article>", messages,
                 when(awaits_answer, reply_form(context, thread.back())));
  }
  const std::string title = context.say("Clarifications");
  const Html body =
      html("{}<div class='split form-first'><div id='threads' data-refresh='0'>{}</div>{}</div>",
           heading(title),
           threads.empty() ? empty_state(context.say("There are no clarifications yet.")) : list,
           new_message_form(context, error));
  return page_response(context, {title, "/clarifications", body, status})
      .with("Set-Cookie", context.cookie_setting(seen_cookie_purpose(context), std::to_string(seen),
                                                 std::chrono::days(30)));
}

http::Response post_message(const RequestContext& context) {
  Clarification message{.recipient = parse_id(context.form["recipient"]),
                        .reply_to = parse_id(context.form["reply_to"]),
                        .problem = context.form["problem"],
                        .text = context.form["text"]};
  const auto question = clarification_by_id(context.read(), message.reply_to);
  if (question && context.viewer.is_jury()) {
    if (context.form["to_all"].empty())
      message.recipient = std::max(question->sender, question->recipient);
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

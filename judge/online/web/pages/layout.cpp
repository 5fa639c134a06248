#include "online/web/pages/layout.hpp"

#include "base/unicode.hpp"
#include "engine/statement/formulas.hpp"
#include "online/web/assets.hpp"
#include "online/web/locale.hpp"

namespace judge::web {
namespace {

std::int64_t unread_clarifications(const RequestContext& context, const Page& page) {
  if (context.viewer.is_jury()) return count_unanswered(context.read());
  if (!context.viewer.account || page.section == "/clarifications") return 0;
  const Id seen =
      parse_id(context.request.cookie(context.cookie_name(seen_cookie_purpose(context))));
  return count_answers(context.read(), context.viewer.id(), context.viewer.sees_problems()) - seen;
}

Html menu(const RequestContext& context, const Page& page) {
  Html links;
  const auto add = [&](std::string_view path, std::string_view name, const Html& extra = {}) {
    links += html("<a href='{}'{}>{}{}</a>", path,
                  when(page.section == path, html(" aria-current='page'")), name, extra);
  };
  add("/", context.say("Problems"));
  if (context.viewer.account) add("/submissions", context.say("Submissions"));
  add("/scoreboard", context.say("Scoreboard"));
  if (context.viewer.account || !context.contest().is_practice) {
    const std::int64_t unread = unread_clarifications(context, page);
    add("/clarifications", context.say("Clarifications"),
        html("<span id='unread' data-refresh='0'>{}</span>",
             when(unread > 0, html("<span class='count'>{}</span>", unread))));
  }
  if (context.viewer.is_jury()) add("/admin", context.say("Admin"));
  return html("<nav aria-label='{}'>{}</nav>", context.say("Main"), links);
}

Html contest_clock(const RequestContext& context) {
  const Contest& contest = context.contest();
  if (contest.is_practice) return {};
  const ContestState& state = context.viewer.state;
  const Instant goal = state.started ? contest.end() : contest.start;
  const Span left = goal - current_time();
  const Html face = state.ended
                        ? html("{}", context.say("Ended"))
                        : html("{} <b data-countdown='{}'>{}</b>",
                               state.started ? context.say("Time left") : context.say("Starts in"),
                               left.count(), format_clock(left));
  return html("<span id='clock' class='clock' data-refresh='0'>{}</span>", face);
}

// A form that came back refused has a page of its own to return to.
std::string address_to_return_to(const RequestContext& context) {
  const std::string& path = context.request.path;
  if (context.request.method == "GET") return own_address(context);
  if (path.starts_with("/problems/")) return path.substr(0, path.find('/', 10));
  return path == "/clarifications" ? path : "/";
}

Html personal_links(const RequestContext& context) {
  const std::string back = percent_encoded(address_to_return_to(context));
  Html links;
  for (const Locale& locale : locales()) {
    if (locale.language == context.language()) continue;
    links.add("<a href='/language/{0}?next={1}' lang='{0}'>{2}</a>", locale.language, back,
              locale.name);
  }
  if (const std::optional<Account>& account = context.viewer.account) {
    return links +=
           html("<a class='me' href='/account'>{}</a>{}<button class='link'>{}</button></form>",
                account->name, form_start(context, "/logout"), context.say("Sign out"));
  }
  links += html("<a href='/login'>{}</a>", context.say("Sign in"));
  return links +=
         when(context.contest().is_open,
              html("<a class='button small' href='/register'>{}</a>", context.say("Register")));
}

Html head_of(const RequestContext& context, const Page& page, std::string_view site_name) {
  Html head = html(
      "<meta charset='utf-8'><meta name='viewport' content='width=device-width, initial-scale=1'>"
      "<title>{} · {}</title><link rel='icon' href='{}'><link rel='stylesheet' href='{}'>",
      page.title, site_name, asset_url("icon.svg"), asset_url("site.css"));
  if (page.has_formulas && has_katex()) {
    head += html(
        "<link rel='stylesheet' href='/katex/katex.min.css'><script defer "
        "src='/katex/katex.min.js'></script>");
  }
  for (const std::string& url : page.has_editor ? editor_urls() : std::vector<std::string>()) {
    head += url.ends_with(".css") ? html("<link rel='stylesheet' href='{}'>", url)
                                  : html("<script defer src='{}'></script>", url);
  }
  if (page.is_changing) {
    // Without an address, a browser at a fragment would only scroll.
    head.add("<noscript><meta http-equiv='refresh' content='2;url={}'></noscript>",
             address_to_return_to(context));
  }
  for (const char* name : {"drafts.js", "site.js", "live.js"})
    head.add("<script defer src='{}'></script>", asset_url(name));
  return head +=
         when(page.has_editor, html("<script defer src='{}'></script>", asset_url("editor.js")));
}

}  // namespace

http::Response page_response(const RequestContext& context, const Page& page) {
  const std::string name =
      context.contest().is_practice ? context.say("Practice") : context.contest().name;
  Html document = html(
      "<!doctype html><html lang='{}'><head>{}</head><body data-address='{}' data-account='{}'>"
      "<a class='skip' href='#main'>{}</a>"
      "<header><div class='bar'><a class='brand' href='/'><img src='{}' alt='' width='24' "
      "height='24'>"
      "<span>{}</span></a>{}{}<div class='personal'>{}</div></div></header>"
      "<main id='main'>{}</main><div id='announcer' class='unseen' "
      "role='status'></div></body></html>\n",
      context.language(), head_of(context, page, name),
      page.status == 200 || !page.section.empty() ? address_to_return_to(context) : "",
      context.viewer.account ? context.cookie_name(std::to_string(context.viewer.id())) : "",
      context.say("Skip to the content"), asset_url("icon.svg"), name, menu(context, page),
      contest_clock(context), personal_links(context), page.body);
  return {.status = page.status,
          .content_type = "text/html; charset=utf-8",
          .body = std::move(document).take_text()};
}

http::Response error_page(const RequestContext& context, const http::Refusal& refusal) {
  const std::string message = context.translate(refusal.message());
  const std::string& path = context.request.path;
  const std::string& typed = context.form[context.form.has("source") ? "source" : "text"];
  const bool is_admins = context.viewer.is_jury() && path.starts_with("/admin/");
  const Html next_step =
      refusal.status() == 401
          ? html("<a class='button' href='/login?next={}'>{}</a>",
                 typed.empty() ? "" : percent_encoded(path), context.say("Sign in"))
      : is_admins ? html("<a href='/admin'>{}</a>", context.say("Admin"))
                  : html("<a href='/'>{}</a>", context.say("Back to the problems"));
  const Html body = html(
      "<section class='card narrow centred'><p class='status-code'>{}</p>"
      "<h1 class='as-typed'>{}</h1><p>{}</p></section>{}",
      refusal.status(), message, next_step,
      when(
          !typed.empty(),
          text_block(context, context.say("This was not sent. Copy it before you go on."), typed)));
  return page_response(context, {.title = message, .body = body, .status = refusal.status()});
}

std::string own_address(const RequestContext& context) {
  return context.request.path + (context.request.query.empty() ? "" : "?" + context.request.query);
}

Html heading(std::string_view title, const Html& beside) {
  return html("<div class='heading'><h1>{}</h1>{}</div>", title, beside);
}

Html alert(std::string_view message) {
  return when(!message.empty(), html("<p class='alert' role='alert'>{}</p>", message));
}

Html empty_state(std::string_view message) {
  return html("<p class='card empty'>{}</p>", message);
}

Html notice(std::string_view message) {
  return when(!message.empty(), html("<p class='notice' role='status'>{}</p>", message));
}

Html form_start(const RequestContext& context, std::string_view action, std::string_view css_class,
                std::string_view draft) {
  return html(
      "<form method='post' action='{}' class='{}' enctype='multipart/form-data'{}><input "
      "type='hidden' name='csrf' value='{}'>",
      action, css_class, when(!draft.empty(), html(" data-draft='{}'", draft)),
      context.csrf_token());
}

Html admin_menu(const RequestContext& context) {
  Html links;
  const auto add = [&](std::string_view path, const std::string& name) {
    links.add("<a class='button small{}' href='{}'>{}</a>",
              context.request.path == path ? "" : " quiet", path, name);
  };
  add("/admin", context.say("Overview"));
  add("/admin/accounts", context.say("Accounts"));
  if (!context.contest().is_practice) add("/admin/balloons", context.say("Balloons"));
  return html("<div class='filters'>{}</div>", links);
}

std::string seen_cookie_purpose(const RequestContext& context) {
  return "seen" + std::to_string(context.viewer.id());
}

Html option(std::string_view value, std::string_view label, std::string_view chosen) {
  return html("<option value='{}'{}>{}</option>", value, value == chosen ? " selected" : "", label);
}

Html problem_options(const RequestContext& context, std::string_view any, std::string_view chosen) {
  Html options = option("", any, chosen);
  if (!context.viewer.sees_problems()) return options;
  // Of those that open on use, it offers the ones that somebody has used.
  context.site.parts.problems.find(chosen);
  const auto problems = context.site.parts.problems.all();
  for (const ServedProblem& served : *problems) {
    options +=
        option(served.id, served.label + " · " + served.problem().name(context.language()), chosen);
  }
  return options;
}

Html verdict_options(const RequestContext& context, std::string_view chosen) {
  Html options = option("", context.say("Any verdict"), chosen);
  for (const Verdict verdict : kAllVerdicts)
    options += option(code_of(verdict), context.translate(title_of(verdict)), chosen);
  return options;
}

Html table(std::string_view label, std::string_view css_class, const Html& headings,
           const Html& rows) {
  return html(
      "<div class='card table' role='region' aria-label='{}' tabindex='0'><table class='{}'>"
      "<thead><tr>{}</tr></thead><tbody>{}</tbody></table></div>",
      label, css_class, headings, rows);
}

Html column(std::string_view title, std::string_view css_class) {
  return html("<th scope='col' class='{}'>{}</th>", css_class, title);
}

Html verdict_badge(const RequestContext& context, std::optional<Verdict> verdict) {
  if (!verdict) return html("<span class='badge waiting'>{}</span>", context.say("Waiting"));
  return html("<span class='badge {}'>{}</span>", code_of(*verdict),
              context.translate(title_of(*verdict)));
}

bool is_partial(const RequestContext& context, const std::optional<Summary>& summary) {
  return context.viewer.sees_partial_scores() && summary && summary->score > 0 &&
         summary->verdict != Verdict::accepted;
}

Html result_badge(const RequestContext& context, const std::optional<Summary>& summary) {
  if (!summary || !is_partial(context, summary)) return verdict_badge(context, verdict_in(summary));
  return html("<span class='badge partial'>{}</span>",
              context.say("{} points", format_points(summary->score.value_or(0))));
}

Html date_tag(Instant time) {
  const std::string text = format_instant(time);
  return html("<time class='local' datetime='{}'>{} {} UTC</time>", text, text.substr(0, 10),
              text.substr(11, 5));
}

Html time_tag(const RequestContext& context, Instant time) {
  if (context.contest().is_practice) return date_tag(time);
  return html("{}", format_clock(time - context.contest().start));
}

Html copyable_block(const RequestContext& context, std::string_view title, const Html& body) {
  return html(
      "<figure class='block'><figcaption><span>{}</span><button type='button' class='link copy' "
      "data-done='{}' hidden>{}</button></figcaption>{}</figure>",
      title, context.say("Copied"), context.say("Copy"), body);
}

Html text_block(const RequestContext& context, std::string_view title, std::string_view bytes,
                const Html& footer) {
  // A parser drops the line end that follows <pre>, so the text's own first one survives.
  return copyable_block(context, title,
                        html("<pre tabindex='0'>\n{}</pre>{}", decode_text(bytes).text, footer));
}

std::string problem_url(std::string_view id) {
  return "/problems/" + percent_encoded(id);
}

Html problem_link(const RequestContext& context, std::string_view id) {
  ProblemSet& problems = context.site.parts.problems;
  const ContestProblem* entry = context.viewer.sees_problems() ? problems.entry_of(id) : nullptr;
  if (entry == nullptr) return html("{}", id);
  return html("<a href='{}'><span class='label'>{}</span> {}</a>", problem_url(id), entry->label,
              problems.summary_of(*entry)->outline.name(std::string(context.language())));
}

Html page_links(const RequestContext& context, std::size_t page, std::size_t pages,
                std::string_view query) {
  return when(
      pages > 1,
      html("<div class='pager'>{}<span class='muted'>{} / {}</span>{}</div>",
           when(page > 1, html("<a class='button quiet' rel='prev' href='?{}page={}'>{}</a>", query,
                               page - 1, context.say("Previous"))),
           page, pages,
           when(page < pages, html("<a class='button quiet' rel='next' href='?{}page={}'>{}</a>",
                                   query, page + 1, context.say("Next")))));
}

std::string language_name(const RequestContext& context, const std::string& id) {
  // It may no longer be on offer.
  const LanguagePtr language = context.site.parts.engine.languages().find(id);
  return language ? language->name : id;
}

}  // namespace judge::web

// The frame of every page, and the parts that several pages have.
#pragma once

#include <optional>
#include <string>

#include "base/html.hpp"
#include "online/web/request_context.hpp"

namespace judge::web {

struct Page {
  std::string title;
  std::string section;  // the path of the menu's entry that it belongs to
  Html body;
  int status = 200;
  bool has_formulas = false;
  bool has_editor = false;
  bool is_changing = false;  // without scripts, it then reloads itself
};

http::Response page_response(const RequestContext& context, const Page& page);
http::Response error_page(const RequestContext& context, const http::Refusal& refusal);

// The path and the query that were asked for.
std::string own_address(const RequestContext& context);

Html heading(std::string_view title, const Html& beside = {});
// Nothing for an empty message.
Html alert(std::string_view message);
Html empty_state(std::string_view message);
Html notice(std::string_view message);
// Opens a form that a cookie authorises. The caller closes it. The browser keeps what is typed into
// one that has a `draft`, under that name.
Html form_start(const RequestContext& context, std::string_view action,
                std::string_view css_class = "", std::string_view draft = "");
// The links between the jury's pages.
Html admin_menu(const RequestContext& context);
// The cookie that says how many of the jury's messages this account has read here.
std::string seen_cookie_purpose(const RequestContext& context);
Html option(std::string_view value, std::string_view label, std::string_view chosen);
// `any` labels the choice of none.
Html problem_options(const RequestContext& context, std::string_view any, std::string_view chosen);
Html verdict_options(const RequestContext& context, std::string_view chosen);
// A table that scrolls sideways on a narrow screen.
Html table(std::string_view label, std::string_view css_class, const Html& headings,
           const Html& rows);
Html column(std::string_view title, std::string_view css_class = "");

// With none, it reads "Waiting".
Html verdict_badge(const RequestContext& context, std::optional<Verdict> verdict);
// Whether it is shown by its score, rather than as a rejection.
bool is_partial(const RequestContext& context, const std::optional<Summary>& summary);
Html result_badge(const RequestContext& context, const std::optional<Summary>& summary);
// In a contest, the time since its start; in practice, a date that a script makes local.
Html time_tag(const RequestContext& context, Instant time);
Html date_tag(Instant time);
// A title, with a button that copies the <pre> in `body`.
Html copyable_block(const RequestContext& context, std::string_view title, const Html& body);
// A program's or a test's text, under a title.
Html text_block(const RequestContext& context, std::string_view title, std::string_view bytes,
                const Html& footer = {});

std::string problem_url(std::string_view id);
// The label and the name. For a problem that is no longer served, the id alone.
Html problem_link(const RequestContext& context, std::string_view id);
std::string language_name(const RequestContext& context, const std::string& id);

// Empty for a single page. `query` goes before the page's number, and so ends with &.
Html page_links(const RequestContext& context, std::size_t page, std::size_t pages,
                std::string_view query = {});

}  // namespace judge::web

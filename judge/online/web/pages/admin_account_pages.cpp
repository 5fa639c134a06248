#include <algorithm>
#include <span>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "online/contest/names.hpp"
#include "online/web/actions.hpp"
#include "online/web/pages/layout.hpp"
#include "online/web/routes.hpp"

namespace judge::web {
namespace {

constexpr std::size_t kAccountsPerPage = 100;

std::string role_title(const RequestContext& context, Role role) {
  if (role == Role::team) return context.say("Team");
  return role == Role::judge ? context.say("Judge") : context.say("Admin");
}

Html account_row(const RequestContext& context, const Account& account) {
  const Html button = html(
      "{}<input type='hidden' name='account' value='{}'><button class='quiet small' "
      "name='enabled' value='{}'>{}</button></form>",
      form_start(context, "/admin/accounts/enable"), account.id, account.is_enabled ? "" : "yes",
      account.is_enabled ? context.say("Disable") : context.say("Enable"));
  return html(
      "<tr><th scope='row' class='name'><a href='/submissions?team={}'>{}</a></th><td "
      "class='name'>{}{}</td><td>{}</td><td class='wide name'>{}</td><td>{}</td></tr>",
      account.id, account.username, account.name,
      when(!account.is_enabled, html(" <span class='badge JE'>{}</span>", context.say("Disabled"))),
      role_title(context, account.role), account.organization,
      when(context.viewer.is_admin() && account.id != context.viewer.id(), button));
}

Html account_table(const RequestContext& context) {
  std::vector<Account> accounts = all_accounts(context.read());
  if (const std::string search = folded(context.query["q"]); !search.empty()) {
    std::erase_if(accounts, [&](const Account& one) {
      return !contains(folded(one.username + '\n' + one.name + '\n' + one.organization), search);
    });
  }
  if (accounts.empty()) return empty_state(context.say("No account matches."));
  const std::size_t pages = (accounts.size() + kAccountsPerPage - 1) / kAccountsPerPage;
  const std::size_t page = std::clamp<std::size_t>(parse_id(context.query["page"]), 1, pages);
  const auto rest = std::span(accounts).subspan((page - 1) * kAccountsPerPage);
  Html rows;
  for (const Account& account : rest.first(std::min(rest.size(), kAccountsPerPage)))
    rows += account_row(context, account);
  return html(
      "{}{}",
      table(context.say("Accounts"), "",
            html("{}{}{}{}<td></td>", column(context.say("Username")), column(context.say("Name")),
                 column(context.say("Role")), column(context.say("Organisation"), "wide")),
            rows),
      page_links(context, page, pages, "q=" + percent_encoded(context.query["q"]) + '&'));
}

Html account_forms(const RequestContext& context, const std::string& error) {
  const auto field = [&](const std::string& label, const char* name, const char* more = "") {
    return html("<label>{}<input name='{}' value='{}' autocomplete='off' {}></label>", label, name,
                context.form[name], more);
  };
  const auto password = [&](const std::string& label) {
    return html(
        "<label>{}<input type='password' name='password' autocomplete='new-password' "
        "minlength='8' required></label>",
        label);
  };
  Html roles;
  for (const Role role : {Role::team, Role::judge, Role::admin})
    roles += option(name_of(role), role_title(context, role), context.form["role"]);
  const Html adding = html(
      "<section class='card'><h2>{0}</h2>{1}{2}{3}{4}{5}{6}{7}<label>{8}<select name='role'>{9}"
      "</select></label><div class='actions'><button>{0}</button></div></form></section>",
      context.say("Add an account"), form_start(context, "/admin/accounts", "stack"), alert(error),
      field(context.say("Username"), "username", "required"), field(context.say("Name"), "name"),
      password(context.say("Password")), field(context.say("Organisation"), "organization"),
      field(context.say("Seat"), "seat"), context.say("Role"), roles);
  return html(
      "<div class='pair'>{0}<section class='card'><h2>{1}</h2>{2}{3}{4}<div class='actions'>"
      "<button>{1}</button></div></form></section></div>",
      adding, context.say("Set a password"), form_start(context, "/admin/password", "stack"),
      field(context.say("Username"), "username", "required"),
      password(context.say("New password")));
}

http::Response accounts_page(const RequestContext& context, const std::string& error = "",
                             int status = 200) {
  const std::string title = context.say("Accounts");
  const Html body = html(
      "{0}{1}<form class='filters spaced' role='search' action='/admin/accounts'><input "
      "type='search' "
      "name='q' value='{2}' maxlength='100' aria-label='{3}'><button "
      "class='quiet'>{3}</button></form>"
      "<div id='accounts' data-refresh='0'>{4}</div>{5}",
      heading(title, admin_menu(context)),
      when(context.query.has("done"), notice(context.say("Done."))), context.query["q"],
      context.say("Search"), account_table(context),
      when(context.viewer.is_admin(), account_forms(context, error)));
  return page_response(context, {title, "/admin", body, status});
}

http::Response post_account(const RequestContext& context) {
  try {
    context.site.require_updates_open();
    create_account(context, {.role = role_named(context.form["role"]).value_or(Role::team),
                             .organization = printable_line(trim(context.form["organization"])),
                             .seat = printable_line(trim(context.form["seat"]))});
  } catch (const http::Refusal& refusal) {
    return accounts_page(context, context.translate(refusal.message()), refusal.status());
  }
  return http::redirect_to("/admin/accounts?done");
}

http::Response post_enabled(const RequestContext& context) {
  context.site.require_updates_open();
  const auto account = account_by_id(context.read(), parse_id(context.form["account"]));
  if (!account) throw http::Refusal(400, msg("There is no such team."));
  if (account->id == context.viewer.id())
    throw http::Refusal(409, msg("You cannot disable your own account."));
  context.site.set_account_enabled(*account, !context.form["enabled"].empty());
  return http::redirect_to("/admin/accounts?done");
}

http::Response post_password(const RequestContext& context) {
  const auto account = account_by_username(context.read(), trim(context.form["username"]));
  if (!account) throw http::Refusal(400, msg("No account has that username."));
  replace_password(context, account->id);
  return http::redirect_to("/admin/accounts?done");
}

}  // namespace

Routes admin_account_pages() {
  return {{"GET", "/admin/accounts", Access::jury,
           [](const RequestContext& context) { return accounts_page(context); }},
          {"POST", "/admin/accounts", Access::admin, post_account},
          {"POST", "/admin/accounts/enable", Access::admin, post_enabled},
          {"POST", "/admin/password", Access::admin, post_password}};
}

}  // namespace judge::web

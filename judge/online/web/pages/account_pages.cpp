#include <algorithm>

#include "base/text.hpp"
#include "online/contest/secrets.hpp"
#include "online/web/actions.hpp"
#include "online/web/pages/layout.hpp"
#include "online/web/routes.hpp"

namespace judge::web {
namespace {

using http::Refusal;

constexpr std::chrono::days kSessionLife(14);

// Where to go afterwards, if that is on this site.
std::string next_address(const RequestContext& context) {
  const std::string& next = context.form.has("next") ? context.form["next"] : context.query["next"];
  const bool is_plain =
      std::ranges::all_of(next, [](char c) { return c > ' ' && c < 0x7f && c != '\\'; });
  return is_plain && next.starts_with('/') && !next.starts_with("//") ? next : "/";
}

http::Response sign_in(const RequestContext& context, Id account, const std::string& destination) {
  const std::string token = random_token();
  Store::Transaction transaction = context.site.parts.store.write();
  if (!context.session.empty()) remove_session(transaction, context.session);
  add_session(transaction, token, account, current_time() + kSessionLife);
  transaction.commit();
  return http::redirect_to(destination)
      .with("Set-Cookie", context.cookie_setting("session", token, kSessionLife));
}

Html username_field(const RequestContext& context) {
  return html(
      "<label>{}<input name='username' value='{}' autocomplete='username' autocapitalize='off' "
      "spellcheck='false' required autofocus></label>",
      context.say("Username"), context.form["username"]);
}

Html new_password_field(const RequestContext& context, const std::string& label) {
  return html(
      "<label>{}<input type='password' name='password' autocomplete='new-password' minlength='8' "
      "required><small>{}</small></label>",
      label, context.say("At least 8 characters."));
}

// The three forms that come before a session.
struct LoginForm {
  std::string title;
  Html fields;
  Html footer;
};

http::Response login_form_page(const RequestContext& context, const LoginForm& login_form,
                               const Refusal* refusal) {
  const Html body = html(
      "<section class='card narrow'><h1>{0}</h1><form method='post' action='{1}' class='stack'>{2}"
      "<input type='hidden' name='next' value='{3}'>{4}<button>{0}</button></form>{5}</section>",
      login_form.title, context.request.path,
      alert(refusal != nullptr ? context.translate(refusal->message()) : ""), next_address(context),
      login_form.fields, login_form.footer);
  return page_response(context, {.title = login_form.title,
                                 .body = body,
                                 .status = refusal != nullptr ? refusal->status() : 200});
}

// Shows the form. When it was posted, it first tries `act`, and shows the form only if that
// refuses.
http::Response show_or_submit(const RequestContext& context, const LoginForm& login_form,
                              const std::function<Id()>& act) {
  if (context.request.method == "GET") return login_form_page(context, login_form, nullptr);
  try {
    return sign_in(context, act(), next_address(context));
  } catch (const Refusal& refusal) {
    return login_form_page(context, login_form, &refusal);
  }
}

Html alternative_link(const RequestContext& context, const std::string& question,
                      std::string_view path, const std::string& name) {
  return html("<p class='muted'>{} <a href='{}?next={}'>{}</a></p>", question, path,
              percent_encoded(next_address(context)), name);
}

http::Response login(const RequestContext& context) {
  const LoginForm login_form{
      context.say("Sign in"),
      html("{}<label>{}<input type='password' name='password' autocomplete='current-password' "
           "required></label>",
           username_field(context), context.say("Password")),
      when(context.contest().is_open, alternative_link(context, context.say("New here?"),
                                                       "/register", context.say("Register")))};
  return show_or_submit(context, login_form, [&] {
    const auto account =
        context.site.authenticator.check(std::string(trim(context.form["username"])),
                                         context.form["password"], context.request.address);
    if (!account) throw Refusal(401, msg("The username or the password is wrong."));
    return account->id;
  });
}

Html new_account_fields(const RequestContext& context) {
  return html(
      "{}<label>{}<input name='name' value='{}' autocomplete='nickname' "
      "maxlength='100'><small>{}</small></label>{}",
      username_field(context), context.say("Name"), context.form["name"],
      context.say("Shown on the scoreboard. Leave it empty to show the username."),
      new_password_field(context, context.say("Password")));
}

http::Response register_team(const RequestContext& context) {
  if (!context.contest().is_open || context.viewer.state.ended)
    throw Refusal(403, msg("Registration is closed. The organisers hand out the accounts."));
  const LoginForm login_form{
      context.say("Register"), new_account_fields(context),
      alternative_link(context, context.say("Have an account?"), "/login", context.say("Sign in"))};
  return show_or_submit(context, login_form, [&] { return create_account(context, {}); });
}

http::Response set_up_admin(const RequestContext& context) {
  const std::string& token = context.parameters[0];
  const Message spent =
      msg("This link is wrong, or has been used. judge serve --new-admin prints a new one.");
  if (!context.site.authenticator.is_admin_token(token)) throw Refusal(404, spent);
  return show_or_submit(
      context, {context.say("Create the admin"), new_account_fields(context)}, [&] {
        Id id = 0;
        if (!context.site.authenticator.spend_admin_token(
                token, [&] { id = create_account(context, {.role = Role::admin}); }))
          throw Refusal(404, spent);
        return id;
      });
}

http::Response logout(const RequestContext& context) {
  Store::Transaction transaction = context.site.parts.store.write();
  remove_session(transaction, context.session);
  transaction.commit();
  return http::redirect_to("/").with("Set-Cookie", context.cookie_setting("session", "", {}));
}

// Those that the organisers hand out are theirs to change.
bool may_change_password(const RequestContext& context) {
  return context.contest().is_open || context.viewer.is_jury();
}

http::Response account_page(const RequestContext& context, const std::string& error = "",
                            int status = 200) {
  const Account& account = context.account();
  const Html form = html(
      "<h2>{0}</h2>{1}{2}{3}<label>{4}<input type='password' name='old_password' "
      "autocomplete='current-password' required></label>{5}<button>{0}</button></form>",
      context.say("Change the password"), form_start(context, "/account", "stack"), alert(error),
      when(context.query.has("changed"),
           html("<p class='notice' role='status'>{}</p>", context.say("The password is changed."))),
      context.say("Current password"), new_password_field(context, context.say("New password")));
  const Html body =
      html("<section class='card narrow'><h1>{}</h1><p class='muted'>{}: {}</p>{}</section>",
           account.name, context.say("Username"), account.username,
           when(may_change_password(context), form));
  return page_response(context, {.title = account.name, .body = body, .status = status});
}

http::Response change_password(const RequestContext& context) {
  if (!may_change_password(context)) throw Refusal(403, msg("Your account may not do this."));
  try {
    Authenticator& authenticator = context.site.authenticator;
    if (!authenticator.check(context.account().username, context.form["old_password"],
                             context.request.address))
      throw Refusal(403, msg("The current password is wrong."));
    replace_password(context, context.account().id);
  } catch (const Refusal& refusal) {
    return account_page(context, context.translate(refusal.message()), refusal.status());
  }
  return sign_in(context, context.account().id, "/account?changed");
}

http::Response choose_language(const RequestContext& context) {
  if (!is_one_of(context.parameters[0], Translations::languages())) refuse_as_unknown();
  return http::redirect_to(next_address(context))
      .with("Set-Cookie",
            context.cookie_setting("language", context.parameters[0], std::chrono::days(365)));
}

}  // namespace

Routes account_pages() {
  using enum Access;
  return {{"GET", "/login", anyone, login},
          {"POST", "/login", anyone, login},
          {"GET", "/register", anyone, register_team},
          {"POST", "/register", anyone, register_team},
          {"GET", "/setup/*", anyone, set_up_admin},
          {"POST", "/setup/*", anyone, set_up_admin},
          {"POST", "/logout", account, logout},
          {"GET", "/account", account,
           [](const RequestContext& context) { return account_page(context); }},
          {"POST", "/account", account, change_password},
          {"GET", "/language/*", anyone, choose_language}};
}

}  // namespace judge::web

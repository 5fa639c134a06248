#include <algorithm>

#include "base/text.hpp"
#include "contest/names.hpp"
#include "contest/secrets.hpp"
#include "web/actions.hpp"
#include "web/layout.hpp"
#include "web/routes.hpp"

namespace judge::web {
namespace {

using http::Refusal;

constexpr std::chrono::days kSessionLife(14);

// Where to go afterwards, if that is on this site.
std::string next_address(const Visit& visit) {
  const std::string& next = visit.form.has("next") ? visit.form["next"] : visit.query["next"];
  const bool is_plain =
      std::ranges::all_of(next, [](char c) { return c > ' ' && c < 0x7f && c != '\\'; });
  return is_plain && next.starts_with('/') && !next.starts_with("//") ? next : "/";
}

http::Response sign_in(const Visit& visit, Id account, const std::string& destination) {
  const std::string token = random_token();
  Store::Transaction transaction = visit.site.parts.store.write();
  if (!visit.session.empty()) remove_session(transaction, visit.session);
  add_session(transaction, token, account, current_time() + kSessionLife);
  transaction.commit();
  return http::redirect_to(destination)
      .with("Set-Cookie", visit.cookie_setting("session", token, kSessionLife));
}

Html username_field(const Visit& visit) {
  return html(
      "<label>{}<input name='username' value='{}' autocomplete='username' autocapitalize='off' "
      "spellcheck='false' required autofocus></label>",
      visit.say("Username"), visit.form["username"]);
}

Html new_password_field(const Visit& visit, const std::string& label) {
  return html(
      "<label>{}<input type='password' name='password' autocomplete='new-password' minlength='8' "
      "required><small>{}</small></label>",
      label, visit.say("At least 8 characters."));
}

// The three forms that come before a session.
struct Doorway {
  std::string title;
  Html fields;
  Html footer;
};

http::Response doorway_page(const Visit& visit, const Doorway& doorway, const Refusal* refusal) {
  const Html body = html(
      "<section class='card narrow'><h1>{0}</h1><form method='post' action='{1}' class='stack'>{2}"
      "<input type='hidden' name='next' value='{3}'>{4}<button>{0}</button></form>{5}</section>",
      doorway.title, visit.request.path,
      alert(refusal != nullptr ? visit.say(refusal->what()) : ""), next_address(visit),
      doorway.fields, doorway.footer);
  return page_response(visit, {.title = doorway.title,
                               .body = body,
                               .status = refusal != nullptr ? refusal->status() : 200});
}

// Shows the form. When it was posted, it first tries `act`, and shows the form only if that
// refuses.
http::Response pass_through(const Visit& visit, const Doorway& doorway,
                            const std::function<Id()>& act) {
  if (visit.request.method == "GET") return doorway_page(visit, doorway, nullptr);
  try {
    return sign_in(visit, act(), next_address(visit));
  } catch (const Refusal& refusal) {
    return doorway_page(visit, doorway, &refusal);
  }
}

Html other_way(const Visit& visit, const std::string& question, std::string_view path,
               const std::string& name) {
  return html("<p class='muted'>{} <a href='{}?next={}'>{}</a></p>", question, path,
              http::percent_encoded(next_address(visit)), name);
}

http::Response login(const Visit& visit) {
  const Doorway doorway{
      visit.say("Sign in"),
      html("{}<label>{}<input type='password' name='password' autocomplete='current-password' "
           "required></label>",
           username_field(visit), visit.say("Password")),
      when(visit.contest().is_open,
           other_way(visit, visit.say("New here?"), "/register", visit.say("Register")))};
  return pass_through(visit, doorway, [&] {
    const auto account = visit.site.gate.check(std::string(trim(visit.form["username"])),
                                               visit.form["password"], visit.request.address);
    if (!account) throw Refusal(401, "The username or the password is wrong.");
    return account->id;
  });
}

Html new_account_fields(const Visit& visit) {
  return html(
      "{}<label>{}<input name='name' value='{}' autocomplete='nickname' "
      "maxlength='100'><small>{}</small></label>{}",
      username_field(visit), visit.say("Name"), visit.form["name"],
      visit.say("Shown on the scoreboard. Leave it empty to show the username."),
      new_password_field(visit, visit.say("Password")));
}

Id create_account(const Visit& visit, Role role) {
  Account account{.username = std::string(trim(visit.form["username"])),
                  .name = std::string(trim(visit.form["name"])),
                  .role = role};
  if (account.name.empty()) account.name = account.username;
  for (const std::string& fault :
       {fault_of_username(account.username), fault_of_display_name(account.name)}) {
    if (!fault.empty()) throw Refusal(400, fault);
  }
  account.password_hash =
      visit.site.gate.hash_new_password(visit.form["password"], visit.request.address);
  Store::Transaction transaction = visit.site.parts.store.write();
  account.id = add_account(transaction, account);
  if (account.id == 0) throw Refusal(409, "That username is taken. Choose another.");
  transaction.commit();
  if (is_ranked(account, visit.contest()))
    visit.site.parts.standings.add_team(account.id, account.name);
  return account.id;
}

http::Response register_team(const Visit& visit) {
  if (!visit.contest().is_open || visit.viewer.state.ended)
    throw Refusal(403, "Registration is closed. The organisers hand out the accounts.");
  const Doorway doorway{
      visit.say("Register"), new_account_fields(visit),
      other_way(visit, visit.say("Have an account?"), "/login", visit.say("Sign in"))};
  return pass_through(visit, doorway, [&] { return create_account(visit, Role::team); });
}

http::Response set_up_admin(const Visit& visit) {
  const std::string& token = visit.parameters[0];
  const char* spent =
      "This link is wrong, or has been used. judge serve --new-admin prints a new one.";
  if (!visit.site.gate.is_admin_token(token)) throw Refusal(404, spent);
  return pass_through(visit, {visit.say("Create the admin"), new_account_fields(visit)}, [&] {
    Id id = 0;
    if (!visit.site.gate.spend_admin_token(token, [&] { id = create_account(visit, Role::admin); }))
      throw Refusal(404, spent);
    return id;
  });
}

http::Response logout(const Visit& visit) {
  Store::Transaction transaction = visit.site.parts.store.write();
  remove_session(transaction, visit.session);
  transaction.commit();
  return http::redirect_to("/").with("Set-Cookie", visit.cookie_setting("session", "", {}));
}

// Those that the organisers hand out are theirs to change.
bool may_change_password(const Visit& visit) {
  return visit.contest().is_open || visit.viewer.is_jury();
}

http::Response account_page(const Visit& visit, const std::string& error = "", int status = 200) {
  const Account& account = visit.account();
  const Html form = html(
      "<h2>{0}</h2>{1}{2}{3}<label>{4}<input type='password' name='old_password' "
      "autocomplete='current-password' required></label>{5}<button>{0}</button></form>",
      visit.say("Change the password"), form_start(visit, "/account", "stack"), alert(error),
      when(visit.query.has("changed"),
           html("<p class='notice' role='status'>{}</p>", visit.say("The password is changed."))),
      visit.say("Current password"), new_password_field(visit, visit.say("New password")));
  const Html body =
      html("<section class='card narrow'><h1>{}</h1><p class='muted'>{}: {}</p>{}</section>",
           account.name, visit.say("Username"), account.username,
           when(may_change_password(visit), form));
  return page_response(visit, {.title = account.name, .body = body, .status = status});
}

http::Response change_password(const Visit& visit) {
  if (!may_change_password(visit)) throw Refusal(403, "Your account may not do this.");
  try {
    Gate& gate = visit.site.gate;
    if (!gate.check(visit.account().username, visit.form["old_password"], visit.request.address))
      throw Refusal(403, "The current password is wrong.");
    replace_password(visit, visit.account().id);
  } catch (const Refusal& refusal) {
    return account_page(visit, visit.say(refusal.what()), refusal.status());
  }
  return sign_in(visit, visit.account().id, "/account?changed");
}

http::Response choose_language(const Visit& visit) {
  if (!is_one_of(visit.parameters[0], {"en", "ko"})) refuse_as_unknown();
  return http::redirect_to(next_address(visit))
      .with("Set-Cookie",
            visit.cookie_setting("language", visit.parameters[0], std::chrono::days(365)));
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
          {"GET", "/account", account, [](const Visit& visit) { return account_page(visit); }},
          {"POST", "/account", account, change_password},
          {"GET", "/language/*", anyone, choose_language}};
}

}  // namespace judge::web

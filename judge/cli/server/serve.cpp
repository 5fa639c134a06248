#include <fmt/format.h>

#include <algorithm>

#include "base/installation.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/server/commands.hpp"
#include "cli/server/data_folder.hpp"
#include "engine/toolchain/toolchain.hpp"
#include "online/http/server.hpp"
#include "online/queue/continuity.hpp"
#include "online/queue/log.hpp"
#include "online/web/routes.hpp"
#include "online/worker/own_workers.hpp"
#include "result/common.hpp"

namespace judge::server {
namespace {

constexpr std::int64_t kSubmissionsAMinute = 20;

// With a broker, the named ones need only be on the workers.
std::vector<LanguagePtr> languages_to_offer(const Invocation& call, const Contest& contest,
                                            bool has_broker) {
  const Languages& languages = call.engine.languages();
  const std::vector<std::string> named =
      call.arguments.has("--languages")
          ? split_words(replace_all(call.arguments.text("--languages"), ",", " "))
          : contest.languages;
  std::vector<LanguagePtr> offered;
  for (const LanguagePtr& language : languages.all()) {
    const bool is_named = std::ranges::any_of(
        named, [&](const std::string& id) { return languages.by_id(id) == language; });
    if (!named.empty() && !is_named) continue;
    try {
      if (!is_named || !has_broker) find_toolchain(*language, call.engine.sandbox());
      offered.push_back(language);
    } catch (const MissingTool&) {
      if (is_named) throw;
    }
  }
  if (offered.empty())
    throw SystemError("", msg("no language is installed"),
                      msg("judge doctor says how to get some"));
  return offered;
}

// Its ids mean the problems of the workspace that it is in, wherever the server is started.
Contest contest_in(const fs::path& file, const Invocation& call) {
  const Catalogue& here = call.engine.catalogue();
  if (file.empty()) return practice_of(here);
  const Catalogue there({}, resolved(file).parent_path(), shared_data_folder());
  const bool is_elsewhere = !there.own().empty() && there.workspace() != here.workspace();
  return read_contest(file, is_elsewhere && !call.arguments.has("--root") ? there : here);
}

struct Greeting {
  std::string url, admin_link;
  fs::path data;
  std::optional<std::string> isolation;  // none with a broker
  bool is_loopback = true;
};

std::string format_greeting(const Greeting& greeting, const web::Site& site) {
  const Style style = Style::of_stdout();
  const Contest& contest = site.parts.contest;
  std::string text = fmt::format("{} is at {}\n", style.bold(printable_line(contest.name)),
                                 style.accent(greeting.url));
  const auto add = [&](std::string_view name, const std::string& value) {
    text += fmt::format("  {} {}\n", style.dim(fmt::format("{:<10}", name)),
                        printable_line(value, 4096));
  };
  if (!contest.is_practice) {
    add("runs",
        fmt::format("from {} for {}", format_instant(contest.start), format_clock(contest.length)));
    add("freeze",
        contest.freeze_time() ? format_clock(contest.freeze) + " before the end" : "none");
    add("teams", std::to_string(site.parts.standings.team_count()));
  }
  add("problems", std::to_string(contest.problems.size()));
  std::vector<std::string> ids;
  for (const LanguagePtr& language : site.parts.languages) ids.push_back(language->id);
  add("languages", join(ids, ", "));
  add("judging", greeting.isolation ? fmt::format("{} at once, in the {} sandbox",
                                                  site.parts.engine.jobs(), *greeting.isolation)
                                    : "by judge worker, with the token in " +
                                          display_path(greeting.data / "worker-token"));
  add("data", greeting.data);
  add("reach", greeting.is_loopback
                   ? "this machine only; --listen 0.0.0.0" +
                         greeting.url.substr(greeting.url.rfind(':')) + " lets others in"
                   : "the network, without encryption; docs/operating.md shows TLS");
  if (!greeting.admin_link.empty())
    text += fmt::format("\nOpen this link to create the admin. It works once.\n  {}\n",
                        style.accent(greeting.admin_link));
  return text;
}

Json greeting_json(const Greeting& greeting, const Contest& contest) {
  return Json::object({{"url", greeting.url},
                       {"admin_link", text_or_null(greeting.admin_link)},
                       {"contest", contest.id},
                       {"data", greeting.data.native()},
                       {"isolation", greeting.isolation}});
}

}  // namespace

ExitCode serve(const Invocation& call) {
  Engine& engine = call.engine;
  const Arguments& arguments = call.arguments;
  const auto rate = arguments.integer("--submission-rate", 1, 1'000'000, "a whole number")
                        .value_or(kSubmissionsAMinute);
  const std::string broker_url = option_or_variable(call, "--nats", "JUDGE_NATS_URL");
  const fs::path file = contest_file_of(call);
  Contest contest = contest_in(file, call);
  const std::vector<ListedAccount> listed =
      contest.accounts_file.empty()
          ? std::vector<ListedAccount>()
          : parse_accounts(read_file(contest.accounts_file), display_path(contest.accounts_file));
  if (broker_url.empty()) require_isolation_for_others(engine, !contest.is_practice);
  std::vector<LanguagePtr> languages = languages_to_offer(call, contest, !broker_url.empty());

  const fs::path data = data_folder_of(call, contest.id);
  const UniqueFd claim = claim_data_folder(data);
  http::Server server(arguments.has("--listen") ? arguments.text("--listen") : "127.0.0.1:8080");
  engine.sandbox().hide(data);
  if (!contest.accounts_file.empty())
    engine.sandbox().hide(resolved(contest.accounts_file).parent_path());
  Store store(data / kDatabaseName);
  const std::string instance = bind_to_contest(store, contest, data);
  if (!listed.empty()) import_accounts(store, listed);
  Snapshots snapshots(data / "snapshots");
  ProblemSet problems(engine, contest, snapshots);
  compare_with_last_start(store, contest, problems);
  for (const std::string& warning : contest.warnings) log_line("warning: " + warning);

  Standings standings(contest);
  for (const Account& account : all_accounts(store.read())) {
    if (web::is_ranked(account, contest)) standings.add_team(account.id, account.name);
  }
  Dispatcher dispatcher(store, problems, standings);
  const auto broker =
      broker_url.empty() ? nullptr : std::make_unique<BrokerFeed>(broker_url, instance, dispatcher);
  web::Site site({engine, contest, store, snapshots, problems, standings, dispatcher, broker.get(),
                  std::move(languages), instance, worker_token_in(data),
                  static_cast<std::size_t>(rate)});

  Greeting greeting{.url = server.url(), .data = data, .is_loopback = server.is_loopback()};
  if (!broker) greeting.isolation = name_of(engine.sandbox().level());
  if (arguments.has("--new-admin") || !has_admin(store.read()))
    greeting.admin_link = greeting.url + "/setup/" + site.authenticator.issue_admin_token();
  print_out(call.json ? greeting_json(greeting, contest).dump() : format_greeting(greeting, site));

  const auto workers =
      broker ? nullptr : std::make_unique<OwnWorkers>(engine, snapshots, dispatcher);
  server.start({[&](const http::Request& request) { return web::answer(site, request); },
                [&](const http::Request& request, const http::Refusal& refusal) {
                  return web::refuse(site, request, refusal);
                },
                web::only_computes});
  wait_until_told_to_stop();
  server.stop();
  return ExitCode::passed;
}

}  // namespace judge::server

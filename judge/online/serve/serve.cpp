#include "online/serve/serve.hpp"

#include <algorithm>
#include <vector>

#include "base/http/server.hpp"
#include "base/unicode.hpp"
#include "base/whole_file.hpp"
#include "engine/toolchain/toolchain.hpp"
#include "online/queue/log.hpp"
#include "online/queue/problem_watch.hpp"
#include "online/serve/continuity.hpp"
#include "online/serve/data_folder.hpp"
#include "online/web/routes.hpp"
#include "online/worker/own_workers.hpp"

namespace judge::server {
namespace {

// With a broker, the named ones need only be on the workers.
std::vector<LanguagePtr> languages_to_offer(Engine& engine, const std::vector<std::string>& named,
                                            bool has_broker) {
  const Languages& languages = engine.languages();
  std::vector<LanguagePtr> offered;
  for (const LanguagePtr& language : languages.all()) {
    const bool is_named = std::ranges::any_of(
        named, [&](const std::string& id) { return languages.by_id(id) == language; });
    if (!named.empty() && !is_named) continue;
    try {
      if (!is_named || !has_broker) find_toolchain(*language, engine.sandbox());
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

std::vector<ListedAccount> listed_accounts(Contest& contest) {
  if (contest.accounts_file.empty()) return {};
  return parse_accounts(read_whole_file(contest.accounts_file, 16 * kMiB),
                        display_path(contest.accounts_file), &contest.warnings);
}

Greeting greeting_of(web::Site& site, const http::Server& server, const ServeOptions& options) {
  const web::Site::Parts& parts = site.parts;
  Greeting greeting{parts.contest,
                    server.url(),
                    server.is_loopback(),
                    options.data,
                    parts.standings.team_count(),
                    parts.engine.jobs()};
  for (const LanguagePtr& language : parts.languages) greeting.languages.push_back(language->id);
  if (parts.broker == nullptr) greeting.isolation = name_of(parts.engine.sandbox().level());
  if (options.wants_new_admin || !has_admin(parts.store.read()))
    greeting.admin_link = greeting.url + "/setup/" + site.authenticator.issue_admin_token();
  return greeting;
}

}  // namespace

void serve_contest(Engine& engine, Contest contest, const ServeOptions& options,
                   const std::function<void(const Greeting&)>& on_ready) {
  fallback_encoding();  // so that a wrong JUDGE_ENCODING fails now, and not a request
  const bool has_broker = !options.broker_url.empty();
  const std::vector<ListedAccount> listed = listed_accounts(contest);
  if (!has_broker) require_isolation_for_others(engine, !contest.is_practice);
  std::vector<LanguagePtr> languages = languages_to_offer(engine, contest.languages, has_broker);

  const UniqueFd lock = lock_data_folder(options.data);
  http::Server server(options.address);
  engine.sandbox().hide(options.data);
  if (!contest.accounts_file.empty())
    engine.sandbox().hide(resolved(contest.accounts_file).parent_path());

  Store store(options.data / kDatabaseName);
  const std::string instance = bind_to_contest(store, contest, options.data);
  if (!listed.empty()) import_accounts(store, listed);
  Snapshots snapshots(options.data / "snapshots");
  PreparedSnapshots prepared(engine, snapshots);
  ProblemSet problems(engine, contest, snapshots, prepared, has_broker);
  compare_with_last_start(store, contest, problems);
  std::ranges::for_each(contest.warnings, log_warning);

  Standings standings(contest);
  for (const Account& account : all_accounts(store.read())) {
    if (web::is_ranked(account, contest)) standings.add_team(account.id, account.name);
  }
  const auto version_of = [&](const std::string& id) -> std::optional<ProblemVersion> {
    const auto served = problems.find(id);
    if (!served) return std::nullopt;
    return ProblemVersion{served->hash, served->problem().limits.time};
  };
  Dispatcher dispatcher(store, version_of, standings);
  Errands errands(store, dispatcher);
  const auto broker =
      has_broker ? std::make_unique<BrokerFeed>(options.broker_url, instance, dispatcher) : nullptr;
  web::Site site({engine, contest, store, snapshots, problems, standings, dispatcher, errands,
                  broker.get(), std::move(languages), instance, worker_token_in(options.data),
                  options.submissions_per_minute});
  const ProblemWatch watch(problems, dispatcher);
  on_ready(greeting_of(site, server, options));

  const auto workers =
      has_broker ? nullptr : std::make_unique<OwnWorkers>(engine, prepared, dispatcher, errands);
  server.start({[&](const http::Request& request) { return web::answer(site, request); },
                [&](const http::Request& request, const http::Refusal& refusal) {
                  return web::refuse(site, request, refusal);
                },
                web::is_cpu_bound});
  wait_for_stop_signal();
  server.stop();
}

}  // namespace judge::server

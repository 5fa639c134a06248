#include "online/worker/remote_worker.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <array>

#include "base/interrupt.hpp"
#include "base/scope_exit.hpp"
#include "engine/toolchain/toolchain.hpp"
#include "online/queue/disk_space.hpp"
#include "online/queue/log.hpp"
#include "online/worker/errand_runner.hpp"

namespace judge {
namespace {

using namespace std::chrono_literals;

std::string own_name() {
  std::array<char, 256> host{};
  ::gethostname(host.data(), host.size() - 1);
  return fmt::format("{}:{}", host.data(), ::getpid());
}

void require_language(Engine& engine, const std::string& id) {
  try {
    find_toolchain(*engine.languages().by_id(id), engine.sandbox());
  } catch (const MissingTool& error) {
    throw UserError("", msg("the server offers {}, but here {}", id, error.cause()),
                    msg("{}; or leave it out of the server's --languages", error.fix()));
  }
}

// Repeats the call until the other side is there.
auto with_retries(const auto& call) {
  for (bool has_logged = false;; has_logged = true) {
    try {
      return call();
    } catch (const SystemError& error) {
      if (!has_logged) log_line(std::string("waiting for ") + error.what());
      pause_for(500ms);
    }
  }
}

// A server that is stopping, or a proxy without one behind it, may do better later.
http::Reply checked(http::Reply reply, const http::Client& server) {
  if (reply.succeeded()) return reply;
  if (reply.status >= 500 || reply.status == 408 || reply.status == 429) {
    throw http::Unreachable(server.url(), reply.error());
  }
  throw UserError(server.url(), reply.error(),
                  reply.status == 401
                      ? msg("give the token from worker-token in the server's data folder")
                      : msg("give the address of a judge serve that runs with --nats"));
}

}  // namespace

RemoteWorker::RemoteWorker(Engine& engine, Snapshots& snapshots, Addresses addresses)
    : engine_(engine),
      addresses_(std::move(addresses)),
      name_(own_name()),
      snapshots_(snapshots),
      problems_(engine, snapshots),
      job_runner_(engine, problems_) {
  require_isolation_for_others(engine, false);
  http::Client server = new_client();
  const http::Reply reply =
      with_retries([&] { return checked(server.get("/worker/contest"), server); });
  const Json contest = Json::parse(reply.body);
  if (contest["protocol"].integer() != kWorkerProtocol) {
    throw UserError(server.url(), msg("runs another release of judge"),
                    msg("install the same on both machines"));
  }
  require_isolation_for_others(engine, contest["has_secret_tests"].boolean());
  for (const std::string& id : contest["languages"].texts()) require_language(engine, id);
  trim_snapshots(contest);
  with_retries([&] { stream_.emplace(addresses_.broker, contest["queue"].text()); });

  const auto with_client = [this](void (RemoteWorker::*round)(http::Client&)) {
    return [this, round, client = std::make_shared<http::Client>(new_client())](
               const std::stop_token&) { (this->*round)(*client); };
  };
  for (std::size_t slot = 0; slot < engine.jobs(); ++slot)
    threads_.add(1, with_client(&RemoteWorker::work));
  threads_.add(1, with_client(&RemoteWorker::send_heartbeat));
  threads_.add(1, with_client(&RemoteWorker::run_errands));
  // On its own thread, so that a slow server does not make the leases expire.
  threads_.add(1, [this](const std::stop_token&) { extend_leases(); });
}

http::Client RemoteWorker::new_client() const {
  http::Client client(addresses_.server);
  client.use_token(addresses_.token);
  return client;
}

std::optional<JobStream::Delivery> RemoteWorker::fetch() {
  const std::lock_guard lock(fetch_mutex_);
  throw_if_interrupted();
  try {
    std::optional<JobStream::Delivery> delivery = stream_->fetch(kHeartbeat);
    is_idle_ = !delivery && stream_->is_connected();
    return delivery;
  } catch (const SystemError&) {
    // A stream that is gone counts as empty, so that the server comes to make it anew.
    is_idle_ = stream_->is_connected();
    throw;
  }
}

void RemoteWorker::work(http::Client& server) {
  std::optional<JobStream::Delivery> delivery = fetch();
  if (!delivery) return;
  const std::optional<Job> job = delivery->job();
  if (!job) return delivery->acknowledge();

  std::string hash;
  {
    std::unique_lock lock(mutex_);
    const auto own = active_.insert(active_.end(), {std::move(*delivery)});
    lock.unlock();
    const ScopeExit forget([&] {
      lock.lock();
      active_.erase(own);
    });
    hash = run_job(*job, *own, server);
    own->delivery.acknowledge();
  }
  job_runner_.tidy_up();
  // A new hash means that the server has reloaded.
  const std::lock_guard lock(trim_mutex_);
  if (!hash.empty() && !kept_hashes_.contains(hash))
    trim_snapshots(Json::parse(checked(server.get("/worker/contest"), server).body));
}

void RemoteWorker::trim_snapshots(const Json& contest) {
  const std::vector<std::string> listed = contest["problem_hashes"].texts();
  const std::set<std::string> hashes(listed.begin(), listed.end());
  // An older server lists none.
  if (!hashes.empty() && problems_.keep_only(hashes)) kept_hashes_ = hashes;
}

std::string RemoteWorker::run_job(const Job& job, ActiveJob& active, http::Client& server) {
  const auto post = [&](const std::string& path, Json body) {
    body.add("worker", name_);
    return with_retries([&] { return checked(server.post_json(path, body.dump()), server); });
  };
  const http::Reply reply = post("/worker/start", Json::object({{"job", job.name()}}));
  if (reply.status == 202) pause_for(kHeartbeat);  // it is for another, who gets time to take it
  if (reply.status != 200) return {};
  const Assignment assignment = read_assignment(Json::parse(reply.body));

  const auto note_progress = [&](const Result& so_far) {
    const std::lock_guard lock(mutex_);
    if (!active.progress) active.progress = {Report::Kind::progress, job, assignment.ticket};
    Result& known = active.progress->result;
    known.test_count = so_far.test_count;
    known.sample_count = so_far.sample_count;
    known.tests.insert(known.tests.end(), so_far.tests.begin() + std::ssize(known.tests),
                       so_far.tests.end());
  };
  note_progress(Result());
  const Report report = job_runner_.run(assignment, blob_fetcher(), note_progress);
  post("/worker/report", to_json(report));
  if (const bool has_failed = report.kind == Report::Kind::failure;
      has_failed || report.is_postponement()) {
    log_line(fmt::format("job {} {}: {}", job.name(), has_failed ? "failed" : "must wait",
                         report.result.reason.english()));
    // Whatever failed may need a moment to pass, in which sound workers take the next jobs.
    pause_for(has_failed ? kHeartbeat : kHeartbeat / 10);
  }
  return assignment.problem_hash;
}

Snapshots::Fetch RemoteWorker::blob_fetcher() const {
  return [client = std::make_shared<http::Client>(new_client())](const std::string& hash,
                                                                 const Snapshots::Sink& sink) {
    const http::Reply blob = client->download("/worker/blobs/" + hash, sink);
    if (!blob.succeeded())
      throw SystemError(client->url(), msg("does not give a problem's file: {}", blob.error()));
  };
}

// These bypass the broker, since losing one does no harm.
void RemoteWorker::run_errands(http::Client& server) {
  pause_for(kHeartbeat / 2);
  if (const std::lock_guard lock(mutex_); active_.size() >= engine_.jobs()) return;
  const http::Reply reply = server.post_json("/worker/errand", "{}");
  if (reply.status != 200) return;
  const Errand errand = read_errand(Json::parse(reply.body));
  const Result result = run_errand(engine_, problems_, errand, blob_fetcher());
  const Json report =
      Json::object({{"ticket", errand.assignment.ticket}, {"outcome", outcome_json(result)}});
  checked(server.post_json("/worker/errand", report.dump()), server);
}

void RemoteWorker::extend_leases() {
  pause_for(kHeartbeat);
  const std::lock_guard lock(mutex_);
  for (const ActiveJob& one : active_) one.delivery.keep();
}

void RemoteWorker::send_heartbeat(http::Client& server) {
  const bool has_room = !lacks_temporary_room() && !is_nearly_full(snapshots_.folder());
  Json::Array reports;
  std::unique_lock lock(mutex_);
  for (const ActiveJob& one : active_) {
    if (one.progress) reports.push_back(to_json(*one.progress));
  }
  const Json status = Json::object({{"worker", name_},
                                    {"slots", engine_.jobs()},
                                    {"busy", active_.size()},
                                    {"idle", is_idle_.load()},
                                    {"has_broker", stream_->is_connected()},
                                    {"has_room", has_room},
                                    {"reports", reports}});
  lock.unlock();
  checked(server.post_json("/worker/heartbeat", status.dump()), server);
  pause_for(kHeartbeat / 2);
}

}  // namespace judge

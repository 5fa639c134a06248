#include "base/scratch_folder.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/whole_file.hpp"
#include "cli/server/commands.hpp"
#include "online/worker/remote_worker.hpp"
#include "result/terminal.hpp"

namespace judge::server {
namespace {

RemoteWorker::Addresses addresses_of(const Invocation& call) {
  const std::string token_file = call.arguments.text("--token-file");
  const std::string token = token_file.empty()
                                ? environment("JUDGE_WORKER_TOKEN")
                                : decode_text(read_whole_file(token_file, kKiB)).text;
  RemoteWorker::Addresses addresses{option_or_variable(call, "--server", "JUDGE_SERVER"),
                                    printable_line(trim(token), kKiB),
                                    option_or_variable(call, "--nats", "JUDGE_NATS_URL")};
  const Message fix = msg("call it as judge worker --server URL --nats URL --token-file FILE");
  if (addresses.server.empty()) throw UserError("", msg("--server is missing"), fix);
  if (addresses.broker.empty()) throw UserError("", msg("--nats is missing"), fix);
  if (addresses.token.empty()) throw UserError(token_file, msg("the worker token is missing"), fix);
  return addresses;
}

}  // namespace

ExitCode worker(const Invocation& call) {
  Engine& engine = call.engine;
  const RemoteWorker::Addresses addresses = addresses_of(call);
  std::optional<ScratchFolder> scratch;
  const fs::path folder =
      (engine.cache().enabled() ? engine.cache().folder() : scratch.emplace().path()) / "snapshots";
  Snapshots snapshots(folder);
  engine.sandbox().hide(folder);
  if (call.arguments.has("--token-file"))
    engine.sandbox().hide(resolved(call.arguments.text("--token-file")).parent_path());

  const RemoteWorker working(engine, snapshots, addresses);
  const std::string server = http::Client(addresses.server).url();
  const std::string isolation = name_of(engine.sandbox().level());
  print_out(
      call.json
          ? Json::object({{"server", server}, {"slots", engine.jobs()}, {"isolation", isolation}})
                .dump()
          : Style::of_stdout().say("Judging for {}: {} at once, in the {} sandbox",
                                   printable_line(server), engine.jobs(), isolation) +
                '\n');
  wait_for_stop_signal();
  return ExitCode::passed;
}

}  // namespace judge::server

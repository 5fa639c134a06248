// judge-sandbox: the process behind one SandboxProcess. sandbox/protocol.hpp has what they say to
// each other. It is not setuid, and can do nothing that the user who starts it could not.

#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <csignal>
#include <cstdio>

#include "base/wire.hpp"
#include "engine/sandbox/channel.hpp"
#include "engine/sandbox/helper/cell.hpp"
#include "engine/sandbox/helper/file_transfer.hpp"
#include "engine/sandbox/helper/obstacle.hpp"
#include "engine/sandbox/helper/supervisor.hpp"
#include "engine/sandbox/helper/system.hpp"

namespace judge::helper {
namespace {

using protocol::Channel;
using protocol::Frame;
using protocol::Kind;

constexpr int kChannelFd = 3;

// Programs inherit the dispositions. Blocking everything leaves the channel as the one way to stop
// the helper, short of SIGKILL, and that way cleans up.
void reset_signals() {
  sigset_t all;
  ::sigfillset(&all);
  check(::sigprocmask(SIG_SETMASK, &all, nullptr), "block signals");
  for (int signal = 1; signal < NSIG; ++signal) ::signal(signal, SIG_DFL);
}

void serve_runs(const Cell& cell, const Channel& channel) {
  for (Frame frame = channel.receive(); frame.kind != Kind::closed; frame = channel.receive()) {
    if (frame.kind == Kind::cancel) continue;
    if (frame.kind != Kind::run) throw wire::Malformed();
    const auto run = wire::decode<protocol::Run>(channel.payload(frame));
    if (frame.descriptors.size() != run.descriptor_count()) throw wire::Malformed();
    channel.send(Kind::result, wire::encode(supervise(cell, channel, run, frame.descriptors)));
    frame.descriptors.clear();
    cell.accounts->close();
    cell.confinement->finish_run();
  }
}

void serve(const Channel& channel) {
  reset_signals();
  ::umask(022);
  const Frame frame = channel.receive();
  if (frame.kind != Kind::setup) return;
  const auto setup = wire::decode<protocol::Setup>(channel.payload(frame));

  const Cell cell = build_cell(setup);
  // A program of the same user must not reach our memory or descriptors through /proc.
  check(::prctl(PR_SET_DUMPABLE, 0), "protect the helper");
  const protocol::Ready folders = cell.confinement->folders();
  receive_files(channel, setup.file_count, folders.files_folder, std::nullopt);
  cell.confinement->seal();
  channel.send(Kind::ready, wire::encode(folders));
  serve_runs(cell, channel);
}

int serve_and_report(const Channel& channel) {
  try {
    serve(channel);
    return 0;
  } catch (const protocol::ChannelClosed&) {
    return 1;
  } catch (const Obstacle& obstacle) {
    protocol::Failure failure{.id = obstacle.what(), .text = obstacle.value};
    channel.send(Kind::failure, wire::encode(failure));
    return 1;
  } catch (const std::exception& error) {
    protocol::Failure failure{.text = error.what()};
    channel.send(Kind::failure, wire::encode(failure));
    return 1;
  }
}

}  // namespace
}  // namespace judge::helper

int main() {
  using namespace judge;
  if (::fcntl(helper::kChannelFd, F_SETFD, FD_CLOEXEC) != 0) {
    std::fputs("judge-sandbox is a part of judge, which starts it by itself.\n", stderr);
    return 2;
  }
  int status = 1;
  try {
    status = helper::serve_and_report(protocol::Channel(UniqueFd(helper::kChannelFd)));
  } catch (const std::exception&) {
    // Nobody is left to tell.
  }
  while (::wait(nullptr) > 0) {
  }
  return status;
}

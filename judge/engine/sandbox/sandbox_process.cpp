#include "engine/sandbox/sandbox_process.hpp"

#include <poll.h>
#include <sys/eventfd.h>

#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "base/installation.hpp"
#include "base/interrupt.hpp"
#include "base/process.hpp"
#include "base/text.hpp"
#include "base/wire.hpp"
#include "engine/sandbox/channel.hpp"
#include "engine/sandbox/output_capture.hpp"
#include "engine/sandbox/reaper.hpp"

namespace judge {
namespace {

using protocol::Channel;
using protocol::Frame;
using protocol::Kind;

constexpr std::uint64_t kMaxPageBytes = 64 * kKiB;

std::vector<std::string> as_texts(const std::vector<fs::path>& paths) {
  return {paths.begin(), paths.end()};
}

Limits complete_limits(const RunRequest& request) {
  Limits limits = request.limits;
  if (limits.wall_time == Duration::zero()) {
    limits.wall_time = 2 * limits.cpu_time + std::chrono::seconds(1);
  }
  if (limits.stack_bytes == 0) limits.stack_bytes = limits.memory_bytes;
  for (const auto& [name, content] : request.files) {
    limits.scratch_bytes += content.size() + kMaxPageBytes;
  }
  return limits;
}

std::vector<std::string> complete_environment(std::vector<std::string> variables,
                                              const std::string& work_folder) {
  const std::array<std::string, 5> defaults = {"PATH=/usr/bin:/bin", "LANG=C.UTF-8", "USER=judge",
                                               "HOME=" + work_folder, "TMPDIR=" + work_folder};
  for (const std::string& fallback : defaults) {
    const std::string prefix = fallback.substr(0, fallback.find('=') + 1);
    const auto sets_it = [&](const std::string& variable) { return variable.starts_with(prefix); };
    if (std::ranges::none_of(variables, sets_it)) variables.push_back(fallback);
  }
  return variables;
}

// Whether the disk, and not the run's own limit, may have refused a write.
bool lacked_room(const protocol::Disk& disk, const RunRequest& request, const RunResult& result,
                 Policy policy) {
  constexpr std::uint64_t kFullBytes = 256 * kKiB;
  constexpr std::uint64_t kNearlyFullBytes = 16 * kMiB;
  const std::uint64_t allowed = request.limits.scratch_bytes;
  const bool ended_itself = result.ending == Ending::exited || result.ending == Ending::signalled;
  if (!ended_itself || disk.free_bytes >= allowed - std::min(allowed, disk.used_bytes))
    return false;
  if (disk.free_bytes < kFullBytes) return disk.used_bytes > 0 || !result.succeeded();
  if (result.succeeded()) return false;
  // A compiler removes what it could not finish, and one large request may be refused whole.
  const Blob& errors = request.merge_errors ? result.output : result.errors;
  const std::string last_words = errors.tail(64 * kKiB);
  return (policy == Policy::tool && disk.free_bytes < kNearlyFullBytes) ||
         contains(last_words, "space left on device") || contains(last_words, "quota exceeded");
}

}  // namespace

std::vector<fs::path> system_folders() {
  return {"/usr/bin", "/usr/lib", "/usr/lib64", "/usr/libexec",      "/usr/include",
          "/bin",     "/lib",     "/lib64",     "/etc/alternatives", "/etc/ld.so.cache"};
}

struct SandboxProcess::Connection {
  std::unique_ptr<Process> helper;
  std::shared_ptr<Reaper> reaper;
  Channel channel{UniqueFd()};
  UniqueFd stop_event{::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)};
  protocol::Ready folders;

  Connection() {
    std::array<int, 2> ends{};
    if (!stop_event || ::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
      throw_errno(msg("cannot connect to the sandbox"));
    }
    channel = Channel(UniqueFd(ends[0]));
    const UniqueFd far_end(ends[1]);
    helper = std::make_unique<Process>(
        Process::Options{.program = sandbox_helper_path(), .channel = far_end.get()});
  }

  ~Connection() {
    channel.close();
    if (reaper) reaper->adopt(std::move(helper));
  }

  [[noreturn]] void fail_on(const Frame& frame) const {
    if (frame.kind != Kind::failure) throw SystemError("sandbox", msg("its helper process died"));
    const auto failure = wire::decode<protocol::Failure>(channel.payload(frame));
    const Message text = Message::verbatim(failure.text);
    throw SystemError("sandbox", failure.id.empty() ? text : Message(failure.id, {text}));
  }

  // An exchange that broke off leaves the two sides out of step, so it ends the helper.
  auto exchange(const auto& steps) {
    try {
      try {
        return steps();
      } catch (const protocol::ChannelClosed&) {
        ::shutdown(channel.fd(), SHUT_WR);
        fail_on(channel.receive());
      }
    } catch (...) {
      channel.close();
      helper->wait();
      throw;
    }
  }

  void send_files(const FileSet& files) const {
    for (const auto& [name, content] : files) {
      std::uint64_t left = content.size();
      channel.announce_file(name, left);
      for (BlobReader reader(content); left > 0;) {
        const std::string_view chunk = reader.next().substr(0, left);
        if (chunk.empty())
          throw SystemError(name, msg("shrank while it was being read"), msg("try again"));
        channel.send_bytes(chunk);
        left -= chunk.size();
      }
    }
  }

  // A helper that has failed cannot be told, but its reason is still there to be read.
  void cancel() const {
    try {
      channel.send(Kind::cancel);
    } catch (const protocol::ChannelClosed&) {
    }
  }

  // Drains both streams until the helper has something to say.
  void follow_run(OutputCapture& output, OutputCapture& errors, std::int64_t& allowance,
                  const std::stop_token& stop) const {
    eventfd_t ignored = 0;
    ::eventfd_read(stop_event.get(), &ignored);
    const std::stop_callback wake(stop, [&] { ::eventfd_write(stop_event.get(), 1); });
    for (bool cancelled = false;;) {
      std::array<pollfd, 5> watched = {{{channel.fd(), POLLIN},
                                        {output.read_end(), POLLIN},
                                        {errors.read_end(), POLLIN},
                                        {cancelled ? -1 : stop_event.get(), POLLIN},
                                        {interrupt_fd(), POLLIN}}};
      if (::poll(watched.data(), watched.size(), -1) < 0 && errno != EINTR) {
        throw_errno(msg("cannot wait for a program"));
      }
      throw_if_interrupted();
      if (watched[0].revents != 0) return;
      if (watched[1].revents != 0) output.read_some(allowance);
      if (watched[2].revents != 0) errors.read_some(allowance);
      if (!cancelled && (allowance < 0 || stop.stop_requested())) {
        cancel();
        cancelled = true;
      }
    }
  }

  RunResult receive_result(protocol::Disk& disk) const {
    RunResult result;
    Frame frame = channel.receive();
    for (; frame.kind == Kind::file_name; frame = channel.receive()) {
      const std::string name = channel.payload(frame);
      BlobWriter content;
      channel.receive_content([&](std::string_view bytes) { content.append(bytes); });
      result.files[name] = content.finish();
    }
    if (frame.kind != Kind::result) fail_on(frame);
    const auto reported = wire::decode<protocol::Result>(channel.payload(frame));
    static_cast<Usage&>(result) = reported.usage;
    result.last_exchange = reported.last_exchange;
    disk = reported.disk;
    return result;
  }
};

SandboxProcess::SandboxProcess(Isolation level, const SandboxProcessOptions& options,
                               const std::vector<fs::path>& hidden, std::shared_ptr<Reaper> reaper)
    : connection_(std::make_unique<Connection>()), policy_(options.policy) {
  connection_->reaper = std::move(reaper);
  protocol::Setup setup{.level = level,
                        .policy = options.policy,
                        .mounts = as_texts(options.mounts),
                        .hidden = as_texts(hidden),
                        .temporary_folder = environment("TMPDIR"),
                        .file_count = options.files.size()};
  for (const SandboxProcessOptions::SharedFile& file : options.shared_files) {
    setup.shared_files.push_back({file.name, fs::absolute(file.path)});
  }
  Connection& link = *connection_;
  link.folders = link.exchange([&] {
    link.channel.send(Kind::setup, wire::encode(setup));
    link.send_files(options.files);
    const Frame frame = link.channel.receive();
    if (frame.kind != Kind::ready) link.fail_on(frame);
    return wire::decode<protocol::Ready>(link.channel.payload(frame));
  });
}

SandboxProcess::SandboxProcess(SandboxProcess&& other) noexcept = default;
SandboxProcess& SandboxProcess::operator=(SandboxProcess&& other) noexcept = default;
SandboxProcess::~SandboxProcess() = default;

const std::string& SandboxProcess::files_folder() const {
  return connection_->folders.files_folder;
}

const std::string& SandboxProcess::work_folder() const {
  return connection_->folders.work_folder;
}

RunResult SandboxProcess::run(const RunRequest& request, const std::stop_token& stop) {
  throw_if_interrupted();
  const protocol::Run run{.arguments = request.arguments,
                          .environment = complete_environment(request.environment, work_folder()),
                          .limits = complete_limits(request),
                          .collect = request.collect,
                          .file_count = request.files.size(),
                          .part = request.dialogue.part};
  const UniqueFd input = request.input.sealed_copy();
  OutputCapture output;
  OutputCapture errors;
  const bool is_alone = run.part == Part::alone;
  const std::array streams = {is_alone ? input.get() : request.dialogue.input,
                              is_alone ? output.write_end() : request.dialogue.output,
                              (request.merge_errors ? output : errors).write_end(),
                              request.dialogue.link};
  std::int64_t allowance = std::min<std::uint64_t>(request.limits.output_bytes, INT64_MAX);

  Connection& link = *connection_;
  protocol::Disk disk;
  RunResult result = link.exchange([&] {
    link.channel.send(Kind::run, wire::encode(run),
                      std::span(streams).first(run.descriptor_count()));
    output.close_write_end();
    errors.close_write_end();
    link.send_files(request.files);
    link.follow_run(output, errors, allowance, stop);
    return link.receive_result(disk);
  });

  while (output.read_some(allowance) || errors.read_some(allowance)) {
  }
  if (allowance < 0) result.ending = Ending::output_limit;
  result.output = output.finish();
  result.errors = errors.finish();
  if (lacked_room(disk, request, result, policy_)) {
    throw SystemError(fs::path(work_folder()).parent_path().parent_path(),
                      msg("has only {} free, which was too little for a program's files",
                          format_bytes(disk.free_bytes)),
                      msg("free some space there, or set TMPDIR to a folder on another disk"));
  }
  return result;
}

}  // namespace judge

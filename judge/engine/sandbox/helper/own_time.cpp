#include "engine/sandbox/helper/own_time.hpp"

#include <poll.h>
#include <sys/fsuid.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>

#include <algorithm>
#include <csignal>

#include "base/scope_exit.hpp"
#include "engine/sandbox/helper/system.hpp"

namespace judge::helper {
namespace {

constexpr Duration kSampleInterval = std::chrono::milliseconds(40);
// A longer gap means that the supervisor, or the whole machine, stood still.
constexpr Duration kLongestSpan = std::chrono::milliseconds(250);
// A program can bring about a wait that looks like the machine's, so none may be free for ever.
constexpr int kMachineDiscount = 10;
// A solution that merely starts, writes once, reads and ends has kept no dialogue going.
constexpr int kOpeningMoves = 4;
constexpr int kBacklogBytes = 512 << 10;

bool is_ready(int pipe, short event) {
  pollfd watched{pipe, event};
  return ::poll(&watched, 1, 0) > 0;
}

int unread_bytes(int pipe) {
  int count = 0;
  check(::ioctl(pipe, FIONREAD, &count), "examine a pipe");
  return count;
}

// From now on, whatever the other end of the pipe reads or writes leaves a SIGIO pending here.
void notice_other_end(int pipe) {
  check(::fcntl(pipe, F_SETOWN, ::getpid()), "watch a pipe");
  check(::fcntl(pipe, F_SETFL, ::fcntl(pipe, F_GETFL) | O_ASYNC), "watch a pipe");
}

bool take_notice() {
  sigset_t signals;
  ::sigemptyset(&signals);
  ::sigaddset(&signals, SIGIO);
  const timespec at_once{};
  return ::sigtimedwait(&signals, nullptr, &at_once) > 0;
}

}  // namespace

OwnTime::OwnTime(const Cell& cell, Part part, const std::vector<UniqueFd>& descriptors)
    : cell_(cell),
      part_(part),
      input_(descriptors[0].get()),
      output_(descriptors[1].get()),
      errors_(descriptors[2].get()),
      link_(part == Part::alone ? -1 : descriptors[3].get()),
      jitter_(start_.time_since_epoch().count()),
      next_sample_(kSampleInterval) {
  if (part != Part::interactor) return;
  notice_other_end(input_);
  notice_other_end(output_);
}

// A solution can exhaust an interactor quickly, and that must be seen.
Duration OwnTime::interval() const {
  return std::chrono::milliseconds(part_ == Part::interactor ? 10 : 50);
}

void OwnTime::update(Duration cpu_time) {
  const Duration now = elapsed_since(start_);
  if (part_ == Part::interactor) {
    follow_dialogue(cpu_time, now);
  } else {
    computed_ = cpu_time;
  }
  if (now < next_sample_) return;
  const Duration since = std::exchange(last_sample_, now);
  // Uneven, so that no program can be awake for just the moments when it is looked at.
  next_sample_ = now + Duration(jitter_() % (2 * kSampleInterval.count()));

  const Duration span = std::min(now - since, kLongestSpan);
  const Threads threads = threads_of(processes());
  const Blame blame = blame_for(threads);
  if (part_ == Part::solution && link_ >= 0 && blame == Blame::program) {
    ask_interactor(span, threads);
  } else {
    charge(blame, span);
  }
  if (threads.activity == Activity::runnable) runnable_ += now - since;
  core_wait_ = runnable_ - std::min(runnable_, cpu_time);
}

OwnTime::Blame OwnTime::blame_for(const Threads& threads) const {
  if (threads.activity == Activity::runnable) return Blame::nobody;
  if (threads.activity == Activity::on_disk) return Blame::mostly_machine;
  const bool waits_for_judge =
      !is_ready(errors_, POLLOUT) || (part_ == Part::alone && !is_ready(output_, POLLOUT));
  if (waits_for_judge) return Blame::mostly_machine;
  if (part_ != Part::interactor || !waits_for_solution()) return Blame::program;
  // Once the solution has ended, it is judge that takes the replies.
  return link_ >= 0 ? Blame::other_party : Blame::mostly_machine;
}

bool OwnTime::waits_for_solution() const {
  const bool has_nothing_to_read = link_ >= 0 && !is_ready(input_, POLLIN);
  if (!has_nothing_to_read && is_ready(output_, POLLOUT)) return false;
  const std::vector<pid_t> its_processes = processes();
  // Root in a container may not look into another user's process, but that user may.
  const int group = cell_.stranger ? ::setfsgid(*cell_.stranger) : -1;
  const int user = cell_.stranger ? ::setfsuid(*cell_.stranger) : -1;
  const ScopeExit restore([&] {
    ::setfsuid(user);
    ::setfsgid(group);
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);  // which a change of user clears
  });
  return may_wait_for_streams(its_processes);
}

void OwnTime::charge(Blame blame, Duration span) {
  if (blame == Blame::program) waited_ += span;
  if (blame == Blame::mostly_machine) waited_ += span / kMachineDiscount;
}

void OwnTime::ask_interactor(Duration span, const Threads& threads) {
  if (unanswered_) return charge(Blame::mostly_machine, span);
  unanswered_ = {span, threads.sleeps};
  ::send(link_, "?", 1, MSG_NOSIGNAL);
}

void OwnTime::hear() {
  Blame its_blame{};
  if (::recv(link_, &its_blame, 1, 0) <= 0) {
    link_ = -1;
  } else if (part_ == Part::interactor) {
    const Blame blame = blame_for(threads_of(processes()));
    ::send(link_, &blame, 1, MSG_NOSIGNAL);
  } else if (const std::optional<Question> asked = std::exchange(unanswered_, std::nullopt)) {
    // Unless the solution slept through all of this, the two may never have slept at once.
    const Threads threads = threads_of(processes());
    if (threads.activity != Activity::asleep || threads.sleeps != asked->sleeps) return;
    if (its_blame == Blame::other_party) charge(Blame::program, asked->span);
    if (its_blame == Blame::mostly_machine) charge(its_blame, asked->span);
  }
}

void OwnTime::follow_dialogue(Duration cpu_time, Duration now) {
  const Duration since = std::exchange(last_update_, now);
  const std::pair unread(unread_bytes(input_), unread_bytes(output_));
  const bool has_moved = std::exchange(unread_bytes_, unread) != unread;
  if ((take_notice() || has_moved) && ++moves_ > kOpeningMoves) last_exchange_ = since;
  const Duration before = std::exchange(cpu_time_, cpu_time);
  if (unread.first >= kBacklogBytes) computed_ += cpu_time - before;
}

}  // namespace judge::helper

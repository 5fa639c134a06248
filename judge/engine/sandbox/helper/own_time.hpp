#pragma once

#include <optional>
#include <random>
#include <utility>
#include <vector>

#include "engine/sandbox/helper/cell.hpp"
#include "engine/sandbox/helper/process_metrics.hpp"

namespace judge::helper {

// The part of a run's wall time that is the program's own doing: it computes, or all its threads
// sleep and nobody else is the cause. Waits for a core, for judge to read the output, and for the
// other party of a dialogue are left out. The kernel keeps no such total, so it is sampled.
//
// A solution that waits is charged only while its interactor waits too. Its supervisor asks the
// interactor's about that, since neither can see the other's processes.
class OwnTime {
 public:
  // Before the program starts. `descriptors` are those of protocol::Run.
  OwnTime(const Cell& cell, Part part, const std::vector<UniqueFd>& descriptors);

  void follow(pid_t program) { program_ = program; }

  // To be called about this often, with the CPU time so far.
  Duration interval() const;
  void update(Duration cpu_time);
  // An interactor's CPU time counts only while the solution is far ahead of it.
  Duration total() const { return waited_ + computed_; }
  Duration core_wait() const { return core_wait_; }

  // -1, or a descriptor to watch. When it is readable or closed, call hear().
  int link() const { return link_; }
  void hear();

  // How long after its start an interactor's dialogue was last seen to move.
  Duration last_exchange() const { return last_exchange_; }

 private:
  // Whose time it is that passes.
  enum class Blame : char { nobody, mostly_machine, program, other_party };

  struct Question {
    Duration span;
    std::uint64_t sleeps;
  };

  std::vector<pid_t> processes() const { return cell_.confinement->processes(program_); }
  Blame blame_for(const Threads& threads) const;
  bool waits_for_solution() const;
  void charge(Blame blame, Duration span);
  void ask_interactor(Duration span, const Threads& threads);
  void follow_dialogue(Duration cpu_time, Duration now);

  const Cell& cell_;
  Part part_;
  int input_, output_, errors_, link_;
  pid_t program_ = 0;
  Clock::time_point start_ = Clock::now();
  std::minstd_rand jitter_;
  Duration last_sample_{}, next_sample_;
  Duration waited_{}, computed_{}, runnable_{}, core_wait_{};
  std::optional<Question> unanswered_;

  // For an interactor, as of the last update.
  Duration last_update_{}, cpu_time_{};
  std::pair<int, int> unread_bytes_;  // in the input and in the output
  int moves_ = 0;
  Duration last_exchange_{};
};

}  // namespace judge::helper

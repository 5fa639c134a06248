#include "engine/grading/interaction.hpp"

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/stat.h>

#include <array>
#include <exception>
#include <mutex>
#include <thread>

#include "base/error.hpp"
#include "base/scope_exit.hpp"

namespace judge {
namespace {

// judge keeps the reading end open throughout, so that no writer dies of SIGPIPE.
struct Pipe {
  UniqueFd reader, writer;
  bool is_small = false;

  Pipe() {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw_errno(msg("cannot create a pipe"));
    reader.reset(ends[0]);
    writer.reset(ends[1]);
    // Lets a program that runs as another user open /dev/stdin and /dev/stdout.
    if (::fchmod(ends[0], 0666) != 0) throw_errno(msg("cannot set up a pipe"));
    is_small = ::fcntl(ends[0], F_SETPIPE_SZ, kPipeBytes) < 0;
  }

  // Ends when the writer does.
  void drain() const {
    std::array<char, 64 * kKiB> ignored;
    for (ssize_t count = 1; count > 0 || (count < 0 && errno == EINTR);) {
      count = ::read(reader.get(), ignored.data(), ignored.size());
    }
  }
};

// Passes what is written to one pipe on to another, and notes it.
class Relay {
 public:
  Relay(const Pipe& from, Transcript& transcript, Transcript::Speaker speaker)
      : thread_([this, &from, &transcript, speaker] {
          std::array<char, 64 * kKiB> bytes;
          for (ssize_t count = 0;
               (count = ::read(from.reader.get(), bytes.data(), bytes.size())) != 0;) {
            if (count < 0 && errno != EINTR) break;
            std::string_view rest(bytes.data(), std::max<ssize_t>(count, 0));
            transcript.add(speaker, rest);
            while (!rest.empty() &&
                   ((count = ::write(to_.writer.get(), rest.data(), rest.size())) > 0 ||
                    errno == EINTR)) {
              rest.remove_prefix(std::max<ssize_t>(count, 0));
            }
          }
          to_.writer.reset();
        }) {}
  Relay(const Relay&) = delete;
  ~Relay() { to_.drain(); }

  const Pipe& to() const { return to_; }

 private:
  Pipe to_;
  std::jthread thread_;
};

// Over these, the two sandboxes find out which party is waiting for which.
std::array<UniqueFd, 2> make_links() {
  std::array<int, 2> ends{};
  if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw_errno(msg("cannot connect to the sandbox"));
  }
  return {UniqueFd(ends[0]), UniqueFd(ends[1])};
}

}  // namespace

Interaction interact(Party solution, Party interactor,
                     const std::function<bool(const RunResult&)>& is_final,
                     const std::stop_token& stop, Transcript* transcript) {
  Pipe questions;
  Pipe replies;
  std::array<UniqueFd, 2> links = make_links();
  std::optional<Relay> of_questions;
  std::optional<Relay> of_replies;
  // A relay ends only when its pipe does, however this is left.
  const ScopeExit close_pipes([&] {
    questions.writer.reset();
    replies.writer.reset();
  });
  const Pipe& to_interactor =
      transcript != nullptr
          ? of_questions.emplace(questions, *transcript, Transcript::Speaker::solution).to()
          : questions;
  const Pipe& to_solution =
      transcript != nullptr
          ? of_replies.emplace(replies, *transcript, Transcript::Speaker::interactor).to()
          : replies;
  solution.request.dialogue = {Part::solution, to_solution.reader.get(), questions.writer.get(),
                               links[0].get()};
  interactor.request.dialogue = {Part::interactor, to_interactor.reader.get(), replies.writer.get(),
                                 links[1].get()};

  Interaction result{.had_small_pipes = questions.is_small || replies.is_small};
  std::stop_source both;
  const std::stop_callback pass_on(stop, [&] { both.request_stop(); });
  std::mutex mutex;
  bool solution_has_ended = false;
  std::exception_ptr failure;
  const auto play = [&](const Party& party, RunResult& outcome, UniqueFd& its_writer) {
    std::exception_ptr own_failure;
    try {
      outcome = party.runner.run(party.request, both.get_token());
    } catch (...) {
      own_failure = std::current_exception();
    }
    const std::lock_guard lock(mutex);
    if (!failure) failure = own_failure;
    const bool is_solution = &party == &solution;
    if (is_solution) solution_has_ended = true;
    if (!is_solution) result.interactor_ended_first = !solution_has_ended;
    const bool settles = is_solution ? !outcome.succeeded() : is_final(outcome);
    if (own_failure || settles) both.request_stop();
    its_writer.reset();
    links[is_solution ? 0 : 1].reset();
  };
  {
    const std::jthread other([&] { play(interactor, result.interactor, replies.writer); });
    play(solution, result.solution, questions.writer);
    // An interactor must not block on a solution that has gone without reading.
    to_solution.drain();
  }
  if (failure) std::rethrow_exception(failure);
  return result;
}

}  // namespace judge

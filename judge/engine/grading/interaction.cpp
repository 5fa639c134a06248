#include "engine/grading/interaction.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <exception>
#include <mutex>
#include <thread>

#include "base/error.hpp"

namespace judge {
namespace {

// judge keeps the reading end open throughout, so that no writer dies of SIGPIPE.
struct Pipe {
  UniqueFd reader, writer;

  Pipe() {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw_errno(msg("cannot create a pipe"));
    reader.reset(ends[0]);
    writer.reset(ends[1]);
    // Lets a program that runs as another user open /dev/stdin and /dev/stdout.
    if (::fchmod(ends[0], 0666) != 0) throw_errno(msg("cannot set up a pipe"));
  }

  // Ends when the writer does.
  void drain() const {
    std::array<char, 64 * kKiB> ignored;
    for (ssize_t count = 1; count > 0 || (count < 0 && errno == EINTR);) {
      count = ::read(reader.get(), ignored.data(), ignored.size());
    }
  }
};

}  // namespace

Interaction interact(Party solution, Party interactor,
                     const std::function<bool(const RunResult&)>& is_final,
                     const std::stop_token& stop) {
  Pipe questions;
  Pipe replies;
  solution.request.output_pipe = questions.writer.get();
  solution.request.input_pipe = replies.reader.get();
  interactor.request.input_pipe = questions.reader.get();
  interactor.request.output_pipe = replies.writer.get();

  Interaction result;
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
    const bool settles = is_solution ? !outcome.succeeded() && outcome.ending != Ending::wall_limit
                                     : is_final(outcome);
    if (own_failure || settles) both.request_stop();
    its_writer.reset();
  };
  {
    const std::jthread other([&] { play(interactor, result.interactor, replies.writer); });
    play(solution, result.solution, questions.writer);
    // An interactor must not block on a solution that has gone without reading.
    replies.drain();
  }
  if (failure) std::rethrow_exception(failure);
  return result;
}

}  // namespace judge

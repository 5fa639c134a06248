#include <unistd.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/command.hpp"
#include "cli/options.hpp"
#include "contestant/add/add_report.hpp"
#include "contestant/add/listener.hpp"
#include "contestant/add/problem_id.hpp"
#include "contestant/add/store.hpp"
#include "result/common.hpp"
#include "result/progress.hpp"

namespace judge {
namespace {

constexpr std::chrono::seconds kMaxPauseInABatch{30};

std::string read_paste() {
  std::string text = read_all(STDIN_FILENO, kMaxCopiedBytes, "standard input");
  if (text.size() > kMaxCopiedBytes) {
    throw UserError(
        "", msg("the pasted text is over 4 MiB"),
        msg("keep large tests in a folder as NAME.in and NAME.ans, and pass it with -p"));
  }
  return text;
}

void prompt(const std::string& text) {
  print_err(Style::of_stderr().bold(text) + '\n');
}

// The first input may be empty, since some problems have none.
std::vector<Sample> ask_for_samples(std::string input) {
  const Style style = Style::of_stderr();
  std::vector<Sample> samples;
  do {
    prompt(style.say("Paste sample output {}. Then press Enter and Ctrl-D.", samples.size() + 1));
    const std::string answer = tidy_sample(read_paste());
    if (input.empty() && answer.empty()) break;
    samples.push_back({input, answer});
    prompt(
        style.say("Paste sample input {}, or press Ctrl-D alone to finish.", samples.size() + 1));
    input = tidy_sample(read_paste());
  } while (!input.empty());
  return samples;
}

// One call of judge add.
class AddCommand {
 public:
  explicit AddCommand(const Invocation& call)
      : call_(call),
        id_(call.arguments.text("ID")),
        given_(given_settings(call.arguments)),
        may_replace_(call.arguments.has("--replace")),
        port_(call.arguments.integer("--port", 1, 65535, Quantity::port)) {
    if (call.arguments.texts("ID").size() > 1) {
      throw UserError("", msg("judge add takes one ID"), msg("give a title with --name"));
    }
    given_.name = call.arguments.text("--name");
    if (is_url(id_)) {
      given_.source = id_;
      id_ = id_for(given_.source, given_.name);
    }
    const Catalogue& catalogue = call.engine.catalogue();
    const OwnPrograms::Paths paths{call.arguments.text("--reference"), call.arguments.text("--gen"),
                                   call.arguments.text("--checker")};
    if (!paths.reference.empty() || !paths.generator.empty() || !paths.checker.empty()) {
      take_programs(paths);
    } else if (call.arguments.has("ID")) {
      require_free_id(catalogue, id_, may_replace_);
    }
  }

  ExitCode run() {
    if (!amended_.empty()) {
      amend_problem(amended_, programs_, given_);
      report_added(
          call_.engine.catalogue().with_id(id_).value_or(ProblemLocation::of_package(amended_)),
          {});
    } else if (id_.empty() || call_.arguments.has("--listen")) {
      wait_for_extension();
    } else if (on_terminal_) {
      take_what_comes_first();
    } else {
      take_paste();
    }
    Json json = Json::object({{"problems", added_}});
    if (!first_error_.empty()) json.add("error", first_error_);
    if (call_.json) print_out(json.dump());
    return first_error_.empty() ? ExitCode::passed : ExitCode::user_error;
  }

 private:
  void take_programs(const OwnPrograms::Paths& paths) {
    Engine& engine = call_.engine;
    if (id_.empty()) {
      throw UserError("", msg("a program is kept with one problem"),
                      msg("give one, as in judge add 1260"));
    }
    require_free_id(engine.catalogue(), id_, true);
    if (!may_replace_) amended_ = added_folder_of(engine.catalogue(), id_);
    const bool has_checker = !paths.checker.empty() ||
                             (!amended_.empty() && !saved_judge_settings(amended_).checker.empty());
    if (has_checker && (!given_.compare.empty() || given_.tolerance)) {
      throw UserError("", msg("a checker alone decides which output is right"),
                      msg("leave out --compare and --tolerance"));
    }
    engine.library() = library_argument(call_);
    ProgressLine progress;
    progress.show(msg("Compiling"));
    programs_ = OwnPrograms(engine, paths, engine.catalogue().with_id(id_));
  }

  void keep(CopiedProblem copied) {
    copied.settings.override_with(given_);
    report_added(store_problem(call_.engine.catalogue(), copied, programs_, may_replace_),
                 copied.samples);
  }

  void report_added(const ProblemLocation& location, const std::vector<Sample>& samples) {
    const Problem problem = call_.engine.load(location);
    std::vector<Note> warnings;
    for (const Message& warning : suspected_prose(samples)) warnings.push_back({warning});
    if (!programs_.empty()) {
      const Message doubt = doubt_about_programs(call_.engine, problem);
      if (!doubt.empty()) warnings.push_back({doubt});
    }
    added_.push_back(added_json(problem, warnings));
    if (!call_.json) print_out(format_added(problem, warnings, Style::of_stdout()));
  }

  void take_paste() {
    const std::string text = read_paste();
    CopiedProblem problem = parse_pasted_text(text);
    const bool needs_samples = programs_.empty() || !trim(text).empty();
    if (problem.samples.empty() && needs_samples && on_terminal_)
      problem.samples = ask_for_samples(tidy_sample(text));
    if (problem.samples.empty() && needs_samples) {
      throw UserError("", msg("the pasted text holds no samples"),
                      msg("put a line \"Input\" above each input and \"Output\" above each output, "
                          "or pass --listen to use Competitive Companion"));
    }
    problem.id = id_;
    keep(std::move(problem));
  }

  void take_what_comes_first() {
    const Style style = Style::of_stderr();
    std::optional<Listener> listener;
    try {
      listener.emplace(port_);
    } catch (const UserError&) {
      if (port_) throw;  // Otherwise pasting will do.
    }
    prompt(style.say(
        "Paste sample input 1, or the problem's whole page. Then press Enter and Ctrl-D."));
    if (listener) {
      print_err(
          style.say("Or click Competitive Companion in your browser (port {}).", listener->port()) +
          '\n');
      if (take_batch(*listener, STDIN_FILENO)) return;
      listener.reset();
    }
    take_paste();
  }

  void wait_for_extension() {
    Listener listener(port_);
    prompt(Style::of_stderr().say(
        "Click Competitive Companion in your browser (port {}). Ctrl-C stops.", listener.port()));
    const bool may_be_piped = !on_terminal_ && !call_.arguments.has("--listen");
    if (take_batch(listener, may_be_piped ? STDIN_FILENO : -1)) return;
    if (!read_paste().empty()) {
      throw UserError("", msg("pasted samples need an ID"), msg("give one, as in judge add 1260"));
    }
    take_batch(listener, -1);
  }

  // A request that is no problem is reported, and the wait goes on.
  static std::optional<CompanionMessage> next_message(Listener& listener,
                                                      Clock::time_point deadline, int other_fd) {
    while (const std::optional<Listener::Received> request = listener.next(deadline, other_fd)) {
      Message refusal = request->refusal;
      try {
        if (refusal.empty()) return parse_companion_message(request->body);
      } catch (const UserError& error) {
        refusal = error.cause();
      }
      print_err(Style::of_stderr().say("Ignored a request: {}.", refusal) + '\n');
    }
    return {};
  }

  // False when `other_fd` can be read before any problem has come.
  bool take_batch(Listener& listener, int other_fd) {
    std::optional<CompanionMessage> message =
        next_message(listener, Clock::time_point::max(), other_fd);
    if (!message) return false;
    const std::size_t size = message->batch_size;
    if (size == 1 && !id_.empty()) message->problem.id = id_;
    if (size > 1 && !programs_.empty()) {
      throw UserError("", msg("a program is kept with one problem"),
                      msg("send that problem from its own page"));
    }
    if (size > 1) given_.name = given_.source = "";
    for (std::size_t count = 1; message; ++count) {
      take_message(*message);
      if (count == size) break;
      message = next_message(listener, Clock::now() + kMaxPauseInABatch, -1);
      if (!message) {
        report({"", msg("only {} of the contest's {} problems came", count, size),
                msg("send the others from their own pages")});
      }
    }
    return true;
  }

  void take_message(const CompanionMessage& message) {
    if (!message.obstacle.empty()) {
      report(
          {message.problem.id, message.obstacle, msg("paste plain samples for it, if it has any")});
      return;
    }
    try {
      keep(message.problem);
    } catch (const UserError& error) {
      report(error);
    }
  }

  void report(const UserError& error) {
    print_err(format_error(error, Style::of_stderr()));
    if (first_error_.empty()) first_error_ = error.what();
  }

  const Invocation& call_;
  std::string id_;
  JudgeSettings given_;
  OwnPrograms programs_;
  fs::path amended_;  // the problem's folder, when the call only gives it programs
  bool may_replace_;
  std::optional<std::uint16_t> port_;
  bool on_terminal_ = ::isatty(STDIN_FILENO) == 1;
  Json::Array added_;
  std::string first_error_;
};

ExitCode add(const Invocation& call) {
  return AddCommand(call).run();
}

}  // namespace

Command add_command() {
  using enum Parameter::Kind;
  return {
      "add",
      message_id("Keep another site's problem, with its samples, for practice"),
      {{operands, "ID",
        message_id("An id or the problem's address; without it, waits for the browser")},
       {flag, "--listen", message_id("Wait for Competitive Companion, and read no pasted samples")},
       {option, "--port", message_id("Where to wait (default: one that the extension tries)"), "N"},
       {option, "--name", message_id("The problem's title"), "TEXT"},
       {flag, "--replace", message_id("Overwrite an added problem of the same id")},
       {option, "--reference",
        message_id("Keep this correct solution, for stress, --input and explain"), "FILE"},
       {option, "--gen", message_id("Keep this generator: it takes a seed and prints one input"),
        "FILE"},
       {option, "--checker", message_id("Keep this checker, of testlib or of the ICPC format"),
        "FILE"},
       time_limit_parameter(message_id("CPU time for one run (default: the site's, else 2)")),
       memory_limit_parameter(message_id("Memory for one run (default: the site's, else 256)")),
       compare_parameter(message_id("Compare output by tokens, lines or exact bytes (default: "
                                    "lines for Baekjoon, else tokens)")),
       tolerance_parameter()},
      add};
}

}  // namespace judge

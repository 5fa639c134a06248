// A command describes its parameters as plain data, so that only cli/parser.cpp includes CLI11.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"
#include "cli/arguments.hpp"
#include "engine/grading/engine.hpp"

namespace judge {

enum class ExitCode : std::uint8_t { passed, rejected, user_error, judge_error };

struct Parameter {
  enum class Kind : std::uint8_t {
    flag,      // --check
    option,    // --input FILE
    operand,   // exactly one, with no dashes
    operands,  // any number of them
  };

  Kind kind;
  std::string name;             // "--problem" or "FILE"; also its key in Arguments
  std::string_view help;        // a message_id(), so that it costs nothing until help is asked for
  std::string value_name = {};  // an option's value in the help, such as "SECONDS"
  std::string short_name = {};  // "-p"
  std::vector<std::string> choices = {};  // for the man page and the completions
  bool repeats = false;                   // an option of which every value counts, not the last

  bool is_operand() const { return kind == Kind::operand || kind == Kind::operands; }
};

// A command prints its own result, as one JSON document when `json` is set. It reports a failure
// by throwing UserError or SystemError.
struct Invocation {
  const Arguments& arguments;
  bool json;
  Engine& engine;                         // set up from --jobs, --no-cache, --isolation and --root
  const std::vector<std::string>& words;  // as typed
};

struct Command {
  std::string name;
  std::string_view summary;           // a message_id()
  std::vector<Parameter> parameters;  // besides those that every command takes
  ExitCode (*run)(const Invocation& call);
  bool runs_until_stopped = false;  // so that SIGTERM and Ctrl-C are its proper end, with exit 0
};

// Each is defined in the file of its name.
Command submit_command();
Command run_command();
Command explain_command();
Command stress_command();
Command list_command();
Command show_command();
Command add_command();
Command collection_command();
Command generate_command();
Command verify_command();
Command mutate_command();
Command new_command();
Command export_command();
Command booklet_command();
Command doctor_command();

// These are in online.cpp. They only hand over to judge-server, which has the libraries for them
// and would make every command slow to start.
Command serve_command();
Command worker_command();
Command backup_command();
// submit runs in either program, so both need its parameters.
Command submit_command_with(ExitCode (*run)(const Invocation&));
ExitCode hand_over_to_server(const Invocation& call);

}  // namespace judge

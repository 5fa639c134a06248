// What judge-server does for the commands that cli/ describes. Each is in the file of its name.
#pragma once

#include "cli/command.hpp"

namespace judge::server {

ExitCode serve(const Invocation& call);
ExitCode worker(const Invocation& call);
ExitCode backup(const Invocation& call);
ExitCode remote_submit(const Invocation& call);

// The option's value, else the variable's. Secrets are safer there: a command line is public.
inline std::string option_or_variable(const Invocation& call, const std::string& option,
                                      const char* variable) {
  return call.arguments.has(option) ? call.arguments.text(option) : environment(variable);
}

}  // namespace judge::server

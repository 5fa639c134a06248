#include "cli/server/contest_options.hpp"

#include "online/contest/contest.hpp"
#include "online/serve/data_folder.hpp"

namespace judge::server {

fs::path contest_file_of(const Invocation& call) {
  if (call.arguments.has("--practice")) {
    if (!call.arguments.has("--contest")) return {};
    throw UserError("", msg("--practice and --contest exclude each other"),
                    msg("give one of them"));
  }
  return call.arguments.has("--contest") ? fs::path(call.arguments.text("--contest"))
                                         : find_contest_file(call.engine.catalogue());
}

fs::path data_folder_of(const Invocation& call, const std::string& contest_id) {
  if (call.arguments.has("--data")) return resolved(call.arguments.text("--data"));
  const fs::path file = contest_file_of(call);
  return default_data_folder(file, file.empty() ? call.engine.catalogue().workspace() : fs::path(),
                             contest_id);
}

}  // namespace judge::server

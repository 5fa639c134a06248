#include "base/json.hpp"
#include "base/unicode.hpp"
#include "cli/server/commands.hpp"
#include "cli/server/contest_options.hpp"
#include "online/contest/contest.hpp"
#include "online/serve/data_folder.hpp"
#include "result/terminal.hpp"

namespace judge::server {

ExitCode backup(const Invocation& call) {
  const fs::path contest = call.arguments.has("--data") ? fs::path() : contest_file_of(call);
  const fs::path data =
      data_folder_of(call, contest.empty() ? "practice" : read_contest_id(contest));
  const fs::path copy = call.arguments.text("FILE");
  const std::int64_t submissions = back_up_data(data, copy);
  const Message summary =
      plural(submissions, "Wrote {1}, with {0} submission", "Wrote {1}, with {0} submissions",
             printable_line(display_path(copy), 4096));
  print_out(call.json ? Json::object({{"file", copy.native()}, {"submissions", submissions}}).dump()
                      : Style::of_stdout().translate(summary) + '\n');
  return ExitCode::passed;
}

}  // namespace judge::server

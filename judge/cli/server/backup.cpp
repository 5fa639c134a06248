#include <fmt/format.h>

#include "base/json.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/server/commands.hpp"
#include "cli/server/data_folder.hpp"
#include "online/contest/contest.hpp"
#include "online/store/store.hpp"
#include "result/terminal.hpp"

namespace judge::server {

ExitCode backup(const Invocation& call) {
  const fs::path contest = call.arguments.has("--data") ? fs::path() : contest_file_of(call);
  const fs::path database =
      data_folder_of(call, contest.empty() ? "practice" : read_contest_id(contest)) / kDatabaseName;
  const fs::path copy = call.arguments.text("FILE");
  if (!is_file(database)) {
    throw UserError(display_path(database), msg("no such file"),
                    msg("give --data the folder that judge serve names when it starts"));
  }
  if (fs::exists(fs::symlink_status(copy)))
    throw UserError(display_path(copy), msg("exists already"), msg("name a new file"));
  back_up(database, copy);
  const std::int64_t submissions =
      Database(copy, Database::Mode::read).integer("SELECT count(*) FROM submissions");
  print_out(call.json ? Json::object({{"file", copy.native()}, {"submissions", submissions}}).dump()
                      : fmt::format("Wrote {}, with {}\n", printable_line(display_path(copy), 4096),
                                    count_of(submissions, "submission")));
  return ExitCode::passed;
}

}  // namespace judge::server

#include "online/serve/serve.hpp"

#include "base/installation.hpp"
#include "base/text.hpp"
#include "cli/server/commands.hpp"
#include "cli/server/contest_options.hpp"

namespace judge::server {
namespace {

constexpr std::int64_t kSubmissionsPerMinute = 20;

// Its ids mean the problems of the workspace that it is in, wherever the server is started.
Contest contest_of(const Invocation& call) {
  const fs::path file = contest_file_of(call);
  const Catalogue& here = call.engine.catalogue();
  if (file.empty()) return practice_of(here);
  const Catalogue there({}, resolved(file).parent_path(), shared_data_folder());
  const bool is_elsewhere = !there.own().empty() && there.workspace() != here.workspace();
  return read_contest(file, is_elsewhere && !call.arguments.has("--root") ? there : here);
}

}  // namespace

ExitCode serve(const Invocation& call) {
  const Arguments& arguments = call.arguments;
  const auto rate = arguments.integer("--submission-rate", 1, 1'000'000, Quantity::whole_number)
                        .value_or(kSubmissionsPerMinute);
  Contest contest = contest_of(call);
  if (arguments.has("--languages"))
    contest.languages = split_words(replace_all(arguments.text("--languages"), ",", " "));
  const ServeOptions options{
      .address = arguments.has("--listen") ? arguments.text("--listen") : "127.0.0.1:8080",
      .data = data_folder_of(call, contest.id),
      .broker_url = option_or_variable(call, "--nats", "JUDGE_NATS_URL"),
      .submissions_per_minute = static_cast<std::size_t>(rate),
      .wants_new_admin = arguments.has("--new-admin")};
  serve_contest(call.engine, std::move(contest), options, [&](const Greeting& greeting) {
    print_out(call.json ? greeting_json(greeting).dump()
                        : format_greeting(greeting, Style::of_stdout()));
  });
  return ExitCode::passed;
}

}  // namespace judge::server

#include "cli/commands/submit_batch.hpp"

#include <unistd.h>

#include "base/zip.hpp"
#include "cli/options.hpp"
#include "contestant/class/batch_report.hpp"
#include "contestant/class/feedback.hpp"
#include "result/progress.hpp"

namespace judge {
namespace {

// Found before the work rather than after it, and without emptying an earlier file.
void check_outputs(const fs::path& csv, const fs::path& reports) {
  if (!csv.empty() && (!is_file(csv) || ::access(csv.c_str(), W_OK) != 0)) write_file(csv, "");
  std::error_code error;
  if (!reports.empty()) fs::create_directories(reports, error);
  if (error) {
    throw UserError(display_path(reports), msg("cannot be made: {}", errno_message(error.value())),
                    msg("give --reports a folder that you may write to"));
  }
}

void read_with_library(const Invocation& call, std::vector<BatchEntry>& entries) {
  std::vector<fs::path> places;
  places.reserve(entries.size());
  for (const BatchEntry& entry : entries) places.push_back(entry.place);
  const Library library = library_argument(call, std::move(places));
  for (BatchEntry& entry : entries) {
    entry.read = [&call, library, place = entry.place, read = std::move(entry.read)] {
      Source source = read();
      add_library(call.arguments, library, source, place);
      return source;
    };
  }
}

}  // namespace

ExitCode submit_batch(const Invocation& call, const std::vector<fs::path>& paths,
                      const SubmitOptions& options) {
  const fs::path csv = call.arguments.text("--csv");
  const fs::path reports = call.arguments.text("--reports");
  if (!csv.empty() && (call.engine.languages().by_extension(csv) || has_zip_extension(csv))) {
    throw UserError(display_path(csv), msg("--csv would write over what looks like a source"),
                    msg("give --csv a file of its own, such as marks.csv"));
  }
  RosterOptions roster{call.engine.languages(), call.arguments.text("--language"),
                       include_folders(call.arguments)};
  roster.passed_over.insert(roster.passed_over.end(), {csv, reports});
  std::vector<BatchEntry> entries = list_batch_entries(paths, roster);
  read_with_library(call, entries);
  check_outputs(csv, reports);
  const std::vector<std::string> report_names = feedback_file_names(entries);

  const Style style = Style::of_stdout();
  BatchReport table(entries, call.json);
  ProgressLine progress;
  std::size_t done = 0;
  progress.show(msg("Judging"), done, entries.size());
  judge_batch(call.engine, entries, options, [&](std::size_t index, const BatchResult& result) {
    table.record(index, result);
    if (!reports.empty()) {
      write_file(reports / report_names[index], format_feedback(entries[index].name, result));
    }
    progress.show(msg("Judging"), ++done, entries.size());
  });
  progress.clear();

  if (!csv.empty()) write_file(csv, table.csv());
  call.json ? table.print_json() : print_out(table.format(style));
  if (table.judge_error()) return ExitCode::judge_error;
  return table.all_accepted() ? ExitCode::passed : ExitCode::rejected;
}

}  // namespace judge

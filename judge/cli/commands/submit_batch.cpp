#include "cli/commands/submit_batch.hpp"

#include <unistd.h>

#include <algorithm>

#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "base/whole_file.hpp"
#include "base/zip.hpp"
#include "cli/options.hpp"
#include "contestant/class/failure_groups.hpp"
#include "contestant/class/feedback.hpp"
#include "contestant/class/grade_sheet.hpp"
#include "contestant/class/similar_work.hpp"
#include "result/progress.hpp"

namespace judge {
namespace {

struct ClassFiles {
  fs::path csv, reports, roster, similarity;

  fs::path filled_sheet() const { return csv.empty() ? roster : csv; }
  fs::path sheet_as_it_was() const { return roster.empty() ? "" : roster.native() + ".orig"; }
};

// Found before the work rather than after it, and without leaving an empty file.
void check_output(const Invocation& call, const char* option, const fs::path& file,
                  const std::vector<fs::path>& inputs) {
  if (file.empty()) return;
  const bool may_be_zip = std::string_view(option) == "--reports";
  const auto is_it = [&](const fs::path& input) { return resolved(input) == resolved(file); };
  if (call.engine.languages().by_extension(file) || (has_zip_extension(file) && !may_be_zip) ||
      std::ranges::any_of(inputs, is_it)) {
    throw UserError(display_path(file), msg("{} would write over what looks like a source", option),
                    msg("give {} a file of its own", option));
  }
  if (fs::exists(file) && !is_folder(file) && ::access(file.c_str(), W_OK) == 0) return;
  write_file(file, "");
  fs::remove(file);
}

ClassFiles files_of_call(const Invocation& call, const std::vector<fs::path>& paths) {
  const Arguments& arguments = call.arguments;
  ClassFiles files{arguments.text("--csv"), arguments.text("--reports"), arguments.text("--roster"),
                   arguments.text("--similarity")};
  if (call.json && arguments.has("--jsonl"))
    throw UserError("", msg("{} cannot go with {}", "--jsonl", "--json"),
                    msg("leave one of them out"));
  if (arguments.has("--resume") && !call.engine.cache().enabled()) {
    throw UserError("", msg("--resume needs the cache, where finished results are kept"),
                    msg("leave out --no-cache"));
  }
  for (const auto& [option, needed] :
       {std::pair("--column", "--roster"), {"--handout", "--similarity"}}) {
    if (arguments.has(option) && !arguments.has(needed))
      throw UserError("", msg("{} does nothing without {}", option, needed),
                      msg("add one, or remove it"));
  }
  if (!files.roster.empty()) open_for_reading(files.roster);
  check_output(call, "--csv", files.filled_sheet(), paths);
  check_output(call, "--similarity", files.similarity, paths);
  if (has_zip_extension(files.reports)) check_output(call, "--reports", files.reports, paths);
  return files;
}

std::vector<BatchEntry> with_library(const Invocation& call, std::vector<BatchEntry> entries) {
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
  return entries;
}

void grade_all(const Invocation& call, const std::vector<BatchEntry>& entries,
               const SubmitOptions& options, FeedbackFiles& feedback, BatchReport& report) {
  ProgressLine progress;
  std::size_t done = 0;
  progress.show(msg("Judging"), done, entries.size());
  try {
    judge_batch(call.engine, with_library(call, entries), options,
                [&](std::size_t index, const Graded& result, const auto& problem) {
                  report.record(index, result, problem);
                  feedback.add(index, result.feedback);
                  if (call.arguments.has("--jsonl")) {
                    progress.clear();
                    print_out(result.json);
                  }
                  progress.show(msg("Judging"), ++done, entries.size());
                });
  } catch (const Interrupted&) {
    progress.clear();
    if (done > 0 && call.engine.cache().enabled()) {
      print_err(Style::of_stderr().say("{} of {} are finished. Add --resume to go on from there.",
                                       done, entries.size()) +
                '\n');
    }
    throw;
  }
}

// Returns what to tell the teacher.
std::string write_sheet(const ClassFiles& files, const GradeSheet::Filled& filled,
                        const Style& style) {
  if (resolved(files.filled_sheet()) == resolved(files.roster) &&
      !fs::exists(files.sheet_as_it_was()))
    write_file(files.sheet_as_it_was(), read_file(files.roster));
  write_file(files.filled_sheet(), filled.csv);
  std::string text =
      '\n' +
      style.translate(plural(filled.marks, "Filled {0} mark into \"{1}\" of {2}",
                             "Filled {0} marks into \"{1}\" of {2}", printable_line(filled.column),
                             printable(display_path(files.filled_sheet())))) +
      '\n';
  if (!filled.missing.empty())
    text +=
        style.say("Handed in nothing: {}", printable_line(join(filled.missing, "; "), 100'000)) +
        '\n';
  for (const Message& warning : filled.warnings)
    text += style.warning(printable_line(style.say("warning: {}", warning), 5000)) + '\n';
  return text;
}

}  // namespace

bool asks_for_table(const Arguments& arguments) {
  return std::ranges::any_of(
      split_words("--csv --reports --roster --column --similarity --handout --jsonl --resume"),
      [&](const std::string& option) { return arguments.has(option); });
}

ExitCode submit_batch(const Invocation& call, const std::vector<fs::path>& paths,
                      SubmitOptions options) {
  const Arguments& arguments = call.arguments;
  const ClassFiles files = files_of_call(call, paths);
  const std::vector<std::string> handouts = arguments.texts("--handout");
  RosterOptions roster{call.engine.languages(), arguments.text("--language"),
                       include_folders(arguments)};
  roster.passed_over.insert(roster.passed_over.end(), {files.csv, files.reports, files.roster,
                                                       files.sheet_as_it_was(), files.similarity});
  roster.passed_over.insert(roster.passed_over.end(), handouts.begin(), handouts.end());
  std::vector<BatchEntry> entries = list_batch_entries(paths, roster);
  std::optional<GradeSheet> sheet;
  if (!files.roster.empty()) {
    sheet.emplace(read_whole_file(files.roster, 16 * kMiB), display_path(files.roster),
                  arguments.text("--column"));
    sheet->match(entries);
  }
  SimilarWork similar(call.engine.languages(), handouts);
  FeedbackFiles feedback(files.reports, entries);

  // A mark must not depend on which test happens to come first.
  options.policy.run_all |=
      sheet || !files.csv.empty() || !files.reports.empty() || !files.similarity.empty();
  options.resumes = arguments.has("--resume");
  BatchReport report(entries, call.json);
  grade_all(call, entries, options, feedback, report);
  feedback.finish();

  const bool is_for_scripts = call.json || arguments.has("--jsonl");
  const Style style = is_for_scripts ? Style::of_stderr() : Style::of_stdout();
  const std::vector<FailureGroup> groups = failure_groups(entries, report);
  Json rest = Json::object({{"failure_groups", failure_groups_json(groups)}});
  std::string remarks;
  if (sheet) {
    const GradeSheet::Filled filled = sheet->fill(report.rows());
    remarks = write_sheet(files, filled, style);
    rest.add("missing", filled.missing).add("roster_warnings", filled.warnings);
  } else if (!files.csv.empty()) {
    write_file(files.csv, report.csv());
  }
  if (!files.similarity.empty()) {
    similar.compare(entries, report);
    write_file(files.similarity, similar.page(style));
    remarks += similar.summary(display_path(files.similarity), style);
    rest.add("similar", similar.json());
  }
  if (call.json) report.print_json(rest);
  is_for_scripts ? print_err(remarks)
                 : print_out(report.format(style) + format_failure_groups(groups, style) + remarks);
  if (report.judge_error()) return ExitCode::judge_error;
  return report.all_accepted() ? ExitCode::passed : ExitCode::rejected;
}

}  // namespace judge

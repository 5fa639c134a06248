#include "contestant/class/feedback.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/zip.hpp"
#include "result/common.hpp"
#include "result/redact.hpp"
#include "result/result_text.hpp"
#include "result/score_report.hpp"

namespace judge {
namespace {

std::string format_tests(const Result& result, const Style& style) {
  std::string text = style.translate(tests_passed(result)) + "\n\n";
  for (const TestResult& test : result.tests) {
    if (test.verdict == Verdict::accepted) continue;
    text += fmt::format("  {:<3}  {}\n", code_of(test.verdict),
                        test.index < result.sample_count
                            ? printable_line(test.name) + ": " + style.translate(test.reason)
                            : style.say("secret test {}", test.index + 1 - result.sample_count));
  }
  return std::string(trim_end(text + format_evidence(result, style))) + '\n';
}

// A different one for each entry, even where letter case makes no difference.
std::vector<std::string> feedback_file_names(const std::vector<BatchEntry>& entries) {
  std::vector<std::string> names;
  std::set<std::string> taken;
  for (const BatchEntry& entry : entries) {
    const std::string wanted =
        entry.feedback_name.empty() ? entry.name : fs::path(entry.feedback_name).stem().native();
    std::string stem = replace_all(printable_line(wanted, 230), "/", "_");
    stem.erase(0, stem.find_first_not_of("._"));
    std::string name = stem + ".txt";
    for (int copy = 2; !taken.insert(to_lower(name)).second; ++copy) {
      name = fmt::format("{}-{}.txt", stem, copy);
    }
    names.push_back(name);
  }
  return names;
}

}  // namespace

std::string format_feedback(const std::string& name, const BatchResult& outcome) {
  const Style style(false, user_language());
  std::string text = printable_line(name);
  if (!outcome.result) {
    const std::string cause = outcome.error ? style.translate(outcome.error->cause()) : "";
    return text + "\n\n" + style.say("Not judged: {}", printable(cause)) + '\n';
  }
  Result result = redact(*outcome.result, Audience::student);
  result.drop_notes_on_other_sites();
  text += " · " + printable_line(result.language_name);
  if (result.problem) text += " · " + printable_line(result.problem->name(user_language()));
  text += "\n\n";
  if (result.verdict == Verdict::compile_error) return text + format_compile_error(result, style);
  return text +
         (result.scorecard ? format_scorecard(*result.scorecard, style)
                           : format_verdict(result.verdict, style)) +
         "  " + format_tests(result, style) + format_notes(result.notes, style);
}

FeedbackFiles::FeedbackFiles(fs::path place, const std::vector<BatchEntry>& entries)
    : place_(std::move(place)), names_(feedback_file_names(entries)) {
  const fs::path folder = has_zip_extension(place_) ? place_.parent_path() : place_;
  std::error_code error;
  if (!folder.empty()) fs::create_directories(folder, error);
  if (error) {
    throw UserError(display_path(folder), msg("cannot be made: {}", errno_message(error.value())),
                    msg("give --reports a folder that you may write to"));
  }
}

void FeedbackFiles::add(std::size_t index, const std::string& text) {
  if (has_zip_extension(place_)) {
    zipped_[names_[index]] = {spool_.keep(Blob(text))};
  } else if (!place_.empty()) {
    write_file(place_ / names_[index], text);
  }
}

void FeedbackFiles::finish() const {
  if (has_zip_extension(place_)) write_zip(place_, zipped_);
}

}  // namespace judge

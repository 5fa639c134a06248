// What the jury takes away: the results, the sources, and which of those are alike.

#include <fmt/format.h>

#include <algorithm>

#include "base/hash.hpp"
#include "base/scratch_folder.hpp"
#include "base/spool.hpp"
#include "base/spreadsheet.hpp"
#include "base/zip_writer.hpp"
#include "engine/similarity/similarity_page.hpp"
#include "online/web/actions.hpp"
#include "online/web/assets.hpp"
#include "online/web/routes.hpp"

namespace judge::web {
namespace {

void for_each_submission(const RequestContext& context, const SubmissionFilter& filter,
                         const std::function<void(const Submission&)>& visit) {
  for_each_page(context.site.parts.store, filter,
                [&](const std::vector<Submission>& page) { std::ranges::for_each(page, visit); });
}

http::Response as_download(const Blob& content, const char* type, const std::string& name) {
  return blob_response(content, type)
      .with("Content-Disposition", "attachment; filename=\"" + name + '"');
}

http::Response results_csv(const RequestContext& context) {
  const Contest& contest = context.contest();
  std::string text = std::string(kSheetMark) + "rank,username,name,organization," +
                     (contest.ranks_by_score ? "score" : "solved,penalty");
  for (const ContestProblem& problem : contest.problems) {
    if (problem.opens_on_use) break;
    text += ',' + csv_text(problem.label + (contest.ranks_by_score ? " score" : " minute"));
    text += ',' + csv_text(problem.label + " tries");
  }
  for (const Standings::Row& row :
       context.site.parts.standings.rows(Standings::View::live, 0, SIZE_MAX)) {
    const Account team = account_by_id(context.read(), row.team).value_or(Account());
    text +=
        fmt::format("\r\n{},{},{},{},{}", row.rank, csv_text(team.username), csv_text(team.name),
                    csv_text(team.organization),
                    contest.ranks_by_score ? format_points(row.score)
                                           : fmt::format("{},{}", row.solved, row.total_minutes));
    for (const Standings::Cell& cell : row.cells) {
      const std::string minute = cell.minute ? std::to_string(*cell.minute) : "";
      text += fmt::format(",{},{}", contest.ranks_by_score ? format_points(cell.score) : minute,
                          cell.judged + cell.pending);
    }
  }
  return as_download(Blob(text + "\r\n"), "text/csv; charset=utf-8", contest.id + "-results.csv");
}

http::Response sources_zip(const RequestContext& context) {
  Spool spool(0);
  ZipFiles files;
  std::string index = std::string(kSheetMark) +
                      "submission,username,problem,language,time,verdict,score,counts\r\n";
  for_each_submission(context, {}, [&](const Submission& one) {
    const std::string team =
        account_by_id(context.read(), one.account).value_or(Account()).username;
    const std::string verdict(one.summary ? code_of(one.summary->verdict) : "pending");
    // A username may be nothing but dots.
    const std::string folder =
        fmt::format("{}/{}-{}/{}-{}/", one.problem, one.account, team, one.id, verdict);
    for (const auto& [name, content] : files_of(context.read(), one.id))
      files[folder + name] = {spool.keep(content)};
    const std::optional<double> score = one.summary ? one.summary->score : std::nullopt;
    const bool counts =
        one.is_from_team && !one.is_ignored && context.contest().is_running_at(one.time);
    index += fmt::format("{},{},{},{},{},{},{},{}\r\n", one.id, csv_text(team),
                         csv_text(one.problem), one.language, format_instant(one.time), verdict,
                         score ? format_points(*score) : "", counts ? "yes" : "no");
  });
  files["submissions.csv"] = {Blob(index)};
  const ScratchFolder scratch;
  write_zip(scratch.path() / "sources.zip", files);
  return as_download(Spool(0).keep(Blob::of_file(scratch.path() / "sources.zip")),
                     "application/zip", context.contest().id + "-sources.zip");
}

// Each team's best submission; of equals, the latest.
std::map<Id, Submission> best_submissions(const RequestContext& context,
                                          const std::string& problem) {
  const auto merit = [](const Submission& one) {
    const Summary summary = one.summary.value_or(Summary());
    return std::tuple(summary.score, summary.verdict == Verdict::accepted,
                      summary.verdict != Verdict::compile_error);
  };
  std::map<Id, Submission> best;
  for_each_submission(context, {.problem = problem}, [&](const Submission& one) {
    if (!one.is_from_team || !context.contest().is_running_at(one.time)) return;
    if (!best.contains(one.account) || merit(one) >= merit(best[one.account]))
      best[one.account] = one;
  });
  return best;
}

http::Response similarity(const RequestContext& context) {
  const auto served = require_problem(context, context.query["problem"]);
  const Languages& languages = context.site.parts.engine.languages();
  SourceComparison comparison;
  comparison.ignore(served->problem().location.description / "attachments", languages);
  for (const auto& [team, one] : best_submissions(context, served->id)) {
    std::vector<std::string> wrong_outputs;
    const Result result = status_of(context, one).result.value_or(Result());
    if (result.verdict == Verdict::wrong_answer && result.evidence && result.evidence->output)
      wrong_outputs.push_back(result.evidence->name + hash_of(result.evidence->output->text));
    const LanguagePtr language = context.site.language(one.language);
    comparison.add({fmt::format("{} #{}", one.account_name, one.id),
                    files_of(context.read(), one.id), language ? language->syntax : Syntax::slashes,
                    wrong_outputs});
  }
  const std::string title = served->label + " · " + served->problem().name(context.language());
  return foreign_file_response(
      Blob(similarity_page(comparison, comparison.rank(), title, context.translator)),
      "similarity.html");
}

}  // namespace

Routes admin_downloads() {
  return {{"GET", "/admin/results.csv", Access::jury, results_csv},
          {"GET", "/admin/sources.zip", Access::jury, sources_zip},
          {"GET", "/admin/similarity", Access::jury, similarity}};
}

}  // namespace judge::web

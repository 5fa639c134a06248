#include "online/queue/job.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "engine/problem/programs.hpp"
#include "online/contest/secrets.hpp"

namespace judge {
namespace {

constexpr std::array<std::string_view, 4> kKindNames = {"progress", "result", "failure", "release"};

}  // namespace

std::string Job::name() const {
  return fmt::format("{}-{}", judgement, attempt);
}

std::optional<Job> Job::named(std::string_view name) {
  const std::vector<std::string> parts = split(name, '-');
  if (parts.size() != 2) return std::nullopt;
  const Job job{parse_integer(parts[0]).value_or(0), parse_integer(parts[1]).value_or(0)};
  return job.judgement > 0 && job.attempt > 0 ? std::optional(job) : std::nullopt;
}

Json to_json(const Assignment& assignment) {
  Json::Array files;
  for (const auto& [name, content] : assignment.files) {
    files.push_back(Json::object({{"name", name}, {"data", to_base64(content.text())}}));
  }
  return Json::object({{"job", assignment.job.name()},
                       {"ticket", assignment.ticket},
                       {"problem_hash", assignment.problem_hash},
                       {"time_limit_us", assignment.time_limit.count()},
                       {"language", assignment.language},
                       {"entry_point", assignment.entry_point},
                       {"files", files}});
}

Json to_json(const Report& report) {
  return Json::object({{"kind", kKindNames.at(static_cast<std::size_t>(report.kind))},
                       {"job", report.job.name()},
                       {"ticket", report.ticket},
                       {"outcome", outcome_json(report.result)}});
}

Job read_job(const Json& json) {
  if (const std::optional<Job> job = Job::named(json["job"].text())) return *job;
  throw JsonError(msg("job must be a judgement and an attempt, as in 17-1."));
}

Assignment read_assignment(const Json& json) {
  Assignment assignment{read_job(json),
                        json["ticket"].integer(),
                        json["problem_hash"].text(),
                        Duration(json["time_limit_us"].integer()),
                        json["language"].text(),
                        json["entry_point"].text()};
  for (const Json& file : json["files"].items()) {
    std::optional<std::string> bytes = from_base64(file["data"].text());
    if (!bytes) throw JsonError(msg("data is not base64."));
    assignment.files.emplace(file["name"].text(), Blob(std::move(*bytes)));
  }
  return assignment;
}

Report read_report(const Json& json) {
  const auto* const kind = std::ranges::find(kKindNames, json["kind"].text());
  if (kind == kKindNames.end()) throw JsonError(msg("kind is unknown."));
  return {static_cast<Report::Kind>(kind - kKindNames.begin()), read_job(json),
          json["ticket"].integer(), read_outcome(json["outcome"])};
}

Source source_of(const FileSet& files, const std::string& language, const std::string& entry_point,
                 const Languages& languages) {
  Source source = files.size() == 1
                      ? make_source(files.begin()->first, files.begin()->second.text(),
                                    languages.by_id(language))
                      : make_source("submission", files, languages, language);
  // Clients guess an entry point from a single file's name, and judge knows better.
  if (files.size() > 1 && !entry_point.empty()) set_entry_point(source, entry_point);
  return source;
}

}  // namespace judge

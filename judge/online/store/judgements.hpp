#pragma once

#include <optional>
#include <string>
#include <vector>

#include "online/store/submissions.hpp"

namespace judge {

// One judging of a submission. It gets one result, which never changes: a rejudge is a new one.
struct JudgementRecord {
  Id id = 0;
  Id submission = 0;
  Id rejudging = 0;
  std::int64_t attempt = 1;
  std::int64_t failures = 0;    // that workers reported
  std::int64_t unanswered = 0;  // starts of which nothing more was heard
  std::optional<Instant> started, ended;
  std::optional<Summary> summary;
};

Id add_judgement(Database& database, Id submission, Id rejudging);
// Saves the three counts, and the start.
void save_progress(Database& database, const JudgementRecord& judgement);
void announce_start(Database& database, Id judgement);
// False, and no change, when it has its result already. A newer judgement's verdict stays the
// submission's.
bool save_result(Database& database, Id judgement, const Summary& summary, std::string_view outcome,
                 Instant now);

std::optional<JudgementRecord> judgement_by_id(Database& database, Id id);
std::vector<JudgementRecord> judgements_of(Database& database, Id submission);
std::vector<JudgementRecord> judgements_after(Database& database, Id after, std::int64_t count);
std::vector<JudgementRecord> open_judgements(Database& database);
// As save_result() got it; empty before that.
std::string outcome_text(Database& database, Id judgement);

// The outcome of a search after the verdict. The text is empty until that has ended.
void save_finding(Database& database, Id judgement, std::string_view kind,
                  std::string_view outcome);
std::string finding_text(Database& database, Id judgement, std::string_view kind);

struct Rejudging {
  Id id = 0;
  Instant time;
  std::string subject;
  std::int64_t total = 0, done = 0, changed = 0;
};

struct VerdictChange {
  Id submission = 0;
  std::optional<Verdict> before, after;
};

Id add_rejudging(Database& database, std::string_view subject, Instant now);
// The newest first.
std::vector<Rejudging> rejudgings_up_to(Database& database, Id last, std::int64_t count);
std::vector<VerdictChange> changes_by(Database& database, Id rejudging);

}  // namespace judge

// What pages and the API both do. All of these throw http::Refusal.
#pragma once

#include <string>

#include "online/web/request_context.hpp"

namespace judge::web {

inline constexpr std::size_t kMaxSubmittedFiles = 100;

struct Entry {
  std::string problem;   // its id
  std::string language;  // empty to go by the files' extensions
  std::string entry_point;
  FileSet files;
  Id team = 0;  // for an admin who submits on a team's behalf

  // Only the last part of an upload's name counts.
  void add_upload(const http::Form::Field& upload);
};

Submission submit(const RequestContext& context, const Entry& entry);

// Queues a run on the samples, or on `input`. It counts for nothing.
void start_run(const RequestContext& context, const Entry& entry,
               const std::optional<std::string>& input);

// From the form's username, name and password. Returns its id.
Id create_account(const RequestContext& context, Account account);

// Fills in the id and the time, and for a team the sender.
Clarification post_clarification(const RequestContext& context, Clarification clarification);

// To the form's `password`. The caller has checked that the viewer may.
void replace_password(const RequestContext& context, Id account);

// 404 for one that does not exist, or that the viewer may not see yet.
std::shared_ptr<const ServedProblem> require_problem(const RequestContext& context,
                                                     const std::string& id);
// 404 unless the viewer sees inside it.
Submission require_own_submission(const RequestContext& context, const std::string& id);

// A submission as it stands, without what the viewer must not know.
struct Status {
  bool is_final = false;           // false while its newest judgement is open
  std::optional<Result> progress;  // of that one, once a worker has it
  std::optional<Result> result;    // the newest
  Id judgement = 0;                // that gave it
};
Status status_of(const RequestContext& context, const Submission& submission);

}  // namespace judge::web

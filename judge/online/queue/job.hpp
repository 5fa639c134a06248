// What the server and its workers say to each other.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "engine/toolchain/source.hpp"
#include "online/queue/outcome.hpp"

namespace judge {

// A worker refuses a server that has another.
inline constexpr std::int64_t kWorkerProtocol = 1;

// A worker tells the server this often that it is alive, and the broker too while it has a job.
inline constexpr Duration kHeartbeat = std::chrono::seconds(1);
// After so long a silence, the broker gives a job to another worker.
inline constexpr Duration kAckWait = std::chrono::seconds(5);

// All that the broker ever sees.
struct Job {
  Id judgement = 0;
  std::int64_t attempt = 0;

  // "17-2"
  std::string name() const;
  static std::optional<Job> named(std::string_view name);
};

// A job, with what it takes to do it.
struct Assignment {
  Job job;
  // The submission's time. After a backup is restored, it tells two jobs of one name apart.
  std::int64_t ticket = 0;
  std::string problem_hash;
  Duration time_limit{};  // the server's, since a limit that is inferred varies by machine
  std::string language;
  std::string entry_point;
  FileSet files;
};

struct Report {
  enum class Kind : std::uint8_t {
    progress,  // `result` has only the tests so far, and none while the source compiles
    result,
    failure,  // it has only a reason
    release,  // the worker is stopping; or, with a reason, it cannot do the job yet
  };

  Kind kind = Kind::progress;
  Job job;
  std::int64_t ticket = 0;
  Result result;

  bool is_postponement() const { return kind == Kind::release && !result.reason.empty(); }
};

Json to_json(const Assignment& assignment);
Json to_json(const Report& report);
// These throw JsonError.
Job read_job(const Json& json);
Assignment read_assignment(const Json& json);
Report read_report(const Json& json);

// What a submission's files compile as. Throws UserError.
Source source_of(const FileSet& files, const std::string& language, const std::string& entry_point,
                 const Languages& languages);

}  // namespace judge

#include "online/store/schema.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "online/store/store.hpp"

namespace judge {
namespace {

constexpr std::int64_t kApplicationId = 0x4a444745;  // "JDGE"

// Times are milliseconds since 1970.
constexpr std::string_view kVersion1 = R"sql(
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE accounts (
  id INTEGER PRIMARY KEY,
  username TEXT NOT NULL,
  folded_username TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  role TEXT NOT NULL CHECK (role IN ('team', 'judge', 'admin')),
  password_hash TEXT NOT NULL,
  is_enabled INTEGER NOT NULL,
  is_listed INTEGER NOT NULL DEFAULT 0  -- it came from the accounts file
);

CREATE TABLE sessions (
  token_hash TEXT PRIMARY KEY,
  account INTEGER NOT NULL REFERENCES accounts,
  expires INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX sessions_by_account ON sessions (account);

CREATE TABLE submissions (
  id INTEGER PRIMARY KEY,
  account INTEGER NOT NULL REFERENCES accounts,
  problem TEXT NOT NULL,
  language TEXT NOT NULL,
  entry_point TEXT NOT NULL,
  time INTEGER NOT NULL,
  judgement INTEGER REFERENCES judgements,  -- the newest that has ended
  verdict TEXT                              -- that one's
);
CREATE INDEX submissions_by_account ON submissions (account);
CREATE INDEX submissions_by_problem ON submissions (problem);
CREATE INDEX submissions_by_verdict ON submissions (verdict);

CREATE TABLE files (
  submission INTEGER NOT NULL REFERENCES submissions,
  name TEXT NOT NULL,
  content BLOB NOT NULL,
  PRIMARY KEY (submission, name)
);

CREATE TABLE rejudgings (id INTEGER PRIMARY KEY, time INTEGER NOT NULL, subject TEXT NOT NULL);

CREATE TABLE judgements (
  id INTEGER PRIMARY KEY,
  submission INTEGER NOT NULL REFERENCES submissions,
  rejudging INTEGER REFERENCES rejudgings,
  attempt INTEGER NOT NULL DEFAULT 1,
  failures INTEGER NOT NULL DEFAULT 0,     -- that workers reported
  unanswered INTEGER NOT NULL DEFAULT 0,   -- starts of which nothing more was heard
  started INTEGER,
  ended INTEGER,
  verdict TEXT,
  cpu_us INTEGER,
  memory_bytes INTEGER,
  score REAL
);
CREATE INDEX judgements_by_submission ON judgements (submission);
CREATE INDEX judgements_by_rejudging ON judgements (rejudging) WHERE rejudging IS NOT NULL;
CREATE INDEX judgements_open ON judgements (id) WHERE verdict IS NULL;

-- Apart, since these are large. `outcome` is the JSON of judging/outcome.hpp.
CREATE TABLE outcomes (judgement INTEGER PRIMARY KEY REFERENCES judgements, outcome TEXT NOT NULL);

CREATE TABLE clarifications (
  id INTEGER PRIMARY KEY,
  sender INTEGER REFERENCES accounts,     -- null for the jury
  recipient INTEGER REFERENCES accounts,  -- null for the jury, or from it for all
  reply_to INTEGER REFERENCES clarifications,
  problem TEXT NOT NULL,
  text TEXT NOT NULL,
  time INTEGER NOT NULL
);

-- What changed, in order: the Contest API's event feed.
CREATE TABLE events (id INTEGER PRIMARY KEY, type TEXT NOT NULL, object INTEGER NOT NULL);
)sql";

constexpr std::string_view kVersion2 = R"sql(
ALTER TABLE accounts ADD COLUMN organization TEXT NOT NULL DEFAULT '';
ALTER TABLE accounts ADD COLUMN seat TEXT NOT NULL DEFAULT '';
-- Of the password that the accounts file last gave it.
ALTER TABLE accounts ADD COLUMN listed_hash TEXT NOT NULL DEFAULT '';
-- The admin has disabled it, whatever the file says.
ALTER TABLE accounts ADD COLUMN is_suspended INTEGER NOT NULL DEFAULT 0;

ALTER TABLE submissions ADD COLUMN is_ignored INTEGER NOT NULL DEFAULT 0;
ALTER TABLE judgements ADD COLUMN subtasks TEXT;  -- JSON: each one's score, by its name

-- What the jury decided about a submission.
CREATE TABLE rulings (
  id INTEGER PRIMARY KEY,
  submission INTEGER NOT NULL REFERENCES submissions,
  author INTEGER NOT NULL REFERENCES accounts,
  time INTEGER NOT NULL,
  decision TEXT NOT NULL,                   -- a verdict, 'ignore' or 'count'
  reason TEXT NOT NULL,
  judgement INTEGER REFERENCES judgements   -- that holds the verdict
);
CREATE INDEX rulings_by_submission ON rulings (submission);

-- What was found after a verdict: a crash's cause, or a counterexample. Each is an outcome.
CREATE TABLE findings (
  judgement INTEGER NOT NULL REFERENCES judgements,
  kind TEXT NOT NULL,
  outcome TEXT NOT NULL,
  PRIMARY KEY (judgement, kind)
);

CREATE TABLE delivered_balloons (
  account INTEGER NOT NULL REFERENCES accounts,
  problem TEXT NOT NULL,
  PRIMARY KEY (account, problem)
) WITHOUT ROWID;

-- The events since each start of the server have a random mark in their tokens.
CREATE TABLE epochs (first_event INTEGER PRIMARY KEY, mark INTEGER NOT NULL);
)sql";

constexpr std::string_view kMigrations[] = {kVersion1, kVersion2};

}  // namespace

std::span<const std::string_view> schema_migrations() {
  return kMigrations;
}

void migrate(Database& database, const fs::path& file,
             std::span<const std::string_view> migrations) {
  const auto version = static_cast<std::size_t>(database.integer("PRAGMA user_version"));
  if (database.integer("SELECT count(*) FROM sqlite_master") > 0 &&
      database.integer("PRAGMA application_id") != kApplicationId) {
    throw UserError(display_path(file), msg("is another program's database"),
                    msg("give --data another folder"));
  }
  if (version > migrations.size()) {
    throw UserError(
        display_path(file),
        msg("has version {}, and this judge knows up to {}", version, migrations.size()),
        msg("run the newer judge that wrote it"));
  }
  if (version == migrations.size()) return;
  const fs::path copy = fmt::format("{}.v{}", file.native(), version);
  if (version > 0 && !is_file(copy)) back_up(file, copy);
  std::string script = "BEGIN IMMEDIATE;";
  for (const std::string_view migration : migrations.subspan(version)) script += migration;
  try {
    database.run_script(
        fmt::format("{}; PRAGMA application_id = {}; PRAGMA user_version = {}; COMMIT", script,
                    kApplicationId, migrations.size()));
  } catch (const SystemError&) {
    database.roll_back();
    throw;
  }
}

}  // namespace judge

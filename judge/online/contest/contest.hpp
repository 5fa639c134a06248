#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/message.hpp"
#include "base/time.hpp"
#include "engine/problem/contest_list.hpp"

namespace judge {

struct ContestProblem {
  std::string id;  // as the Contest API allows it
  std::string label;
  ProblemLocation location;
  fs::path archive;  // that `location` was unpacked from, if any
  // It is one of too many to prepare at the start, or to give a column of the scoreboard. These
  // come after the others.
  bool opens_on_use = false;
  std::string color, rgb;  // as in ListedProblem

  // Where its files are now. An archive is unpacked anew.
  ProblemLocation locate() const;
};

// By how much the admin has put off the end and the freeze. It changes while the server runs.
struct Extension {
  std::atomic<Span> of_end, of_freeze;
};

// Practice is a contest that starts with its database, never ends, and keeps no test secret.
struct Contest {
  std::string id;
  std::string name;
  bool is_practice = false;
  Instant start;
  Span length{};  // these two are as planned, without the extension
  Span freeze{};  // before the end
  std::chrono::minutes penalty{20};
  std::vector<ContestProblem> problems;
  std::vector<std::string> languages;  // empty for all that are installed
  fs::path accounts_file;              // may be empty
  bool is_open = false;                // whether anyone may register
  bool ranks_by_score = false;         // as the IOI does
  bool has_upsolving = true;
  std::vector<Message> warnings;
  std::shared_ptr<Extension> extension = std::make_shared<Extension>();

  Instant end() const { return start + length + extension->of_end.load(); }
  std::optional<Instant> freeze_time() const {
    if (freeze <= Span()) return std::nullopt;
    return start + length - freeze + extension->of_freeze.load();
  }
  bool is_running_at(Instant time) const { return time >= start && time < end(); }
  bool is_in_freeze(Instant time) const { return time >= freeze_time().value_or(Instant::max()); }
};

// The workspace's problems, else the built-in ones; then the collections'. The caller sets the
// start.
Contest practice_of(const Catalogue& catalogue);

// docs/contests.md has the format. Throws UserError.
Contest read_contest(const fs::path& file, const Catalogue& catalogue);
// Contest::id, reading no more than it takes.
std::string read_contest_id(const fs::path& file);

// `text` itself if the Contest API allows it as an id; else one made from it.
std::string as_api_id(std::string_view text);

}  // namespace judge

#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "online/contest/account.hpp"
#include "online/contest/contest.hpp"
#include "online/contest/points.hpp"
#include "result/verdict.hpp"

namespace judge {

// The ranking, kept up to date in memory, so that a page of it costs the same however many
// submissions there are. Safe to share between threads.
class Standings {
 public:
  // In the frozen view, whatever was submitted during the freeze is pending.
  enum class View : std::uint8_t { live, frozen };

  struct Attempt {
    Id submission = 0;
    Id team = 0;
    std::string problem;
    Instant time;
    std::optional<Verdict> verdict;
    std::optional<double> score;
    SubtaskScores subtasks;
    bool is_ignored = false;
  };

  struct Cell {
    int judged = 0;  // through the first accepted one
    int pending = 0;
    int penalised = 0;
    std::optional<std::int64_t> minute;  // of the first accepted one
    Id solved_by = 0;                    // that submission
    // For a ranking by score: each subtask's best, added up, and when that last rose.
    double score = 0;
    std::int64_t score_minute = 0;
  };

  struct Row {
    std::size_t rank = 0;
    Id team = 0;
    std::string name;
    int solved = 0;
    std::int64_t total_minutes = 0;
    std::int64_t last_minute = 0;
    double score = 0;
    std::vector<Cell> cells;                  // in the contest's order of problems
    std::map<std::size_t, Cell> other_cells;  // by place: the tried ones of those that open on use

    Cell cell_at(std::size_t place) const;
  };

  explicit Standings(const Contest& contest);

  void add_team(Id team, const std::string& name);
  // With all its attempts.
  void remove_team(Id team);
  // Adds or replaces it. That of an unknown team or problem, or from outside the contest's time,
  // is left out, and so is one that the jury ignores.
  void record(const Attempt& attempt);

  std::size_t team_count() const;
  std::vector<Row> rows(View view, std::size_t first, std::size_t count) const;
  // Nothing for a team that is not ranked.
  std::optional<Row> row_of(View view, Id team) const;
  // How many teams have solved each problem.
  std::vector<int> solvers(View view) const;
  // Each subtask's best, in a ranking by score.
  SubtaskScores best_subtasks(Id team, const std::string& problem) const;

 private:
  struct Mark {
    std::optional<Verdict> verdict;
    double score = 0;
    SubtaskScores subtasks;
  };
  using Attempts = std::map<std::pair<Instant, Id>, Mark>;
  struct Team {
    std::string collation_key;
    std::map<std::size_t, Attempts> attempts;  // by the problem's place
    std::array<Row, 2> rows;                   // by View
  };
  struct Ranking {
    std::vector<Team*> order;
    bool is_stale = false;
    std::vector<int> solvers;
  };

  Cell cell_of(const Attempts& attempts, View view, SubtaskScores& best) const;
  void update(Team& team, std::size_t problem, View view);
  const Ranking& ranked(View view) const;

  const Contest& contest_;
  std::map<std::string, std::size_t> places_;
  std::size_t column_count_ = 0;
  mutable std::mutex mutex_;
  std::map<Id, Team> teams_;
  mutable std::array<Ranking, 2> rankings_;  // by View; sorted when read
};

// CE and JE cost nothing.
bool costs_penalty(Verdict verdict);

}  // namespace judge

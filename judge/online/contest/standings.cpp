#include "online/contest/standings.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "online/contest/names.hpp"

namespace judge {
namespace {

using View = Standings::View;

constexpr std::size_t index_of(View view) {
  return static_cast<std::size_t>(view);
}

// Less is better.
auto merit_of(const Standings::Row& row, const Contest& contest) {
  using Merit = std::tuple<double, std::int64_t, std::int64_t>;
  return contest.ranks_by_score ? Merit(-row.score, 0, 0)
                                : Merit(-row.solved, row.total_minutes, row.last_minute);
}

// So that equal scores are equal, in whichever order they were added up.
double rounded(double score) {
  return std::round(score * 1e6) / 1e6;
}

}  // namespace

bool costs_penalty(Verdict verdict) {
  return verdict != Verdict::accepted && verdict != Verdict::compile_error &&
         verdict != Verdict::judge_error;
}

Standings::Cell Standings::Row::cell_at(std::size_t place) const {
  if (place < cells.size()) return cells[place];
  const auto found = other_cells.find(place);
  return found == other_cells.end() ? Cell() : found->second;
}

Standings::Standings(const Contest& contest) : contest_(contest) {
  for (const ContestProblem& problem : contest.problems) {
    places_.emplace(problem.id, places_.size());
    if (!problem.opens_on_use) ++column_count_;
  }
  for (Ranking& ranking : rankings_) ranking.solvers.resize(contest.problems.size());
}

void Standings::add_team(Id team, const std::string& name) {
  const Row row{.team = team, .name = name, .cells = std::vector<Cell>(column_count_)};
  Team added{.collation_key = collation_key(name), .rows = {row, row}};
  const std::lock_guard lock(mutex_);
  const auto [place, is_new] = teams_.emplace(team, std::move(added));
  if (!is_new) return;
  for (Ranking& ranking : rankings_) {
    ranking.order.push_back(&place->second);
    ranking.is_stale = true;
  }
}

void Standings::remove_team(Id team) {
  const std::lock_guard lock(mutex_);
  const auto found = teams_.find(team);
  if (found == teams_.end()) return;
  for (auto& [problem, attempts] : found->second.attempts) {
    attempts.clear();
    for (const View view : {View::live, View::frozen}) update(found->second, problem, view);
  }
  for (Ranking& ranking : rankings_) {
    std::erase(ranking.order, &found->second);
    ranking.is_stale = true;
  }
  teams_.erase(found);
}

void Standings::record(const Attempt& attempt) {
  const std::lock_guard lock(mutex_);
  const auto team = teams_.find(attempt.team);
  const auto problem = places_.find(attempt.problem);
  if (team == teams_.end() || problem == places_.end() || !contest_.is_running_at(attempt.time))
    return;
  Attempts& attempts = team->second.attempts[problem->second];
  const std::pair key(attempt.time, attempt.submission);
  attempts[key] = {attempt.verdict};
  if (contest_.ranks_by_score)
    attempts[key] = {attempt.verdict, points_for(attempt.verdict, attempt.score), attempt.subtasks};
  if (attempt.is_ignored) attempts.erase(key);
  for (const View view : {View::live, View::frozen}) update(team->second, problem->second, view);
}

Standings::Cell Standings::cell_of(const Attempts& attempts, View view, SubtaskScores& best) const {
  Cell cell;
  for (const auto& [key, mark] : attempts) {
    const Instant time = key.first;
    if (!mark.verdict || *mark.verdict == Verdict::judge_error ||
        (view == View::frozen && contest_.is_in_freeze(time))) {
      ++cell.pending;
      continue;
    }
    ++cell.judged;
    const std::int64_t minute =
        std::chrono::floor<std::chrono::minutes>(time - contest_.start).count();
    double sum = 0;
    for (const auto& [name, score] : mark.subtasks) best[name] = std::max(best[name], score);
    for (const auto& [name, score] : best) sum += score;
    if (const double score = rounded(std::max(sum, mark.score)); score > cell.score) {
      cell.score = score;
      cell.score_minute = minute;
    }
    if (cell.minute) continue;
    if (costs_penalty(*mark.verdict)) ++cell.penalised;
    if (*mark.verdict != Verdict::accepted) continue;
    cell.minute = minute;
    cell.solved_by = key.second;
    // Where scores have no bound, an accepted one can still be bettered.
    if (!contest_.ranks_by_score) break;
  }
  return cell;
}

void Standings::update(Team& team, std::size_t problem, View view) {
  Row& row = team.rows[index_of(view)];
  Ranking& ranking = rankings_[index_of(view)];
  const auto earlier_merit = merit_of(row, contest_);
  SubtaskScores best;
  const Cell fresh = cell_of(team.attempts[problem], view, best);
  Cell& kept = problem < row.cells.size() ? row.cells[problem] : row.other_cells[problem];
  ranking.solvers[problem] += (fresh.minute ? 1 : 0) - (kept.minute ? 1 : 0);
  kept = fresh;
  row.solved = 0;
  row.total_minutes = row.last_minute = 0;
  row.score = 0;
  const auto count = [&](const Cell& cell) {
    row.score = rounded(row.score + cell.score);
    if (!cell.minute) return;
    ++row.solved;
    row.total_minutes += *cell.minute + cell.penalised * contest_.penalty.count();
    row.last_minute = std::max(row.last_minute, *cell.minute);
  };
  for (const Cell& cell : row.cells) count(cell);
  for (const auto& [place, cell] : row.other_cells) count(cell);
  if (merit_of(row, contest_) != earlier_merit) ranking.is_stale = true;
}

const Standings::Ranking& Standings::ranked(View view) const {
  const std::size_t index = index_of(view);
  Ranking& ranking = rankings_[index];
  if (!ranking.is_stale) return ranking;
  std::ranges::sort(ranking.order, {}, [&](const Team* team) {
    const Row& row = team->rows[index];
    return std::tuple(merit_of(row, contest_), std::string_view(team->collation_key), row.team);
  });
  const Row* above = nullptr;
  for (std::size_t i = 0; i < ranking.order.size(); ++i) {
    Row& row = ranking.order[i]->rows[index];
    row.rank = above != nullptr && merit_of(*above, contest_) == merit_of(row, contest_)
                   ? above->rank
                   : i + 1;
    above = &row;
  }
  ranking.is_stale = false;
  return ranking;
}

std::size_t Standings::team_count() const {
  const std::lock_guard lock(mutex_);
  return teams_.size();
}

std::vector<Standings::Row> Standings::rows(View view, std::size_t first, std::size_t count) const {
  const std::lock_guard lock(mutex_);
  const std::vector<Team*>& order = ranked(view).order;
  std::vector<Row> rows;
  for (std::size_t i = first; i < order.size() && rows.size() < count; ++i) {
    rows.push_back(order[i]->rows[index_of(view)]);
  }
  return rows;
}

std::optional<Standings::Row> Standings::row_of(View view, Id team) const {
  const std::lock_guard lock(mutex_);
  const auto found = teams_.find(team);
  if (found == teams_.end()) return std::nullopt;
  ranked(view);
  return found->second.rows[index_of(view)];
}

SubtaskScores Standings::best_subtasks(Id team, const std::string& problem) const {
  const std::lock_guard lock(mutex_);
  SubtaskScores best;
  if (!teams_.contains(team) || !places_.contains(problem)) return best;
  const auto& tried = teams_.at(team).attempts;
  if (const auto found = tried.find(places_.at(problem)); found != tried.end())
    cell_of(found->second, View::live, best);
  return best;
}

std::vector<int> Standings::solvers(View view) const {
  const std::lock_guard lock(mutex_);
  return rankings_[index_of(view)].solvers;
}

}  // namespace judge
